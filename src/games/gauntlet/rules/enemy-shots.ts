import { isPinched } from "#engine/collision.ts";
import type { Vector } from "#engine/direction.ts";
import { DIRECTIONS, STEPS } from "#engine/direction.ts";
import { NOBODY } from "#engine/events.ts";
import { distanceSquared, isSolid, type Point } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import { acquire, release } from "#engine/pool.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import {
  LOB_DAMAGE,
  LOB_FLIGHT_TICKS,
  SHARD_DAMAGE,
  SHARD_LIFE_TICKS,
  SHARD_REACH,
  SHARD_SPEED,
} from "../content/enemy-numbers.ts";
import type { Events } from "./events.ts";
import { isTouching } from "./proximity.ts";
import type { Enemy, GameState, Level, Lob, Shard } from "./state.ts";
import { statsOf } from "./stats.ts";
import { hurtPlayer, isInPlay } from "./vibe.ts";

/** A shard bends by about a third of a degree each tick. */
const WARP_SINE = 0.006;
const WARP_COSINE = Math.sqrt(1 - WARP_SINE * WARP_SINE);

export function blankLob(): Lob {
  return { x: 0.5, y: 0.5, from: { x: 0.5, y: 0.5 }, ageTicks: 0 };
}

export function blankShard(): Shard {
  return { x: 0.5, y: 0.5, course: { x: 0.8, y: 0.6 }, isWarped: true, ageTicks: 0 };
}

/** Marks the tile that the target stands on. */
export function throwLob(level: Level, from: Readonly<Point>, target: Readonly<Point>, events: Events): void {
  const lob = acquire(level.lobs);
  if (!lob) return;
  lob.x = Math.floor(target.x) + 0.5;
  lob.y = Math.floor(target.y) + 0.5;
  lob.from.x = from.x;
  lob.from.y = from.y;
  lob.ageTicks = 0;
  events.emit("lob-thrown", NOBODY, from.x, from.y);
}

/** One in each direction. */
export function spitShards(level: Level, from: Readonly<Point>, events: Events): void {
  for (const direction of DIRECTIONS) launchShard(level, from, STEPS[direction], true);
  events.emit("shards-spat", NOBODY, from.x, from.y);
}

/** One straight at each player. It leaves the nearest part of the rim, since vinyl can reach that round a corner. */
export function aimShards({ level, players }: GameState, from: Enemy, events: Events): void {
  for (const player of players) {
    if (!isInPlay(player)) continue;
    const rim = from.overhang + 0.5;
    const start = { x: clamp(player.x, from.x - rim, from.x + rim), y: clamp(player.y, from.y - rim, from.y + rim) };
    if (distanceSquared(start, player) > 0)
      launchShard(level, start, { x: player.x - start.x, y: player.y - start.y }, false);
  }
  events.emit("shards-spat", NOBODY, from.x, from.y);
}

function launchShard(level: Level, from: Readonly<Point>, way: Vector, isWarped: boolean): void {
  const shard = acquire(level.shards);
  if (!shard) return;
  const length = Math.sqrt(way.x * way.x + way.y * way.y);
  shard.x = from.x;
  shard.y = from.y;
  shard.course.x = way.x / length;
  shard.course.y = way.y / length;
  shard.isWarped = isWarped;
  shard.ageTicks = 0;
}

export function runShots(state: GameState, events: Events): void {
  const { lobs, shards } = state.level;
  for (let index = lobs.live.length - 1; index >= 0; index--) {
    const lob = lobs.live[index];
    if (!lob || ++lob.ageTicks < LOB_FLIGHT_TICKS) continue;
    land(state, lob, events);
    release(lobs, index);
  }
  for (let index = shards.live.length - 1; index >= 0; index--) {
    const shard = shards.live[index];
    if (shard && (flyOrBreak(state.level, shard) || cut(state, shard, events))) release(shards, index);
  }
}

function land({ players }: GameState, lob: Lob, events: Events): void {
  events.emit("lob-landed", NOBODY, lob.x, lob.y);
  for (const player of players) {
    if (!isInPlay(player) || statsOf(player).ignoresShazam || !isTouching(player, lob)) continue;
    hurtPlayer(player, LOB_DAMAGE, "shazam-zombie", events);
  }
}

function flyOrBreak({ grid }: Level, shard: Shard): boolean {
  const { course } = shard;
  const x = shard.x + (course.x * SHARD_SPEED) / TICKS_PER_SECOND;
  const y = shard.y + (course.y * SHARD_SPEED) / TICKS_PER_SECOND;
  const isSpent = ++shard.ageTicks === SHARD_LIFE_TICKS && shard.isWarped;
  if (isSpent || isSolid(grid, x, y) || isPinched(grid, shard, x, y)) return true;
  shard.x = x;
  shard.y = y;
  if (!shard.isWarped) return false;
  const across = course.x;
  course.x = across * WARP_COSINE - course.y * WARP_SINE;
  course.y = across * WARP_SINE + course.y * WARP_COSINE;
  return false;
}

function cut({ players }: GameState, shard: Shard, events: Events): boolean {
  for (const player of players) {
    if (!isInPlay(player) || distanceSquared(shard, player) >= SHARD_REACH * SHARD_REACH) continue;
    hurtPlayer(player, SHARD_DAMAGE, "monstrous-78-rpm", events);
    return true;
  }
  return false;
}

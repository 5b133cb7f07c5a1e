import { DIRECTIONS } from "#engine/direction.ts";
import { cellAt, cellBeside, centreX, centreY, OUTSIDE } from "#engine/grid.ts";
import { type Random, randomBelow } from "#engine/random.ts";
import {
  BOOTLEG_RANGE,
  BOOTLEG_TICKS,
  DIG_TICKS,
  DRAWN_POSER_WAIT_TICKS,
  DUST_VIBE_PER_DIG,
  DUSTLESS_DIGS,
  FINDS,
  type Find,
  POSERS_PER_DIG,
} from "../content/finds.ts";
import type { NightRecord } from "../content/night/records.ts";
import type { EventKind, Events } from "./events.ts";
import { drawRecord } from "./night/offers.ts";
import { isWithin } from "./proximity.ts";
import { spawnNear } from "./spawn.ts";
import type { GameState, Level, Player } from "./state.ts";
import { tileKindOf } from "./tile-map.ts";
import { breatheDust, changeVibe } from "./vibe.ts";

/** A crate that has not been dug. A treasure room has none, since nothing there could punish the noise. */
export function isDiggable(level: Level, cell: number): boolean {
  const { diggable } = tileKindOf(level, cell);
  return (diggable === true || diggable === level.plan.theme) && level.dug[cell] === 0 && level.treasure === null;
}

/** The crate that a dig would open, or `OUTSIDE`: the one that the player faces, or else the next clockwise. */
export function crateBeside(level: Level, player: Player): number {
  const cell = cellAt(level.grid, player.x, player.y);
  const faced = DIRECTIONS.indexOf(player.facing) >> 1;
  for (let turn = 0; turn < 4; turn++) {
    const next = cellBeside(level.grid, cell, (faced + turn) % 4);
    if (next !== OUTSIDE && isDiggable(level, next)) return next;
  }
  return OUTSIDE;
}

/** One tick of digging or of not digging. It says whether the player is digging. */
export function dig(state: GameState, player: Player, isAsked: boolean, events: Events): boolean {
  const { level } = state;
  // A friend may have finished the same crate first.
  if (player.digCell !== OUTSIDE && !(isAsked && isDiggable(level, player.digCell))) stopDigging(level, player, events);
  if (!isAsked) return false;
  if (player.digCell === OUTSIDE) player.digCell = crateBeside(level, player);
  if (player.digCell === OUTSIDE) return false;
  if (player.digTicks++ === 0) report("dig-started", level, player, events);
  if (player.digTicks === DIG_TICKS) openCrate(state, player, events);
  return true;
}

export function stopDigging(level: Level, player: Player, events: Events): void {
  if (player.digCell === OUTSIDE) return;
  report("dig-interrupted", level, player, events);
  player.digCell = OUTSIDE;
  player.digTicks = 0;
}

/** Those who heard a dig come in at the start as there is room. They know the way to the digger, and score nothing. */
export function letPosersIn(state: GameState, events: Events): void {
  const { level, players } = state;
  for (const { index } of players) {
    const owed = level.posersOwed[index] ?? 0;
    const poser = owed > 0 ? spawnNear(state, level.start, "poser", 0, events) : undefined;
    if (!poser) continue;
    level.posersOwed[index] = owed - 1;
    poser.quarry = index;
    poser.waitTicks = DRAWN_POSER_WAIT_TICKS;
  }
}

function openCrate(state: GameState, player: Player, events: Events): void {
  const { level, random } = state;
  const isGrail = level.conditions.hidesGrail && level.digs === 0;
  const {
    id,
    vibe = 0,
    score = 0,
    enrages,
  } = (isGrail && FINDS.find(({ id }) => id === "gold-record")) || drawFind(random);
  const heard = Math.round(++level.digs * POSERS_PER_DIG);
  level.posersOwed[player.index] = (level.posersOwed[player.index] ?? 0) + heard;
  level.dug[player.digCell] = 1;
  const record = id === "gold-record" ? nameFind(state, player, isGrail) : undefined;
  report("dig-finished", level, player, events, heard, record ? "named-record" : id);
  if (record) report("record-found", level, player, events, 0, record.scene);
  player.digCell = OUTSIDE;
  player.digTicks = 0;
  player.score += score;
  changeVibe(player, vibe, events);
  // After the find, or the find would make it good.
  if (level.digs > DUSTLESS_DIGS) breatheDust(player, (level.digs - DUSTLESS_DIGS) * DUST_VIBE_PER_DIG, events);
  if (enrages) enrage(level, player);
}

/** In the All-Nighter a gold record is a real one, which the next pick offers unless a later find takes its place. A grail stays. */
function nameFind({ options, random }: GameState, { night }: Player, isGrail: boolean): NightRecord | undefined {
  if (!night || !options.night) return undefined;
  const record = drawRecord(
    random,
    options.night.catalogue.filter(({ id }) => !night.bag.some((held) => held.id === id)),
    isGrail,
  );
  if (night.found?.grail) return undefined;
  night.found = record ?? null;
  return record;
}

function drawFind(random: Random): Find {
  let roll = randomBelow(random, 100);
  for (const find of FINDS) {
    roll -= find.percent;
    if (roll < 0) return find;
  }
  throw new RangeError("the finds' chances fall short of 100%");
}

/** Bosses keep to their rooms, and a pirate has nothing to come for. */
function enrage(level: Level, digger: Player): void {
  for (const enemy of level.enemies.live) {
    const { boss, speed, touchDamage } = enemy.traits;
    if (boss || speed === 0 || touchDamage === 0 || !isWithin(BOOTLEG_RANGE, digger, enemy)) continue;
    enemy.quarry = digger.index;
    enemy.rageTicks = BOOTLEG_TICKS;
    enemy.rethinkTicks = 0;
  }
}

function report(kind: EventKind, { grid }: Level, player: Player, events: Events, amount = 0, subject = ""): void {
  events.emit(kind, player.index, centreX(grid, player.digCell), centreY(grid, player.digCell), amount, subject);
}

import { moveBodyAt } from "#engine/collision.ts";
import type { Direction } from "#engine/direction.ts";
import { OUTSIDE, type Point } from "#engine/grid.ts";
import { createPool, releaseAll } from "#engine/pool.ts";
import { CLASSES, type ClassId } from "../content/classes.ts";
import { COMEBACK_VIBE, VINYL_PER_PLAYER } from "../content/numbers.ts";
import type { Controls } from "./controls.ts";
import { dig } from "./digging.ts";
import type { Events } from "./events.ts";
import { createNightPlayer, nightBelongingsOf, resetPowers, startingBag } from "./night/bag.ts";
import { runNightPlayer } from "./night/fight.ts";
import { blankShot } from "./night/shots.ts";
import type { NightOptions } from "./night/state.ts";
import { takePickups } from "./pickups.ts";
import type { Belongings, GameState, Player } from "./state.ts";
import { statsOf } from "./stats.ts";
import { cellUnder, tileOn } from "./tile-map.ts";
import { pushCase } from "./tiles/flight-case.ts";
import { rideLift } from "./tiles/lift.ts";
import { openRopes } from "./tiles/rope.ts";
import { TILE_HOOKS } from "./tiles/table.ts";
import { drainVibe, isInPlay, isWrecked } from "./vibe.ts";
import { fireVinyl, flyShots, soundAirhorn } from "./weapons.ts";

export function startingBelongings(id: ClassId, vibe: number, night?: NightOptions): Belongings {
  const { lanyards, airhorns } = CLASSES[id];
  return { class: id, vibe, lanyards, airhorns, score: 0, bonus: 0, ...(night && { night: startingBag(night) }) };
}

export function belongingsOf(owner: Readonly<Belongings>): Belongings {
  const { class: id, vibe, lanyards, airhorns, score, bonus, night } = owner;
  return { class: id, vibe, lanyards, airhorns, score, bonus, ...(night && { night: nightBelongingsOf(night) }) };
}

export function createPlayer(index: number, belongings: Readonly<Belongings>, place: Readonly<Point>): Player {
  return {
    x: place.x,
    y: place.y,
    index,
    isAbsent: false,
    isCatchingUp: false,
    vinyl: createPool(VINYL_PER_PLAYER, blankShot),
    facing: "e",
    lastHurtBy: null,
    digCell: OUTSIDE,
    digTicks: 0,
    reviveTicks: 0,
    boothTicks: 0,
    hurtTicks: 0,
    drainTicks: 0,
    reloadMilliticks: 0,
    ...belongingsOf(belongings),
    night: belongings.night && createNightPlayer(belongings.night),
  };
}

export function enterLevel(player: Player): void {
  if (isWrecked(player)) player.vibe = COMEBACK_VIBE;
  player.digCell = OUTSIDE;
  player.digTicks = 0;
  player.reviveTicks = 0;
  player.boothTicks = 0;
  player.hurtTicks = 0;
  player.reloadMilliticks = 0;
  player.isCatchingUp = false;
  releaseAll(player.vinyl);
  if (player.night) resetPowers(player.night);
}

export function runPlayer(state: GameState, player: Player, controls: Readonly<Controls>, events: Events): void {
  if (player.hurtTicks > 0) player.hurtTicks--;
  if (isInPlay(player)) {
    player.facing = controls.fire ?? controls.move ?? player.facing;
    const isDigging = dig(state, player, controls.dig, events);
    if (controls.move && !isDigging) move(state, player, controls.move, events);
    takePickups(state.level, player, events);
    if (controls.airhorn) soundAirhorn(state, player, events);
    fireVinyl(state.level, player, isDigging ? null : controls.fire, events);
    drainVibe(player, events);
  }
  flyShots(state, player, player.vinyl, events);
  if (player.night) runNightPlayer(state, player, player.night, events);
}

function move(state: GameState, player: Player, direction: Direction, events: Events): void {
  const { level } = state;
  const cell = cellUnder(level, player);
  if (level.treasure) level.treasure.isRunning = true;
  openRopes(level, player, direction, events);
  pushCase(state, player, direction, events);
  moveBodyAt(level.grid, player, direction, statsOf(player));
  if (tileOn(level, cellUnder(level, player)) === "lift") rideLift(state, player, cell, events);
  const entered = cellUnder(level, player);
  if (entered === cell) return;
  level.flowIsStale = true;
  TILE_HOOKS[tileOn(level, entered)]?.onEnter?.(level, entered, player, events);
}

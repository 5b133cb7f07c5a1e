import { NOBODY } from "#engine/events.ts";
import { stepsFrom, UNREACHED } from "#engine/flow-field.ts";
import { cellAt, cellBeside, OUTSIDE } from "#engine/grid.ts";
import { stepAway } from "#engine/steering.ts";
import { PIRATE_FLEE_TICKS, PIRATE_RANGE, PIRATE_VANISH_TICKS } from "#gauntlet/content/enemy-numbers.ts";
import { PICKUPS } from "#gauntlet/content/pickups.ts";
import { fieldToLoot, finishStep, nextCell, stepTo } from "../enemy-movement.ts";
import type { Events } from "../events.ts";
import { dropPickup, removePickup } from "../pickups.ts";
import { playerWithin } from "../proximity.ts";
import { specialWith } from "../spawn.ts";
import type { Enemy, GameState, Level, Special } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";

type Thief = Special & { fledTicks: number };

/** Runs to the nearest pickup once a player is there to see it, flees with it, and squeezes into a wall. */
export const steal: Behaviour<Thief> = {
  createSpecial: (place) => specialWith(place, { fledTicks: 0 }),
  act,
  onKilled,
};

function act({ level, players }: GameState, enemy: Enemy<Thief>, events: Events): void {
  enemy.special.isRoused ||= playerWithin(PIRATE_RANGE, players, enemy) !== undefined;
  if (enemy.special.isWindingUp) vanish(enemy, events);
  else if (enemy.special.loot) flee(level, enemy);
  else if (enemy.special.isRoused) prowl(level, enemy, events);
}

function onKilled({ level }: GameState, enemy: Enemy<Thief>, events: Events): void {
  dropPickup(level, "gold-record", enemy.fromCell);
  if (!enemy.special.loot) return;
  dropPickup(level, enemy.special.loot, enemy.toCell);
  events.emit("loot-dropped", NOBODY, enemy.x, enemy.y, 0, enemy.special.loot);
}

function prowl(level: Level, enemy: Enemy<Thief>, events: Events): void {
  if (!finishStep(level, enemy)) return;
  const field = fieldToLoot(level);
  const steps = stepsFrom(field, enemy.fromCell);
  if (steps === 0) snatch(level, enemy, events);
  else if (steps !== UNREACHED) stepTo(level, enemy, nextCell(level, field, enemy));
}

function snatch(level: Level, enemy: Enemy<Thief>, events: Events): void {
  const index = level.pickups.findIndex(
    ({ kind, x, y }) => !PICKUPS[kind].essential && cellAt(level.grid, x, y) === enemy.fromCell,
  );
  const pickup = level.pickups[index];
  if (!pickup) return;
  removePickup(level, index);
  enemy.special.loot = pickup.kind;
  events.emit("pickup-stolen", NOBODY, enemy.x, enemy.y, 0, pickup.kind);
}

function flee(level: Level, enemy: Enemy<Thief>): void {
  enemy.special.fledTicks++;
  if (!finishStep(level, enemy)) return;
  const next = stepAway(level.crowd, level.grid, enemy, enemy.goal);
  const hasRunEnough = next === OUTSIDE || enemy.special.fledTicks >= PIRATE_FLEE_TICKS;
  if (hasRunEnough && isBesideWall(level, enemy.fromCell)) {
    enemy.special.isWindingUp = true;
    enemy.special.actionTicks = PIRATE_VANISH_TICKS;
  } else stepTo(level, enemy, next);
}

function vanish(enemy: Enemy<Thief>, events: Events): void {
  if (--enemy.special.actionTicks > 0) return;
  enemy.isGone = true;
  events.emit("pirate-escaped", NOBODY, enemy.x, enemy.y, 0, enemy.special.loot ?? "");
}

function isBesideWall({ grid }: Level, cell: number): boolean {
  for (let side = 0; side < 4; side++) if (grid.solid[cellBeside(grid, cell, side)] !== 0) return true;
  return false;
}

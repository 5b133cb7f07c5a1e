import { type Direction, directionToward, eighthsBetween, turnedBy } from "#engine/direction.ts";
import { stepToward } from "#engine/steering.ts";
import { GATEKEEPER_RANGE, GATEKEEPER_TURN_TICKS } from "#gauntlet/content/enemy-numbers.ts";
import { finishStep, sidestep } from "../enemy-movement.ts";
import { playerWithin } from "../proximity.ts";
import { specialWith } from "../spawn.ts";
import type { Enemy, GameState, Special } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";

type Guard = Special & { turningTicks: number };

/** Turns slowly to face the nearest player, goes for one who comes near his post, and then goes back to it. */
export const guard: Behaviour<Guard> = {
  createSpecial: (place) => specialWith(place, { turningTicks: 0 }),
  act,
  deflects,
};

function act({ level, players }: GameState, enemy: Enemy<Guard>): void {
  turn(enemy);
  if (!finishStep(level, enemy)) return;
  const intruder = playerWithin(GATEKEEPER_RANGE, players, enemy.special.post);
  sidestep(level, enemy, stepToward(level.crowd, level.grid, enemy, intruder ? enemy.goal : enemy.special.post));
}

/** His front is the way he faces and the direction on each side of it. */
function deflects(enemy: Enemy<Guard>, flight: Direction): boolean {
  return enemy.stunTicks === 0 && Math.abs(eighthsBetween(enemy.facing, flight)) >= 3;
}

function turn(enemy: Enemy<Guard>): void {
  const { special } = enemy;
  const eighths = eighthsBetween(enemy.facing, directionToward(enemy, enemy.goal) ?? enemy.facing);
  special.turningTicks = eighths === 0 ? 0 : special.turningTicks + 1;
  if (special.turningTicks < GATEKEEPER_TURN_TICKS) return;
  special.turningTicks = 0;
  enemy.facing = turnedBy(enemy.facing, Math.sign(eighths));
}

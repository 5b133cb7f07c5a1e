import { cellAt, centreX, centreY, columnOf, neighbours, OUTSIDE, rowOf } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import { arrivalOf } from "#gauntlet/content/lifts.ts";
import { LIFT_REST_TICKS } from "#gauntlet/content/living-maze.ts";
import type { Events } from "../events.ts";
import { isTouching } from "../proximity.ts";
import type { Enemy, GameState, Level, Player } from "../state.ts";
import { killEnemy } from "../strikes.ts";

/** How far inside their own tile a waiting player is held. */
const EDGE = 1 / 64;

/**
 * Carries a player whose step from the cell `from` has put them on a lift. While it will not take them, it holds them at
 * its edge. An ordinary enemy where they arrive is gone.
 */
export function rideLift(state: GameState, player: Player, from: number, events: Events): void {
  const { level } = state;
  const { grid, maze } = level;
  const lift = cellAt(grid, player.x, player.y);
  // A step that is exactly diagonal counts as one across.
  const beside = rowOf(grid, lift) * grid.width + columnOf(grid, from);
  const arrival = arrivalOf(grid, beside === lift ? from : beside, lift);
  if (arrival === lift) return;
  if (level.ticks < (maze.ridesFromTick[player.index] ?? 0)) {
    player.x = clamp(player.x, columnOf(grid, from) + EDGE, columnOf(grid, from) + 1 - EDGE);
    player.y = clamp(player.y, rowOf(grid, from) + EDGE, rowOf(grid, from) + 1 - EDGE);
    return;
  }
  events.emit("lift-entered", player.index, centreX(grid, lift), centreY(grid, lift));
  player.x = centreX(grid, arrival);
  player.y = centreY(grid, arrival);
  maze.ridesFromTick[player.index] = level.ticks + LIFT_REST_TICKS;
  level.flowIsStale = true;
  events.emit("lift-arrived", player.index, player.x, player.y);
  const isCrushed = (enemy: Enemy): boolean => isTouching(player, enemy) && enemy.hp > 0 && !enemy.traits.boss;
  for (const enemy of level.enemies.live.filter(isCrushed)) killEnemy(state, enemy, player, null, events);
}

/** One that has nowhere to go is mere floor. */
export function isWorkingLift({ tiles, grid }: Level, cell: number): boolean {
  return tiles[cell] === "lift" && neighbours(grid, cell, "in").every((from) => from === OUTSIDE);
}

/** A lift carried this player on the last tick. */
export function hasJustRidden({ maze, ticks }: Level, player: Player): boolean {
  return maze.ridesFromTick[player.index] === ticks - 1 + LIFT_REST_TICKS;
}

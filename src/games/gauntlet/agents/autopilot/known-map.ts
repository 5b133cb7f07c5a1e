import { createFlowField, type FlowField, fillFlow, stepsFrom } from "#engine/flow-field.ts";
import { cellAt, type Grid, type Point } from "#engine/grid.ts";
import { arrivalOf } from "#gauntlet/content/lifts.ts";
import { isPassable } from "#gauntlet/content/tiles.ts";
import type { Level, Player } from "#gauntlet/rules/state.ts";
import { tileAt } from "#gauntlet/rules/tile-map.ts";
import { isWorkingLift } from "#gauntlet/rules/tiles/lift.ts";

/** The level as the autopilot knows it: all of it but the secrets. */
export interface KnownMap {
  /** What blocks this player: not a bin or a case, which vinyl clears, a stack, nor a rope while they hold a lanyard. */
  readonly grid: Grid;
  readonly fromPlayer: FlowField;
  readonly toGoal: FlowField;
}

export function createKnownMap({ grid }: Level): KnownMap {
  const ownGrid = { width: grid.width, height: grid.height, solid: grid.solid.slice(), links: grid.links };
  return { grid: ownGrid, fromPlayer: createFlowField(grid), toGoal: createFlowField(grid) };
}

/** Measures the way from the player to everywhere, through secret walls too if asked. */
export function survey({ grid, fromPlayer }: KnownMap, level: Level, player: Player, triesSecrets: boolean): void {
  grid.solid.set(level.grid.solid);
  for (const cell of level.openable)
    if (isPassable(level.tiles[cell], player.lanyards > 0, triesSecrets)) grid.solid[cell] = 0;
  for (const { x, y } of level.maze.stacks) if (tileAt(level, x, y) === "stack") grid.solid[cellAt(grid, x, y)] = 0;
  fillFlow(fromPlayer, grid, [cellAt(grid, player.x, player.y)], "out");
}

export function setGoal({ grid, toGoal }: KnownMap, cells: readonly number[]): void {
  fillFlow(toGoal, grid, cells, "in");
}

/** `UNREACHED` where there is no way. */
export function stepsTo({ grid, fromPlayer }: KnownMap, place: Readonly<Point>): number {
  return stepsFrom(fromPlayer, cellAt(grid, place.x, place.y));
}

/**
 * The steps to the goal from a body that has set out from the cell `from`, blended over the tiles that it overlaps, so
 * that every move shows. A lift is as near as the place that it would carry the body to.
 */
export function stepsLeft({ grid, toGoal }: KnownMap, level: Level, body: Readonly<Point>, from: number): number {
  const stepsAt = (x: number, y: number): number => {
    const cell = cellAt(grid, x, y);
    if (!isWorkingLift(level, cell)) return stepsFrom(toGoal, cell);
    const arrival = arrivalOf(grid, from, cell);
    // From a corner there is no saying which way the ride would go.
    return arrival === cell ? stepsFrom(toGoal, from) : stepsFrom(toGoal, arrival);
  };
  const here = stepsAt(body.x, body.y);
  // What lies beyond a lift does not count, since nobody walks across one.
  if (here === 0 || isWorkingLift(level, cellAt(grid, body.x, body.y))) return here;
  const x = Math.floor(body.x - 0.5);
  const y = Math.floor(body.y - 0.5);
  const east = body.x - 0.5 - x;
  const south = body.y - 0.5 - y;
  const along = (row: number): number => stepsAt(x, row) * (1 - east) + stepsAt(x + 1, row) * east;
  return along(y) * (1 - south) + along(y + 1) * south;
}

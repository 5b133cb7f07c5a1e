import { cellAt, isSolid } from "#engine/grid.ts";
import { STACK_LETTERS, STACK_TICKS, WARNING_TICKS } from "#gauntlet/content/living-maze.ts";
import type { Events } from "../events.ts";
import type { GameState, Level } from "../state.ts";
import { setSolid } from "../tile-map.ts";
import type { TileHooks } from "./hooks.ts";
import { isVacant, reportIfHeard } from "./machinery.ts";
import type { Stack } from "./state.ts";

export const stack: TileHooks = {
  onPlace(level, { x, y }): void {
    const letter = level.plan.rows[Math.floor(y)]?.[Math.floor(x)] ?? "";
    level.maze.stacks.push({ x, y, group: STACK_LETTERS.indexOf(letter) });
  },
  tick,
};

/** One that is `closing` is about to shut, or waits for its tile to be empty. */
export function stackPhaseOf({ grid, ticks }: Level, { x, y, group }: Stack): "open" | "closing" | "shut" {
  if (isSolid(grid, x, y)) return "shut";
  return group === shutGroupAt(ticks) || group === shutGroupAt(ticks + WARNING_TICKS) ? "closing" : "open";
}

/** The group whose turn it is to be shut, at this tick of a level. */
function shutGroupAt(ticks: number): number {
  return Math.floor(ticks / STACK_TICKS) % STACK_LETTERS.length;
}

function tick(state: GameState, events: Events): void {
  const { level, players } = state;
  const { maze } = level;
  const { stacks } = maze;
  if (stacks.length === 0) return;
  if (level.ticks > 0 && level.ticks % STACK_TICKS === 0) reportIfHeard("stacks-rolled", stacks, players, events);
  const shutGroup = shutGroupAt(level.ticks);
  if (shutGroup === maze.settledGroup && level.wayChanges === maze.settledWayChanges) return;
  maze.settledGroup = shutGroup;
  for (const { x, y, group } of stacks) {
    const cell = cellAt(level.grid, x, y);
    const isDue = group === shutGroup;
    if (level.tiles[cell] !== "stack" || isDue === (level.grid.solid[cell] === 1)) continue;
    if (!isDue || isVacant(state, cell)) setSolid(level, cell, isDue);
    else maze.settledGroup = -1;
  }
  maze.settledWayChanges = level.wayChanges;
}

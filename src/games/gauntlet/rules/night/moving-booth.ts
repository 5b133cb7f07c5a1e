import { NOBODY } from "#engine/events.ts";
import { createFlowField, fillFlow, stepsFrom } from "#engine/flow-field.ts";
import { cellAt, centreOf, distanceSquared } from "#engine/grid.ts";
import { MOVING_BOOTH } from "#gauntlet/content/night/numbers.ts";
import type { Events } from "../events.ts";
import type { GameState, Level } from "../state.ts";
import { setTile } from "../tile-map.ts";
import type { Floor } from "./state.ts";

/** Other places for the booth, as far from each other as may be. Each is a walk from it, so behind the same ropes. */
export function otherBoothCells({ grid, tiles, booths, pickups }: Level): number[] {
  const chosen = booths.slice(0, 1);
  const field = createFlowField(grid);
  fillFlow(
    field,
    grid,
    chosen.map(({ x, y }) => cellAt(grid, x, y)),
    "out",
  );
  const { nearest, farthest, places } = MOVING_BOOTH;
  const free = Array.from(field.reached.subarray(0, field.reachedCount))
    .filter(
      (cell) => tiles[cell] === "floor" && stepsFrom(field, cell) >= nearest && stepsFrom(field, cell) <= farthest,
    )
    .map((cell) => centreOf(grid, cell))
    .filter((place) => pickups.every((pickup) => distanceSquared(pickup, place) > 0));
  while (chosen.length < places && free.length > 0) {
    const gaps = free.map((place) => Math.min(...chosen.map((other) => distanceSquared(other, place))));
    chosen.push(...free.splice(gaps.indexOf(Math.max(...gaps)), 1));
  }
  return chosen.slice(1).map(({ x, y }) => cellAt(grid, x, y));
}

/** It never goes from under a player who is filling it. */
export function moveBooth({ level, players }: GameState, floor: Floor, events: Events): void {
  const [booth] = level.booths;
  if (++floor.boothTicks < MOVING_BOOTH.everyTicks || !booth || players.some(({ boothTicks }) => boothTicks > 0))
    return;
  const index = floor.boothCells.findIndex((cell) => level.tiles[cell] === "floor");
  const to = floor.boothCells[index];
  if (to === undefined) return;
  const from = cellAt(level.grid, booth.x, booth.y);
  floor.boothCells.splice(index, 1);
  floor.boothCells.push(from);
  floor.boothTicks = 0;
  setTile(level, from, "floor");
  setTile(level, to, "booth");
  level.booths = [centreOf(level.grid, to), ...level.booths.slice(1)];
  events.emit("booth-moved", NOBODY, booth.x, booth.y);
}

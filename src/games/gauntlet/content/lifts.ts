import { cellBeside, exitsOf, type Grid, type Links, OUTSIDE } from "#engine/grid.ts";
import { TILES, type TileId } from "./tiles.ts";

const SIDES = [0, 1, 2, 3];
/** In quarter turns from the heading: straight on, right, left, and back. */
const LANDING_TURNS = [0, 1, 3, 2];

/**
 * Where each cell beside a lift leads, by side. Where you arrive depends on the way that you step on, so it is these
 * cells that are linked, and nothing leads to the lift's own. A lift with no open side, or no fellow, is mere floor.
 */
export function liftExits(grid: Grid, tiles: readonly TileId[]): Links["out"] {
  const landingOf = (lift: number, heading: number): number | undefined =>
    LANDING_TURNS.map((turn) => cellBeside(grid, lift, (heading + turn) % 4)).find((cell) => isLanding(tiles[cell]));
  const lifts = [...tiles.keys()].filter((cell) => tiles[cell] === "lift");
  const stops = lifts.filter((lift) => landingOf(lift, 0) !== undefined);
  const exits = new Map<number, number[]>();
  for (const lift of lifts) {
    const next = stops.find((stop) => stop > lift) ?? stops[0];
    if (next === undefined || next === lift) continue;
    for (const heading of SIDES) {
      const from = cellBeside(grid, lift, (heading + 2) % 4);
      if (from === OUTSIDE) continue;
      const ends = exits.get(from) ?? SIDES.map((side) => cellBeside(grid, from, side));
      exits.set(from, ends.with(heading, landingOf(next, heading) ?? OUTSIDE));
    }
  }
  return exits;
}

/** Where a step from one cell onto the lift beside it arrives. For any other step, the cell stepped onto. */
export function arrivalOf(grid: Grid, from: number, onto: number): number {
  const ends = exitsOf(grid, from);
  if (!ends) return onto;
  for (const side of SIDES) if (cellBeside(grid, from, side) === onto) return ends[side] ?? onto;
  return onto;
}

/** Ground that is open from first to last, so that a ride always ends where it did before. */
function isLanding(tile: TileId = "wall"): boolean {
  return !TILES[tile].solid && tile !== "lift" && tile !== "stack";
}

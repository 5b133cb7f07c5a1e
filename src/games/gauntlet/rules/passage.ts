import type { Grid } from "#engine/grid.ts";
import { joinedCells } from "#engine/grid.ts";
import type { TileId } from "../content/tiles.ts";
import { isPassable } from "../content/tiles.ts";
/** All that a player could get to from a cell. Shutters count as open if there is a pedal to be got to first. */
export function cellsReached(
  grid: Grid,
  tiles: readonly TileId[],
  from: number,
  hasLanyard: boolean,
  knowsSecrets: boolean,
): Set<number> {
  const reach = (hasPedal: boolean): Set<number> =>
    joinedCells(grid, [from], (cell) => isPassable(tiles[cell], hasLanyard, knowsSecrets, hasPedal));
  const near = reach(false);
  return tiles.some((tile, cell) => tile === "pedal" && near.has(cell)) ? reach(true) : near;
}

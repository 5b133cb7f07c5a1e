import { cellAt, OUTSIDE, type Point } from "#engine/grid.ts";
import { TILE_IDS, TILES, type TileId, type TileKind } from "../content/tiles.ts";
import type { Level, Player } from "./state.ts";

/** The tile that holds this place. Beyond the edge it is wall. */
export function tileAt(level: Level, x: number, y: number): TileId {
  return tileOn(level, cellAt(level.grid, x, y));
}

/** `OUTSIDE` is not looked up, since one index below 0 would slow every later look. */
export function tileOn({ tiles }: Level, cell: number): TileId {
  return cell === OUTSIDE ? "wall" : (tiles[cell] ?? "wall");
}

/** The table's row for a cell, which may be `OUTSIDE`. */
export function tileKindOf(level: Level, cell: number): TileKind {
  return TILES[tileOn(level, cell)];
}

const EXITS = TILE_IDS.filter((id) => TILES[id].isExit || TILES[id].isFalseExit);

/** On a booth, or on what passes for one. */
export function isOnExit(level: Level, { x, y }: Readonly<Point>): boolean {
  return EXITS.includes(tileAt(level, Math.floor(x) | 0, Math.floor(y) | 0));
}

export function setTile(level: Level, cell: number, tile: TileId): void {
  const isMove = isBare(tile) && isBare(level.tiles[cell]);
  level.tiles[cell] = tile;
  setSolid(level, cell, TILES[tile].solid === true);
  if (TILES[tile].opensTo) level.openable.add(cell);
  else level.openable.delete(cell);
  if (isMove) return;
  level.boothIsStale = true;
  level.tileChanges++;
}

/** Shuts or opens a cell, and leaves its tile and the scenery as they are. */
export function setSolid(level: Level, cell: number, isSolid: boolean): void {
  level.grid.solid[cell] = isSolid ? 1 : 0;
  level.flowIsStale = true;
  level.wayChanges++;
}

/** As far as the scenery goes, it is floor. */
function isBare(tile: TileId = "wall"): boolean {
  return tile === "floor" || TILES[tile].isMobile === true;
}

/** `cellAt` for a player on every tick: it passes no fraction on, which would be allocated. */
export function cellUnder({ grid }: Level, player: Player): number {
  return cellAt(grid, player.x | 0, player.y | 0);
}

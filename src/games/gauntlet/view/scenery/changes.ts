import { centreOf, centreX, centreY, distance, type Point } from "#engine/grid.ts";
import { TILE_IDS, TILES } from "#gauntlet/content/tiles.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import type { Light } from "#screen/light.ts";
import type { Sign } from "./signs.ts";
import { isShownAsWall } from "./walls.ts";

/** A light that never moves. */
export interface Lamp extends Readonly<Point> {
  readonly light: Light;
}

/** What the picture of a level's scenery depends on, its theme apart. */
export interface SceneryFacts {
  /** A number for each cell, which differs if the cell would be painted otherwise. */
  readonly cells: Uint16Array;
  readonly lamps: readonly Lamp[];
  readonly signs: Partial<Record<number, readonly Sign[]>>;
}

/** The tiles round a place, this far each way. */
export interface Extent extends Readonly<Point> {
  readonly reach: number;
}

export function cellFactsOf(level: Level): Uint16Array {
  return Uint16Array.from(level.tiles, (tile, cell) => {
    const isWall = isShownAsWall(level, centreX(level.grid, cell), centreY(level.grid, cell));
    return TILE_IDS.indexOf(TILES[tile].isMobile ? "floor" : tile) * 4 + Number(isWall) * 2 + (level.dug[cell] ?? 0);
  });
}

/** Where two pictures of one level may differ: at and beside a changed cell, and as far as a light or sign that it alters. */
export function changedExtents({ grid }: Level, before: SceneryFacts, after: SceneryFacts): Extent[] {
  const cells = [...after.cells.keys()].filter((cell) => after.cells[cell] !== before.cells[cell]);
  const places = cells.map((cell) => centreOf(grid, cell));
  const shadowed = after.lamps.filter((lamp) => places.some((place) => distance(lamp, place) < lamp.light.radius + 2));
  const signs = Object.entries(after.signs).flatMap(([zoom, hung = []]) =>
    unshared(before.signs[Number(zoom)] ?? [], hung),
  );
  return [
    ...places.map((place) => ({ ...place, reach: 1 })),
    ...[...unshared(before.lamps, after.lamps), ...shadowed].map(({ x, y, light }) => ({ x, y, reach: light.radius })),
    ...signs.map(({ x, y, tiles }) => ({ x, y, reach: tiles / 2 + 1 })),
  ];
}

/** Those that are in one list and not in the other. */
function unshared<Item>(one: readonly Item[], other: readonly Item[]): Item[] {
  const notIn = (items: readonly Item[], list: readonly Item[]): Item[] => {
    const known = new Set(list.map((item) => JSON.stringify(item)));
    return items.filter((item) => !known.has(JSON.stringify(item)));
  };
  return [...notIn(one, other), ...notIn(other, one)];
}

import { createFlowField, fillFlow, stepsFrom, UNREACHED } from "#engine/flow-field.ts";
import { cellAt, neighbours, type Point } from "#engine/grid.ts";
import { isPassable, TILES, type TileId } from "#gauntlet/content/tiles.ts";
import type { Level } from "#gauntlet/rules/state.ts";

/** Whether a place is part of a region of the level. */
type Region = (place: Readonly<Point>) => boolean;

/** How a level divides, seen from its start. */
export interface Reach {
  readonly tileChanges: number;
  /** There is a way to it that needs neither a lanyard nor a secret. */
  readonly isOpen: Region;
  /** There is a way to it, ropes aside, that needs neither a pedal nor a secret. */
  readonly isRoped: Region;
  /** There is a way to it, ropes and shutters aside, that needs no secret. */
  readonly isKnown: Region;
  /** It lies behind a secret wall, and is drawn as wall until that is opened. */
  readonly isSecret: Region;
}

const reaches = new WeakMap<Level, Reach>();

function regionOf({ grid, tiles, start }: Level, passes: (tile: TileId) => boolean): Region {
  const field = createFlowField(grid);
  const solid = Uint8Array.from(tiles, (tile) => Number(!passes(tile)));
  fillFlow(field, { ...grid, solid }, [cellAt(grid, start.x, start.y)], "out");
  const isReached = (cell: number): boolean => stepsFrom(field, cell) !== UNREACHED;
  return ({ x, y }) => {
    const cell = cellAt(grid, x, y);
    // No way leads onto a lift, but only through it.
    return isReached(cell) || (tiles[cell] === "lift" && neighbours(grid, cell, "out").some(isReached));
  };
}

export function reachOf(level: Level): Reach {
  const known = reaches.get(level);
  if (known?.tileChanges === level.tileChanges) return known;
  // The eye passes over furniture.
  const seen = (knowsSecrets: boolean): Region =>
    regionOf(level, (tile) => TILES[tile].isFurniture === true || isPassable(tile, true, knowsSecrets, true));
  const [isInSight, isAnywhere] = [seen(false), seen(true)];
  const reach: Reach = {
    tileChanges: level.tileChanges,
    isOpen: regionOf(level, (tile) => isPassable(tile, false, false)),
    isRoped: regionOf(level, (tile) => isPassable(tile, true, false)),
    isKnown: regionOf(level, (tile) => isPassable(tile, true, false, true)),
    isSecret: (place) => !isInSight(place) && isAnywhere(place),
  };
  reaches.set(level, reach);
  return reach;
}

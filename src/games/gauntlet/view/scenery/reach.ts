import { createFlowField, type FlowField, fillFlow, stepsFrom, UNREACHED } from "#engine/flow-field.ts";
import { cellAt, centreOf, neighbours, type Point } from "#engine/grid.ts";
import { isPassable, TILE_IDS, TILES, type TileId } from "#gauntlet/content/tiles.ts";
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
  /** 1 for each cell behind a secret wall, which is drawn as wall until that is opened. Null without such a wall. */
  readonly secrets: Uint8Array | null;
}

const reaches = new WeakMap<Level, Reach>();

/** 1 for each cell whose tile passes the test. */
export function maskOf(tiles: readonly TileId[], isMarked: (tile: TileId) => boolean): Uint8Array {
  const marked = new Set(TILE_IDS.filter(isMarked));
  const mask = new Uint8Array(tiles.length);
  tiles.forEach((tile, cell) => {
    if (marked.has(tile)) mask[cell] = 1;
  });
  return mask;
}

/** It is flooded when first asked, since the title and most goals ask about few. */
function regionOf({ grid, tiles, start }: Level, passes: (tile: TileId) => boolean): Region {
  const solid = maskOf(tiles, (tile) => !passes(tile));
  let field: FlowField | undefined;
  function isReached(cell: number): boolean {
    if (!field) {
      field = createFlowField(grid);
      fillFlow(field, { ...grid, solid }, [cellAt(grid, start.x, start.y)], "out");
    }
    return stepsFrom(field, cell) !== UNREACHED;
  }
  return ({ x, y }) => {
    const cell = cellAt(grid, x, y);
    // No way leads onto a lift, but only through it.
    return isReached(cell) || (tiles[cell] === "lift" && neighbours(grid, cell, "out").some(isReached));
  };
}

function secretsOf(level: Level): Uint8Array {
  // The eye passes over furniture.
  const seen = (knowsSecrets: boolean): Region =>
    regionOf(level, (tile) => TILES[tile].isFurniture === true || isPassable(tile, true, knowsSecrets, true));
  const [isInSight, isAnywhere] = [seen(false), seen(true)];
  return new Uint8Array(level.tiles.length).map((_, cell) => {
    const place = centreOf(level.grid, cell);
    return Number(!isInSight(place) && isAnywhere(place));
  });
}

export function reachOf(level: Level): Reach {
  const known = reaches.get(level);
  if (known?.tileChanges === level.tileChanges) return known;
  const reach: Reach = {
    tileChanges: level.tileChanges,
    isOpen: regionOf(level, (tile) => isPassable(tile, false, false)),
    isRoped: regionOf(level, (tile) => isPassable(tile, true, false)),
    isKnown: regionOf(level, (tile) => isPassable(tile, true, false, true)),
    secrets: level.tiles.includes("secret-wall") ? secretsOf(level) : null,
  };
  reaches.set(level, reach);
  return reach;
}

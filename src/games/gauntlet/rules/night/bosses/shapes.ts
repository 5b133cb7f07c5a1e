import { distance, type Point } from "#engine/grid.ts";
import type { ShapeId } from "#gauntlet/content/night/bosses.ts";

/** Where a tile lies, as an attack sees it. */
interface Bearing {
  /** From the target. */
  readonly x: number;
  readonly y: number;
  /** From the boss: toward the target, to the right of that line, and as the crow flies. */
  readonly along: number;
  readonly across: number;
  readonly radius: number;
  /** How much farther from the boss it is than the target. */
  readonly beyond: number;
  /** Clockwise round the boss from due east, from 0 to 4. */
  readonly quarters: number;
}

/** Null for a tile that is spared. The others are struck in the order of these numbers. */
type Shape = (at: Bearing, size: number) => number | null;

/** Wide enough to stop in without a key release. */
const GAP_TILES = 3;

/** Stripes reach `size` each side of the target, and repeat with a gap between. */
function isOnStripe(offset: number, size: number): boolean {
  const period = 2 * size + 1 + GAP_TILES;
  return Math.abs(offset - period * Math.round(offset / period)) <= size;
}

/** `size` is half a shape's width, and for slices the share of their length that this is. */
export const SHAPES: Readonly<Record<ShapeId, Shape>> = {
  blot: ({ x, y }, size) => (x * x + y * y <= size * size ? 0 : null),
  line: ({ along, across }, size) => (along > 0 && Math.abs(across) <= size ? along : null),
  fan: ({ along, across }, size) =>
    along > 0 && Math.abs(across) <= Math.min(size, 1 + along / 2) ? across / Math.min(size, 1 + along / 2) : null,
  cross: ({ x, y }, size) => (Math.min(Math.abs(x), Math.abs(y)) <= size ? Math.abs(x) + Math.abs(y) : null),
  rows: ({ x, y }, size) => (isOnStripe(y, size) ? x : null),
  columns: ({ x, y }, size) => (isOnStripe(x, size) ? y : null),
  checks: ({ x, y }, size) => (isOnStripe(x, size) === isOnStripe(y, size) ? 0 : null),
  ring: ({ beyond, quarters }, size) => (Math.abs(beyond) <= size ? quarters : null),
  rings: ({ beyond, radius }, size) => (isOnStripe(beyond, size) ? radius : null),
  slices: ({ along, across, quarters }, size) =>
    Math.min(Math.abs(along), Math.abs(across)) <= size * Math.max(Math.abs(along), Math.abs(across)) ? quarters : null,
};

export function bearingOf(tile: Readonly<Point>, boss: Readonly<Point>, target: Readonly<Point>): Bearing {
  const range = distance(boss, target);
  const [east, south] = range === 0 ? [0, 1] : [(target.x - boss.x) / range, (target.y - boss.y) / range];
  const [x, y] = [tile.x - boss.x, tile.y - boss.y];
  const radius = distance(boss, tile);
  // It rises with the angle as an arctangent would, and is the same on every engine.
  const eastward = radius === 0 ? 0 : x / (Math.abs(x) + Math.abs(y));
  return {
    x: tile.x - target.x,
    y: tile.y - target.y,
    along: x * east + y * south,
    across: y * east - x * south,
    radius,
    beyond: radius - range,
    quarters: y >= 0 ? 1 - eastward : 3 + eastward,
  };
}

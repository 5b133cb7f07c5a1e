/** A place. On a grid it is in tiles, and the centre of the top-left tile is (0.5, 0.5). */
export interface Point {
  x: number;
  y: number;
}

/** Which tiles of a map block the way, row by row. Everything beyond the edge does. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly solid: Uint8Array;
  /** Null where every cell leads to the four beside it, and so every way can be walked back. */
  readonly links: Links | null;
}

/** The cells that lead elsewhere than to the four beside them, and the cells whose ways in differ for it. */
export interface Links extends Readonly<Record<Way, ReadonlyMap<number, readonly number[]>>> {
  /** 1 for the few cells that are in either map, so that the rest need not be looked up. */
  readonly isLinked: Uint8Array;
}

export type Way = "out" | "in";

/** The cell of every place beyond the edge. */
export const OUTSIDE = -1;

/** `exits` lists, for each cell that leads elsewhere than to the four beside it, the only cells that it leads to. */
export function createGrid(width: number, height: number, exits?: Links["out"]): Grid {
  const grid = { width, height, solid: new Uint8Array(width * height), links: null };
  if (!exits?.size) return grid;
  const entries = new Map<number, number[]>();
  for (const [cell, ends] of exits) {
    for (const end of [...neighbours(grid, cell, "out"), ...ends]) {
      if (end !== OUTSIDE && !entries.has(end))
        entries.set(
          end,
          neighbours(grid, end, "in").filter((from) => !exits.has(from)),
        );
    }
    for (const end of ends) entries.get(end)?.push(cell);
  }
  const isLinked = grid.solid.map((_, cell) => Number(exits.has(cell) || entries.has(cell)));
  return { width, height, solid: grid.solid, links: { out: exits, in: entries, isLinked } };
}

/** Where a cell leads, if that is not to the four beside it. */
export function exitsOf({ links }: Grid, cell: number): readonly number[] | undefined {
  return links?.isLinked[cell] === 1 ? links.out.get(cell) : undefined;
}

/** The index of the tile that holds this place. */
export function cellAt(grid: Grid, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) return OUTSIDE;
  return (y | 0) * grid.width + (x | 0);
}

export function columnOf(grid: Grid, cell: number): number {
  return cell % grid.width;
}

export function rowOf(grid: Grid, cell: number): number {
  return Math.floor(cell / grid.width);
}

/** The cell that is this many whole tiles across and down from another, or `OUTSIDE`. */
export function cellOffset(grid: Grid, cell: number, across: number, down: number): number {
  // An offset comes from a point, as a fraction's type. If the cell kept that type, V8 would box every field that held it.
  const column = (columnOf(grid, cell) + across) | 0;
  const next = (cell + down * grid.width + across) | 0;
  return column < 0 || column >= grid.width || next < 0 || next >= grid.solid.length ? OUTSIDE : next;
}

export function centreX(grid: Grid, cell: number): number {
  return columnOf(grid, cell) + 0.5;
}

export function centreY(grid: Grid, cell: number): number {
  return rowOf(grid, cell) + 0.5;
}

export function isSolid(grid: Grid, x: number, y: number): boolean {
  const cell = cellAt(grid, x, y);
  return cell === OUTSIDE || grid.solid[cell] === 1;
}

/** Whether `values`, one for each cell, is not 0 for some tile whose centre is within `reach` both across and down. */
export function isAnySetNear(
  { width, height }: Grid,
  values: Uint8Array,
  { x, y }: Readonly<Point>,
  reach: number,
): boolean {
  const left = Math.max(0, Math.ceil(x - 0.5 - reach) | 0);
  const right = Math.min(width - 1, Math.floor(x - 0.5 + reach) | 0);
  const bottom = Math.min(height - 1, Math.floor(y - 0.5 + reach) | 0);
  for (let row = Math.max(0, Math.ceil(y - 0.5 - reach) | 0); row <= bottom; row++) {
    for (let column = left; column <= right; column++) if (values[row * width + column] !== 0) return true;
  }
  return false;
}

export function distanceSquared(from: Readonly<Point>, to: Readonly<Point>): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return across * across + down * down;
}

export function distance(from: Readonly<Point>, to: Readonly<Point>): number {
  return Math.sqrt(distanceSquared(from, to));
}

export function tileCentre({ x, y }: Readonly<Point>): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}

/** The cell that shares this side (0 to 3, clockwise from north), or `OUTSIDE`. */
export function cellBeside(grid: Grid, cell: number, side: number): number {
  const { width } = grid;
  if (side === 0) return cell >= width ? cell - width : OUTSIDE;
  if (side === 1) return (cell + 1) % width !== 0 ? cell + 1 : OUTSIDE;
  if (side === 2) return cell + width < grid.solid.length ? cell + width : OUTSIDE;
  return cell % width !== 0 ? cell - 1 : OUTSIDE;
}

const beside = [OUTSIDE, OUTSIDE, OUTSIDE, OUTSIDE];

/**
 * The cells that one step leads `out` to, or `in` from, solid or not. Every search for a way asks this. The list may
 * hold `OUTSIDE`, and lasts only until the next call.
 */
export function neighbours(grid: Grid, cell: number, way: Way): readonly number[] {
  const linked = grid.links?.isLinked[cell] === 1 && grid.links[way].get(cell);
  if (linked) return linked;
  const { width } = grid;
  const column = cell % width;
  beside[0] = cell >= width ? cell - width : OUTSIDE;
  beside[1] = column + 1 < width ? cell + 1 : OUTSIDE;
  beside[2] = cell + width < grid.solid.length ? cell + width : OUTSIDE;
  beside[3] = column > 0 ? cell - 1 : OUTSIDE;
  return beside;
}

/** These cells, and all that can be reached from them over cells that belong. */
export function joinedCells(grid: Grid, from: Iterable<number>, belongs: (cell: number) => boolean): Set<number> {
  const joined = new Set(from);
  for (const cell of joined) {
    for (const next of neighbours(grid, cell, "out")) if (next !== OUTSIDE && belongs(next)) joined.add(next);
  }
  return joined;
}

export function centreOf(grid: Grid, cell: number): Point {
  return { x: centreX(grid, cell), y: centreY(grid, cell) };
}

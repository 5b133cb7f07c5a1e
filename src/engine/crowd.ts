import { cellOffset, columnOf, exitsOf, type Grid, OUTSIDE, type Point, rowOf } from "./grid.ts";

/**
 * Who is where, for walkers that block each other. A walker goes from one tile's centre to the next and claims the
 * tile before it sets out, so nobody is ever pushed: a crowd cannot overlap, shiver or wedge itself in a door.
 */
export interface Crowd {
  /** For each cell, a sum of the flags below. They share a byte, so that a walker's surroundings are quick to fetch. */
  readonly flags: Uint8Array;
  /** For each cell, who is still leaving it or is stuck on it. The next one in keeps behind a leaver. */
  readonly walkers: (Walker | null)[];
}

/** A walker stands there or is bound for it. */
export const CLAIMED = 1;
const BEING_LEFT = 2;
const STUCK = 4;

export interface Walker extends Point {
  fromCell: number;
  /** The same as `fromCell` while it stands still. */
  toCell: number;
  /** From 0 to 1 between the two. */
  progress: number;
  /** How far it may still go this tick. A field, because a fraction passed between functions is allocated. */
  stride: number;
  /** It found no step to take, and no tile beside it has been given up or left empty since. */
  isStuck: boolean;
}

export function createCrowd(grid: Grid): Crowd {
  const cells = grid.solid.length;
  return { flags: new Uint8Array(cells), walkers: new Array(cells).fill(null) };
}

function has({ flags }: Crowd, cell: number, flag: number): boolean {
  return ((flags[cell] ?? CLAIMED) & flag) !== 0;
}

function raise({ flags }: Crowd, cell: number, flag: number): void {
  flags[cell] = (flags[cell] ?? 0) | flag;
}

function lower({ flags }: Crowd, cell: number, flag: number): void {
  flags[cell] = (flags[cell] ?? 0) & ~flag;
}

/** Nobody stands on the cell, is bound for it, or is still leaving it. */
export function isEmpty(crowd: Crowd, cell: number): boolean {
  return !has(crowd, cell, CLAIMED | BEING_LEFT);
}

export function isStanding(walker: Walker): boolean {
  return walker.fromCell === walker.toCell;
}

export function setStuck(crowd: Crowd, walker: Walker): void {
  raise(crowd, walker.fromCell, STUCK);
  crowd.walkers[walker.fromCell] = walker;
  walker.isStuck = true;
}

/** The crowd does this itself when a tile beside the walker is freed. It cannot know of any other reason. */
export function wake(crowd: Crowd, walker: Walker): void {
  if (!walker.isStuck) return;
  lower(crowd, walker.fromCell, STUCK);
  crowd.walkers[walker.fromCell] = null;
  walker.isStuck = false;
}

export function joinCrowd(crowd: Crowd, walker: Walker, cell: number): void {
  walker.fromCell = cell;
  walker.toCell = cell;
  walker.progress = 0;
  raise(crowd, cell, CLAIMED);
}

export function leaveCrowd(crowd: Crowd, grid: Grid, walker: Walker): void {
  wake(crowd, walker);
  lower(crowd, walker.toCell, CLAIMED);
  wakeAround(crowd, grid, walker.toCell);
  vacate(crowd, grid, walker.fromCell);
}

/** Whether a standing walker may set out by this offset. It cuts no wall's corner and squeezes between no two others. */
export function canStep(crowd: Crowd, grid: Grid, walker: Walker, stepX: number, stepY: number): boolean {
  const { fromCell } = walker;
  const cell = cellOffset(grid, fromCell, stepX, stepY);
  if (cell === OUTSIDE || grid.solid[cell] === 1 || has(crowd, cell, CLAIMED)) return false;
  if (isLeavingToward(crowd, grid, cell, fromCell)) return false;
  if (exitsOf(grid, fromCell)?.includes(cell) === false) return false;
  if (stepX === 0 || stepY === 0) return true;
  const across = (fromCell + stepX) | 0;
  const down = cell - (across - fromCell);
  if (exitsOf(grid, across) || exitsOf(grid, down)) return false;
  return grid.solid[across] === 0 && grid.solid[down] === 0 && (isEmpty(crowd, across) || isEmpty(crowd, down));
}

export function setOut(crowd: Crowd, grid: Grid, walker: Walker, cell: number): void {
  wake(crowd, walker);
  crowd.flags[walker.fromCell] = BEING_LEFT;
  crowd.walkers[walker.fromCell] = walker;
  raise(crowd, cell, CLAIMED);
  walker.toCell = cell;
  wakeAround(crowd, grid, walker.fromCell);
}

/** Spends a walker's stride toward the tile it is bound for. If it gets there, it keeps what is left. */
export function walk(crowd: Crowd, grid: Grid, walker: Walker): void {
  const { fromCell, toCell } = walker;
  const column = columnOf(grid, fromCell);
  const row = rowOf(grid, fromCell);
  const stepX = columnOf(grid, toCell) - column;
  const stepY = rowOf(grid, toCell) - row;
  const length = stepX !== 0 && stepY !== 0 ? Math.SQRT2 : 1;
  const wanted = walker.progress + walker.stride / length;
  const ahead = leaverOf(crowd, toCell);
  const progress = Math.min(wanted, ahead ? ahead.progress : 1);
  walker.x = column + 0.5 + stepX * progress;
  walker.y = row + 0.5 + stepY * progress;
  walker.progress = progress;
  walker.stride = progress < 1 ? 0 : (wanted - 1) * length;
  if (progress < 1) return;
  joinCrowd(crowd, walker, toCell);
  vacate(crowd, grid, fromCell);
}

function leaverOf(crowd: Crowd, cell: number): Walker | null | undefined {
  return has(crowd, cell, BEING_LEFT) ? crowd.walkers[cell] : null;
}

function vacate(crowd: Crowd, grid: Grid, cell: number): void {
  lower(crowd, cell, BEING_LEFT);
  crowd.walkers[cell] = null;
  wakeAround(crowd, grid, cell);
}

/** At the map's side it wakes a few on the far side too, which does no harm. */
function wakeAround(crowd: Crowd, { width }: Grid, cell: number): void {
  for (let middle = cell - width; middle <= cell + width; middle += width) {
    for (let near = Math.max(0, middle - 1); near <= middle + 1 && near < crowd.flags.length; near++) {
      const walker = has(crowd, near, STUCK) && crowd.walkers[near];
      if (walker) wake(crowd, walker);
    }
  }
}

/** Whoever is leaving the cell is bound for a tile beside this walker, so the two would brush through each other. */
function isLeavingToward(crowd: Crowd, grid: Grid, cell: number, walkerCell: number): boolean {
  const exit = leaverOf(crowd, cell)?.toCell;
  if (exit === undefined) return false;
  return (
    Math.abs(columnOf(grid, exit) - columnOf(grid, walkerCell)) +
      Math.abs(rowOf(grid, exit) - rowOf(grid, walkerCell)) <=
    1
  );
}

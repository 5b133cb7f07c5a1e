import { cellOffset, columnOf, exitsOf, type Grid, OUTSIDE, type Point, rowOf } from "./grid.ts";

/**
 * Who is where, for walkers that block each other. A walker goes from one tile's centre to the next and claims the
 * tile before it sets out, so nobody is ever pushed: a crowd cannot overlap, shiver or wedge itself in a door.
 */
export interface Crowd {
  /** 1 where a walker stands or is bound. */
  readonly claimed: Uint8Array;
  /** How far the last walker to leave each tile has got, from 0 to 1. The next one in keeps behind it. */
  readonly vacated: Float64Array;
  /** The cell that the last walker to leave each tile was bound for. */
  readonly exits: Int32Array;
  /** 1 where a walker has found no step to take. It goes back to 0 when a tile beside it is given up or left empty. */
  readonly stuck: Uint8Array;
}

export interface Walker extends Point {
  fromCell: number;
  /** The same as `fromCell` while it stands still. */
  toCell: number;
  /** How far it may still go this tick. A field, because a fraction passed between functions is allocated. */
  stride: number;
}

export function createCrowd(grid: Grid): Crowd {
  const cells = grid.solid.length;
  return {
    claimed: new Uint8Array(cells),
    vacated: new Float64Array(cells).fill(1),
    exits: new Int32Array(cells),
    stuck: new Uint8Array(cells),
  };
}

/** Nobody stands on the cell, is bound for it, or is still leaving it. */
export function isEmpty(crowd: Crowd, cell: number): boolean {
  return crowd.claimed[cell] === 0 && crowd.vacated[cell] === 1;
}

export function isStanding(walker: Walker): boolean {
  return walker.fromCell === walker.toCell;
}

export function joinCrowd(crowd: Crowd, walker: Walker, cell: number): void {
  walker.fromCell = cell;
  walker.toCell = cell;
  crowd.claimed[cell] = 1;
}

export function leaveCrowd(crowd: Crowd, grid: Grid, walker: Walker): void {
  crowd.claimed[walker.toCell] = 0;
  crowd.vacated[walker.fromCell] = 1;
  wakeAround(crowd, grid, walker.toCell);
  wakeAround(crowd, grid, walker.fromCell);
}

/** Whether a standing walker may set out by this offset. It cuts no wall's corner and squeezes between no two others. */
export function canStep(crowd: Crowd, grid: Grid, walker: Walker, stepX: number, stepY: number): boolean {
  const { fromCell } = walker;
  const cell = cellOffset(grid, fromCell, stepX, stepY);
  if (cell === OUTSIDE || grid.solid[cell] === 1 || crowd.claimed[cell] === 1) return false;
  if (isLeavingToward(crowd, grid, cell, fromCell)) return false;
  if (exitsOf(grid, fromCell)?.includes(cell) === false) return false;
  if (stepX === 0 || stepY === 0) return true;
  const across = (fromCell + stepX) | 0;
  const down = cell - (across - fromCell);
  if (exitsOf(grid, across) || exitsOf(grid, down)) return false;
  return grid.solid[across] === 0 && grid.solid[down] === 0 && (isEmpty(crowd, across) || isEmpty(crowd, down));
}

export function setOut(crowd: Crowd, grid: Grid, walker: Walker, cell: number): void {
  crowd.claimed[walker.fromCell] = 0;
  crowd.vacated[walker.fromCell] = 0;
  crowd.exits[walker.fromCell] = cell;
  crowd.claimed[cell] = 1;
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
  const wanted = (crowd.vacated[fromCell] ?? 0) + walker.stride / length;
  const progress = Math.min(wanted, crowd.vacated[toCell] ?? 1);
  walker.x = column + 0.5 + stepX * progress;
  walker.y = row + 0.5 + stepY * progress;
  crowd.vacated[fromCell] = progress;
  walker.stride = progress < 1 ? 0 : (wanted - 1) * length;
  if (progress < 1) return;
  joinCrowd(crowd, walker, toCell);
  wakeAround(crowd, grid, fromCell);
}

/** At the map's side it wakes a few on the far side too, which does no harm. */
function wakeAround({ stuck }: Crowd, { width }: Grid, cell: number): void {
  for (let middle = cell - width; middle <= cell + width; middle += width) {
    for (let near = Math.max(0, middle - 1); near <= middle + 1 && near < stuck.length; near++) stuck[near] = 0;
  }
}

/** Whoever is leaving the cell is bound for a tile beside this walker, so the two would brush through each other. */
function isLeavingToward(crowd: Crowd, grid: Grid, cell: number, walkerCell: number): boolean {
  if (crowd.vacated[cell] === 1) return false;
  const exit = crowd.exits[cell] ?? cell;
  return (
    Math.abs(columnOf(grid, exit) - columnOf(grid, walkerCell)) +
      Math.abs(rowOf(grid, exit) - rowOf(grid, walkerCell)) <=
    1
  );
}

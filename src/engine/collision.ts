import { type Direction, stepOf } from "./direction.ts";
import { cellAt, type Grid, isSolid, type Point } from "./grid.ts";
import { TICKS_PER_SECOND } from "./tick.ts";

const X = 0;
const Y = 1;
type Axis = typeof X | typeof Y;

/** How far off a gap's centre line a body may be and still slip into it. */
export const SLIP_REACH = 0.75;

/** Enough to be inside an opening, so that the next move does not carry on past it. */
const TOEHOLD = 1 / 1024;

/**
 * The move under way: the body's place, by axis, and the distance that it has left. A fraction passed between functions
 * is allocated, so the functions below share this and pass whole numbers. Nothing in it outlasts a move.
 */
const move = { at: [0.5, 0.5] as [x: number, y: number], left: 0.5 };
const { at } = move;

/**
 * Moves a body one tile square by less than a tile. It slides along walls and slips round corners into gaps. Because
 * it is as wide as a corridor, whatever stops it leaves it exactly on a centre line.
 */
export function moveBody(grid: Grid, body: Point, direction: Direction, distance: number): void {
  move.left = distance;
  makeMove(grid, body, direction);
}

/** The same for one tick, at a speed in tiles a second. */
export function moveBodyAt(grid: Grid, body: Point, direction: Direction, pace: { readonly speed: number }): void {
  move.left = pace.speed / TICKS_PER_SECOND;
  makeMove(grid, body, direction);
}

function makeMove(grid: Grid, body: Point, direction: Direction): void {
  const step = stepOf(direction);
  const x = step.x | 0;
  const y = step.y | 0;
  at[X] = body.x;
  at[Y] = body.y;
  if (y === 0) moveStraight(grid, X, x);
  else if (x === 0) moveStraight(grid, Y, y);
  else if (isBlocked(grid, Y, y)) slide(grid, X, x, y);
  else if (isBlocked(grid, X, x)) slide(grid, Y, y, x);
  else {
    const share = move.left * Math.SQRT1_2;
    move.left = share;
    advance(grid, X, x);
    move.left = share;
    advance(grid, Y, y);
  }
  body.x = at[X];
  body.y = at[Y];
}

/** Whether a point that has just flown from one tile to a diagonal one went between two walls that meet at the corner. */
export function isPinched(grid: Grid, from: Readonly<Point>, x: number, y: number): boolean {
  const column = Math.floor(from.x) | 0;
  const row = Math.floor(from.y) | 0;
  return cellAt(grid, column, row) !== cellAt(grid, x, y) && isSolid(grid, column, y) && isSolid(grid, x, row);
}

export function isOnCentreLine(position: number): boolean {
  return position - Math.floor(position) === 0.5;
}

function moveStraight(grid: Grid, axis: Axis, sign: number): void {
  advance(grid, axis, sign);
  const { left } = move;
  if (left === 0) return;
  const across = other(axis);
  for (let side = -1; side <= 1; side += 2) {
    const lane = laneAhead(across, side);
    const offset = Math.abs(lane + 0.5 - at[across]);
    if (offset > SLIP_REACH || isSolidOn(grid, axis, Math.floor(at[axis] + sign), lane)) continue;
    at[across] = left < offset ? at[across] + side * left : lane + 0.5;
    move.left = left - offset;
    if (left > offset) advance(grid, axis, sign);
    return;
  }
}

/** Runs along a wall that the body is pressed to, and turns into the first opening in it. */
function slide(grid: Grid, axis: Axis, sign: number, wallSign: number): void {
  const lane = laneAhead(axis, sign);
  const offset = Math.abs(lane + 0.5 - at[axis]);
  const across = other(axis);
  if (offset > move.left || isSolidOn(grid, across, Math.floor(at[across] + wallSign), lane)) {
    advance(grid, axis, sign);
    return;
  }
  at[axis] = lane + 0.5;
  move.left = Math.max(move.left - offset, TOEHOLD);
  advance(grid, across, wallSign);
}

/** Spends as much of the distance as the walls allow. */
function advance(grid: Grid, axis: Axis, sign: number): void {
  const stop = laneAhead(axis, sign) + 0.5;
  const gap = Math.abs(stop - at[axis]);
  if (gap <= move.left) {
    at[axis] = stop;
    move.left -= gap;
    if (isBlocked(grid, axis, sign)) return;
  }
  at[axis] += sign * move.left;
  move.left = 0;
}

function isBlocked(grid: Grid, axis: Axis, sign: number): boolean {
  if (!isOnCentreLine(at[axis])) return false;
  const ahead = Math.floor(at[axis] + sign);
  const across = other(axis);
  return isSolidOn(grid, axis, ahead, laneAhead(across, -1)) || isSolidOn(grid, axis, ahead, laneAhead(across, 1));
}

/** The column or row of the first centre line at or beyond the body. */
function laneAhead(axis: Axis, sign: number): number {
  return (sign > 0 ? Math.ceil(at[axis] - 0.5) : Math.floor(at[axis] - 0.5)) | 0;
}

function isSolidOn(grid: Grid, axis: Axis, along: number, across: number): boolean {
  return axis === X ? isSolid(grid, along, across) : isSolid(grid, across, along);
}

function other(axis: Axis): Axis {
  return axis === X ? Y : X;
}

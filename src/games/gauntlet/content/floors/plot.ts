import type { Point } from "#engine/grid.ts";
import { chance, type Random, randomFraction } from "#engine/random.ts";
import type { Outline } from "./outlines.ts";
import { BLOCK, type Room, type RoomDoor, type RoomPose } from "./rooms.ts";

/** A room on a floor. `x` and `y` are the tile of its top left corner. */
export interface Placement extends Readonly<Point> {
  readonly room: Room;
  readonly pose: RoomPose;
}

/** The blocks of an outline, and which are yet to be built on. */
export interface Plot {
  readonly columns: number;
  readonly rows: number;
  readonly isFree: boolean[];
}

export function plotOf(random: Random, outline: Outline, mayTurn: boolean): Plot {
  const [isTurned, flipsX, flipsY] = [mayTurn && chance(random, 0.3), chance(random, 0.5), chance(random, 0.5)];
  const [across, down] = [outline[0]?.length ?? 0, outline.length];
  const [columns, rows] = isTurned ? [down, across] : [across, down];
  const isFree = Array.from({ length: columns * rows }, (_, block) => {
    const [column, row] = [block % columns, Math.floor(block / columns)];
    const [x, y] = isTurned ? [row, column] : [column, row];
    return outline[flipsY ? down - 1 - y : y]?.[flipsX ? across - 1 - x : x] === "#";
  });
  return { columns, rows, isFree };
}

export function placementsAnywhere(plot: Plot, room: Room): Placement[] {
  return plot.isFree.flatMap((_, block) => {
    const [x, y] = [(block % plot.columns) * BLOCK, Math.floor(block / plot.columns) * BLOCK];
    return room.poses.filter((pose) => fits(plot, pose, x, y)).map((pose) => ({ room, pose, x, y }));
  });
}

/** A placement, and the door by which it hangs from another room. */
export interface Joined extends Placement {
  readonly door: RoomDoor;
}

/** How much luck counts beside a snug fit, in sides of a block. */
const LUCK = 2.5;

/**
 * Puts the room behind one of these doors. It leans toward lying against the outline's edge and other rooms, which
 * leaves the free blocks in one piece. A room that the way `goesOn` from needs a free block beyond one of its exits.
 */
export function fitBehind(
  random: Random,
  plot: Plot,
  doors: readonly RoomDoor[],
  room: Room,
  goesOn: boolean,
): Joined | undefined {
  let best: Joined | undefined;
  let leastExposed = Number.POSITIVE_INFINITY;
  for (const door of doors) {
    for (const pose of room.poses) {
      for (const own of pose.doors) {
        if (own.outX + door.outX !== 0 || own.outY + door.outY !== 0) continue;
        const x = door.x - own.x;
        const y = door.y - own.y;
        if (!fits(plot, pose, x, y)) continue;
        if (goesOn && !pose.doors.some((exit) => isAcross(pose, own, exit) && leadsOn(plot, exit, x, y))) continue;
        const exposed = freeSides(plot, pose, x, y) + LUCK * randomFraction(random);
        if (exposed >= leastExposed) continue;
        best = { room, pose, x, y, door };
        leastExposed = exposed;
      }
    }
  }
  return best;
}

export function doorsOf({ pose, x, y }: Placement): RoomDoor[] {
  return pose.doors.map((door) => ({ x: x + door.x, y: y + door.y, outX: door.outX, outY: door.outY }));
}

/** Whether two doors are far enough apart that a walk between them meets the room's idea. */
export function isAcross({ width, height }: RoomPose, one: RoomDoor, other: RoomDoor): boolean {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y) >= (width + height) / 2;
}

export function build(plot: Plot, { pose, x, y }: Placement): void {
  for (let row = y / BLOCK; row < (y + pose.height) / BLOCK; row++) {
    plot.isFree.fill(false, row * plot.columns + x / BLOCK, row * plot.columns + (x + pose.width) / BLOCK);
  }
}

/** Whether the block beyond a door is free. For one of a pose, give the corner that the room would have. */
export function leadsOn(plot: Plot, { x, y, outX, outY }: RoomDoor, left = 0, top = 0): boolean {
  return isFreeAt(plot, left + x + outX, top + y + outY);
}

function freeSides(plot: Plot, { width, height }: RoomPose, left: number, top: number): number {
  let sides = 0;
  for (let x = left; x < left + width; x += BLOCK) {
    sides += Number(isFreeAt(plot, x, top - 1)) + Number(isFreeAt(plot, x, top + height));
  }
  for (let y = top; y < top + height; y += BLOCK) {
    sides += Number(isFreeAt(plot, left - 1, y)) + Number(isFreeAt(plot, left + width, y));
  }
  return sides;
}

function fits(plot: Plot, { width, height }: RoomPose, left: number, top: number): boolean {
  for (let y = top; y < top + height; y += BLOCK) {
    for (let x = left; x < left + width; x += BLOCK) if (!isFreeAt(plot, x, y)) return false;
  }
  return true;
}

function isFreeAt({ columns, rows, isFree }: Plot, x: number, y: number): boolean {
  const isInside = x >= 0 && y >= 0 && x < columns * BLOCK && y < rows * BLOCK;
  return isInside && isFree[Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK)] === true;
}

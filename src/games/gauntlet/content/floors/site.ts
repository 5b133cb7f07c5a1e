import type { Point } from "#engine/grid.ts";
import { chance, type Random } from "#engine/random.ts";
import type { Outline } from "./outlines.ts";
import { BLOCK, type Pose, type Room } from "./rooms.ts";

/** A room on a floor. `x` and `y` are the tile of its top left corner. */
export interface Placement extends Readonly<Point> {
  readonly room: Room;
  readonly pose: Pose;
}

/** The blocks of an outline, and which are yet to be built on. */
export interface Site {
  readonly columns: number;
  readonly rows: number;
  readonly isFree: boolean[];
}

export function siteOf(random: Random, outline: Outline, mayTurn: boolean): Site {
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

export function placementsAnywhere(site: Site, room: Room): Placement[] {
  return site.isFree.flatMap((_, block) => {
    const [x, y] = [(block % site.columns) * BLOCK, Math.floor(block / site.columns) * BLOCK];
    return room.poses.filter((pose) => fits(site, pose, x, y)).map((pose) => ({ room, pose, x, y }));
  });
}

/** Every way to put the room on free blocks with a door of its own on this tile. */
export function placementsAt(site: Site, room: Room, door: Readonly<Point>): Placement[] {
  const placements: Placement[] = [];
  for (const pose of room.poses) {
    for (const own of pose.doors) {
      const [x, y] = [door.x - own.x, door.y - own.y];
      if (x % BLOCK === 0 && y % BLOCK === 0 && fits(site, pose, x, y)) placements.push({ room, pose, x, y });
    }
  }
  return placements;
}

export function doorsOf({ pose, x, y }: Placement): Point[] {
  return pose.doors.map((door) => ({ x: x + door.x, y: y + door.y }));
}

/** Whether there is a free block on either side of this door. */
export function leadsOn(site: Site, { x, y }: Readonly<Point>): boolean {
  return isFreeAt(site, x - 1, y - 1) || isFreeAt(site, x + 1, y + 1);
}

export function build(site: Site, { pose, x, y }: Placement): void {
  for (let row = y / BLOCK; row < (y + pose.height) / BLOCK; row++) {
    site.isFree.fill(false, row * site.columns + x / BLOCK, row * site.columns + (x + pose.width) / BLOCK);
  }
}

function fits(site: Site, { width, height }: Pose, left: number, top: number): boolean {
  for (let y = top; y < top + height; y += BLOCK) {
    for (let x = left; x < left + width; x += BLOCK) if (!isFreeAt(site, x, y)) return false;
  }
  return true;
}

function isFreeAt({ columns, isFree }: Site, x: number, y: number): boolean {
  return x >= 0 && x < columns * BLOCK && isFree[Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK)] === true;
}

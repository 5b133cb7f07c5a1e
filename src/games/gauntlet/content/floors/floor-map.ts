import type { Point } from "#engine/grid.ts";
import { START_LETTER } from "../level-plan.ts";
import { TILES } from "../tiles.ts";
import type { LaidRoom } from "./layout.ts";
import { BLOCK, MARKS, posed } from "./rooms.ts";

/** A floor's letters, row by row, with the rooms' marks still among them. */
export interface FloorMap {
  readonly width: number;
  readonly letters: string[];
  readonly start: number;
  /** The middle of each place for a door that stayed wall. */
  readonly blindDoors: readonly number[];
  /** The cells inside each room's walls. */
  readonly insides: ReadonlyMap<LaidRoom, readonly number[]>;
}

const WALL = TILES.wall.letter;
const FLOOR = TILES.floor.letter;
/** Neighbours that are more than this many doors apart are joined by a secret wall, or the way could be cut short. */
const LONGEST_OPEN_LOOP = 3;

/** Draws the rooms and opens the doors between them. In the dark, a lamp stands in each. */
export function mapFloor(rooms: readonly LaidRoom[], isDark: boolean): FloorMap {
  const [left, top] = [Math.min(...rooms.map(({ x }) => x)), Math.min(...rooms.map(({ y }) => y))];
  const width = Math.max(...rooms.map(({ x, pose }) => x + pose.width)) - left + 1;
  const height = Math.max(...rooms.map(({ y, pose }) => y + pose.height)) - top + 1;
  const cellOf = (x: number, y: number): number => (y - top) * width + x - left;
  const letters = new Array<string>(width * height).fill(WALL);
  const doorMarks = new Uint8Array(letters.length);
  const insides = new Map<LaidRoom, number[]>();
  for (const laid of rooms) {
    const inside: number[] = [];
    for (const [row, line] of laid.room.rows.entries()) {
      for (let column = 0; column < line.length; column++) {
        const letter = line[column] ?? WALL;
        if (letter === WALL) continue;
        const { x, y } = posed(laid.pose, column, row);
        const cell = cellOf(laid.x + x, laid.y + y);
        if (letter === MARKS.door) doorMarks[cell] = (doorMarks[cell] ?? 0) + 1;
        else {
          letters[cell] = letter;
          inside.push(cell);
        }
      }
    }
    insides.set(laid, inside);
  }
  for (const { door, letter } of doorwaysOf(rooms)) {
    const middle = cellOf(door.x, door.y);
    const along = door.x % BLOCK === 0 ? width : 1;
    // A doorway is as wide as both rooms allow.
    const reach = letter === TILES["secret-wall"].letter ? 0 : BLOCK / 2 - 1;
    for (let cell = middle - reach * along; cell <= middle + reach * along; cell += along) {
      if (doorMarks[cell] === 2) letters[cell] = letter;
    }
    if (isDark && letter === FLOOR) letters[middle] = TILES.lamp.letter;
  }
  const blindDoors = rooms
    .filter(({ role }) => role !== "secret" && role !== "booth")
    .flatMap(({ doors }) => doors.map(({ x, y }) => cellOf(x, y)))
    .filter((cell) => letters[cell] === WALL && doorMarks[cell] === 1);
  return { width, letters, start: letters.indexOf(START_LETTER), blindDoors, insides };
}

export function linesOf({ letters, width }: FloorMap): string[] {
  return Array.from({ length: letters.length / width }, (_, y) => letters.slice(y * width, (y + 1) * width).join(""));
}

function doorwaysOf(rooms: readonly LaidRoom[]): { door: Point; letter: string }[] {
  const firstAt = new Map<string, LaidRoom>();
  return rooms.flatMap((room) =>
    room.doors.flatMap((door) => {
      const key = `${door.x},${door.y}`;
      const other = firstAt.get(key);
      firstAt.set(key, room);
      const letter = other && doorwayBetween(other, room, door);
      return letter ? [{ door, letter }] : [];
    }),
  );
}

/** Undefined where they are to stay apart: there is no second way past a rope, or into a secret. */
function doorwayBetween(earlier: LaidRoom, later: LaidRoom, { x, y }: Point): string | undefined {
  const secret = TILES["secret-wall"].letter;
  if (later.entry?.door.x === x && later.entry.door.y === y) {
    return later.role === "secret" ? secret : later.ropes > earlier.ropes ? TILES.rope.letter : FLOOR;
  }
  if (later.role === "secret" || later.ropes !== earlier.ropes) return undefined;
  const [one, other] = [pathTo(earlier), pathTo(later)];
  const doorsApart = one.length + other.length - 2 * one.filter((room) => other.includes(room)).length;
  if (doorsApart === 1) return undefined;
  const isBesideWay = later.role === "side" && doorsApart <= LONGEST_OPEN_LOOP;
  return isBesideWay ? FLOOR : doorsApart >= LONGEST_OPEN_LOOP ? secret : undefined;
}

function pathTo(room: LaidRoom): LaidRoom[] {
  return room.entry ? [...pathTo(room.entry.from), room] : [room];
}

import type { Point } from "#engine/grid.ts";
import type { ThemeId } from "../themes.ts";
import { FIRST_FLOORS, SOLE_LETTERS } from "./recipes.ts";

/** Rooms are built of square blocks, this many tiles from one wall to the next. Neighbours share a wall. */
export const BLOCK = 8;

/** What a room may have besides the letters of a level file: places that the dealer fills or leaves. */
export const MARKS = { door: "+", prize: "*", bin: "&", crowd: "," } as const;

export interface Room {
  readonly name: string;
  /** What it is for, in a line that a player may be shown. */
  readonly idea: string;
  /** With its walls. Each side is one tile more than a whole number of blocks. */
  readonly rows: readonly string[];
  readonly blocks: number;
  /** It has nothing that a player should not meet before this floor. */
  readonly firstFloor: number;
  /** Those of `SOLE_LETTERS` that it has. */
  readonly soleLetters: readonly string[];
  readonly poses: readonly RoomPose[];
}

/** A room mirrored or turned. The turn comes first. */
export interface RoomPose {
  readonly isTurned: boolean;
  readonly flipsX: boolean;
  readonly flipsY: boolean;
  /** From the first wall to the last. */
  readonly width: number;
  readonly height: number;
  readonly doors: readonly RoomDoor[];
}

/** The middle tile of a place for a door, which is the middle of a block's side, and the step that leads out by it. */
export interface RoomDoor extends Readonly<Point> {
  readonly outX: number;
  readonly outY: number;
}

export interface RoomSet {
  readonly starts: readonly Room[];
  readonly passages: readonly Room[];
  readonly halls: Readonly<Record<ThemeId, readonly Room[]>>;
  readonly sides: readonly Room[];
  readonly secrets: readonly Room[];
  readonly booths: readonly Room[];
}

const BOTH = [false, true];

export function createRoom(name: string, idea: string, rows: readonly string[], mayTurn = true): Room {
  const [across, down] = [(rows[0]?.length ?? 1) - 1, rows.length - 1];
  const doors: Point[] = [];
  for (let y = 0; y <= down; y += BLOCK / 2) {
    for (let x = 0; x <= across; x += BLOCK / 2) {
      if ((x + y) % BLOCK !== 0 && rows[y]?.[x] === MARKS.door) doors.push({ x, y });
    }
  }
  const poses = (mayTurn ? BOTH : [false]).flatMap((isTurned) => {
    const [width, height] = isTurned ? [down, across] : [across, down];
    return BOTH.flatMap((flipsX) =>
      BOTH.map((flipsY): RoomPose => {
        const pose = { isTurned, flipsX, flipsY, width, height, doors: [] as RoomDoor[] };
        for (const { x, y } of doors.map((door) => posed(pose, door.x, door.y))) {
          pose.doors.push({
            x,
            y,
            outX: Number(x === width) - Number(x === 0),
            outY: Number(y === height) - Number(y === 0),
          });
        }
        return pose;
      }),
    );
  });
  const letters = rows.join("");
  return {
    name,
    idea,
    rows,
    blocks: (across * down) / (BLOCK * BLOCK),
    firstFloor: Math.max(
      ...Object.entries(FIRST_FLOORS).map(([letter, floor]) => (letters.includes(letter) ? floor : 1)),
    ),
    soleLetters: SOLE_LETTERS.filter((letter) => letters.includes(letter)),
    poses,
  };
}

/** Where a tile of the room, as it is written, comes to lie. */
export function posed({ isTurned, flipsX, flipsY, width, height }: RoomPose, x: number, y: number): Point {
  const [across, down] = isTurned ? [y, x] : [x, y];
  return { x: flipsX ? width - across : across, y: flipsY ? height - down : down };
}

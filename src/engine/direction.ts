/** One of the eight ways that a stick points. North is up the screen. */
export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

/** Clockwise from north. */
export const DIRECTIONS: readonly Direction[] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

export type Cardinal = "n" | "e" | "s" | "w";
export const CARDINALS: readonly Cardinal[] = ["n", "e", "s", "w"];

export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** The offset to the neighbouring tile. */
export const STEPS: Readonly<Record<Direction, Vector>> = {
  n: { x: 0, y: -1 },
  ne: { x: 1, y: -1 },
  e: { x: 1, y: 0 },
  se: { x: 1, y: 1 },
  s: { x: 0, y: 1 },
  sw: { x: -1, y: 1 },
  w: { x: -1, y: 0 },
  nw: { x: -1, y: -1 },
};

export const STEPS_CLOCKWISE: readonly Vector[] = DIRECTIONS.map((direction) => STEPS[direction]);

/** `STEPS[direction]`, for what runs on every tick: V8 looks a key that varies up in a hash table. */
export function stepOf(direction: Direction): Vector {
  return STEPS_CLOCKWISE[DIRECTIONS.indexOf(direction)] ?? STEPS.n;
}

const BY_SIGNS: readonly (Direction | null)[] = ["nw", "n", "ne", "w", null, "e", "sw", "s", "se"];

/** The direction with the same signs as this offset, or null for no offset. */
export function directionOf(x: number, y: number): Direction | null {
  return BY_SIGNS[(Math.sign(y) + 1) * 3 + Math.sign(x) + 1] ?? null;
}

/** The share of a distance travelled in this direction that falls on each axis it moves along. */
export function axisShare(step: Vector): number {
  return step.x !== 0 && step.y !== 0 ? Math.SQRT1_2 : 1;
}

/** The tangent of a sixteenth of a turn, where one direction gives way to the next. */
const HALFWAY_SLOPE = Math.SQRT2 - 1;

/** The direction that points most nearly from one place at another, or null if they are the same. */
export function directionToward(from: Vector, to: Vector): Direction | null {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const across = Math.abs(x) > Math.abs(y) * HALFWAY_SLOPE ? Math.sign(x) : 0;
  const down = Math.abs(y) > Math.abs(x) * HALFWAY_SLOPE ? Math.sign(y) : 0;
  return directionOf(across, down);
}

/** The shorter way round, from -4 to 3. Clockwise is positive. */
export function eighthsBetween(from: Direction, to: Direction): number {
  return ((DIRECTIONS.indexOf(to) - DIRECTIONS.indexOf(from) + 12) % 8) - 4;
}

/** Clockwise, or the other way when `eighths` is below 0. */
export function turnedBy(direction: Direction, eighths: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + eighths) & 7] ?? direction;
}

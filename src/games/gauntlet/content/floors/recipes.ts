import type { ThemeId } from "../themes.ts";

/** What goes into one floor of a night. Sizes are in blocks, of which a hall takes four and an arena six. */
export interface FloorRecipe {
  readonly theme: ThemeId;
  /** Its lore begins with this. */
  readonly hour: string;
  /** The size of its outline, give or take one. */
  readonly blocks: number;
  /** How much of that is passages between the start and the booth. */
  readonly way: number;
  /** And how much lies between the way and each lanyard's room, to be walked there and back. */
  readonly wing: number;
  readonly ropes: number;
  readonly bins: number;
  readonly espressos: number;
  readonly airhorns: number;
  /** How many of each letter wait on the floor, counting those that its rooms bring. */
  readonly crowd: Readonly<Record<string, number>>;
}

/** Floor 1 first. */
// biome-ignore format: a table
export const FLOOR_RECIPES: readonly FloorRecipe[] = [
  { theme: "record-shop", hour: "9 pm",     blocks: 21, way: 7, wing: 4, ropes: 1,
    bins: 2, espressos: 2, airhorns: 1, crowd: { 1: 8, 2: 2 } },
  { theme: "record-shop", hour: "10 pm",    blocks: 22, way: 6, wing: 2, ropes: 2,
    bins: 3, espressos: 2, airhorns: 2, crowd: { 1: 16, 2: 7, S: 1 } },
  { theme: "record-shop", hour: "11 pm",    blocks: 24, way: 6, wing: 3, ropes: 2,
    bins: 4, espressos: 1, airhorns: 1, crowd: { 1: 34, 2: 12, S: 1 } },
  { theme: "record-fair", hour: "Midnight", blocks: 17, way: 3, wing: 3, ropes: 1,
    bins: 2, espressos: 1, airhorns: 0, crowd: { 1: 20, 2: 8, 4: 2, R: 2 } },
  { theme: "record-fair", hour: "12.45",    blocks: 23, way: 7, wing: 2, ropes: 2,
    bins: 4, espressos: 1, airhorns: 1, crowd: { 1: 30, 2: 14, R: 2 } },
  { theme: "record-fair", hour: "1.30",     blocks: 25, way: 6, wing: 3, ropes: 2,
    bins: 4, espressos: 2, airhorns: 1, crowd: { 1: 40, 2: 18, R: 2, S: 1 } },
  { theme: "club-night",  hour: "2.15",     blocks: 23, way: 5, wing: 3, ropes: 2,
    bins: 4, espressos: 1, airhorns: 1, crowd: { 1: 40, 2: 8, Z: 6, S: 2 } },
  { theme: "club-night",  hour: "3 am",     blocks: 17, way: 3, wing: 3, ropes: 1,
    bins: 2, espressos: 1, airhorns: 1, crowd: { 1: 20, 2: 8, Z: 2 } },
  { theme: "club-night",  hour: "3.45",     blocks: 27, way: 8, wing: 3, ropes: 2,
    bins: 4, espressos: 1, airhorns: 1, crowd: { 1: 46, 2: 14, Z: 7, S: 2 } },
  { theme: "archive",     hour: "4.30",     blocks: 25, way: 7, wing: 3, ropes: 2,
    bins: 3, espressos: 1, airhorns: 1, crowd: { 1: 7, 2: 5, 3: 6, M: 5, Z: 2 } },
  { theme: "archive",     hour: "5.15",     blocks: 26, way: 7, wing: 3, ropes: 2,
    bins: 4, espressos: 1, airhorns: 1, crowd: { 1: 13, 2: 5, 3: 8, M: 5, Z: 3, S: 1 } },
  { theme: "archive",     hour: "Dawn",     blocks: 16, way: 3, wing: 2, ropes: 1,
    bins: 2, espressos: 1, airhorns: 1, crowd: { 1: 3, 2: 1, 3: 3, M: 2, Z: 1 } },
];

export function passageBlocksOf({ way, wing, ropes }: FloorRecipe): number {
  return way + wing * ropes;
}

/** The fewest on a floor whose walls cannot be dug. */
export const FEWEST_CRATES = 4;

/** A room with one of these letters is not dealt before that floor, so that a night teaches them in turn. */
export const FIRST_FLOORS: Readonly<Record<string, number>> = {
  B: 2,
  "^": 2,
  V: 3,
  5: 4,
  R: 4,
  T: 5,
  "=": 5,
  F: 6,
  I: 6,
  Z: 7,
  M: 10,
  3: 10,
};

/** Lifts and pedals work across the whole floor, and the other two pall: one room of a floor may have each. */
export const SOLE_LETTERS: readonly string[] = ["V", "^", "F", "I"];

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
  readonly ropes: number;
  readonly bins: number;
  readonly espressos: number;
  readonly airhorns: number;
  /** How many of each letter wait on the floor, counting those that its rooms bring. */
  readonly crowd: Readonly<Record<string, number>>;
}

type Row = [
  hour: string,
  blocks: number,
  way: number,
  ropes: number,
  bins: number,
  espressos: number,
  airhorns: number,
];

function recipe(theme: ThemeId, row: Row, crowd: FloorRecipe["crowd"]): FloorRecipe {
  const [hour, blocks, way, ropes, bins, espressos, airhorns] = row;
  return { theme, hour, blocks, way, ropes, bins, espressos, airhorns, crowd };
}

/** Floor 1 first. */
// biome-ignore format: a table
export const FLOOR_RECIPES: readonly FloorRecipe[] = [
  //                     hour     blocks way ropes bins E  A
  recipe("record-shop", ["9 pm",     15,  5,  1,  2,  2, 1], { 1: 8, 2: 2 }),
  recipe("record-shop", ["10 pm",    18,  7,  1,  3,  2, 2], { 1: 16, 2: 7, S: 1 }),
  recipe("record-shop", ["11 pm",    20,  8,  2,  4,  1, 1], { 1: 34, 2: 12, S: 1 }),
  recipe("record-fair", ["Midnight", 13,  3,  1,  2,  2, 0], { 1: 12, 2: 4, 4: 2, R: 2 }),
  recipe("record-fair", ["12.45",    19,  7,  2,  4,  1, 1], { 1: 30, 2: 14, R: 2 }),
  recipe("record-fair", ["1.30",     21,  9,  1,  4,  2, 1], { 1: 40, 2: 18, R: 2, S: 1 }),
  recipe("club-night",  ["2.15",     19,  7,  2,  4,  1, 1], { 1: 40, 2: 8, Z: 6, S: 2 }),
  recipe("club-night",  ["3 am",     13,  3,  1,  2,  2, 2], { 1: 12, 2: 6, Z: 2 }),
  recipe("club-night",  ["3.45",     22,  9,  2,  4,  2, 1], { 1: 46, 2: 14, Z: 7, S: 2 }),
  recipe("archive",     ["4.30",     18,  6,  2,  3,  3, 1], { 1: 7, 2: 5, 3: 6, M: 5, Z: 2 }),
  recipe("archive",     ["5.15",     20,  8,  2,  4,  4, 1], { 1: 13, 2: 5, 3: 8, M: 5, Z: 3, S: 1 }),
  recipe("archive",     ["Dawn",     13,  3,  1,  2,  4, 1], { 1: 3, 2: 1, 3: 3, M: 2, Z: 1 }),
];

/** The fewest on a floor whose walls cannot be dug. */
export const CRATES = 4;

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

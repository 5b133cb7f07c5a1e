import { createGrid, type Grid } from "#engine/grid.ts";
import { ENEMIES, ENEMY_IDS, type EnemyId } from "./enemies.ts";
import { liftExits } from "./lifts.ts";
import { STACK_LETTERS } from "./living-maze.ts";
import type { PickupId } from "./pickups.ts";
import type { ThemeId } from "./themes.ts";
import { TILE_IDS, TILES, type TileId } from "./tiles.ts";

/** A level before anyone has played it. */
export interface LevelPlan {
  /** Empty when the level has none, as is `lore`. */
  readonly name: string;
  readonly theme: ThemeId;
  readonly lore: string;
  readonly maxEnemies: number;
  /** Rows of equal length, in the letters of `LEGEND`, with one start among them. */
  readonly rows: readonly string[];
}

/** What a bare grid gets. */
export const PLAN_DEFAULTS: Omit<LevelPlan, "rows"> = { name: "", theme: "record-shop", lore: "", maxEnemies: 80 };

/** What one letter of a map puts on its tile. */
export interface Square {
  readonly tile: TileId;
  readonly pickup?: PickupId;
  readonly enemy?: EnemyId;
}

export const START_LETTER = "P";

const floor: Square = { tile: "floor" };

export const LEGEND: Readonly<Record<string, Square>> = {
  ...Object.fromEntries(TILE_IDS.map((tile) => [TILES[tile].letter, { tile }])),
  ...Object.fromEntries(ENEMY_IDS.map((enemy) => [ENEMIES[enemy].letter, { ...floor, enemy }])),
  ...Object.fromEntries(Array.from(STACK_LETTERS, (letter) => [letter, { tile: "stack" }])),
  [START_LETTER]: floor,
  E: { ...floor, pickup: "espresso" },
  K: { ...floor, pickup: "lanyard" },
  A: { ...floor, pickup: "airhorn" },
  $: { ...floor, pickup: "gold-record" },
};

/** The plan's tiles, row by row. */
export function squaresOf(plan: LevelPlan): Square[] {
  return Array.from(plan.rows.join(""), (letter) => LEGEND[letter] ?? floor);
}

export function startCellOf(plan: LevelPlan): number {
  return plan.rows.join("").indexOf(START_LETTER);
}

/** With its lifts, and nothing solid yet. */
export function gridOf(plan: LevelPlan): Grid {
  const bare = createGrid(plan.rows[0]?.length ?? 0, plan.rows.length);
  if (!plan.rows.some((row) => row.includes(TILES.lift.letter))) return bare;
  const tiles = squaresOf(plan).map(({ tile }) => tile);
  return createGrid(bare.width, bare.height, liftExits(bare, tiles));
}

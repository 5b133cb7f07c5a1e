import { type Random, seedRandom, shuffled } from "#engine/random.ts";
import { type LevelPlan, PLAN_DEFAULTS } from "../level-plan.ts";
import { ARENAS, type ArenaPlan } from "../night/arenas.ts";
import { TILES } from "../tiles.ts";
import { linesOf, mapFloor } from "./floor-map.ts";
import { handOf } from "./hand.ts";
import { layRooms } from "./layout.ts";
import { ARENA_OUTLINES, blocksOf, OPEN_GROUND, OUTLINES, type Outline } from "./outlines.ts";
import { FLOOR_RECIPES, type FloorRecipe } from "./recipes.ts";
import { BLOCK, createRoom, MARKS, type Room, type RoomSet } from "./rooms.ts";
import { stockFloor } from "./stock.ts";

export interface DealtFloor extends LevelPlan {
  /** The names of its rooms, from the start to the booth and then those off the way. */
  readonly rooms: readonly string[];
}

/** A hand whose rooms have too few doors between them is thrown in for another, which may repeat a room. */
const MOST_HANDS = 10;
const MOST_OUTLINES = 4;

/** Floor 1 to 12 of the night with this seed, as it is found by one of its two stairs. It depends on nothing else. */
export function dealFloor(rooms: RoomSet, seed: string, floor: number, stairs: number): DealtFloor {
  const recipe = FLOOR_RECIPES[floor - 1];
  if (!recipe) throw new RangeError(`a night has no floor ${floor}`);
  const random = seedRandom(`${seed}/deal/${floor}/${stairs}`);
  const arena = ARENAS[floor];
  for (let hands = 0; hands < MOST_HANDS; hands++) {
    const hand = handOf(rooms, `${seed}/${hands}`, floor, recipe);
    const centre = arena ? roomOfArena(arena) : hand.halls[stairs];
    if (!centre) throw new RangeError(`there is no hall for floor ${floor} by stairs ${stairs}`);
    const centrepiece = { room: centre, hasBooth: arena !== undefined };
    const laid =
      layRooms(random, hand, recipe, centrepiece, outlinesFor(random, recipe, centrepiece.hasBooth)) ??
      layRooms(random, hand, recipe, centrepiece, [OPEN_GROUND]);
    if (!laid) continue;
    const map = mapFloor(laid, recipe.theme === "archive");
    stockFloor(random, map, recipe);
    return {
      ...PLAN_DEFAULTS,
      name: centre.name,
      theme: recipe.theme,
      lore: arena?.lore ?? `${recipe.hour}. ${centre.idea}`,
      rows: linesOf(map),
      rooms: laid.map(({ room }) => room.name),
    };
  }
  throw new RangeError(`the rooms of floor ${floor} do not fit together`);
}

function outlinesFor(random: Random, { blocks }: FloorRecipe, hasBoss: boolean): Outline[] {
  const misfit = (outline: Outline): number => Math.max(1, Math.abs(blocksOf(outline) - blocks));
  const ranked = shuffled(random, hasBoss ? ARENA_OUTLINES : OUTLINES).map((outline) => ({
    outline,
    misfit: misfit(outline),
  }));
  return ranked
    .sort((a, b) => a.misfit - b.misfit)
    .slice(0, MOST_OUTLINES)
    .map(({ outline }) => outline);
}

/** Thickens its side walls to a whole number of blocks, and marks its door. */
function roomOfArena({ name, lore, rows }: ArenaPlan): Room {
  const wall = TILES.wall.letter.repeat(((BLOCK - (((rows[0]?.length ?? 1) - 1) % BLOCK)) % BLOCK) / 2);
  const marked = rows.map((row, y) => (y === rows.length - 1 ? row.replaceAll(TILES.floor.letter, MARKS.door) : row));
  return createRoom(
    name,
    lore,
    marked.map((row) => wall + row + wall),
    false,
  );
}

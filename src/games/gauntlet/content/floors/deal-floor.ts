import { type Random, seedRandom, shuffled } from "#engine/random.ts";
import { type LevelPlan, PLAN_DEFAULTS } from "../level-plan.ts";
import { ARENAS, type ArenaPlan } from "../night/arenas.ts";
import { TILES } from "../tiles.ts";
import { drawFloor } from "./floor-map.ts";
import { handOf } from "./hand.ts";
import { type LaidRoom, layRooms } from "./layout.ts";
import { ARENA_OUTLINES, blocksOf, OUTLINES, type Outline } from "./outlines.ts";
import { FLOOR_RECIPES, type FloorRecipe } from "./recipes.ts";
import { BLOCK, createRoom, MARKS, type Room, type RoomSet } from "./rooms.ts";
import { stockFloor } from "./stock.ts";

export interface DealtFloor extends LevelPlan {
  /** The names of its rooms, from the start to the booth and then those off the way. */
  readonly rooms: readonly string[];
}

/** Floor 1 to 12 of the night with this seed, as it is found by one of its two stairs. It depends on nothing else. */
export function dealFloor(rooms: RoomSet, seed: string, floor: number, stairs: number): DealtFloor {
  const recipe = FLOOR_RECIPES[floor - 1];
  if (!recipe) throw new RangeError(`a night has no floor ${floor}`);
  const random = seedRandom(`${seed}/floor/${floor}/${stairs}`);
  const { centre, laid } = layFloor(random, rooms, { seed, floor, stairs, recipe });
  const map = drawFloor(laid, recipe.theme === "archive");
  stockFloor(random, map, recipe);
  const text = map.letters.join("");
  return {
    ...PLAN_DEFAULTS,
    name: centre.name,
    theme: recipe.theme,
    lore: ARENAS[floor]?.lore ?? `${recipe.hour}. ${centre.idea}`,
    rows: Array.from({ length: text.length / map.width }, (_, y) => text.slice(y * map.width, (y + 1) * map.width)),
gaps:laid.gaps,
    rooms: laid.map(({ room }) => room.name),
  };
}

interface Order {
  readonly seed: string;
  readonly floor: number;
  readonly stairs: number;
  readonly recipe: FloorRecipe;
}


function layFloor(random: Random, rooms: RoomSet, order: Order): { centre: Room; laid: LaidRoom[] } {
  const { seed, floor, stairs, recipe } = order;
  const arena = ARENAS[floor];
  const hand = handOf(rooms, seed, floor, recipe);
  const centre = arena ? roomOfArena(arena) : hand.halls[stairs];
  if (!centre) throw new RangeError(`there is no hall for floor ${floor} by stairs ${stairs}`);
  const misfit = (outline: Outline): number => Math.max(1, Math.abs(blocksOf(outline) - recipe.blocks));
  const outlines = shuffled(random, arena ? ARENA_OUTLINES : OUTLINES).sort((a, b) => misfit(a) - misfit(b));
  const centrepiece = { room: centre, hasBooth: arena !== undefined };
  const laid = layRooms(random, hand, recipe, centrepiece, outlines);
  if (!laid) throw new RangeError(`the rooms of floor ${floor} do not fit together`);
  return { centre, laid };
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

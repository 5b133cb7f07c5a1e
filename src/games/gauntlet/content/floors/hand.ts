import { seedRandom, shuffled } from "#engine/random.ts";
import { ARENAS } from "../night/arenas.ts";
import { FLOOR_RECIPES, type FloorRecipe, passageBlocksOf } from "./recipes.ts";
import type { Room, RoomSet } from "./rooms.ts";

/**
 * The rooms from which a floor is laid, by either stairs. No two floors of a night hold the same room while any is left
 * to deal, so a floor need not know which stairs led to those above it.
 */
export interface Hand extends Omit<RoomSet, "halls"> {
  /** One for each stairs. */
  readonly halls: readonly Room[];
}

/** How many rooms of a kind a floor holds: a few more than it needs, since some will not fit. */
type Share = (recipe: FloorRecipe, hasBoss: boolean) => number;

export function handOf(rooms: RoomSet, seed: string, floor: number, { theme }: FloorRecipe): Hand {
  const deal = (kind: string, deck: readonly Room[], share: Share): Room[] =>
    dealTo(floor, shuffled(seedRandom(`${seed}/rooms/${kind}`), deck), share, kind === "passages");
  return {
    starts: deal("starts", rooms.starts, () => 1),
    passages: deal("passages", rooms.passages, (recipe) => Math.ceil(passageBlocksOf(recipe) / 2) + 2),
    halls: deal(theme, rooms.halls[theme], (recipe, hasBoss) => (recipe.theme === theme && !hasBoss ? 2 : 0)),
    sides: deal("sides", rooms.sides, (_, hasBoss) => (hasBoss ? 2 : 4)),
    secrets: deal("secrets", rooms.secrets, () => 1),
    booths: deal("booths", rooms.booths, (_, hasBoss) => (hasBoss ? 0 : 1)),
  };
}

/** Deals floor by floor down to this one. A hand may be led by a room with something that the night has not had yet. */
function dealTo(floor: number, deck: readonly Room[], share: Share, leadsWithNew: boolean): Room[] {
  const pile = [...deck];
  let hand: Room[] = [];
  for (const [index, recipe] of FLOOR_RECIPES.slice(0, floor).entries()) {
    const allowed = pile.filter(({ firstFloor }) => firstFloor <= index + 1);
    const size = share(recipe, ARENAS[index + 1] !== undefined);
    const novelty = leadsWithNew ? allowed.filter(({ firstFloor }) => firstFloor === index + 1).slice(0, 1) : [];
    hand = [...new Set([...novelty, ...allowed.slice(0, size)])].slice(0, size);
    // Those that are dealt go to the bottom.
    for (const room of hand) pile.push(...pile.splice(pile.indexOf(room), 1));
  }
  return hand;
}

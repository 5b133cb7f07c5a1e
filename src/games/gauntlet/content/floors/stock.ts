import { pick, type Random, shuffled } from "#engine/random.ts";
import { ENEMIES } from "../enemies.ts";
import { TILES } from "../tiles.ts";
import type { FloorMap } from "./floor-map.ts";
import type { LaidRoom } from "./layout.ts";
import { FEWEST_CRATES, type FloorRecipe } from "./recipes.ts";
import { MARKS } from "./rooms.ts";

const FLOOR = TILES.floor.letter;
const CARDBOARD = TILES["cardboard-booth"].letter;
/** How near to the start the dealer may put a bin or an enemy, and a Sound Guy, in tiles across or down. */
const QUIET = { crowd: 7, soundGuy: 14 };

/** Replaces every mark, by what the recipe asks for or else by gold or floor. */
export function stockFloor(random: Random, map: FloorMap, recipe: FloorRecipe): void {
  const { letters } = map;
  shuffleBooths(random, map);
  placePrizes(random, map, recipe);
  const bins = spotsOf(random, map, MARKS.bin).filter((cell) => isAway(map, cell, QUIET.crowd));
  for (const cell of bins.slice(0, recipe.bins)) letters[cell] = TILES.bin.letter;
  placeCrowd(random, map, recipe);
  const crates = TILES.crate.letter.repeat(shortfallOf(letters, TILES.crate.letter, FEWEST_CRATES));
  if (recipe.theme !== TILES.wall.diggable) fill(letters, shuffled(random, map.blindDoors), crates);
  for (const [cell, letter] of letters.entries()) {
    if (letter === MARKS.prize) letters[cell] = "$";
    else if (letter === MARKS.bin || letter === MARKS.crowd) letters[cell] = FLOOR;
  }
}

/** Where cardboard booths stand with the real one, any of them may be it. */
function shuffleBooths(random: Random, { letters, insides }: FloorMap): void {
  const real = TILES.booth.letter;
  const room = [...insides].find(([{ role }]) => role === "booth")?.[1] ?? [];
  const booths = room.filter((cell) => letters[cell] === real || letters[cell] === CARDBOARD);
  const chosen = pick(random, booths);
  for (const cell of booths) letters[cell] = cell === chosen ? real : CARDBOARD;
}

function placePrizes(random: Random, map: FloorMap, { espressos, airhorns }: FloorRecipe): void {
  const { letters, insides } = map;
  const prizesIn = (role: LaidRoom["role"]): number[] =>
    [...insides].flatMap(([room, cells]) => {
      const spots = room.role === role ? cells.filter((cell) => letters[cell] === MARKS.prize) : [];
      return spots.length > 0 ? pick(random, spots) : [];
    });
  for (const cell of prizesIn("lanyard")) letters[cell] = "K";
  // The first espresso is in the open, and the secret always has something better than gold.
  const [first = "$", ...others] = "E".repeat(espressos) + "A".repeat(airhorns);
  const [hidden = "$", ...rest] = shuffled(random, others);
  for (const cell of prizesIn("secret")) letters[cell] = hidden;
  const spots = [...spotsOf(random, map, MARKS.prize), ...spotsOf(random, map, MARKS.crowd)];
  fill(letters, spots, [first, ...rest]);
}

/** The rarest go first, so that it is posers who miss out when the rooms are full. */
function placeCrowd(random: Random, map: FloorMap, { crowd }: FloorRecipe): void {
  const { letters } = map;
  const spots = [...spotsOf(random, map, MARKS.crowd), ...spotsOf(random, map, MARKS.bin)];
  for (const [letter, count] of Object.entries(crowd).sort(([, a], [, b]) => a - b)) {
    const quiet = letter === ENEMIES["sound-guy"].letter ? QUIET.soundGuy : QUIET.crowd;
    const isFree = (cell: number): boolean => letters[cell] === MARKS.crowd || letters[cell] === MARKS.bin;
    const free = spots.filter((cell) => isFree(cell) && isAway(map, cell, quiet));
    fill(letters, free, letter.repeat(shortfallOf(letters, letter, count)));
  }
}

function shortfallOf(letters: readonly string[], letter: string, wanted: number): number {
  let left = wanted;
  for (let cell = letters.indexOf(letter); cell >= 0 && left > 0; cell = letters.indexOf(letter, cell + 1)) left--;
  return left;
}

function fill(letters: string[], cells: readonly number[], things: ArrayLike<string>): void {
  for (const [index, cell] of cells.slice(0, things.length).entries()) letters[cell] = things[index] ?? FLOOR;
}

/** The cells with this mark outside the secret: one from each room, then a second from each, so that things spread. */
function spotsOf(random: Random, { letters, insides }: FloorMap, mark: string): number[] {
  const ranked = shuffled(random, [...insides]).flatMap(([{ role }, cells]) => {
    const spots = role === "secret" ? [] : cells.filter((cell) => letters[cell] === mark);
    return shuffled(random, spots).map((cell, rank) => ({ cell, rank }));
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ cell }) => cell);
}

function isAway({ start, width }: FloorMap, cell: number, tiles: number): boolean {
  const across = Math.abs((cell % width) - (start % width));
  return Math.max(across, Math.abs(Math.floor(cell / width) - Math.floor(start / width))) >= tiles;
}

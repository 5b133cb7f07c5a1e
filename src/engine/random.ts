/** A seeded stream of random numbers, as plain data. It uses only 32-bit integers, so every machine agrees on it. */
export interface Random {
  state: number;
}

/** Give each use its own stream by adding to the text: `seedRandom(`${seed}/tunes`)`. */
export function seedRandom(seed: string): Random {
  // FNV-1a.
  let state = 0x811c9dc5 | 0;
  for (let index = 0; index < seed.length; index++) state = Math.imul(state ^ seed.charCodeAt(index), 0x01000193);
  return { state };
}

/** How many values `nextBits` has. */
const RANGE = 0x100000000;

/** They are signed, and each caller makes its own fraction of them: any other number is allocated when it is returned. */
function nextBits(random: Random): number {
  // A counter that steps by the golden ratio, scrambled by MurmurHash3's finaliser.
  random.state = (random.state + 0x9e3779b9) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** From 0 up to, but never, 1. */
export function randomFraction(random: Random): number {
  return (nextBits(random) >>> 0) / RANGE;
}

/** A whole number from 0 to `limit - 1`. */
export function randomBelow(random: Random, limit: number): number {
  return Math.floor(((nextBits(random) >>> 0) / RANGE) * limit);
}

export function chance(random: Random, probability: number): boolean {
  return (nextBits(random) >>> 0) / RANGE < probability;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  const item = items[randomBelow(random, items.length)];
  if (item === undefined) throw new RangeError("there is nothing to pick from");
  return item;
}

/** A copy, in an order of which all are equally likely. */
export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(randomBelow(random, result.length + 1), 0, item);
  return result;
}

/** A number that looks random and depends on the cell alone. */
export function scatter(column: number, row: number): number {
  const bits = Math.imul(column + 1, 0x9e3779b1) ^ Math.imul(row + 1, 0x85ebca6b);
  return Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35) >>> 16;
}

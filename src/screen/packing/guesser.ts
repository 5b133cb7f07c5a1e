import { type BitCoder, numberOdds, Odds } from "./range-coder.ts";

/** No cell holds this. */
const NO_GUESS = -1;
const RECENT_VALUES = 1024;
const VALUE_BYTES = 4;

/** A slot's tag is six bits of its hash, and two for how often its value has been right. */
const CHECK_MASK = 0xfc;
const MOST_TRUST = 3;

/** A caller may tell so many situations apart, each with odds of its own. */
const SITUATIONS = 4;

export function hashOf(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/**
 * Codes 32-bit values by guessing them. The first guesses are what came last time in the same surroundings, and the
 * rest are the caller's. Each costs a bit at the odds of those that agree on it, so a sure one is almost free.
 */
export class Guesser {
  /** Before each value the caller fills these with hashes of its surroundings, the widest first. */
  readonly hashes: Int32Array;
  /** And these with values that it may be. */
  readonly hunches: Int32Array;
  readonly #guesses: Int32Array;
  readonly #slotShift: number;
  readonly #values: Int32Array;
  readonly #tags: Uint8Array;
  /** Those that no guess got, the latest first. */
  readonly #recent = new Int32Array(RECENT_VALUES).fill(NO_GUESS);
  readonly #guessOdds: Odds;
  readonly #missOdds = numberOdds(VALUE_BYTES + 1);

  constructor({ hashes, hunches, slotBits }: { hashes: number; hunches: number; slotBits: number }) {
    this.hashes = new Int32Array(hashes);
    this.#guesses = new Int32Array(hashes + hunches);
    this.hunches = this.#guesses.subarray(hashes);
    this.#slotShift = 32 - slotBits;
    this.#values = new Int32Array(1 << slotBits);
    this.#tags = new Uint8Array(1 << slotBits);
    this.#guessOdds = new Odds((2 * (MOST_TRUST + 1) * SITUATIONS) << (hashes + hunches));
  }

  code(coder: BitCoder, value: number, situation: number): number {
    const { hashes } = this;
    for (let index = 0; index < hashes.length; index++) {
      const hash = hashes[index] ?? 0;
      const slot = hash >>> this.#slotShift;
      const isKnown = (((this.#tags[slot] ?? 0) ^ hash) & CHECK_MASK) === 0;
      this.#guesses[index] = isKnown ? (this.#values[slot] ?? 0) : NO_GUESS;
    }
    const guessed = this.#codeGuess(coder, value, situation);
    const coded = guessed === NO_GUESS ? this.#codeMiss(coder, value) : guessed;
    for (let index = 0; index < hashes.length; index++) this.#learn(index, coded);
    return coded;
  }

  #codeGuess(coder: BitCoder, value: number, situation: number): number {
    const guesses = this.#guesses;
    let tried = 0;
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index] ?? NO_GUESS;
      if (guess === NO_GUESS || tried & (1 << index)) continue;
      let agreeing = 0;
      for (let other = index; other < guesses.length; other++) agreeing |= Number(guesses[other] === guess) << other;
      const trust = index < this.hashes.length ? this.#trustIn(index) : 0;
      const context = ((agreeing * 2 + Number(tried > 0)) * (MOST_TRUST + 1) + trust) * SITUATIONS + situation;
      if (coder.bit(this.#guessOdds, context, guess === value)) return guess;
      tried |= agreeing;
    }
    return NO_GUESS;
  }

  /** By its place among the recent ones, or else byte by byte. */
  #codeMiss(coder: BitCoder, value: number): number {
    const recent = this.#recent;
    const place = coder.number(this.#missOdds, VALUE_BYTES, recent.indexOf(value) + 1) - 1;
    let coded = place < 0 ? 0 : (recent[place] ?? 0);
    for (let byte = 0; place < 0 && byte < VALUE_BYTES; byte++)
      coded |= coder.number(this.#missOdds, byte, (value >>> (8 * byte)) & 0xff) << (8 * byte);
    recent.copyWithin(1, 0, place < 0 ? RECENT_VALUES : place);
    recent[0] = coded;
    return coded;
  }

  #trustIn(index: number): number {
    return (this.#tags[(this.hashes[index] ?? 0) >>> this.#slotShift] ?? 0) & MOST_TRUST;
  }

  /** A value that has often been right outlives a few mistakes. */
  #learn(index: number, value: number): void {
    const hash = this.hashes[index] ?? 0;
    const slot = hash >>> this.#slotShift;
    const guess = this.#guesses[index];
    const trust = guess === NO_GUESS ? -1 : this.#trustIn(index) + (guess === value ? 1 : -1);
    if (trust < 0) this.#values[slot] = value;
    this.#tags[slot] = (hash & CHECK_MASK) | Math.max(0, Math.min(MOST_TRUST, trust));
  }
}

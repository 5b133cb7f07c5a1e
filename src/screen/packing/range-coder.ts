// A binary range coder that learns the odds of each context as it goes. Only arithmetic that IEEE 754 defines exactly is
// used, so every engine agrees on them.

const FULL_RANGE = 2 ** 32;
const LEAST_RANGE = 2 ** 24;
/** No bit is ever thought less likely than this, so a surprise costs 12 bits at most. */
const LEAST_CHANCE = 2 ** -12;
/** A context's odds follow about so many of its latest bits. */
const MEMORY_BITS = 250;

/** The chance of a set bit in each of some contexts, and how many bits it was learnt from. */
export class Odds {
  readonly chances: Float32Array;
  readonly counts: Uint8Array;

  constructor(contexts: number) {
    this.chances = new Float32Array(contexts).fill(0.5);
    this.counts = new Uint8Array(contexts);
  }
}

const NUMBER_BITS = 32;

/** Odds for so many fields that each hold a number. */
export function numberOdds(fields: number): Odds {
  return new Odds(fields * 2 * NUMBER_BITS);
}

/**
 * Writes bits or reads them. A writer returns what it is given, and a reader ignores that and returns what was written,
 * so one piece of code describes a format for both.
 */
export abstract class BitCoder {
  protected range: number = FULL_RANGE;

  bit({ chances, counts }: Odds, context: number, isSet: boolean): boolean {
    const chance = chances[context] ?? 0;
    const count = counts[context] ?? 0;
    const bit = this.narrow(Math.floor(this.range * chance), isSet);
    for (; this.range < LEAST_RANGE; this.range *= 256) this.shiftByte();
    chances[context] = chance + ((bit ? 1 - LEAST_CHANCE : LEAST_CHANCE) - chance) / (count + 1.5);
    if (count < MEMORY_BITS) counts[context] = count + 1;
    return bit;
  }

  /** A whole number from 0 to 2^30, as its length in bits and then those bits. */
  number(odds: Odds, field: number, value: number): number {
    const lengths = field * 2 * NUMBER_BITS;
    const digits = lengths + NUMBER_BITS;
    let length = 0;
    while (this.bit(odds, lengths + length, (value + 1) >> (length + 1) > 0)) length++;
    let coded = 1;
    while (length-- > 0) coded = 2 * coded + Number(this.bit(odds, digits + length, ((value + 1) >> length) % 2 === 1));
    return coded - 1;
  }

  /** Keeps the part of the range below `split` for a set bit, and the rest for a clear one. */
  protected abstract narrow(split: number, isSet: boolean): boolean;
  protected abstract shiftByte(): void;
}

/** Two more bytes fix a value inside any range, whatever follows them. */
const CLOSING_BYTES = 2;
const CLOSING_STEP = 2 ** 16;

export class BitWriter extends BitCoder {
  readonly #bytes: number[] = [];
  #low = 0;

  /** Returns all that was written. */
  close(): readonly number[] {
    this.#raise(CLOSING_STEP - 1);
    for (let count = 0; count < CLOSING_BYTES; count++) this.shiftByte();
    return this.#bytes;
  }

  protected narrow(split: number, isSet: boolean): boolean {
    if (!isSet) this.#raise(split);
    this.range = isSet ? split : this.range - split;
    return isSet;
  }

  protected shiftByte(): void {
    this.#bytes.push(this.#low >>> 24);
    this.#low = (this.#low << 8) >>> 0;
  }

  #raise(by: number): void {
    this.#low += by;
    if (this.#low < FULL_RANGE) return;
    this.#low -= FULL_RANGE;
    let at = this.#bytes.length - 1;
    for (; this.#bytes[at] === 0xff; at--) this.#bytes[at] = 0;
    this.#bytes[at] = (this.#bytes[at] ?? 0) + 1;
  }
}

const READ_AHEAD_BYTES = 4;

export class BitReader extends BitCoder {
  readonly #bytes: Uint8Array;
  #next = 0;
  /** How far into the range the written value lies. */
  #offset = 0;

  /** `bytes` start with a writer's. */
  constructor(bytes: Uint8Array) {
    super();
    this.#bytes = bytes;
    for (let count = 0; count < READ_AHEAD_BYTES; count++) this.shiftByte();
  }

  /** Once every bit has been read, the bytes that follow. */
  rest(): Uint8Array {
    return this.#bytes.subarray(this.#next - READ_AHEAD_BYTES + CLOSING_BYTES);
  }

  protected narrow(split: number): boolean {
    const isSet = this.#offset < split;
    if (!isSet) this.#offset -= split;
    this.range = isSet ? split : this.range - split;
    return isSet;
  }

  protected shiftByte(): void {
    this.#offset = this.#offset * 256 + (this.#bytes[this.#next++] ?? 0);
  }
}

import { type Direction, directionOf, STEPS } from "#engine/direction.ts";
import type { KeyEvent } from "./events.ts";
import { repeatGraceMs } from "./key-repeat.ts";
import type { Keyboard } from "./keyboard.ts";

/** A stick's keys where releases are reported. Of two opposite keys the newer wins. */
export class HeldKeys {
  readonly #down = new Map<string, Direction>();
  /** Pressed since the last read, so that a tap shorter than a tick still counts. */
  #tapped: Direction[] = [];

  key(direction: Direction, event: KeyEvent): void {
    if (event.action === "release") this.#down.delete(event.key);
    else this.#down.set(event.key, direction);
    if (event.action === "press") this.#tapped.push(direction);
  }

  read(): Direction | null {
    if (this.#down.size + this.#tapped.length === 0) return null;
    let x = 0;
    let y = 0;
    for (const direction of [...this.#down.values(), ...this.#tapped]) {
      x = STEPS[direction].x || x;
      y = STEPS[direction].y || y;
    }
    this.#tapped = [];
    return directionOf(x, y);
  }

  release(): void {
    this.#down.clear();
    this.#tapped = [];
  }
}

/** In repeat intervals. */
const MISSED_BEAT = 1.5;

function diagonalOf(first: Direction, second: Direction): Direction | null {
  const x = STEPS[first].x + STEPS[second].x;
  const y = STEPS[first].y + STEPS[second].y;
  return Math.abs(x) === 1 && Math.abs(y) === 1 ? directionOf(x, y) : null;
}

/**
 * Which way a stick's keys point where releases are not reported: one key is that way alone, and two pressed together
 * are a diagonal. A later key cannot join an earlier one, since nothing shows whether the earlier one is still down.
 */
export class Chord {
  readonly #keyboard: Keyboard;
  #pointing: Direction | null = null;
  #newest: Direction | null = null;
  #pressedAtMs = Number.NEGATIVE_INFINITY;
  #beforePress: Direction | null = null;
  #repeatedAtMs = Number.NEGATIVE_INFINITY;
  /** The last repeat missed a beat, so the key may have been lifted and struck again as half of a diagonal. */
  #missedBeat = false;

  constructor(keyboard: Keyboard) {
    this.#keyboard = keyboard;
  }

  key(direction: Direction, event: KeyEvent): Direction {
    const sinceMs = event.atMs - this.#pressedAtMs;
    if (event.action === "repeat" && direction === this.#newest) {
      this.#missedBeat =
        this.#repeatedAtMs > this.#pressedAtMs &&
        event.atMs - this.#repeatedAtMs > MISSED_BEAT * this.#keyboard.timing.intervalMs;
      this.#repeatedAtMs = event.atMs;
      // A repeat straight after a press shows that the press was itself a repeat, which came at an unexpected time.
      if (sinceMs <= repeatGraceMs(this.#keyboard.timing)) this.#pointing = this.#beforePress ?? this.#pointing;
      return this.#pointing ?? direction;
    }
    const struckAtMs = this.#missedBeat ? this.#repeatedAtMs : this.#pressedAtMs;
    const partner = event.atMs - struckAtMs <= this.#keyboard.chordMs ? this.#newest : null;
    this.#missedBeat = false;
    this.#beforePress = direction === this.#newest ? this.#pointing : null;
    this.#pointing = (partner && diagonalOf(partner, direction)) ?? direction;
    this.#newest = direction;
    this.#pressedAtMs = event.atMs;
    return this.#pointing;
  }
}

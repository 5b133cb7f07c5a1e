import { type Direction, directionOf, directionToward, STEPS, type Vector } from "#engine/direction.ts";
import type { PadStick } from "#input/pad.ts";
import type { KeySender } from "./key-sender.ts";

/** A stick at rest is within this share of its reach. One that steps needs a firmer push. */
const DEAD_ZONE = { held: 0.3, stepping: 0.6 };
/** A stick leans this much to the way that it already points, so that a thumb on a border does not flutter. */
const LEAN = 0.15;
const CENTRE: Vector = { x: 0, y: 0 };

/** One push of a stick, on the glass or a gamepad, from when a thumb takes it until it lets go. It presses keys. */
export class ThumbStick {
  /** It has left its centre. */
  hasMoved = false;
  readonly #stick: PadStick;
  readonly #keys: KeySender;
  readonly #holders = { across: {}, down: {}, hold: {} };
  #direction: Direction | null = null;

  constructor(stick: PadStick, keys: KeySender) {
    this.#stick = stick;
    this.#keys = keys;
    keys.set(this.#holders.hold, stick.hold);
  }

  /** A full push is 1 long. */
  push(push: Vector): void {
    const { steps, keys: [north, west, south, east] = [] } = this.#stick;
    if (steps === "once" && this.hasMoved) return;
    this.#direction = this.#directionOf(push);
    this.hasMoved ||= this.#direction !== null;
    const { x, y } = this.#direction ? STEPS[this.#direction] : CENTRE;
    this.#keys.set(this.#holders.across, [west, undefined, east][x + 1], steps === "repeating");
    this.#keys.set(this.#holders.down, [north, undefined, south][y + 1], steps === "repeating");
  }

  release(): void {
    for (const holder of Object.values(this.#holders)) this.#keys.release(holder);
  }

  #directionOf(push: Vector): Direction | null {
    const { steps } = this.#stick;
    const length = Math.hypot(push.x, push.y);
    if (length < DEAD_ZONE[steps ? "stepping" : "held"]) return null;
    const lean = this.#direction ? STEPS[this.#direction] : CENTRE;
    const [x, y] = [push.x / length + LEAN * lean.x, push.y / length + LEAN * lean.y];
    if (!steps) return directionToward(CENTRE, { x, y });
    return Math.abs(x) > Math.abs(y) ? directionOf(x, 0) : directionOf(0, y);
  }
}

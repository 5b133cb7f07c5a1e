import { clamp } from "#engine/maths.ts";

/** With sound cues and framing, a page stays under 6 KB/s. */
const BYTES_A_SECOND = 4000;

/** Decoration goes in so many steps, one for each so many bytes overspent. */
const STEPS = 3;
const STEP_BYTES = 2000;

/** Says how much decoration a page can afford. It reckons once a second, so that the picture does not twinkle. */
export class ByteBudget {
  #overspentBytes = 0;
  #spentBytes = 0;
  #reckonedMs = 0;

  /** From 0 to 1. */
  get decoration(): number {
    return 1 - Math.floor(this.#overspentBytes / STEP_BYTES) / STEPS;
  }

  /** Call it for every frame, even an empty one. */
  spend(bytes: number, nowMs: number): void {
    this.#spentBytes += bytes;
    const seconds = (nowMs - this.#reckonedMs) / 1000;
    if (seconds < 1) return;
    const overspent = this.#overspentBytes + this.#spentBytes - BYTES_A_SECOND * seconds;
    this.#overspentBytes = clamp(overspent, 0, (STEPS + 1) * STEP_BYTES - 1);
    this.#spentBytes = 0;
    this.#reckonedMs = nowMs;
  }
}

/** On a slower link a large window's whole screen, some 5 KB, takes longer than a player should wait. */
const LOW_BANDWIDTH_BYTES_PER_MS = 30;

/** About 800 bytes when compressed. */
const PROBE_MOVES = 200;
const LEAST_GAP_MS = 5000;

/**
 * Bytes that change nothing on the screen and compress badly, so that their time is the link's alone: a frame is also
 * slow in a terminal that draws slowly. They leave the cursor anywhere.
 */
export function newProbeBytes(): string {
  const anywhere = (): number => 1 + Math.floor(Math.random() * 999);
  return Array.from({ length: PROBE_MOVES }, () => `\x1b[${anywhere()};${anywhere()}H`).join("");
}

/** Judges by probes whether a link can carry the full picture, and says when to take one. */
export class BandwidthProbe {
  isLowBandwidth = false;
  #wasSlow = false;
  #inARow = 0;
  #needsProbe = true;
  #nextProbeMs = 0;
  /** Keeps doubling: a probe costs a slow link a frame or two, and some let a burst through and look fast. */
  #backoffMs = LEAST_GAP_MS;

  wantsProbe(nowMs: number): boolean {
    return this.#needsProbe && nowMs >= this.#nextProbeMs;
  }

  noteLateFrame(): void {
    this.#needsProbe = true;
  }

  /** Two in a row must agree, since a hiccup can hold up either of the answers that one is timed by. */
  probed(bytes: number, tookMs: number, nowMs: number): void {
    const isSlow = bytes < tookMs * LOW_BANDWIDTH_BYTES_PER_MS;
    this.#inARow = isSlow === this.#wasSlow ? this.#inARow + 1 : 1;
    this.#wasSlow = isSlow;
    if (this.#inARow < 2) return;
    this.isLowBandwidth = isSlow;
    this.#needsProbe = isSlow;
    this.#nextProbeMs = nowMs + (isSlow ? this.#backoffMs : LEAST_GAP_MS);
    if (isSlow) this.#backoffMs *= 2;
  }
}

/** How a held key repeats on this keyboard. Plain data, to be saved between sessions. */
export interface KeyTiming {
  readonly delayMs: number;
  readonly intervalMs: number;
}

/** X11's, the slowest in common use: too long a guess makes a tap go far, but too short a one stalls every hold. */
export const ASSUMED_TIMING: KeyTiming = { delayMs: 660, intervalMs: 40 };

/** Nobody taps one key faster than this. */
const FASTEST_TAPS_MS = 100;
/** How far from the repeat delay a first repeat may come. */
const DELAY_JITTER_MS = 25;
/** From version 9.5 OpenSSH hides a typist's rhythm by sending keys on a grid, so that 33 ms arrives as 40, 40, 20. */
const SSH_GRID_MS = 20;
/** How much the intervals of one hold may differ. */
const INTERVAL_SPREAD_MS = SSH_GRID_MS + 10;
const DELAYS_MS = { least: 120, most: 2000 };
const INTERVALS_MS = { least: 8, most: 130 };
/** So many intervals in a row must agree. */
const STEADY_INTERVALS = 3;
/** A hold is measured for this long, so that a busy moment at its start does not spoil it. */
const MOST_INTERVALS = 8;

/** How long a repeating key may be silent before it counts as let go. */
export function repeatGraceMs(timing: KeyTiming): number {
  return 2 * timing.intervalMs + 30;
}

/** How long a freshly pressed key may be silent before it counts as let go. */
export function pressGraceMs(timing: KeyTiming): number {
  return timing.delayMs + 60;
}

function within(value: number, range: { least: number; most: number }): boolean {
  return value >= range.least && value <= range.most;
}

/** Whether a keyboard could be set to repeat like this. */
export function isPlausibleTiming({ delayMs, intervalMs }: KeyTiming): boolean {
  return within(delayMs, DELAYS_MS) && within(intervalMs, INTERVALS_MS);
}

/** The timing shown by a pause and then a run that has settled. A stall on the line, or a drumming finger, shows none. */
function measure([before = 0, delayMs = 0, ...intervals]: readonly number[]): KeyTiming | null {
  const intervalMs = intervals.reduce((sum, gap) => sum + gap, 0) / intervals.length;
  const latest = intervals.slice(-STEADY_INTERVALS);
  const isSteady =
    latest.length === STEADY_INTERVALS && Math.max(...latest) - Math.min(...latest) <= INTERVAL_SPREAD_MS;
  const isOneRun = Math.max(...intervals) <= INTERVALS_MS.most + SSH_GRID_MS;
  const startsFresh = before > 2 * intervalMs && delayMs > 2 * intervalMs;
  const timing = { delayMs: Math.round(delayMs), intervalMs: Math.round(intervalMs) };
  return isSteady && isOneRun && startsFresh && isPlausibleTiming(timing) ? timing : null;
}

/** Tells repeats from presses by their rhythm, and learns that rhythm. Only the newest key ever repeats. */
export class KeyRepeat {
  learnt: KeyTiming | null;
  readonly #jitterMs: number;
  #key = "";
  #lastMs = 0;
  #wasRepeat = false;
  readonly #gaps: number[] = [];

  constructor(learnt: KeyTiming | null, isRemote: boolean) {
    this.learnt = learnt;
    this.#jitterMs = DELAY_JITTER_MS + (isRemote ? SSH_GRID_MS : 0);
  }

  /** Notes a stroke of the key, and says whether it is a repeat. */
  record(key: string, atMs: number): boolean {
    const gapMs = key === this.#key ? atMs - this.#lastMs : Number.POSITIVE_INFINITY;
    const isFirstRepeat = !this.#wasRepeat && !!this.learnt && Math.abs(gapMs - this.learnt.delayMs) <= this.#jitterMs;
    const isQuick = gapMs <= Math.max(FASTEST_TAPS_MS, repeatGraceMs(this.learnt ?? ASSUMED_TIMING));
    this.#learnFrom(gapMs);
    this.#key = key;
    this.#lastMs = atMs;
    this.#wasRepeat = isFirstRepeat || isQuick;
    return this.#wasRepeat;
  }

  forgetKey(): void {
    this.#key = "";
  }

  /** Any of the gaps may be the delay. The earliest that fits has the most of the hold behind it. */
  #learnFrom(gapMs: number): void {
    const gaps = this.#gaps;
    if (gaps.push(gapMs) > 2 + MOST_INTERVALS) gaps.shift();
    for (let delay = 1; delay < gaps.length - STEADY_INTERVALS; delay++) {
      const timing = within(Math.round(gaps[delay] ?? 0), DELAYS_MS) && measure(gaps.slice(delay - 1));
      if (!timing) continue;
      this.learnt = timing;
      return;
    }
  }
}

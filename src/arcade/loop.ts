import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { Alarm, type Clock } from "./clock.ts";

export const TICK_MS: number = 1000 / TICKS_PER_SECOND;

/** After a longer stall the rest is dropped: a game that leaps ahead kills a player who could not see it. */
const MOST_TICKS_AT_ONCE = 5;

/** Under load frames give way to ticks, but only so far: nobody can play a game that runs on unseen. */
const MOST_TURNS_UNPAINTED = 6;

/**
 * Frames are sent so many at a time. Sending runs through zlib, a cipher and the kernel, which empties the processor's
 * caches of the code that draws, and drawing does the same to them.
 */
const FRAMES_SENT_TOGETHER = 48;

/** With so many to tick, each finds the processor's caches full of the others, and two ticks cost little more than one. */
export const CROWD = 16;

/** Node's timers count whole milliseconds, and can ring this much early. */
const EARLY_MS = 1;

/** `lateShare` is an average over about so many turns. */
const TURNS_AVERAGED = 60;

/** Something that advances with the ticks. If it throws, it alone is taken off the loop, and told. */
export interface Ticker {
  /** `mayWait` says that the loop is crowded, and that this tick lies between two of a server's frames. */
  tick(nowMs: number, mayWait: boolean): void;
  fail(error: unknown): void;
}

export interface Painter {
  /** False asks for another turn after the next tick. */
  paint(nowMs: number): boolean;
  /** Follows a `paint` that returned true, in the same turn. */
  send?(nowMs: number): void;
  fail(error: unknown): void;
}

/** One timer for every game in the process: first the ticks that are due, then the frames. With neither, no timer. */
export class Loop {
  readonly clock: Clock;
  readonly #tickers = new Set<Ticker>();
  #painters = new Set<Painter>();
  readonly #painted: Painter[] = [];
  readonly #alarm: Alarm;
  #nextTickMs = 0;
  #ticks = 0;
  #isAwake = false;
  #lateShare = 0;

  constructor(clock: Clock) {
    this.clock = clock;
    this.#alarm = new Alarm(clock, () => this.#wake());
  }

  /** The time in ticks, with those that were dropped or slept through. */
  get ticks(): number {
    return this.#ticks;
  }

  /** The share of recent turns, or in a crowd of their pairs, that left no time to spare. It fades while idle. */
  get lateShare(): number {
    const idleTurns = this.#alarm.isSet ? 0 : Math.max(0, this.clock.nowMs() - this.#nextTickMs) / TICK_MS;
    return this.#lateShare * Math.exp(-idleTurns / TURNS_AVERAGED);
  }

  start(ticker: Ticker): void {
    this.#tickers.add(ticker);
    this.#schedule();
  }

  stop(ticker: Ticker): void {
    this.#tickers.delete(ticker);
  }

  paintSoon(painter: Painter): void {
    this.#painters.add(painter);
    this.#schedule();
  }

  #schedule(): void {
    if (this.#isAwake || this.#alarm.isSet) return;
    this.#lateShare = this.lateShare;
    // Time spent asleep is not owed, and stopping and starting again must not bring the next tick forward.
    const asleepMs = Math.max(0, this.clock.nowMs() - this.#nextTickMs);
    this.#nextTickMs += asleepMs;
    this.#ticks += Math.floor(asleepMs / TICK_MS);
    this.#alarm.setFor(this.#nextTickMs);
  }

  #wake(): void {
    this.#isAwake = true;
    const nowMs = this.clock.nowMs();
    const due = Math.max(0, Math.floor((nowMs + EARLY_MS - this.#nextTickMs) / TICK_MS) + 1);
    this.#nextTickMs += due * TICK_MS;
    this.#ticks += due;
    const isCrowded = this.#tickers.size >= CROWD;
    const mayWait = isCrowded && this.#ticks % 2 === 1;
    for (let count = Math.min(due, MOST_TICKS_AT_ONCE); count > 0; count--) this.#tickAll(nowMs, mayWait);
    this.#paintAll(nowMs);
    // In a crowd one turn does the work of two. It may run on into the next, but not take all of its time.
    if (isCrowded && due > 1) this.#countTurn(true);
    else if (!isCrowded || mayWait) this.#countTurn(this.clock.nowMs() >= this.#nextTickMs);
    this.#isAwake = false;
    if (this.#tickers.size + this.#painters.size > 0) this.#alarm.setFor(this.#nextTickMs);
  }

  #countTurn(isLate: boolean): void {
    this.#lateShare += (Number(isLate) - this.#lateShare) / TURNS_AVERAGED;
  }

  #tickAll(nowMs: number, mayWait: boolean): void {
    for (const ticker of this.#tickers) {
      try {
        ticker.tick(nowMs, mayWait);
      } catch (error) {
        this.#tickers.delete(ticker);
        ticker.fail(error);
      }
    }
  }

  /** When the next tick falls due, painting stops. Those who were left out are then first in line. */
  #paintAll(nowMs: number): void {
    let owed = this.#painters.size / MOST_TURNS_UNPAINTED;
    for (const painter of this.#painters) {
      owed--;
      try {
        if (!painter.paint(nowMs)) continue;
        this.#painted.push(painter);
      } catch (error) {
        painter.fail(error);
      }
      this.#painters.delete(painter);
      if (this.#painted.length === FRAMES_SENT_TOGETHER) this.#sendAll(nowMs);
      if (owed <= 0 && this.clock.nowMs() >= this.#nextTickMs) break;
    }
    this.#sendAll(nowMs);
    // An old Set that is filled and emptied makes its garbage among old objects, which are costly to collect.
    this.#painters = new Set(this.#painters);
  }

  #sendAll(nowMs: number): void {
    for (const painter of this.#painted.splice(0)) {
      try {
        painter.send?.(nowMs);
      } catch (error) {
        painter.fail(error);
      }
    }
  }
}

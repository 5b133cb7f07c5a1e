/** The one source of real time, so that a test can put its own in. */
export interface Clock {
  nowMs(): number;
  /** Returns the function that calls it off. */
  after(delayMs: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  nowMs(): number {
    // `performance` would have to be loaded, and the title would wait for it.
    return process.uptime() * 1000;
  },
  after(delayMs: number, action: () => void): () => void {
    // A timer takes a millisecond at least, which is too long to keep an answer to a key waiting.
    if (delayMs <= 0) {
      const immediate = setImmediate(action);
      return (): void => clearImmediate(immediate);
    }
    const timer = setTimeout(action, Math.ceil(delayMs));
    return (): void => clearTimeout(timer);
  },
};

/** A timer that is either off or set for one moment. */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => void;
  #cancel: (() => void) | null = null;

  constructor(clock: Clock, action: () => void) {
    this.#clock = clock;
    this.#ring = (): void => {
      this.#cancel = null;
      action();
    };
  }

  get isSet(): boolean {
    return this.#cancel !== null;
  }

  setFor(atMs: number): void {
    this.clear();
    this.#cancel = this.#clock.after(atMs - this.#clock.nowMs(), this.#ring);
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = null;
  }
}

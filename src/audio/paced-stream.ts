import type { Mixer } from "./mixer.ts";
import { SAMPLE_RATE, samplesIn } from "./pcm.ts";
import { encodePcm } from "./pcm-bytes.ts";

/** Where PCM goes. Sound waits while it is `opening`, and is not mixed at all while it is `closed`. */
export interface Sink {
  readonly state: "opening" | "open" | "closed";
  /** Never blocks: a sink that cannot keep up drops what it is given. */
  write(pcm: Buffer): void;
}

export interface AudioClock {
  nowMs(): number;
  /** Calls `action` again and again, until the returned function is called. */
  every(ms: number, action: () => void): () => void;
}

export const realClock: AudioClock = {
  nowMs: (): number => performance.now(),
  every(ms: number, action: () => void): () => void {
    const timer = setInterval(action, ms).unref();
    return () => clearInterval(timer);
  },
};

/** How far the stream runs ahead of the clock: the longest wait of a new sound, and the longest stall unheard. */
export const LEAD_MS = 70;
const PUMP_EVERY_MS = 15;
/** Silence follows the last sound, to push it through outputs that only pass on whole buffers. */
const TAIL_SAMPLES = samplesIn(250);

/**
 * Feeds a sink from a mixer at the speed of the clock. An output takes half a second or more if it is offered, and
 * every new sound would then queue behind that.
 */
export class PacedStream {
  readonly #mixer: Mixer;
  readonly #sink: Sink;
  readonly #clock: AudioClock;
  #writtenUntilMs = 0;
  #tailLeft = 0;
  #stopTimer: (() => void) | undefined;

  constructor(mixer: Mixer, sink: Sink, clock: AudioClock) {
    this.#mixer = mixer;
    this.#sink = sink;
    this.#clock = clock;
  }

  /** Call after giving the mixer something to play. The stream goes back to rest by itself. */
  wake(): void {
    if (this.#stopTimer) return;
    this.#stopTimer = this.#clock.every(PUMP_EVERY_MS, () => this.#pump());
  }

  rest(): void {
    this.#stopTimer?.();
    this.#stopTimer = undefined;
  }

  #pump(): void {
    if (this.#sink.state === "opening") return;
    if (this.#sink.state === "closed") this.#mixer.cutAll();
    const now = this.#clock.nowMs();
    // Time lost to a rest or a stall is not made up: it would stay in the output's buffer as delay.
    const from = Math.max(this.#writtenUntilMs, now);
    const count = samplesIn(now + LEAD_MS - from);
    if (count <= 0) return;
    this.#writtenUntilMs = from + (count * 1000) / SAMPLE_RATE;
    this.#tailLeft = this.#mixer.isSilent ? this.#tailLeft - count : TAIL_SAMPLES;
    const pcm = encodePcm(this.#mixer.read(count, from));
    if (this.#sink.state === "open") this.#sink.write(pcm);
    if (this.#tailLeft <= 0) this.rest();
  }
}

import { BandwidthProbe } from "./bandwidth-probe.ts";

/** How far the picture may fall behind what the link alone makes it. */
const SLACK_MS = 80;

/** The link's rate is what it carried in about this long. */
const RATE_WINDOW_MS = 500;

const MOST_UNANSWERED_BYTES = 256 * 1024;

/** A terminal that has let this many queries go by without ever answering is not asked again. */
const MOST_IGNORED_QUERIES = 30;

/** Each answer costs a server about as much as a key does, so a link that answers promptly is asked only this often. */
const PROMPT_MS = SLACK_MS / 4;
const MOST_UNASKED_MS = 250;
const MOST_UNASKED_BYTES = 2048;

interface SentFrame {
  readonly bytes: number;
  /** Of the frames just before it, which asked nothing. */
  readonly unaskedBytes: number;
  readonly atMs: number;
  /** Sent right behind a bare query, so that it is timed from the answer before its own. */
  readonly isProbe: boolean;
}

/**
 * Decides when a link has room for another frame. Buffers on the way hide a slow link for many seconds, so frames
 * end in a status query, and no more is left unanswered than the link has shown that it can carry in a round trip.
 */
export class Pacer {
  readonly #unanswered: SentFrame[] = [];
  #unansweredBytes = 0;
  #quickestTripMs = Number.POSITIVE_INFINITY;
  /** Bytes answered lately, fading over the rate window. */
  #recentBytes = 0;
  #lastReplyMs = 0;
  #isPrompt = false;
  #askedMs = 0;
  #unaskedBytes = 0;
  readonly #bandwidth = new BandwidthProbe();

  get isLowBandwidth(): boolean {
    return this.#bandwidth.isLowBandwidth;
  }

  /** Until this is true there is nothing to pace by, and frames go at a fixed rate. */
  get hasAnswered(): boolean {
    return Number.isFinite(this.#quickestTripMs);
  }

  get hasRoom(): boolean {
    if (!this.hasAnswered) return true;
    const bytesPerMs = this.#recentBytes / RATE_WINDOW_MS;
    return this.#unansweredBytes <= Math.min(MOST_UNANSWERED_BYTES, bytesPerMs * (this.#quickestTripMs + SLACK_MS));
  }

  /** How long the terminal has owed an answer and given none. */
  silenceMs(nowMs: number): number {
    const oldest = this.#unanswered[0];
    return oldest && this.hasAnswered ? nowMs - Math.max(oldest.atMs, this.#lastReplyMs) : 0;
  }

  /** Whether a frame of this length is to end in a query. */
  wouldAsk(bytes: number, nowMs: number): boolean {
    if (!this.hasAnswered && this.#unanswered.length >= MOST_IGNORED_QUERIES) return false;
    const isOverdue = nowMs - (this.#unanswered[0]?.atMs ?? nowMs) > this.#quickestTripMs + SLACK_MS;
    const isTrusted = this.#isPrompt && !isOverdue && nowMs - this.#askedMs < MOST_UNASKED_MS;
    return !isTrusted || this.#unaskedBytes + bytes > MOST_UNASKED_BYTES;
  }

  wantsProbe(nowMs: number): boolean {
    return this.#bandwidth.wantsProbe(nowMs) && !this.#unanswered.some(({ isProbe }) => isProbe);
  }

  sentUnasked(bytes: number): void {
    this.#unaskedBytes += bytes;
  }

  asked(bytes: number, nowMs: number, isProbe = false): void {
    this.#unanswered.push({ bytes, unaskedBytes: this.#unaskedBytes, atMs: nowMs, isProbe });
    this.#unaskedBytes = 0;
    this.#askedMs = nowMs;
    this.#unansweredBytes += bytes;
  }

  answered(nowMs: number): void {
    const frame = this.#unanswered.shift();
    if (!frame) return;
    this.#unansweredBytes -= frame.bytes;
    this.#quickestTripMs = Math.min(this.#quickestTripMs, nowMs - frame.atMs);
    const crossingMs = nowMs - frame.atMs - this.#quickestTripMs;
    if (frame.isProbe) this.#bandwidth.probed(frame.bytes, nowMs - this.#lastReplyMs, nowMs);
    else if (crossingMs > SLACK_MS) this.#bandwidth.noteLateFrame();
    this.#isPrompt = crossingMs <= PROMPT_MS;
    this.#recentBytes *= Math.exp((this.#lastReplyMs - nowMs) / RATE_WINDOW_MS);
    this.#recentBytes += frame.bytes + frame.unaskedBytes;
    this.#lastReplyMs = nowMs;
  }

  /** For when the answers that are owed will never be read. */
  forget(): void {
    this.#unanswered.length = 0;
    this.#unansweredBytes = 0;
  }
}

import { Alarm, type Clock } from "#arcade/clock.ts";
import { LONGEST_PASTE, PASTE_END, PASTE_START } from "#input/parsing/parser.ts";
import { TokenBucket } from "./token-bucket.ts";

/** The longest paste, with room for its marks and for letters of several bytes. */
const MOST_WAITING_BYTES = 2 * LONGEST_PASTE;
const SLICES_PER_SECOND = 10;

const START_MARK = Buffer.from(`\x1b[${PASTE_START}`);
const END_MARK = Buffer.from(`\x1b[${PASTE_END}`);

/** Keeps what a client types to a rate. Keys past it are dropped, but a paste, such as a level file, waits its turn. */
export class InputThrottle {
  readonly #clock: Clock;
  readonly #receive: (bytes: Buffer) => void;
  readonly #bucket: TokenBucket;
  readonly #sliceBytes: number;
  readonly #nextSlice: Alarm;
  #waiting: Buffer = Buffer.alloc(0);
  #isPasting = false;

  constructor(clock: Clock, bytesPerSecond: number, receive: (bytes: Buffer) => void) {
    this.#clock = clock;
    this.#receive = receive;
    this.#bucket = new TokenBucket(clock, bytesPerSecond, bytesPerSecond);
    this.#sliceBytes = Math.ceil(bytesPerSecond / SLICES_PER_SECOND);
    this.#nextSlice = new Alarm(clock, () => this.#passWaiting());
  }

  /** False if the bytes were dropped. */
  take(bytes: Buffer): boolean {
    const isShort = bytes.length < START_MARK.length;
    const start = isShort ? -1 : bytes.lastIndexOf(START_MARK);
    const end = isShort ? -1 : bytes.lastIndexOf(END_MARK);
    const mayWait = this.#isPasting || start >= 0 || this.#waiting.length > 0;
    if (start !== end) this.#isPasting = start > end;
    if (this.#waiting.length === 0 && this.#bucket.spend(bytes.length)) this.#receive(bytes);
    else if (mayWait && this.#waiting.length + bytes.length <= MOST_WAITING_BYTES) {
      this.#waiting = Buffer.concat([this.#waiting, bytes]);
      this.#passWaiting();
    } else return false;
    return true;
  }

  /** The channel has closed, and what it sent is of no use to the next. */
  reset(): void {
    this.#nextSlice.clear();
    this.#waiting = Buffer.alloc(0);
    this.#isPasting = false;
  }

  #passWaiting(): void {
    while (this.#waiting.length > 0) {
      const slice = this.#waiting.subarray(0, this.#sliceBytes);
      if (!this.#bucket.spend(slice.length)) {
        this.#nextSlice.setFor(this.#clock.nowMs() + 1000 / SLICES_PER_SECOND);
        return;
      }
      this.#waiting = this.#waiting.subarray(slice.length);
      this.#receive(slice);
    }
  }
}

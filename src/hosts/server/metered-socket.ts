import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { Alarm, type Clock } from "#arcade/clock.ts";
import type { Limits } from "./limits.ts";
import { TokenBucket } from "./token-bucket.ts";

/** No client gets more than this read in one go, so that its packets cannot hold up a tick. */
const SLICE_BYTES = 1024;
const SLICE_GAP_MS = 2;

/** Each key comes wrapped in a packet many times its size. */
const WIRE_BYTES_PER_INPUT_BYTE = 16;
const BURST_SECONDS = 4;

/** Frames stop long before this. Only the answers to a client that asks and never reads can reach it. */
export const MOST_UNSENT_BYTES: number = 4 * 1024 * 1024;

/** More is not copied into one piece, or every slow reader would hold its own copy of the page's files. */
const MOST_JOINED_BYTES = 16 * 1024;

const NOTHING = Buffer.alloc(0);

export const FLOODED = "That is more than anyone can type. Come back when it has stopped.";

/** What a client may send in all, past which it is dropped. */
export function floodBucket(clock: Clock, { maxInputRate }: Limits): TokenBucket {
  const bytesPerSecond = maxInputRate * WIRE_BYTES_PER_INPUT_BYTE;
  return new TokenBucket(clock, bytesPerSecond, bytesPerSecond * BURST_SECONDS);
}

/** A client's socket as a protocol gets it: read in small slices, and not at all once the client floods it. */
export class MeteredSocket extends Duplex {
  onFlood: () => void = (): void => void this.destroy();
  readonly socket: Socket;
  /** Whether they have left yet or not. */
  bytesWritten = 0;
  readonly #clock: Clock;
  readonly #bucket: TokenBucket;
  readonly #nextSlice: Alarm;
  #unread: Buffer = NOTHING;
  #gathered: Buffer[] = [];
  #gatheredBytes = 0;

  constructor(socket: Socket, clock: Clock, limits: Limits) {
    super();
    this.socket = socket;
    this.#clock = clock;
    this.#bucket = floodBucket(clock, limits);
    this.#nextSlice = new Alarm(clock, () => this.#passSlice());
    socket.on("data", (bytes) => {
      this.#unread = bytes;
      this.#passSlice();
    });
    socket.on("close", () => {
      this.#nextSlice.clear();
      this.destroy();
    });
  }

  /** The bytes that the system has yet to take. */
  get backlog(): number {
    return this.#gatheredBytes + this.socket.writableLength;
  }

  /** Closes once all that was written has left, without waiting for the client to close its side. */
  endThenDestroy(): void {
    this.end(() => this.socket.destroySoon());
  }

  override _read(): void {}

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    this.gather(chunk);
    done();
  }

  override _final(done: () => void): void {
    this.#flush();
    this.socket.end();
    done();
  }

  override _destroy(_error: Error | null, done: () => void): void {
    this.#flush();
    this.socket.destroy();
    done();
  }

  /**
   * What is written in one turn leaves when the turn ends. ssh2 writes a packet in three pieces, each of which would be
   * a TCP segment, and a system call between one game's frame and the next would empty the processor's caches.
   */
  protected gather(chunk: Buffer): void {
    if (this.#gathered.push(chunk) === 1) process.nextTick(() => this.#flush());
    this.#gatheredBytes += chunk.length;
    this.bytesWritten += chunk.length;
  }

  protected pass(slice: Buffer): void {
    if (slice.length > 0) this.push(slice);
  }

  #flush(): void {
    const { socket } = this;
    if (socket.writableLength > MOST_UNSENT_BYTES) socket.destroy();
    else if (socket.writable && this.#gatheredBytes > 0) {
      const chunks = this.#gatheredBytes > MOST_JOINED_BYTES ? this.#gathered : [Buffer.concat(this.#gathered)];
      for (const chunk of chunks) socket.write(chunk);
    }
    this.#gathered = [];
    this.#gatheredBytes = 0;
  }

  #passSlice(): void {
    // Whatever piled up behind a protocol that has paused would be parsed all at once in the end.
    if (this.isPaused() && this.readableLength >= SLICE_BYTES) {
      this.socket.pause();
      this.once("resume", () => this.#passSlice());
      return;
    }
    const unread = this.#unread;
    const slice = unread.length > SLICE_BYTES ? unread.subarray(0, SLICE_BYTES) : unread;
    this.#unread = slice === unread ? NOTHING : unread.subarray(SLICE_BYTES);
    if (!this.#bucket.spend(slice.length)) {
      this.socket.pause();
      this.onFlood();
      return;
    }
    if (slice.length === SLICE_BYTES) {
      this.socket.pause();
      this.#nextSlice.setFor(this.#clock.nowMs() + SLICE_GAP_MS);
    } else this.socket.resume();
    this.pass(slice);
  }
}

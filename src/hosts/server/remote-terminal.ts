import { Alarm, type Clock } from "#arcade/clock.ts";
import type { Session } from "#arcade/session.ts";
import { drawnSize } from "#arcade/terminal/display.ts";
import type { Terminal } from "#arcade/terminal/terminal.ts";
import type { DisplayMode, Size } from "#screen/canvas.ts";
import type { TerminalChannel } from "./channel.ts";
import { InputThrottle } from "./input-throttle.ts";
import type { Limits } from "./limits.ts";
import { TokenBucket } from "./token-bucket.ts";

/** A new size costs a whole frame, so a window that is being dragged is followed only this often. */
const RESIZE_GAP_MS = 200;
/** A whole frame costs by its cells, so a large window is followed less often, once it has changed a few times. */
const RESIZED_CELLS_PER_SECOND = 15_000;
const LARGEST_RESIZES_AT_ONCE = 2;

/** A player's terminal, at the end of whichever connection they have now. */
export class RemoteTerminal implements Terminal {
  readonly isRemote = true;
  readonly framesPerSecond: number = 30;
  readonly largestSize: Size;
  channel: TerminalChannel;
  readonly #clock: Clock;
  readonly #throttle: InputThrottle;
  readonly #resizedCells: TokenBucket;
  readonly #resized: Alarm;
  #size: Size;
  #sizedMs = Number.NEGATIVE_INFINITY;
  #session: Session | null = null;

  constructor(channel: TerminalChannel, clock: Clock, limits: Limits) {
    this.largestSize = { columns: limits.maxColumns, rows: limits.maxRows };
    this.channel = channel;
    this.#size = channel.window.size;
    this.#clock = clock;
    this.#throttle = new InputThrottle(clock, limits.maxInputRate, (bytes) => this.#session?.receive(bytes));
    const mostCells = LARGEST_RESIZES_AT_ONCE * limits.maxColumns * limits.maxRows;
    this.#resizedCells = new TokenBucket(clock, RESIZED_CELLS_PER_SECOND, mostCells);
    this.#resized = new Alarm(clock, () => this.#takeSize());
  }

  get mode(): DisplayMode {
    return this.channel.window.mode;
  }

  get isGone(): boolean {
    return !this.channel.isOpen;
  }

  get term(): string {
    return this.channel.window.term;
  }

  size(): Size {
    return this.#size;
  }

  write(bytes: Uint8Array): void {
    this.channel.write(bytes);
  }

  backlog(): number {
    return this.channel.backlog;
  }

  linkBytes(): number {
    return this.channel.linkBytes;
  }

  /** From now on the session is seen and steered through this channel. The one before must have been closed. */
  attach(session: Session, channel: TerminalChannel): void {
    this.#session = session;
    this.channel = channel;
    this.#size = channel.window.size;
    channel.onData = (bytes): void => {
      if (!this.#throttle.take(bytes)) session.notify("That was more than anyone can type, so some of it was dropped.");
    };
    channel.window.onResize = (): void => {
      if (channel.isOpen && !this.#resized.isSet) this.#resized.setFor(this.#sizedMs + RESIZE_GAP_MS);
    };
    channel.onClose(() => {
      this.#resized.clear();
      this.#throttle.reset();
    });
    this.#warnIfCropped();
  }

  #takeSize(): void {
    const { size } = this.channel.window;
    const { columns, rows } = drawnSize(size, this.largestSize);
    if (!this.#resizedCells.spend(columns * rows)) {
      this.#resized.setFor(this.#clock.nowMs() + RESIZE_GAP_MS);
      return;
    }
    this.#size = size;
    this.#sizedMs = this.#clock.nowMs();
    this.#session?.resize();
    this.#warnIfCropped();
  }

  #warnIfCropped(): void {
    const { columns, rows } = this.largestSize;
    if (this.#size.columns <= columns && this.#size.rows <= rows) return;
    this.#session?.notify(`This server draws ${columns}x${rows} at most. A larger font fills the window.`);
  }
}

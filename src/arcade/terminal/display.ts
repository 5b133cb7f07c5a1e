import { TICKS_PER_SECOND } from "#engine/tick.ts";
import type { ReplyEvent } from "#input/events.ts";
import { Canvas, type DisplayMode, type Size } from "#screen/canvas.ts";
import { capabilitiesOf } from "#screen/encoding/capabilities.ts";
import { Encoder } from "#screen/encoding/encoder.ts";
import { PACKING_VERSION } from "#screen/packing/frame-format.ts";
import { FramePacker } from "#screen/packing/packer.ts";
import { Alarm } from "../clock.ts";
import type { Loop, Painter } from "../loop.ts";
import { newProbeBytes } from "./bandwidth-probe.ts";
import { ByteBudget } from "./byte-budget.ts";
import { Pacer } from "./pacer.ts";
import { PAGE_TERM, type Terminal } from "./terminal.ts";
import { ASK_ATTRIBUTES, ASK_STATUS, ASKED_MODES } from "./terminal-modes.ts";

/** For a terminal that does not say how it is keeping up. */
const UNPACED_FRAMES_PER_SECOND = 30;
const MOST_FRAMES_MADE_UP = 2;
const MOST_BACKLOG_BYTES = 64 * 1024;
const STALLED_RETRY_MS = 500;
const QUIET_LINK_MS = 3000;

/**
 * Packing the whole of a largest picture takes a tick, and keys can ask for that at every tick. This rate is
 * about a fifteenth of the thread, and twice what play needs at that size. A page may run so far ahead of it.
 */
const PACKED_CELLS_PER_MS = 100;
const PACKING_AHEAD_MS = 1000;

/** What a terminal that reports no size is taken to be. */
const USUAL_SIZE: Size = { columns: 80, rows: 24 };
const LARGEST_SIZE: Size = { columns: 1000, rows: 400 };

const STATUS_QUERY = Buffer.from(ASK_STATUS);

/** How much of a window of this size is drawn on. */
export function drawnSize({ columns, rows }: Size, largest: Size = LARGEST_SIZE): Size {
  return {
    columns: Math.min(columns || USUAL_SIZE.columns, largest.columns),
    rows: Math.min(rows || USUAL_SIZE.rows, largest.rows),
  };
}

export interface FrameSource {
  /** The canvas may hold the last frame. */
  draw(canvas: Canvas): void;
  /** The terminal has stopped answering. */
  interrupt(): void;
  fail(error: unknown): void;
}

/** Keeps a terminal showing a picture: one write a frame, and no more frames than the link has room for. */
export class Display implements Painter {
  readonly #terminal: Terminal;
  readonly #loop: Loop;
  readonly #source: FrameSource;
  readonly #encoder = new Encoder();
  #packer: FramePacker | null = null;
  readonly #budget = new ByteBudget();
  #pacer = new Pacer();
  readonly #retry: Alarm;
  #known: { term: string; version?: string; attributes?: readonly number[]; modes: number[] } = { term: "", modes: [] };
  #canvas: Canvas | null = null;
  /** Painted, and yet to be sent. It ends in a status query. */
  #frame: Uint8Array | null = null;
  #nextFrame = Number.NEGATIVE_INFINITY;
  /** When the packing done so far would end, at the rate that is allowed. */
  #packedUntilMs = 0;
  #isOn = false;
  #isStale = false;
  #hasPinged = false;
  #hasPad = false;

  constructor(terminal: Terminal, loop: Loop, source: FrameSource) {
    this.#terminal = terminal;
    this.#loop = loop;
    this.#source = source;
    this.#retry = new Alarm(loop.clock, () => this.#ping());
  }

  get size(): Size {
    return drawnSize(this.#terminal.size(), this.#terminal.largestSize);
  }

  /** Assumes nothing: a player who comes back may do so in another terminal, on another link. */
  turnOn(): void {
    this.#isOn = true;
    this.#hasPad = false;
    this.#pacer = new Pacer();
    this.#known = { term: this.#terminal.term, modes: [] };
    this.#encoder.capabilities = capabilitiesOf({});
    this.#packer = this.#terminal.mode.packing === PACKING_VERSION ? new FramePacker() : null;
    this.#timeRoundTrip();
    this.forgetScreen();
    this.hurry();
  }

  turnOff(): void {
    this.#isOn = false;
    this.#frame = null;
    this.#retry.clear();
  }

  /** The picture may have changed. */
  redraw(): void {
    this.#isStale = true;
    if (this.#isOn) this.#loop.paintSoon(this);
  }

  /** What the terminal shows is no longer known. */
  forgetScreen(): void {
    this.#canvas = null;
    (this.#packer ?? this.#encoder).invalidate();
  }

  /** Lets the next frame out whatever the rate, to answer a key. */
  hurry(): void {
    this.#nextFrame = Number.NEGATIVE_INFINITY;
  }

  onReply(reply: ReplyEvent, nowMs: number): void {
    if (reply.to === "status") this.#onStatusReply(nowMs);
    else if (reply.to === "attributes" && this.#hasPinged) {
      this.#hasPinged = false;
      this.#pacer.forget();
    } else if (reply.to === "pad") this.#hasPad = reply.isInUse;
    else this.#updateCapabilities(reply);
    if (this.#isStale) this.redraw();
  }

  #onStatusReply(nowMs: number): void {
    this.#pacer.answered(nowMs);
    // Packed, the full picture fits any link that could load the page.
    if (this.#terminal.term === PAGE_TERM) return;
    if (!this.#isOn || !this.#terminal.isRemote || !this.#pacer.wantsProbe(nowMs)) return;
    this.#hasPinged = false;
    this.#timeRoundTrip();
    this.#pacer.asked(this.#write(Buffer.from(newProbeBytes() + ASK_STATUS)), nowMs, true);
    this.#encoder.forgetCursor();
  }

  #timeRoundTrip(): void {
    this.#pacer.asked(0, this.#loop.clock.nowMs());
    this.#terminal.write(STATUS_QUERY);
  }

  #updateCapabilities(reply: ReplyEvent): void {
    const known = this.#known;
    if (reply.to === "version") known.version = reply.version;
    if (reply.to === "attributes") known.attributes = reply.attributes;
    if (reply.to === "mode" && reply.supported) {
      known.modes = ASKED_MODES.filter((mode) => mode === reply.mode || known.modes.includes(mode));
    }
    this.#encoder.capabilities = capabilitiesOf(known);
  }

  paint(nowMs: number): boolean {
    if (!this.#isOn) return true;
    if (this.#frame || this.#frameDue() < this.#nextFrame) return false;
    if (!this.#pacer.hasRoom || this.#terminal.backlog() > MOST_BACKLOG_BYTES) {
      if (!this.#retry.isSet) this.#retry.setFor(nowMs + STALLED_RETRY_MS);
      return true;
    }
    if (nowMs < this.#packedUntilMs - PACKING_AHEAD_MS) return false;
    this.#retry.clear();
    this.#hasPinged = false;
    this.#isStale = false;
    const mode = this.#mode();
    const drawn = this.#canvas?.mode;
    if (!this.#canvas || drawn?.isLowBandwidth !== mode.isLowBandwidth || drawn?.hasPad !== mode.hasPad)
      this.#canvas = new Canvas(this.size, mode);
    this.#canvas.decoration = this.#budget.decoration;
    this.#source.draw(this.#canvas);
    // Scrolling would push cells out past the picture's edge, where nothing ever paints over them.
    if (this.#canvas.columns < this.#terminal.size().columns) this.#canvas.camera = undefined;
    this.#encode(this.#canvas, nowMs);
    this.#terminal.record?.(this.#canvas);
    return true;
  }

  send(nowMs: number): void {
    const frame = this.#frame;
    this.#frame = null;
    if (!frame?.length) return;
    const bytes = frame.length - ASK_STATUS.length;
    if (this.#pacer.wouldAsk(bytes, nowMs)) this.#pacer.asked(this.#write(frame), nowMs);
    else this.#pacer.sentUnasked(this.#write(frame.subarray(0, bytes)));
  }

  fail(error: unknown): void {
    this.#source.fail(error);
  }

  /** 256 colours take about half the bytes. */
  #mode(): DisplayMode {
    const mode = this.#hasPad ? { ...this.#terminal.mode, hasPad: true } : this.#terminal.mode;
    if (!this.#terminal.isRemote || !this.#pacer.isLowBandwidth) return mode;
    return { ...mode, depth: mode.depth === "24-bit" ? "256" : mode.depth, isLowBandwidth: true };
  }

  /** All displays of one rate count alike, and so paint on the same ticks, while the code that does it is in the cache. */
  #frameDue(): number {
    const limit = this.#pacer.hasAnswered ? Number.POSITIVE_INFINITY : UNPACED_FRAMES_PER_SECOND;
    return Math.floor((this.#loop.ticks * Math.min(this.#terminal.framesPerSecond, limit)) / TICKS_PER_SECOND);
  }

  #encode(canvas: Canvas, nowMs: number): void {
    const due = this.#frameDue();
    // Counting on from the frame that was owed keeps the rate on a busy server.
    this.#nextFrame = (due - this.#nextFrame < MOST_FRAMES_MADE_UP ? this.#nextFrame : due) + 1;
    this.#frame = (this.#packer ?? this.#encoder).encode(canvas, ASK_STATUS);
    if (!this.#packer) return;
    this.#budget.spend(this.#frame.length, nowMs);
    if (this.#frame.length > 0)
      this.#packedUntilMs = Math.max(this.#packedUntilMs, nowMs) + this.#packer.guessedCells / PACKED_CELLS_PER_MS;
  }

  /** Returns what the bytes cost the link: compression shrinks some frames far more than others. */
  #write(bytes: Uint8Array): number {
    const terminal = this.#terminal;
    const before = terminal.linkBytes?.() ?? 0;
    terminal.write(bytes);
    return (terminal.linkBytes?.() ?? 0) - before || bytes.length;
  }

  /** One lost reply would stop the picture for good. The answer to another kind of query shows that none is on its way. */
  #ping(): void {
    const silenceMs = this.#pacer.silenceMs(this.#loop.clock.nowMs());
    if (silenceMs >= QUIET_LINK_MS) this.#source.interrupt();
    if (silenceMs >= STALLED_RETRY_MS && this.#terminal.backlog() === 0) {
      this.#hasPinged = true;
      this.#terminal.write(Buffer.from(ASK_ATTRIBUTES));
    }
    this.#retry.setFor(this.#loop.clock.nowMs() + STALLED_RETRY_MS);
    this.redraw();
  }
}

import type { Canvas, ScrollHint } from "../canvas.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { type Capabilities, capabilitiesOf } from "./capabilities.ts";
import { CellWriter, type TerminalState } from "./cell-writer.ts";
import { Cursor } from "./cursor.ts";
import { Pen } from "./pen.ts";
import { ScreenCopy } from "./screen-copy.ts";
import { followCamera } from "./scroll.ts";

const NOTHING = new Uint8Array(0);

/**
 * Turns each canvas into the bytes that bring a terminal to it from the canvas before. The terminal must have
 * autowrap off. A frame leaves colours set, but no link, margin or mode.
 */
export class Encoder {
  private readonly terminal: TerminalState;
  private writer: CellWriter | undefined;
  private cameraColumn = 0;
  private cameraRow = 0;

  constructor(capabilities: Capabilities = capabilitiesOf({})) {
    const output = new ByteBuffer();
    this.terminal = { output, cursor: new Cursor(output), pen: new Pen(output), capabilities };
  }

  get capabilities(): Capabilities {
    return this.terminal.capabilities;
  }

  set capabilities(capabilities: Capabilities) {
    const changesLinks = capabilities.takesLinks !== this.capabilities.takesLinks && this.terminal.pen.links.length > 0;
    if (changesLinks) this.invalidate();
    this.terminal.capabilities = capabilities;
  }

  /** Makes the next frame paint every cell. Call it after a resize, or when anything else has written. */
  invalidate(): void {
    this.writer = undefined;
  }

  /** Call it when something else has moved the cursor, and done no more. */
  forgetCursor(): void {
    this.terminal.cursor.forget();
  }

  /** The bytes are the caller's to keep. There are none when nothing has changed, and otherwise they end in `tail`. */
  encode(canvas: Canvas, tail = ""): Uint8Array {
    const { output, cursor, pen, capabilities } = this.terminal;
    cursor.tabsDown = capabilities.tabsDown;
    if (capabilities.synchronises) output.ascii("\x1b[?2026h");
    const start = output.length;
    const writer = this.writer?.screen.fits(canvas) ? this.writer : this.startAfresh(canvas);
    updateLinks(pen, writer.screen, canvas.links);
    if (canvas.camera) this.follow(writer.screen, canvas, canvas.camera);
    writer.paintChanges(canvas);
    pen.endLink();
    if (output.length === start) {
      output.length = 0;
      return NOTHING;
    }
    if (capabilities.synchronises) output.ascii("\x1b[?2026l");
    output.ascii(tail);
    return output.take();
  }

  private startAfresh(canvas: Canvas): CellWriter {
    const { pen, cursor } = this.terminal;
    pen.depth = canvas.mode.depth;
    pen.reset();
    cursor.forget();
    this.writer = new CellWriter(this.terminal, new ScreenCopy(canvas));
    return this.writer;
  }

  private follow(shown: ScreenCopy, canvas: Canvas, { area, column, row }: ScrollHint): void {
    followCamera(this.terminal, shown, canvas, { area, right: column - this.cameraColumn, down: row - this.cameraRow });
    this.cameraColumn = column;
    this.cameraRow = row;
  }
}

/** Cells hold only a link's number, so when the addresses change, every linked cell must be written again. */
function updateLinks(pen: Pen, shown: ScreenCopy, links: readonly string[]): void {
  if (links.length === pen.links.length && links.every((link, index) => link === pen.links[index])) return;
  pen.links = [...links];
  shown.forgetLinks();
}

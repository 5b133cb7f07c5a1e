import { type Area, Canvas, LINK_SHIFT, type ScrollHint } from "../canvas.ts";
import { ByteBuffer } from "./byte-buffer.ts";
import { type Capabilities, capabilitiesOf } from "./capabilities.ts";
import { CellWriter, type TerminalState } from "./cell-writer.ts";
import { Cursor } from "./cursor.ts";
import { Pen } from "./pen.ts";
import { quantise, quantiseChanges } from "./quantise.ts";
import { repaintCost, scrollColumns, scrollRows } from "./scroll.ts";
import { STYLE_SHIFT, TerminalCells, UNKNOWN } from "./terminal-cells.ts";

const NOTHING = new Uint8Array(0);

/** What the encoder keeps for as long as the size and the display mode stay the same. */
interface Buffers {
  /** A copy of the last canvas. */
  readonly drawn: Canvas;
  readonly shown: TerminalCells;
  readonly wanted: TerminalCells;
  readonly scrolled: TerminalCells;
  readonly writer: CellWriter;
  links: readonly string[];
}

/**
 * Turns each canvas into the bytes that bring a terminal to it from the canvas before. The terminal must have
 * autowrap off. A frame leaves colours set, but no link, margin or mode.
 */
export class Encoder {
  private readonly terminal: TerminalState;
  private buffers: Buffers | undefined;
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
    const changesLinks =
      capabilities.takesLinks !== this.capabilities.takesLinks && Boolean(this.buffers?.links.length);
    if (changesLinks) this.invalidate();
    this.terminal.capabilities = capabilities;
  }

  /** Makes the next frame paint every cell. Call it after a resize, or when anything else has written. */
  invalidate(): void {
    this.buffers = undefined;
  }

  /** Call it when something else has moved the cursor, and done no more. */
  forgetCursor(): void {
    this.terminal.cursor.forget();
  }

  /** The bytes are the caller's to keep. There are none when nothing has changed, and otherwise they end in `tail`. */
  encode(canvas: Canvas, tail = ""): Uint8Array {
    const { output, pen, capabilities } = this.terminal;
    if (capabilities.synchronises) output.ascii("\x1b[?2026h");
    const start = output.length;
    const buffers = this.buffers && fits(this.buffers.drawn, canvas) ? this.buffers : this.startAfresh(canvas);
    quantiseChanges(buffers.drawn, canvas, buffers.wanted, this.cellsMoved(canvas));
    updateLinks(buffers, canvas.links);
    pen.links = buffers.links;
    buffers.writer.paintOver(
      canvas.camera ? this.follow(buffers, canvas.camera) : buffers.shown,
      canvas.mode.isMetered,
    );
    buffers.shown.copyFrom(buffers.wanted);
    pen.endLink();
    if (output.length === start) {
      output.length = 0;
      return NOTHING;
    }
    if (capabilities.synchronises) output.ascii("\x1b[?2026l");
    output.ascii(tail);
    return output.take();
  }

  private startAfresh(canvas: Canvas): Buffers {
    const { pen, cursor } = this.terminal;
    pen.depth = canvas.mode.depth;
    pen.reset();
    cursor.forget();
    const wanted = new TerminalCells(canvas);
    const writer = new CellWriter(this.terminal, wanted);
    const shown = new TerminalCells(canvas);
    // The terminal could be showing anything.
    shown.mayHoldWide = true;
    const drawn = new Canvas(canvas, canvas.mode);
    quantise(drawn, wanted, true);
    this.buffers = { drawn, shown, wanted, scrolled: new TerminalCells(canvas), writer, links: [] };
    return this.buffers;
  }

  /** How much further on, counting cells row by row, the camera's view was in the last frame. */
  private cellsMoved({ camera, columns }: Canvas): number {
    return camera ? (camera.row - this.cameraRow) * columns + camera.column - this.cameraColumn : 0;
  }

  /** Scrolls after the camera if that is cheaper than painting, and returns what the terminal then shows. */
  private follow({ shown, wanted, scrolled }: Buffers, { area, column, row }: ScrollHint): TerminalCells {
    const { output, cursor, pen, capabilities } = this.terminal;
    const right = column - this.cameraColumn;
    const down = row - this.cameraRow;
    this.cameraColumn = column;
    this.cameraRow = row;
    if (!capabilities.scrolls || !canScroll(shown, area, right, down)) return shown;
    const start = output.length;
    const { ink, paper, style } = pen;
    scrolled.copyFrom(shown);
    if (down !== 0) scrollRows(this.terminal, scrolled, area, down);
    if (right !== 0) scrollColumns(this.terminal, scrolled, wanted, area, right);
    const cost = output.length - start + repaintCost(scrolled, wanted);
    if (cost < repaintCost(shown, wanted, cost)) return scrolled;
    output.length = start;
    pen.ink = ink;
    pen.paper = paper;
    pen.style = style;
    cursor.forget();
    return shown;
  }
}

function fits({ columns, rows, mode }: Canvas, canvas: Canvas): boolean {
  const isSameSize = columns === canvas.columns && rows === canvas.rows;
  return isSameSize && mode.depth === canvas.mode.depth && mode.ascii === canvas.mode.ascii;
}

function canScroll({ columns, rows }: TerminalCells, area: Area, right: number, down: number): boolean {
  const isInside =
    area.left >= 0 && area.top >= 0 && area.left + area.columns <= columns && area.top + area.rows <= rows;
  const isNear = Math.abs(right) * 2 <= area.columns && Math.abs(down) < area.rows;
  return (right !== 0 || down !== 0) && Number.isInteger(right) && Number.isInteger(down) && isInside && isNear;
}

/** Cells hold only a link's number, so when the addresses change, every linked cell must be written again. */
function updateLinks(buffers: Buffers, links: readonly string[]): void {
  if (links.length === buffers.links.length && links.every((link, index) => link === buffers.links[index])) return;
  buffers.links = [...links];
  const { marks } = buffers.shown;
  marks.forEach((mark, cell) => {
    if (mark >>> (STYLE_SHIFT + LINK_SHIFT)) marks[cell] = UNKNOWN;
  });
}

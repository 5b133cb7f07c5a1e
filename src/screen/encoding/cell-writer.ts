import { BOLD, type Canvas, INVERSE, SPACE, UNDERLINE, WIDE, WIDE_TAIL } from "../canvas.ts";
import { type ByteBuffer, commandLength } from "./byte-buffer.ts";
import type { Capabilities } from "./capabilities.ts";
import type { Cursor } from "./cursor.ts";
import { PaintOrder } from "./paint-order.ts";
import type { Pen } from "./pen.ts";
import type { ScreenCopy } from "./screen-copy.ts";
import { GLYPH_MASK, NO_COLOUR, STYLE_SHIFT } from "./terminal-cells.ts";

/** The terminal, as the encoder knows it. */
export interface TerminalState {
  readonly output: ByteBuffer;
  readonly cursor: Cursor;
  readonly pen: Pen;
  capabilities: Capabilities;
}

/** Up to this many cells, writing over a gap is no dearer than moving across it. */
const LONGEST_BRIDGE = 3;
/** An erase leaves the cursor behind, so it must also pay for a move. */
const SHORTEST_ERASE = 10;

/** Writes the cells in which a canvas differs from what the terminal shows. */
export class CellWriter {
  readonly screen: ScreenCopy;
  private readonly terminal: TerminalState;
  private isDue: Uint8Array = new Uint8Array(0);

  constructor(terminal: TerminalState, screen: ScreenCopy) {
    this.terminal = terminal;
    this.screen = screen;
  }

  paintChanges(canvas: Canvas): void {
    const { screen } = this;
    const { pen } = this.terminal;
    // Going paper by paper takes fewer bytes, but left to right compresses better, which suits a metered link. And
    // terminals agree on what becomes of a half-covered wide character only when it is covered from the left.
    const byPaper = (pen.depth === "24-bit" || pen.depth === "256") && !canvas.mode.isMetered && !screen.mayHoldWide;
    const order = PaintOrder.withRoomFor(screen.marks.length);
    const count = screen.update(canvas, order.changes);
    this.isDue = order.isDue;
    if (count > 0) order.paint(screen, count, byPaper, pen, this);
  }

  /** Paints a cell that is still due, and with it any run of its like. */
  paint(cell: number): void {
    if (!this.isDue[cell]) return;
    const { screen } = this;
    const { output, cursor, pen, capabilities } = this.terminal;
    const mark = screen.marks[cell] ?? SPACE;
    const glyph = mark & GLYPH_MASK;
    if (glyph === WIDE_TAIL) {
      this.isDue[cell] = 0;
      return;
    }
    const row = (cell / screen.columns) | 0;
    const column = cell - row * screen.columns;
    this.bridgeTo(cell, column, row);
    cursor.moveTo(column, row);
    const style = mark === SPACE ? pen.style & BOLD : mark >>> STYLE_SHIFT;
    const shownStyle = capabilities.takesLinks ? style : style & (BOLD | UNDERLINE | INVERSE);
    pen.set(screen.inks[cell] ?? NO_COLOUR, screen.papers[cell] ?? NO_COLOUR, shownStyle);
    const run = glyph < 0x7f ? this.claimRun(cell, screen.columns - column) : 1;
    this.isDue[cell] = 0;
    const canErase = capabilities.erasesInColour && mark === SPACE;
    if (canErase && run > 3 && column + run === screen.columns) output.ascii("\x1b[K");
    else if (canErase && run >= SHORTEST_ERASE && !capabilities.repeats) output.command(run, "X");
    else this.write(glyph, run);
  }

  private write(glyph: number, count: number): void {
    const { output, cursor, capabilities } = this.terminal;
    output.glyph(glyph & ~WIDE);
    if (capabilities.repeats && count - 1 > commandLength(count - 1)) output.command(count - 1, "b");
    else for (let written = 1; written < count; written++) output.byte(glyph);
    cursor.advance(glyph & WIDE ? 2 : count, this.screen.columns);
  }

  /** Counts like cells from this one up to the last that is due, and takes them off the list. */
  private claimRun(first: number, room: number): number {
    const { screen, isDue } = this;
    let run = 1;
    for (let offset = 1; offset < room && offset - run <= LONGEST_BRIDGE; offset++) {
      if (!screen.areAlike(first + offset, first)) break;
      if (isDue[first + offset]) run = offset + 1;
      isDue[first + offset] = 0;
    }
    // In xterm a block's last pixels can spill into the next cell, where they would stay once the block has gone.
    const wipesSpill = screen.marks[first] === SPACE && run < room && screen.areAlike(first + run, first);
    return wipesSpill ? run + 1 : run;
  }

  /** Reaches a cell just ahead of the cursor by writing what lies between, if the pen can do so as it is. */
  private bridgeTo(cell: number, column: number, row: number): void {
    const { cursor } = this.terminal;
    const gap = column - cursor.column;
    if (row !== cursor.row || gap < 1 || gap > LONGEST_BRIDGE) return;
    for (let between = cell - gap; between < cell; between++) if (!this.suitsPen(between)) return;
    for (let between = cell - gap; between < cell; between++) {
      this.write((this.screen.marks[between] ?? SPACE) & GLYPH_MASK, 1);
      this.isDue[between] = 0;
    }
  }

  private suitsPen(cell: number): boolean {
    const { pen } = this.terminal;
    const mark = this.screen.marks[cell] ?? SPACE;
    const glyph = mark & GLYPH_MASK;
    if (this.screen.papers[cell] !== pen.paper) return false;
    if (mark === SPACE) return pen.style <= BOLD;
    return glyph >= SPACE && glyph < 0x7f && this.screen.inks[cell] === pen.ink && mark >>> STYLE_SHIFT === pen.style;
  }
}

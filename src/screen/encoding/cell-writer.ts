import { LOWER_HALF, otherHalf, UPPER_HALF } from "../blocks.ts";
import { BOLD, INVERSE, PLAIN, SPACE, UNDERLINE, WIDE, WIDE_TAIL } from "../canvas.ts";
import { type ByteBuffer, commandLength } from "./byte-buffer.ts";
import type { Capabilities } from "./capabilities.ts";
import { ColourChains, END } from "./colour-chains.ts";
import type { Cursor } from "./cursor.ts";
import type { Pen } from "./pen.ts";
import { GLYPH_MASK, NO_COLOUR, STYLE_SHIFT, type TerminalCells } from "./terminal-cells.ts";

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

/** Writes the cells in which `wanted` differs from what the terminal shows. */
export class CellWriter {
  private readonly terminal: TerminalState;
  private readonly wanted: TerminalCells;
  private readonly changes: Int32Array;
  private readonly isDue: Uint8Array;
  private readonly chains: ColourChains;

  constructor(terminal: TerminalState, wanted: TerminalCells) {
    this.terminal = terminal;
    this.wanted = wanted;
    this.changes = new Int32Array(wanted.marks.length);
    this.isDue = new Uint8Array(wanted.marks.length);
    this.chains = new ColourChains(wanted.marks.length);
  }

  /** Cells go by colour, which is shortest, or `inRows`, which compresses best: a thing that moves repeats its bytes. */
  paintOver(shown: TerminalCells, inRows = false): void {
    const { wanted, changes, isDue } = this;
    let count = 0;
    const end = isDue.length;
    let next = wanted.nextDifference(shown, 0, 0, end);
    while (next < end) {
      isDue[next] = 1;
      changes[count++] = next;
      next = wanted.nextDifference(shown, 0, next + 1, end);
    }
    const { depth } = this.terminal.pen;
    // Terminals agree on what becomes of a half-covered wide character only when it is covered from the left.
    const byColour = !inRows && (depth === "24-bit" || depth === "256") && !shown.mayHoldWide && count > 0;
    if (byColour) this.chains.link(wanted, changes, count);
    for (let index = 0; index < count; index++) {
      const cell = changes[index] ?? 0;
      if (!isDue[cell]) continue;
      if (byColour) this.paintAllOnPaperOf(cell);
      else this.paint(cell);
    }
  }

  private paintAllOnPaperOf(first: number): void {
    const { samePaper, sameColours } = this.chains;
    for (let start = first; start !== END; start = samePaper[start] ?? END) {
      if (!this.isDue[start]) continue;
      for (let cell = start; cell !== END; cell = sameColours[cell] ?? END) {
        if (this.isDue[cell]) this.paint(cell);
      }
    }
  }

  /** Paints a cell, and with it any run of its like. */
  private paint(cell: number): void {
    const { wanted } = this;
    const { output, cursor, capabilities } = this.terminal;
    if (((wanted.marks[cell] ?? SPACE) & GLYPH_MASK) === WIDE_TAIL) {
      this.isDue[cell] = 0;
      return;
    }
    const row = (cell / wanted.columns) | 0;
    const column = cell - row * wanted.columns;
    this.bridgeTo(cell, column, row);
    cursor.moveTo(column, row);
    const glyph = this.setPenFor(cell);
    const run = glyph < 0x7f ? this.claimRun(cell, wanted.columns - column) : 1;
    this.isDue[cell] = 0;
    const canErase = capabilities.erasesInColour && wanted.marks[cell] === SPACE;
    if (canErase && run > 3 && column + run === wanted.columns) output.ascii("\x1b[K");
    else if (canErase && run >= SHORTEST_ERASE && !capabilities.repeats) output.command(run, "X");
    else this.write(glyph, run);
  }

  private write(glyph: number, count: number): void {
    const { output, cursor, capabilities } = this.terminal;
    output.glyph(glyph & ~WIDE);
    if (capabilities.repeats && count - 1 > commandLength(count - 1)) output.command(count - 1, "b");
    else for (let written = 1; written < count; written++) output.byte(glyph);
    cursor.advance(glyph & WIDE ? 2 : count, this.wanted.columns);
  }

  /** Sets the pen for a cell, and returns the glyph to write with it. */
  private setPenFor(cell: number): number {
    const { pen, capabilities } = this.terminal;
    const mark = this.wanted.marks[cell] ?? SPACE;
    const ink = this.wanted.inks[cell] ?? NO_COLOUR;
    const paper = this.wanted.papers[cell] ?? NO_COLOUR;
    const isSwappable = capabilities.hasExactBlocks && (mark === UPPER_HALF || mark === LOWER_HALF) && ink !== paper;
    if (isSwappable && (pen.ink === paper || pen.paper === ink)) {
      pen.set(paper, ink, PLAIN);
      return otherHalf(mark);
    }
    const style = mark === SPACE ? pen.style & BOLD : mark >>> STYLE_SHIFT;
    pen.set(ink, paper, capabilities.takesLinks ? style : style & (BOLD | UNDERLINE | INVERSE));
    return mark & GLYPH_MASK;
  }

  /** Counts like cells from this one up to the last that is due, and takes them off the list. */
  private claimRun(first: number, room: number): number {
    const { wanted, isDue } = this;
    const longestGap = this.terminal.capabilities.repeats ? room : LONGEST_BRIDGE;
    let run = 1;
    for (let offset = 1; offset < room && offset - run <= longestGap; offset++) {
      if (!wanted.matches(first + offset, wanted, first)) break;
      if (isDue[first + offset]) run = offset + 1;
      isDue[first + offset] = 0;
    }
    return run;
  }

  /** Reaches a cell just ahead of the cursor by writing what lies between, if the pen can do so as it is. */
  private bridgeTo(cell: number, column: number, row: number): void {
    const { cursor } = this.terminal;
    const gap = column - cursor.column;
    if (row !== cursor.row || gap < 1 || gap > LONGEST_BRIDGE) return;
    for (let between = cell - gap; between < cell; between++) if (!this.suitsPen(between)) return;
    for (let between = cell - gap; between < cell; between++) {
      this.write((this.wanted.marks[between] ?? SPACE) & GLYPH_MASK, 1);
      this.isDue[between] = 0;
    }
  }

  private suitsPen(cell: number): boolean {
    const { pen } = this.terminal;
    const mark = this.wanted.marks[cell] ?? SPACE;
    const glyph = mark & GLYPH_MASK;
    if (this.wanted.papers[cell] !== pen.paper) return false;
    if (mark === SPACE) return pen.style <= BOLD;
    return glyph >= SPACE && glyph < 0x7f && this.wanted.inks[cell] === pen.ink && mark >>> STYLE_SHIFT === pen.style;
  }
}

import type { Size } from "../canvas.ts";

/** A mark is a glyph, with the cell's style above it. */
export const STYLE_SHIFT = 22;
export const GLYPH_MASK: number = (1 << STYLE_SHIFT) - 1;
/** The mark of a cell that could be showing anything. */
export const UNKNOWN = -1;
/** The ink of a cell that shows none, and both colours on a terminal that has none. */
export const NO_COLOUR = -1;

/** Cells as a terminal holds them. Ink (foreground) and paper (background) are in the terminal's own numbers. */
export class TerminalCells implements Size {
  readonly columns: number;
  readonly rows: number;
  readonly marks: Int32Array;
  readonly inks: Int32Array;
  readonly papers: Int32Array;
  /** False only if no cell holds a wide character. */
  mayHoldWide = false;

  constructor({ columns, rows }: Size) {
    this.columns = columns;
    this.rows = rows;
    this.marks = new Int32Array(columns * rows).fill(UNKNOWN);
    this.inks = new Int32Array(columns * rows);
    this.papers = new Int32Array(columns * rows);
  }

  set(cell: number, mark: number, ink: number, paper: number): void {
    this.marks[cell] = mark;
    this.inks[cell] = ink;
    this.papers[cell] = paper;
  }

  areAlike(cell: number, otherCell: number): boolean {
    return (
      this.marks[cell] === this.marks[otherCell] &&
      this.papers[cell] === this.papers[otherCell] &&
      this.inks[cell] === this.inks[otherCell]
    );
  }
}

import { Canvas, LINK_SHIFT, SPACE, WIDE, WIDE_TAIL } from "../canvas.ts";
import { quantiseCell } from "./quantise.ts";
import { NO_COLOUR, STYLE_SHIFT, TerminalCells, UNKNOWN } from "./terminal-cells.ts";

/** A glyph that no canvas holds. */
const NO_GLYPH = 0x110000;
/** Roughly the bytes that it takes to start on a run of like cells. */
const RUN_COST = 9;
const NO_LIMIT = 0x3fffffff;

/**
 * What the terminal shows. Each cell remembers the canvas's cell from which it was quantised, so that a frame takes one
 * pass over those sources, and touches the rest only where the picture has changed.
 */
export class ScreenCopy extends TerminalCells {
  /** The terminal could be showing anything at first. */
  override mayHoldWide = true;
  private readonly sources: Canvas;

  constructor(canvas: Canvas) {
    super(canvas);
    this.sources = new Canvas(canvas, canvas.mode);
    this.sources.glyphs.fill(NO_GLYPH);
  }

  /** Whether it can take on this canvas's picture. */
  fits({ columns, rows, mode }: Canvas): boolean {
    const { depth, ascii } = this.sources.mode;
    return columns === this.columns && rows === this.rows && mode.depth === depth && mode.ascii === ascii;
  }

  /** Takes on a canvas's picture. Lists the cells that now look different, in reading order, and returns how many. */
  update(canvas: Canvas, changes: Int32Array): number {
    const { marks, inks, papers, sources } = this;
    const differences = canvas.listDifferences(sources, changes);
    let count = 0;
    this.mayHoldWide = false;
    for (let index = 0; index < differences; index++) {
      const cell = changes[index] ?? 0;
      const glyph = canvas.glyphs[cell] ?? SPACE;
      // How half of a wide character shows depends on its neighbour, so it is quantised in every frame.
      sources.glyphs[cell] = glyph === WIDE_TAIL || glyph & WIDE ? NO_GLYPH : glyph;
      sources.foregrounds[cell] = canvas.foregrounds[cell] ?? 0;
      sources.backgrounds[cell] = canvas.backgrounds[cell] ?? 0;
      sources.styles[cell] = canvas.styles[cell] ?? 0;
      const mark = marks[cell];
      const ink = inks[cell];
      const paper = papers[cell];
      quantiseCell(canvas, this, cell, true);
      if (marks[cell] !== mark || inks[cell] !== ink || papers[cell] !== paper) changes[count++] = cell;
    }
    return count;
  }

  /**
   * Roughly the bytes to paint a canvas from `first` to `end`, were the cells `offset` further on brought under it.
   * Counting stops once they pass `limit`.
   */
  repaintCost(canvas: Canvas, first: number, end: number, offset: number, limit: number = NO_LIMIT): number {
    const { glyphs, foregrounds, backgrounds } = canvas;
    const { glyphs: oldGlyphs, foregrounds: oldForegrounds, backgrounds: oldBackgrounds } = this.sources;
    let cost = 0;
    let last = -2;
    for (let cell = first; cell < end && cost <= limit; cell++) {
      const old = cell + offset;
      const hasSameColours = backgrounds[cell] === oldBackgrounds[old] && foregrounds[cell] === oldForegrounds[old];
      if (hasSameColours && glyphs[cell] === oldGlyphs[old]) continue;
      const goesOn = last === cell - 1 && backgrounds[cell] === backgrounds[last];
      cost += (goesOn ? 0 : RUN_COST) + (glyphs[cell] === SPACE ? 1 : 2);
      last = cell;
    }
    return cost;
  }

  moveCells(to: number, from: number, count: number): void {
    const { glyphs, foregrounds, backgrounds, styles } = this.sources;
    for (const layer of [this.marks, this.inks, this.papers, glyphs, foregrounds, backgrounds, styles]) {
      layer.copyWithin(to, from, from + count);
    }
  }

  /** The terminal has blanked these cells: to a paper, or else to who knows what. */
  erase(first: number, count: number, paper?: number): void {
    for (let cell = first; cell < first + count; cell++) {
      this.set(cell, paper === undefined ? UNKNOWN : SPACE, NO_COLOUR, paper ?? NO_COLOUR);
      this.sources.glyphs[cell] = NO_GLYPH;
    }
  }

  forgetLinks(): void {
    this.marks.forEach((mark, cell) => {
      if (mark >>> (STYLE_SHIFT + LINK_SHIFT)) this.erase(cell, 1);
    });
  }

  /** An unknown cell counts, since it may be wide. */
  holdsWide(top: number, rows: number): boolean {
    if (!this.mayHoldWide) return false;
    for (let cell = top * this.columns; cell < (top + rows) * this.columns; cell++) {
      if ((this.marks[cell] ?? UNKNOWN) & WIDE) return true;
    }
    return false;
  }
}

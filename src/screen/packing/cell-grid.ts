import { FULL_BLOCK, LOWER_HALF, UPPER_HALF } from "../blocks.ts";
import { BOLD, type Canvas, PLAIN, type Scroll, type Size, SPACE } from "../canvas.ts";

/** A cell is four numbers: its glyph with its style, its background, its foreground, and when it last changed. */
export const MARK = 0;
export const UPPER = 1;
export const LOWER = 2;
export const CHANGED_FRAME = 3;
export const CELL = 4;

/** Spaces and blocks all have this mark, and their colours are two pixels, so that a picture has only one spelling. */
export const PIXELS: number = LOWER_HALF;
const GLYPH_BITS = 22;

/** A picture as it is now and as it was a frame before. An empty border gives every cell all its neighbours. */
export class CellGrid {
  readonly size: Size;
  /** From a cell to the one below it. */
  readonly pitch: number;
  readonly now: Int32Array;
  readonly before: Int32Array;

  constructor({ columns, rows }: Size) {
    this.size = { columns, rows };
    this.pitch = (columns + 2) * CELL;
    this.now = new Int32Array((rows + 2) * this.pitch);
    this.before = new Int32Array(this.now.length);
  }

  indexOf(column: number, row: number): number {
    return (row + 1) * this.pitch + (column + 1) * CELL;
  }

  /** Makes both pictures the last one, scrolled. What comes into view keeps the cells that were there. */
  beginFrame(scroll: Scroll | null): void {
    const { now, before } = this;
    before.set(now);
    if (!scroll) return;
    const { area, right, down } = scroll;
    for (let row = Math.max(0, -down); row < area.rows - Math.max(0, down); row++) {
      const to = this.indexOf(area.left + Math.max(0, -right), area.top + row);
      const from = to + down * this.pitch + right * CELL;
      before.set(now.subarray(from, from + (area.columns - Math.abs(right)) * CELL), to);
    }
    now.set(before);
  }

  hasChanged(at: number): boolean {
    const { now, before } = this;
    return now[at + UPPER] !== before[at + UPPER] || now[at + LOWER] !== before[at + LOWER] || now[at] !== before[at];
  }

  /** Returns whether the row has changed. */
  readRow({ glyphs, foregrounds, backgrounds, styles, columns }: Canvas, row: number): boolean {
    const { now } = this;
    let hasChanged = false;
    for (let cell = row * columns, at = this.indexOf(0, row); cell < (row + 1) * columns; cell++, at += CELL) {
      const glyph = glyphs[cell] ?? SPACE;
      const style = styles[cell] ?? PLAIN;
      const ink = foregrounds[cell] ?? 0;
      const paper = backgrounds[cell] ?? 0;
      const isInkAbove = glyph === UPPER_HALF || glyph === FULL_BLOCK;
      const isPaperBelow = glyph === UPPER_HALF || glyph === SPACE;
      const isPixels = style <= BOLD && (isInkAbove || isPaperBelow || glyph === LOWER_HALF);
      now[at + MARK] = isPixels ? PIXELS : glyph | (style << GLYPH_BITS);
      now[at + UPPER] = isPixels && isInkAbove ? ink : paper;
      now[at + LOWER] = isPixels && isPaperBelow ? paper : ink;
      hasChanged ||= this.hasChanged(at);
    }
    return hasChanged;
  }

  drawOn(canvas: Canvas): void {
    const { now } = this;
    for (let row = 0; row < canvas.rows; row++) {
      for (let column = 0, at = this.indexOf(0, row); column < canvas.columns; column++, at += CELL) {
        const mark = now[at + MARK] ?? 0;
        const glyph = mark & ((1 << GLYPH_BITS) - 1);
        canvas.put(column, row, glyph, now[at + LOWER] ?? 0, now[at + UPPER] ?? 0, mark >>> GLYPH_BITS);
      }
    }
  }
}

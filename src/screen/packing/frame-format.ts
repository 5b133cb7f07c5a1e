// A packed frame is a marker byte and then range-coded bits: the size if it is a first frame, the scroll, the links, and
// the rows that have changed. Both ends learn from every frame, so none may be lost. That a sprite, once seen, costs
// almost nothing wherever it moves is why this takes under a third of the bytes of escape codes after deflate.

import type { Scroll, Size } from "../canvas.ts";
import { CELL, CellGrid, CHANGED_FRAME, LOWER, MARK, PIXELS, UPPER } from "./cell-grid.ts";
import { Guesser, hashOf } from "./guesser.ts";
import { type BitCoder, numberOdds, Odds } from "./range-coder.ts";

/** Raise it with any change to the bits. A page that was loaded from another version is then sent escape codes. */
export const PACKING_VERSION = 1;

/** Neither occurs in UTF-8. A first frame owes nothing to those before it. */
export const FIRST_FRAME = 0xfe;
export const NEXT_FRAME = 0xff;

const [SCROLLS, HAS_NEW_LINKS] = [0, 1];
const [LEFT, TOP, COLUMNS, ROWS, RIGHT, DOWN, LINKS_LENGTH, LINKS_LETTER] = [0, 1, 2, 3, 4, 5, 6, 7];
const NO_SCROLL: Scroll = { area: { left: 0, top: 0, columns: 0, rows: 0 }, right: 0, down: 0 };
/** How long ago a cell changed: 1 frame, up to 3, up to 7, or more. */
const AGES = 4;

export function codeSize(coder: BitCoder, { columns, rows }: Size): Size {
  const odds = numberOdds(1);
  return { columns: coder.number(odds, 0, columns), rows: coder.number(odds, 0, rows) };
}

/** The parts of a frame, for writer and reader alike, and all that has been learnt from those before. */
export class FrameFormat {
  readonly grid: CellGrid;
  /** The addresses that styles refer to, with a space between each two. */
  links = "";
  /** How many cells of the latest frame were guessed, which is where the time goes. */
  guessedCells = 0;
  readonly #flagOdds = new Odds(2);
  readonly #numberOdds = numberOdds(LINKS_LETTER + 1);
  readonly #rowOdds = new Odds(4);
  readonly #cellOdds = new Odds(AGES ** 3);
  readonly #marks = new Guesser({ hashes: 2, hunches: 2, slotBits: 13 });
  readonly #colours = new Guesser({ hashes: 3, hunches: 5, slotBits: 16 });
  /** Whether each row changed when it was last coded. */
  readonly #changedRows: Uint8Array;
  #frame = 0;

  constructor(size: Size) {
    this.grid = new CellGrid(size);
    this.#changedRows = new Uint8Array(size.rows);
  }

  codeScroll(coder: BitCoder, scroll: Scroll | null): Scroll | null {
    if (!coder.bit(this.#flagOdds, SCROLLS, scroll !== null)) return null;
    const code = (field: number, value: number): number => coder.number(this.#numberOdds, field, value);
    const { area, right, down } = scroll ?? NO_SCROLL;
    const [columns, rows] = [code(COLUMNS, area.columns), code(ROWS, area.rows)];
    return {
      area: { left: code(LEFT, area.left), top: code(TOP, area.top), columns, rows },
      right: code(RIGHT, right + columns) - columns,
      down: code(DOWN, down + rows) - rows,
    };
  }

  codeLinks(coder: BitCoder, links: string): void {
    if (!coder.bit(this.#flagOdds, HAS_NEW_LINKS, links !== this.links)) return;
    const length = coder.number(this.#numberOdds, LINKS_LENGTH, links.length);
    this.links = Array.from({ length }, (_, index) =>
      String.fromCharCode(coder.number(this.#numberOdds, LINKS_LETTER, links.charCodeAt(index))),
    ).join("");
  }

  /** A writer has the new picture in the grid, and a reader gets it there. */
  codeRows(coder: BitCoder, changes: readonly boolean[]): void {
    const changed = this.#changedRows;
    this.#frame++;
    this.guessedCells = 0;
    for (let row = 0, above = 0; row < changed.length; row++) {
      above = Number(coder.bit(this.#rowOdds, 2 * above + (changed[row] ?? 0), changes[row] ?? false));
      changed[row] = above;
      if (above) this.#codeRow(coder, row);
    }
  }

  /** Beside a change every cell is guessed. Elsewhere one bit passes over a cell, at odds set by how still it has been. */
  #codeRow(coder: BitCoder, row: number): void {
    const { grid } = this;
    const { now, pitch } = grid;
    const frame = this.#frame;
    for (let at = grid.indexOf(0, row), end = at + grid.size.columns * CELL; at < end; at += CELL) {
      const stamp = at + CHANGED_FRAME;
      const isBesideChange = now[stamp - CELL] === frame || now[stamp - pitch] === frame;
      if (!isBesideChange) {
        const ages = (this.#ageAt(stamp) * AGES + this.#ageAt(stamp + CELL)) * AGES + this.#ageAt(stamp + pitch);
        if (!coder.bit(this.#cellOdds, ages, grid.hasChanged(at))) continue;
      }
      this.guessedCells++;
      const situation = Number(isBesideChange);
      const mark = this.#codeMark(coder, at, situation);
      this.#codeColour(coder, at + UPPER, at - pitch + LOWER, at + LOWER, mark, situation);
      this.#codeColour(coder, at + LOWER, at + UPPER, at + pitch + UPPER, ~mark, situation);
      if (grid.hasChanged(at)) now[stamp] = frame;
    }
  }

  #ageAt(stamp: number): number {
    return Math.min(AGES - 1, 31 - Math.clz32(this.#frame - (this.grid.before[stamp] ?? 0)));
  }

  #codeMark(coder: BitCoder, at: number, situation: number): number {
    const { now, before, pitch } = this.grid;
    const { hashes, hunches } = this.#marks;
    const left = now[at - CELL + MARK] ?? 0;
    const old = before[at + MARK] ?? 0;
    const near = hashOf(hashOf(1, left), now[at - CELL + LOWER] ?? 0);
    const past = hashOf(hashOf(hashOf(near, old), before[at - CELL + MARK] ?? 0), before[at + CELL + MARK] ?? 0);
    hashes[0] = hashOf(hashOf(past, before[at + UPPER] ?? 0), now[at - pitch + LOWER] ?? 0);
    hashes[1] = hashOf(near, now[at - 2 * CELL + MARK] ?? 0);
    hunches[0] = old;
    hunches[1] = PIXELS;
    const mark = this.#marks.code(coder, now[at + MARK] ?? 0, situation);
    now[at + MARK] = mark;
    return mark;
  }

  /** `above` and `below` are the places of the pixels there. Of the new picture, only what is coded already may be read. */
  #codeColour(coder: BitCoder, at: number, above: number, below: number, mark: number, situation: number): void {
    const { now, before } = this.grid;
    const { hashes, hunches } = this.#colours;
    const left = now[at - CELL] ?? 0;
    const up = now[above] ?? 0;
    const old = before[at] ?? 0;
    const oldLeft = before[at - CELL] ?? 0;
    const oldRight = before[at + CELL] ?? 0;
    const oldUp = before[above] ?? 0;
    const shape = hashOf(hashOf(hashOf(hashOf(1, mark), left), up), now[above - CELL] ?? 0);
    hashes[0] = hashOf(hashOf(hashOf(hashOf(hashOf(shape, old), oldLeft), oldRight), oldUp), before[below] ?? 0);
    hashes[1] = shape;
    hashes[2] = hashOf(hashOf(2, left), old);
    hunches[0] = old;
    hunches[1] = left;
    hunches[2] = up;
    hunches[3] = oldRight;
    hunches[4] = oldLeft;
    now[at] = this.#colours.code(coder, now[at] ?? 0, situation + 2 * Number(up === oldUp));
  }
}

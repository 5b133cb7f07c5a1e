import { BLACK, type Colour, type ColourDepth, KEEP, WHITE } from "./colour.ts";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Area extends Size {
  readonly left: number;
  readonly top: number;
}

/** What a terminal can show. A view may choose its art by it; whatever it draws, the encoder makes it fit. */
export interface DisplayMode {
  readonly depth: ColourDepth;
  readonly ascii: boolean;
  /** The link is narrow: keep the moving part small, and do not flash, shake or dim the whole picture. */
  readonly isLowBandwidth?: boolean;
  /** Every byte is paid for, but compressed: what repeats is nearly free, so keep to few colours and shapes. */
  readonly isMetered?: boolean;
  /** The version of packed frames that it can read in place of escape codes. */
  readonly packing?: number;
  /** The player has sticks and buttons, and no keys: hints must name those. */
  readonly hasPad?: boolean;
}

/** Bits of a cell's style. */
export const PLAIN = 0;
export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 4;

/** A style's remaining bits number the cell's link, from 1. */
export const LINK_SHIFT = 3;
const MAX_LINKS = 127;

export const SPACE = 0x20;
/** A character that is two cells wide is its code point with this bit, and then a cell of `WIDE_TAIL`. */
export const WIDE = 0x200000;
export const WIDE_TAIL = 0;

/** Says that `area` is a window on a larger world, and which of the world's cells is at its top left. */
export interface ScrollHint {
  readonly area: Area;
  readonly column: number;
  readonly row: number;
}

/** A camera's step, in cells: what `area` shows has moved so far to the left and up. */
export interface Scroll {
  readonly area: Area;
  readonly right: number;
  readonly down: number;
}

/** A grid of cells to draw on, counted from 0 at the top left. Whatever falls outside it is dropped. */
export class Canvas implements Area {
  readonly left = 0;
  readonly top = 0;
  readonly columns: number;
  readonly rows: number;
  readonly mode: DisplayMode;
  readonly glyphs: Uint32Array;
  readonly foregrounds: Uint32Array;
  readonly backgrounds: Uint32Array;
  readonly styles: Uint16Array;
  readonly links: string[] = [];
  /** Lets the encoder scroll instead of repainting. Only a hint: a wrong one never spoils the picture. */
  camera: ScrollHint | undefined;
  /** How much of its decoration a view is to draw, from 0 to 1. It falls while a page is over its budget of bytes. */
  decoration = 1;
  /** The four arrays lie end to end in this, each padded to whole blocks of four cells. */
  readonly #words: Float64Array;

  constructor(size: Size, mode: DisplayMode) {
    const cells = size.columns * size.rows;
    this.columns = size.columns;
    this.rows = size.rows;
    this.mode = mode;
    const padded = 4 * Math.ceil(cells / 4);
    const buffer = new ArrayBuffer(padded * 14);
    this.#words = new Float64Array(buffer);
    this.glyphs = new Uint32Array(buffer, 0, cells);
    this.foregrounds = new Uint32Array(buffer, padded * 4, cells);
    this.backgrounds = new Uint32Array(buffer, padded * 8, cells);
    this.styles = new Uint16Array(buffer, padded * 12, cells);
    this.clear();
  }

  clear(background: Colour = BLACK): void {
    this.glyphs.fill(SPACE);
    this.foregrounds.fill(WHITE);
    this.backgrounds.fill(background);
    this.styles.fill(PLAIN);
    this.links.length = 0;
    this.camera = undefined;
  }

  /** The style that makes cells a hyperlink, until the next `clear`. Past 127 links it is `PLAIN`. */
  link(url: string): number {
    const printable = url.replace(/[^!-~]/gu, (character) =>
      Array.from(new TextEncoder().encode(character), (byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""),
    );
    if (!this.links.includes(printable) && this.links.length < MAX_LINKS) this.links.push(printable);
    return (this.links.indexOf(printable) + 1) << LINK_SHIFT;
  }

  /** `glyph` is the code point of a character that is one cell wide. */
  put(
    column: number,
    row: number,
    glyph: number,
    foreground: Colour,
    background: Colour = KEEP,
    style: number = PLAIN,
  ): void {
    if (column < 0 || row < 0 || column >= this.columns || row >= this.rows) return;
    const cell = row * this.columns + column;
    this.glyphs[cell] = glyph;
    this.foregrounds[cell] = foreground;
    if (background !== KEEP) this.backgrounds[cell] = background;
    this.styles[cell] = style;
  }

  /** Takes the cells of another canvas of the same size, and no links or camera. */
  copyFrom(other: Canvas): void {
    this.#words.set(other.#words);
    if (this.links.length > 0) this.links.length = 0;
    this.camera = undefined;
  }

  /** Moves what is in an area, which must lie inside the canvas. Cells that nothing moves to stay as they were. */
  shift(area: Area, right: number, down: number): void {
    const count = area.columns - Math.abs(right);
    const rows = count > 0 ? area.rows - Math.abs(down) : 0;
    for (let step = 0; step < rows; step++) {
      const row = down > 0 ? area.top + area.rows - 1 - step : area.top + step;
      const to = row * this.columns + area.left + Math.max(0, right);
      const from = to - down * this.columns - right;
      this.glyphs.copyWithin(to, from, from + count);
      this.foregrounds.copyWithin(to, from, from + count);
      this.backgrounds.copyWithin(to, from, from + count);
      this.styles.copyWithin(to, from, from + count);
    }
  }

  /** Lists the cells that differ on another canvas of the same size, in reading order, and returns how many. */
  listDifferences(other: Canvas, list: Int32Array): number {
    // Floats compare eight bytes at a time. Only 0 and -0 are equal in different bits, and no cell sets a sign bit.
    const ours = this.#words;
    const theirs = other.#words;
    const blocks = ours.length / 7;
    let count = 0;
    for (let block = 0; block < blocks; block++) {
      const glyph = 2 * block;
      const foreground = glyph + 2 * blocks;
      const background = glyph + 4 * blocks;
      const style = block + 6 * blocks;
      const isSame =
        ours[glyph] === theirs[glyph] &&
        ours[glyph + 1] === theirs[glyph + 1] &&
        ours[foreground] === theirs[foreground] &&
        ours[foreground + 1] === theirs[foreground + 1] &&
        ours[background] === theirs[background] &&
        ours[background + 1] === theirs[background + 1] &&
        ours[style] === theirs[style];
      if (isSame) continue;
      const end = Math.min(4 * block + 4, this.glyphs.length);
      for (let cell = 4 * block; cell < end; cell++) if (!this.#matches(other, cell)) list[count++] = cell;
    }
    return count;
  }

  #matches(other: Canvas, cell: number): boolean {
    return (
      this.glyphs[cell] === other.glyphs[cell] &&
      this.backgrounds[cell] === other.backgrounds[cell] &&
      this.foregrounds[cell] === other.foregrounds[cell] &&
      this.styles[cell] === other.styles[cell]
    );
  }

  /** Copies another canvas, without its links, to this column and row. `clip` must lie inside this one. */
  paste(from: Canvas, left: number, top: number, clip: Area): void {
    const first = Math.max(left, clip.left);
    const count = Math.min(left + from.columns, clip.left + clip.columns) - first;
    const bottom = Math.min(top + from.rows, clip.top + clip.rows);
    const { glyphs, foregrounds, backgrounds, styles } = this;
    const { glyphs: newGlyphs, foregrounds: newForegrounds, backgrounds: newBackgrounds, styles: newStyles } = from;
    for (let row = Math.max(top, clip.top); row < bottom; row++) {
      const source = (row - top) * from.columns + first - left;
      const target = row * this.columns + first;
      for (let step = 0; step < count; step++) {
        glyphs[target + step] = newGlyphs[source + step] ?? SPACE;
        foregrounds[target + step] = newForegrounds[source + step] ?? WHITE;
        backgrounds[target + step] = newBackgrounds[source + step] ?? BLACK;
        styles[target + step] = newStyles[source + step] ?? PLAIN;
      }
    }
  }

  fill(area: Area, background: Colour, glyph: number = SPACE, foreground: Colour = WHITE, style: number = PLAIN): void {
    const { glyphs, foregrounds, backgrounds, styles, columns } = this;
    const right = Math.min(area.left + area.columns, columns);
    const bottom = Math.min(area.top + area.rows, this.rows);
    for (let row = Math.max(area.top, 0); row < bottom; row++) {
      for (let cell = row * columns + Math.max(area.left, 0); cell < row * columns + right; cell++) {
        glyphs[cell] = glyph;
        foregrounds[cell] = foreground;
        if (background !== KEEP) backgrounds[cell] = background;
        styles[cell] = style;
      }
    }
  }
}

export function contains(area: Area, column: number, row: number): boolean {
  return column >= area.left && row >= area.top && column < area.left + area.columns && row < area.top + area.rows;
}

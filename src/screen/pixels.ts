// All half-block drawing. A pixel is a cell wide and half a cell high, so `y` counts two to a row.

import { FULL_BLOCK, LOWER_HALF, otherHalf, UPPER_HALF } from "./blocks.ts";
import { type Area, type Canvas, contains, type DisplayMode, PLAIN, SPACE } from "./canvas.ts";
import { BLACK, blueOf, type Colour, greenOf, mix, redOf, rgb, shade, WHITE } from "./colour.ts";
import { bandAt } from "./light.ts";

/** Colours half a cell. The other half keeps its pixel, or shows the background if the cell held a character. */
export function plot(canvas: Canvas, column: number, y: number, colour: Colour, clip: Area = canvas): void {
  const row = y >> 1;
  if (contains(clip, column, row) && contains(canvas, column, row))
    plotInCell(canvas, row * canvas.columns + column, y & 1 ? LOWER_HALF : UPPER_HALF, colour);
}

/** For callers that have clipped a whole picture. */
export function plotInCell(
  { glyphs, foregrounds, backgrounds, styles }: Canvas,
  cell: number,
  half: number,
  colour: Colour,
): void {
  const glyph = glyphs[cell];
  const otherIsDrawn = glyph === FULL_BLOCK || glyph === otherHalf(half);
  const other = (otherIsDrawn ? foregrounds[cell] : backgrounds[cell]) ?? BLACK;
  glyphs[cell] = other === colour ? FULL_BLOCK : half;
  foregrounds[cell] = colour;
  if (other !== colour) backgrounds[cell] = other;
  styles[cell] = PLAIN;
}

/** Without dark tints, light in this range would be grey, so it is raised until it has a colour. */
const FAINTEST_TINT = { from: 0.2, to: 0.42 } as const;

/** A glow's outer bands are most of its pixels and little of its light, so a metered picture goes without. */
const FAINT_BAND = 0.5;

/**
 * An area's worth of pixels, for a picture that fills it. Each also has a letter for what it is made of, which stands
 * in for it where there are no half blocks, or no colours to tell one thing from another.
 */
export class PixelBuffer {
  readonly width: number;
  readonly height: number;
  /** Whether there are colours enough for gradients, glows and blending. */
  readonly isRich: boolean;
  /** The 256 colours have no dark tints but a few garish ones, so there what is dark is grey. */
  readonly hasDarkTints: boolean;
  readonly isMetered: boolean;
  readonly colours: Uint32Array;
  readonly #isLettered: boolean;
  readonly #letters: Uint8Array;
  /** Of a cell's two pixels, the one painted later gives it its letter. */
  readonly #letterColours: Uint32Array;

  constructor({ columns, rows }: Area, mode: DisplayMode) {
    this.width = columns;
    this.height = rows * 2;
    this.#isLettered = mode.ascii || mode.depth === "none";
    this.isRich = !this.#isLettered && mode.depth !== "16";
    this.hasDarkTints = mode.depth === "24-bit";
    this.isMetered = mode.isMetered ?? false;
    this.colours = new Uint32Array(this.width * this.height);
    this.#letters = new Uint8Array(columns * rows);
    this.#letterColours = new Uint32Array(columns * rows);
  }

  reset(backdrop: Uint32Array): void {
    this.colours.set(backdrop);
    this.#letters.fill(SPACE);
  }

  paint(x: number, y: number, colour: Colour, letter: string): void {
    if (!this.#holds(x, y)) return;
    const cell = (y >> 1) * this.width + (x | 0);
    this.colours[(y | 0) * this.width + (x | 0)] = colour;
    this.#letters[cell] = letter.charCodeAt(0);
    this.#letterColours[cell] = colour;
  }

  fill(left: number, top: number, width: number, height: number, colour: Colour, letter: string): void {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.paint(left + x, top + y, colour, letter);
  }

  /** Something that can be seen through. Where colours are few it is there or it is not. */
  blend(x: number, y: number, colour: Colour, opacity: number, letter: string): void {
    if (!this.#holds(x, y)) return;
    const at = (y | 0) * this.width + (x | 0);
    if (this.isRich) this.colours[at] = mix(this.colours[at] ?? BLACK, colour, opacity);
    else if (opacity >= 0.4) this.paint(x, y, mix(BLACK, colour, opacity), letter);
  }

  glow(centreX: number, centreY: number, radius: number, colour: Colour, strength: number): void {
    if (!this.isRich) return;
    const [x0, y0] = [Math.round(centreX), Math.round(centreY)];
    for (let y = Math.max(0, Math.ceil(y0 - radius)); y < Math.min(this.height, y0 + radius); y++) {
      for (let x = Math.max(0, Math.ceil(x0 - radius)); x < Math.min(this.width, x0 + radius); x++) {
        const band = bandAt(Math.sqrt((x - x0) ** 2 + (y - y0) ** 2), radius);
        if (band <= (this.isMetered ? FAINT_BAND : 0)) continue;
        const light = strength * band * band;
        const at = y * this.width + x;
        const isTooFaint = !this.hasDarkTints && light > FAINTEST_TINT.from && light < FAINTEST_TINT.to;
        this.colours[at] = isTooFaint ? shade(colour, FAINTEST_TINT.to) : lit(this.colours[at] ?? BLACK, colour, light);
      }
    }
  }

  showOn(canvas: Canvas, { left, top }: Area): void {
    const { width, colours } = this;
    for (let row = 0; row < this.height >> 1; row++) {
      for (let x = 0; x < width; x++) {
        const cell = row * width + x;
        const upper = colours[2 * row * width + x] ?? BLACK;
        const lower = colours[(2 * row + 1) * width + x] ?? BLACK;
        if (this.#isLettered) {
          canvas.put(left + x, top + row, this.#letters[cell] ?? SPACE, this.#letterColours[cell] ?? WHITE, BLACK);
        } else canvas.put(left + x, top + row, upper === lower ? FULL_BLOCK : LOWER_HALF, lower, upper);
      }
    }
  }

  #holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}

function lit(under: Colour, colour: Colour, light: number): Colour {
  return rgb(
    redOf(under) + redOf(colour) * light,
    greenOf(under) + greenOf(colour) * light,
    blueOf(under) + blueOf(colour) * light,
  );
}

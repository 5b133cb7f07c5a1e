import { LOWER_HALF, UPPER_HALF } from "./blocks.ts";
import type { Area, Canvas } from "./canvas.ts";
import { type Colour, KEEP, mix } from "./colour.ts";
import { plotInCell } from "./pixels.ts";

/** A picture in pixels that are a cell wide and half a cell high. A pixel of `KEEP` is transparent. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** Reads art of one letter a pixel, in which `.` is transparent. Indentation and blank lines are ignored. */
export function sprite(art: string, palette: Readonly<Record<string, Colour>>): Sprite {
  const lines = art.match(/\S(.*\S)?/g) ?? [];
  const width = Math.max(0, ...lines.map((line) => line.length));
  const pixels = new Int32Array(width * lines.length).fill(KEEP);
  lines.forEach((line, down) => {
    for (let across = 0; across < line.length; across++) {
      const letter = line[across] ?? ".";
      const colour = letter === "." ? KEEP : palette[letter];
      if (colour === undefined) throw new Error(`a sprite uses "${letter}", which its palette lacks`);
      pixels[down * width + across] = colour;
    }
  });
  return { width, height: lines.length, pixels };
}

/** A copy that faces the other way. */
export function flipped({ width, height, pixels }: Sprite): Sprite {
  return { width, height, pixels: pixels.map((_, index) => pixels[index + width - 1 - 2 * (index % width)] ?? KEEP) };
}

/** A copy moved towards `tint`: unchanged at an amount of 0, a silhouette at 1. */
export function tinted({ width, height, pixels }: Sprite, tint: Colour, amount: number): Sprite {
  return { width, height, pixels: pixels.map((pixel) => (pixel === KEEP ? KEEP : mix(pixel, tint, amount))) };
}

/** The picture stretched or shrunk, by repeating or leaving out whole rows and columns. */
export function resized(image: Sprite, width: number, height: number): Sprite {
  if (width === image.width && height === image.height) return image;
  const pixels = new Int32Array(width * height).map((_, index) => {
    const across = Math.floor((((index % width) + 0.5) * image.width) / width);
    const down = Math.floor(((Math.floor(index / width) + 0.5) * image.height) / height);
    return image.pixels[down * image.width + across] ?? KEEP;
  });
  return { width, height, pixels };
}

/** `y` counts pixels, two to a row. `clip` is in cells. */
export function drawSprite(canvas: Canvas, image: Sprite, column: number, y: number, clip: Area = canvas): void {
  const { width, height, pixels } = image;
  const left = Math.max(column, clip.left, 0);
  const right = Math.min(column + width, clip.left + clip.columns, canvas.columns);
  const bottom = Math.min(y + height, 2 * (clip.top + clip.rows), 2 * canvas.rows);
  for (let line = Math.max(y, 2 * clip.top, 0); line < bottom; line++) {
    const half = line & 1 ? LOWER_HALF : UPPER_HALF;
    for (let x = left; x < right; x++) {
      const pixel = pixels[(line - y) * width + x - column] ?? KEEP;
      if (pixel !== KEEP) plotInCell(canvas, (line >> 1) * canvas.columns + x, half, pixel);
    }
  }
}

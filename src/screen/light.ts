import { overlapOf } from "./area.ts";
import type { Area, Canvas } from "./canvas.ts";
import { type Colour, KEEP, mix } from "./colour.ts";

export interface Light {
  readonly colour: Colour;
  /** In rows. A cell is half as wide as it is tall, so the light reaches twice as many columns. */
  readonly radius: number;
  /** How far the nearest cells are mixed toward the colour, from 0 to 1. */
  readonly strength: number;
}

/** Light falls off in a few flat bands, so that most cells stay the same from one frame to the next. */
const BANDS = 4;

/** 1 in the band at a light's middle, and 0 or less beyond its radius. */
export function bandAt(distance: number, radius: number): number {
  return Math.ceil((1 - distance / radius) * BANDS) / BANDS;
}

/** With 16 colours a tint either does nothing or swaps a colour for an unrelated one. */
export function showsLight(canvas: Canvas): boolean {
  return canvas.mode.depth === "24-bit" || canvas.mode.depth === "256";
}

/** Tints what is drawn around a point, in cells: (0.5, 0.5) is the middle of the first. `zoom` multiplies the radius. */
export function castLight(canvas: Canvas, within: Area, x: number, y: number, light: Light, zoom = 1): void {
  if (!showsLight(canvas)) return;
  const { colour, strength } = light;
  const radius = light.radius * zoom;
  const left = Math.max(0, within.left, Math.floor(x - radius * 2));
  const right = Math.min(canvas.columns, within.left + within.columns, Math.ceil(x + radius * 2));
  const top = Math.max(0, within.top, Math.floor(y - radius));
  const bottom = Math.min(canvas.rows, within.top + within.rows, Math.ceil(y + radius));
  for (let row = top; row < bottom; row++) {
    const down = row + 0.5 - y;
    for (let column = left; column < right; column++) {
      const across = (column + 0.5 - x) / 2;
      const band = bandAt(Math.sqrt(across * across + down * down), radius);
      if (band > 0) tintCell(canvas, row * canvas.columns + column, colour, strength * band * band);
    }
  }
}

/** Mixes everything in the area toward one colour: a flash, or a dimming. */
export function wash(canvas: Canvas, area: Area, colour: Colour, amount: number): void {
  const { left, top, columns, rows } = overlapOf(canvas, area);
  // Most cells have the colours of the one before.
  let before = KEEP;
  let after = mix(before, colour, amount);
  for (const layer of [canvas.foregrounds, canvas.backgrounds]) {
    for (let row = top; row < top + rows; row++) {
      const first = row * canvas.columns + left;
      for (let cell = first; cell < first + columns; cell++) {
        if (layer[cell] !== before) {
          before = layer[cell] ?? colour;
          after = mix(before, colour, amount);
        }
        layer[cell] = after;
      }
    }
  }
}

/** Tints the rim of an area inside the canvas, most at its corners. The light's radius is how far in it reaches. */
export function vignette(canvas: Canvas, area: Area, light: Light): void {
  for (let row = 0; row < area.rows; row++) {
    const down = Math.max(0, 1 - Math.min(row, area.rows - 1 - row) / light.radius);
    for (let column = 0; column < area.columns; column++) {
      const across = Math.max(0, 1 - Math.min(column, area.columns - 1 - column) / 2 / light.radius);
      const band = Math.min(1, Math.round(Math.sqrt(across * across + down * down) * BANDS) / BANDS);
      if (band > 0)
        tintCell(
          canvas,
          (area.top + row) * canvas.columns + area.left + column,
          light.colour,
          light.strength * band * band,
        );
    }
  }
}

export function tintCell({ foregrounds, backgrounds }: Canvas, cell: number, colour: Colour, amount: number): void {
  foregrounds[cell] = mix(foregrounds[cell] ?? colour, colour, amount);
  backgrounds[cell] = mix(backgrounds[cell] ?? colour, colour, amount);
}

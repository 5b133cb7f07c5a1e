import { clamp } from "#engine/maths.ts";
import type { Colour } from "#screen/colour.ts";
import type { Pixels } from "./frame-buffers.ts";
import { smoothNoise } from "./noise.ts";

/** From the edge of a flame to its heart. */
export interface Heat {
  readonly colours: readonly Colour[];
  readonly letters: string;
}

export interface Flame {
  /** In pixels. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly heat: Heat;
  /** Where the tip is blown to, in radii. */
  readonly tailX: number;
  readonly tailY: number;
  /** Flames with different seeds flicker differently. */
  readonly seed: number;
}

/** Fire takes a new shape only this often, which is all that the eye asks and a third of the bytes. */
export const FLICKER_TICKS = 3;
/** Metered, all flames go round the same few shapes. */
const METERED_SHAPES = 3;

export function flickerOf(tick: number): number {
  return Math.floor(tick / FLICKER_TICKS);
}

/** A ball drawn out into a tail, with tongues that stream along it. */
export function drawFlame(pixels: Pixels, flame: Flame, tick: number): void {
  const { radius, heat, tailX, tailY } = flame;
  const [x, y] = [pixels.snapped(flame.x), pixels.snapped(flame.y)];
  const length = Math.sqrt(tailX * tailX + tailY * tailY);
  const [unitX, unitY] = [tailX / length, tailY / length];
  const flow = (pixels.isMetered ? (flickerOf(tick) + flame.seed) % METERED_SHAPES : flickerOf(tick)) * 0.42;
  const seed = pixels.isMetered ? 0 : flame.seed;
  const reach = (tail: number, side: number): number => Math.max(1.2, side * tail * 1.25 + 0.4) * radius;
  for (let row = Math.floor(y - reach(tailY, -1)); row <= y + reach(tailY, 1); row++) {
    for (let column = Math.floor(x - reach(tailX, -1)); column <= x + reach(tailX, 1); column++) {
      const [right, down] = [(column + 0.5 - x) / radius, (row + 0.5 - y) / radius];
      const along = right * unitX + down * unitY;
      const across = down * unitX - right * unitY;
      const back = Math.max(0, along) / length;
      const ragged = (smoothNoise(along * 1.1 - flow, across * 2.3 + seed * 7) - 0.5) * (0.15 + 1.1 * back);
      const warmth = 1 - Math.sqrt((along > 0 ? back : along) ** 2 + (across * (1 + 0.5 * back)) ** 2) + ragged;
      if (warmth > 0) paintHeat(pixels, column, row, heat, warmth * 1.15 - back * 0.15);
    }
  }
}

/** `warmth` is from 0 to 1. */
export function paintHeat(pixels: Pixels, x: number, y: number, { colours, letters }: Heat, warmth: number): void {
  const band = clamp(Math.floor(warmth * colours.length), 0, colours.length - 1);
  pixels.paint(x, y, colours[band] ?? 0, letters.charAt(band));
}

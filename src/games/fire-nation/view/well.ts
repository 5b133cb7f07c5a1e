import { type Colour, mix, shade } from "#screen/colour.ts";
import { WELL } from "../content/numbers.ts";
import { sine } from "../rules/paths.ts";
import { flickerOf } from "./flame.ts";
import type { Pixels } from "./frame-buffers.ts";
import { noiseAt } from "./noise.ts";
import { DANGER, DEEP_WATER, FOAM, GOLD, TIMBER } from "./palette.ts";

const STONE: Colour = 0x7c7a84;
const DRY_SHAFT: Colour = 0x17131f;
/** From the surface down. Each is one of the 256 colours, so that no band turns grey there. */
const DEPTHS: readonly Colour[] = [0x00d7ff, 0x00afff, 0x0087ff, 0x0087ff, 0x005fff, 0x005fd7];
const ROOF: Colour = 0x2f9a86;

/** The well is cut away to show its water, and is as tall as the field, since every lane ends at it. */
export interface Shaft {
  readonly width: number;
  readonly wall: number;
  readonly mouth: number;
  readonly floor: number;
}

export function shaftOf({ height, scaleX }: Pixels): Shaft {
  const width = Math.round(WELL.wallX * scaleX);
  const wall = Math.max(1, Math.round(width / 8));
  return { width, wall, mouth: Math.round(height * 0.15), floor: height - wall };
}

/** Metered, its water moves only this often, and its stones cool in two steps. */
const METERED_TICKS = 20;

/** `heat` is from 0 to 1: how lately fire has struck it. */
export function drawWell(pixels: Pixels, well: number, heat: number, now: number): void {
  const [scorch, tick] = pixels.isMetered ? [Math.ceil(heat * 2) / 2, now - (now % METERED_TICKS)] : [heat, now];
  const shaft = shaftOf(pixels);
  const { width, wall, mouth, floor } = shaft;
  const surface = floor - ((floor - mouth - 1) * well) / WELL.capacity;
  for (let y = mouth; y < pixels.height; y++) {
    for (let x = 0; x < width; x++) {
      const ripple = well > 0 ? sine(x / (width * 0.7) + flickerOf(tick) / 24) * wall * 0.35 : 0;
      if (x < wall || x >= width - wall || y >= floor) {
        pixels.paint(x, y, mix(stoneAt(x, y, wall), DANGER, scorch), y >= floor ? "=" : "|");
      } else if (y + 1 <= surface + ripple) pixels.paint(x, y, DRY_SHAFT, " ");
      else paintWater(pixels, x, y, y - surface - ripple, tick);
    }
  }
  drawRoof(pixels, shaft);
}

function stoneAt(x: number, y: number, wall: number): Colour {
  const course = Math.floor(y / (wall + 1));
  return shade(STONE, 0.72 + 0.45 * noiseAt(Math.floor((x + course) / (wall + 1)), course));
}

function paintWater(pixels: Pixels, x: number, y: number, depth: number, tick: number): void {
  const isBubble = noiseAt(x, y + (tick >> 3)) > 0.985;
  const colour = DEPTHS[Math.max(0, Math.floor((depth / pixels.height) * 9))] ?? DEEP_WATER;
  pixels.paint(x, y, depth < 0.5 ? FOAM : isBubble ? mix(colour, FOAM, 0.55) : colour, isBubble ? "o" : "~");
}

/** Eaves that sweep out from a gilded ridge, on two posts. */
function drawRoof(pixels: Pixels, { width, wall, mouth }: Shaft): void {
  const eaves = Math.round(mouth * 0.62);
  for (const x of [wall, width - wall - 1]) pixels.fill(x, eaves, 1, mouth - eaves, TIMBER, "|");
  for (let y = 0; y < eaves; y++) {
    const share = (y + 1) / eaves;
    const inset = Math.min((width - 1) >> 1, Math.round((width / 2) * (1 - share * share * 1.25)));
    pixels.fill(inset, y, width - 2 * inset, 1, y === 0 ? GOLD : shade(ROOF, y % 2 ? 1 : 0.8), "A");
  }
}

import { BLACK, type Colour, mix, shade } from "#screen/colour.ts";
import type { PixelBuffer } from "#screen/pixels.ts";
import { noiseAt, smoothNoise } from "./noise.ts";

type Sky = readonly [zenith: Colour, horizon: Colour];

/** One a level: the night wears on from dusk to dawn. All are dark, so that fire and water stand out. */
const SKIES: readonly Sky[] = [
  [0x0d0a24, 0x54224a],
  [0x07121e, 0x1f4a48],
  [0x0e0b12, 0x4c2c2c],
  [0x120820, 0x5a1c38],
  [0x04061a, 0x1c2c60],
  [0x0e0e16, 0x403a50],
  [0x0c0a22, 0x46306a],
  [0x0a1014, 0x44401f],
  [0x14060a, 0x621c14],
  [0x120e30, 0x6a3430],
];
/** In place of a level's index: the first sky, with no moon to get in the way of the title. */
export const MOONLESS: number = SKIES.length;
const RAIN_SKY: Sky = [0x0c1624, 0x2a4660];
const FAR_BLAZE: Colour = 0x8a3010;
const METERED_SKY_STEPS = 12;
const MOON: Colour = 0xd8d0e8;

/** Ranges of hills from far to near: the height of their feet and peaks as shares of the field's, and their light. */
const RANGES = [
  { foot: 0.22, rise: 0.3, hills: 6, light: 0.62 },
  { foot: 0.11, rise: 0.17, hills: 9, light: 0.4 },
  { foot: 0.04, rise: 0.06, hills: 5, light: 0.2 },
] as const;

/** `rain` is from 0 to 1. */
export function paintBackdrop(pixels: PixelBuffer, levelIndex: number, rain: number): Uint32Array {
  const { width, height, isRich, hasDarkTints, isMetered } = pixels;
  const colours = new Uint32Array(width * height);
  if (!isRich) return colours;
  if (!hasDarkTints) return paintBands(pixels, levelIndex, rain);
  const [zenith, horizon] = (SKIES[levelIndex % SKIES.length] ?? RAIN_SKY).map((colour, end) =>
    mix(colour, RAIN_SKY[end] ?? colour, rain),
  ) as [Colour, Colour];
  for (let x = 0; x < width; x++) {
    // The fire nation lies beyond the right edge, and lights the sky over itself. Metered, it lights all of it alike,
    // so that what crosses the sky keeps its colours.
    const nearness = isMetered ? 0.4 : Math.max(0, (x / width - 0.45) / 0.55);
    const blaze = (Math.round(nearness ** 2 * 12) / 12) * (1 - rain);
    const low = mix(horizon, FAR_BLAZE, blaze * 0.6);
    const crests = crestsAt(pixels, x, levelIndex);
    for (let y = 0; y < height; y++) {
      const range = RANGES[crests.findLastIndex((crest) => y >= crest)];
      const depth = Math.min(1, (isMetered ? y & ~1 : y) / height / 0.72) ** 2;
      const sky = mix(zenith, low, isMetered ? Math.round(depth * METERED_SKY_STEPS) / METERED_SKY_STEPS : depth);
      const night = range ? 0 : nightLightAt(x, y, width, height, levelIndex) * (1 - rain);
      colours[y * width + x] = range ? shade(mix(low, zenith, 0.25), range.light) : mix(sky, MOON, night);
    }
  }
  return colours;
}

/** 256 colours have only these few dark tints, and a blend of two comes out grey. */
const [NAVY, PLUM, TEAL, MAROON, INDIGO] = [0x00005f, 0x5f005f, 0x005f5f, 0x5f0000, 0x000087];
/** Each level's sky from top to bottom, to go with `SKIES`. */
const BANDS: readonly (readonly Colour[])[] = [
  [BLACK, NAVY, PLUM],
  [BLACK, NAVY, TEAL],
  [BLACK, BLACK, MAROON],
  [NAVY, PLUM, MAROON],
  [BLACK, NAVY, INDIGO],
  [BLACK, BLACK, PLUM],
  [NAVY, NAVY, PLUM],
  [BLACK, BLACK, TEAL],
  [BLACK, MAROON, MAROON],
  [NAVY, PLUM, MAROON],
];
const RAIN_BANDS: readonly Colour[] = [NAVY, NAVY, TEAL];
const BAND_HEIGHT = 0.24;
/** To go with `RANGES`. */
const SILHOUETTES: readonly Colour[] = [0x1c1c1c, 0x121212, BLACK];

/** The backdrop for 256 colours: flat bands of sky, each with a stripe of the next near its foot, over dark hills. */
function paintBands(pixels: PixelBuffer, levelIndex: number, rain: number): Uint32Array {
  const { width, height } = pixels;
  const colours = new Uint32Array(width * height);
  const bands = (rain < 0.5 && BANDS[levelIndex % BANDS.length]) || RAIN_BANDS;
  const rows = Math.max(1, Math.round(height * BAND_HEIGHT));
  for (let x = 0; x < width; x++) {
    const crests = crestsAt(pixels, x, levelIndex);
    for (let y = 0; y < height; y++) {
      const sky = bands[Math.min(bands.length - 1, Math.floor(y / rows) + Number(y % rows === rows - 2))] ?? BLACK;
      const isLit = rain < 0.5 && nightLightAt(x, y, width, height, levelIndex) > 0.15;
      colours[y * width + x] = SILHOUETTES[crests.findLastIndex((crest) => y >= crest)] ?? (isLit ? 0x5f5f87 : sky);
    }
  }
  return colours;
}

/** The top of each range in this column of pixels. */
function crestsAt({ width, height }: PixelBuffer, x: number, levelIndex: number): number[] {
  return RANGES.map((range) => height * (1 - crestOf(range, x / width, levelIndex)) - pineAt(range, x, height));
}

function crestOf({ foot, rise, hills }: (typeof RANGES)[number], across: number, levelIndex: number): number {
  const ridge = 1 - Math.abs(2 * smoothNoise(across * hills, hills + levelIndex * 20) - 1);
  return (
    foot + rise * (0.85 * ridge * smoothNoise(across * 3, hills) + 0.15 * smoothNoise(across * hills * 4, levelIndex))
  );
}

/** How far a pine tree raises the nearest range's outline. */
function pineAt(range: (typeof RANGES)[number], x: number, height: number): number {
  if (range !== RANGES[2]) return 0;
  const spacing = Math.max(3, Math.round(height / 14)) | 1;
  const tallness = noiseAt(Math.floor(x / spacing), 3) - 0.35;
  return Math.max(0, tallness * height * 0.16 - Math.abs((x % spacing) - (spacing >> 1)) * 2.2);
}

/** Stars, and a crescent moon that crosses the sky as the levels go by: one disc with another taken out of it. */
function nightLightAt(x: number, y: number, width: number, height: number, levelIndex: number): number {
  const radius = height * 0.085;
  const [across, down] = [(x - width * (0.3 + levelIndex * 0.065)) / radius, (y - height * 0.17) / radius];
  const isInDisc = levelIndex !== MOONLESS && across ** 2 + down ** 2 < 1;
  if (isInDisc) return (across - 0.5) ** 2 + (down + 0.25) ** 2 > 0.8 ? 0.36 : 0;
  return noiseAt(x, y) > 0.99 ? 0.26 * noiseAt(y, x) * (1 - y / height) + 0.03 : 0;
}

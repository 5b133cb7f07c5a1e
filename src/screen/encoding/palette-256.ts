import { BLACK, blueOf, type Colour, greenOf, luminance, mix, peakOf, redOf, rgb, WHITE } from "../colour.ts";

/** The first 16 entries are the user's theme, so only the colour cube and the greys after it can be relied on. */
const FIRST_FIXED = 16;
const FIRST_GREY = 232;
/** The cube's darkest step is 95, which would turn a faint tint into a loud block. Below this, only greys serve. */
const DARKEST_TINT = 60;

/** Lightness, and the two axes of hue, in the Oklab space, where equal steps look equal. */
type Lab = readonly [number, number, number];

const ENTRIES = Array.from({ length: 256 - FIRST_FIXED }, (_, offset) => {
  const index = FIRST_FIXED + offset;
  const [lightness, a, b] = toLab(colourOf256(index));
  return { index, lightness, a, b, chroma: Math.sqrt(a * a + b * b) };
});
const GREYS = ENTRIES.filter(({ chroma }) => chroma <= 0.001);

const MEMO_BITS = 13;
const memoColours = new Int32Array(1 << MEMO_BITS).fill(-1);
const memoIndices = new Uint8Array(1 << MEMO_BITS);

export function nearestOf256(colour: Colour): number {
  const slot = Math.imul(colour, 0x9e3779b1) >>> (32 - MEMO_BITS);
  if (memoColours[slot] !== colour) {
    memoColours[slot] = colour;
    memoIndices[slot] = search(colour);
  }
  return memoIndices[slot] ?? FIRST_FIXED;
}

/** The entry for text, pushed lighter or darker if it would vanish into its background. */
export function legibleOf256(foreground: Colour, background: Colour): number {
  let ink = nearestOf256(foreground);
  if (ink !== nearestOf256(background)) return ink;
  const paper = colourOf256(ink);
  const isLighter = paper === BLACK || (paper !== WHITE && luminance(foreground) >= luminance(background));
  for (let step = 1; colourOf256(ink) === paper; step++) {
    ink = nearestOf256(mix(foreground, isLighter ? WHITE : BLACK, step / 32));
  }
  return ink;
}

export function colourOf256(index: number): Colour {
  if (index >= FIRST_GREY) return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
  const cube = index - FIRST_FIXED;
  return rgb(cubeLevel(Math.floor(cube / 36)), cubeLevel(Math.floor(cube / 6) % 6), cubeLevel(cube % 6));
}

function cubeLevel(step: number): number {
  return step === 0 ? 0 : 55 + 40 * step;
}

/** A wrong hue is the worst mistake, and a wrong saturation the mildest. */
function search(colour: Colour): number {
  const [lightness, a, b] = toLab(colour);
  const chroma = Math.sqrt(a * a + b * b);
  let best = FIRST_FIXED;
  let leastError = Number.POSITIVE_INFINITY;
  for (const entry of peakOf(colour) < DARKEST_TINT ? GREYS : ENTRIES) {
    const chromaError = (entry.chroma - chroma) ** 2;
    const hueError = (entry.a - a) ** 2 + (entry.b - b) ** 2 - chromaError;
    const greyingError = entry.chroma < 0.001 ? chromaError : 0;
    const error = (entry.lightness - lightness) ** 2 + 0.8 * chromaError + 1.5 * greyingError + 5 * hueError;
    if (error >= leastError) continue;
    leastError = error;
    best = entry.index;
  }
  return best;
}

function toLab(colour: Colour): Lab {
  const red = toLinear(redOf(colour));
  const green = toLinear(greenOf(colour));
  const blue = toLinear(blueOf(colour));
  const long = Math.cbrt(0.41222 * red + 0.53633 * green + 0.05145 * blue);
  const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.28172 * green + 0.62998 * blue);
  return [
    0.21045 * long + 0.79362 * medium - 0.00407 * short,
    1.978 * long - 2.42859 * medium + 0.45059 * short,
    0.0259 * long + 0.78277 * medium - 0.80867 * short,
  ];
}

function toLinear(channel: number): number {
  return (channel / 255) ** 2.2;
}

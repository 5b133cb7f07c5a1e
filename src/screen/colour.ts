/** `0xRRGGBB`. Everything draws in 24 bits; the encoder finds the nearest colour that the terminal has. */
export type Colour = number;

export type ColourDepth = "24-bit" | "256" | "16" | "none";

/** In the order of chalk's levels and of FORCE_COLOR's values. */
export const COLOUR_DEPTHS: readonly ColourDepth[] = ["none", "16", "256", "24-bit"];

/** In place of a background: leave the one that the cell already has. */
export const KEEP: Colour = -1;
export const BLACK: Colour = 0x000000;
export const WHITE: Colour = 0xffffff;

/** Channels run from 0 to 255, and are rounded and held within that. */
export function rgb(red: number, green: number, blue: number): Colour {
  return (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);
}

export function redOf(colour: Colour): number {
  return colour >> 16;
}

export function greenOf(colour: Colour): number {
  return (colour >> 8) & 0xff;
}

export function blueOf(colour: Colour): number {
  return colour & 0xff;
}

/** `from` at an amount of 0, `to` at 1. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  const red = redOf(from) + (redOf(to) - redOf(from)) * amount;
  const green = greenOf(from) + (greenOf(to) - greenOf(from)) * amount;
  const blue = blueOf(from) + (blueOf(to) - blueOf(from)) * amount;
  if (amount < 0 || amount > 1) return rgb(red, green, blue);
  return ((red + 0.5) << 16) | ((green + 0.5) << 8) | (blue + 0.5);
}

/** Darker below 1, brighter above. */
export function shade(colour: Colour, factor: number): Colour {
  return rgb(redOf(colour) * factor, greenOf(colour) * factor, blueOf(colour) * factor);
}

/** How bright a colour looks, from 0 to 255. */
export function luminance(colour: Colour): number {
  return (redOf(colour) * 77 + greenOf(colour) * 150 + blueOf(colour) * 29) >> 8;
}

/** The strongest of the three channels. */
export function peakOf(colour: Colour): number {
  return Math.max(redOf(colour), greenOf(colour), blueOf(colour));
}

function toByte(channel: number): number {
  return channel <= 0 ? 0 : channel >= 255 ? 255 : (channel + 0.5) | 0;
}

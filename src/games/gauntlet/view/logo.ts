import { type Area, BOLD, type Canvas, type Size } from "#screen/canvas.ts";
import { BLACK, type Colour, KEEP, WHITE } from "#screen/colour.ts";
import { showsLight, wash } from "#screen/light.ts";
import { drawSprite, resized, type Sprite, sprite, tinted } from "#screen/sprite.ts";
import { drawCentred } from "#screen/text.ts";
import { LARGE_GAUNTLET, LARGE_VINYL, SMALL_GAUNTLET, SMALL_VINYL } from "./logo-letters.ts";
import { GOLD, NEON_PINK } from "./palette.ts";
import { recordArt, WHOLE_RECORD } from "./record.ts";

interface Logo extends Size {
  readonly vinyl: Sprite;
  readonly gauntlet: Sprite;
  /** How many pixels each of the art's becomes, both ways. */
  readonly scale: number;
  /** It has a drop shadow, and a record on each side of VINYL like a pair of decks. */
  readonly isGrand: boolean;
}

/** From the top of a letter to its foot. */
const NEON = [0xffffff, 0xc0fcff, 0x80f4ff, 0x40e0ff, 0x40b8ff, 0x7890ff, 0xb070ff, 0xe060f0, 0xff5fd7, 0xff40a8];
const SUNSET = [0xfffbd0, 0xfff080, 0xffe040, 0xffc828, 0xffa818, 0xff8818, 0xff6820, 0xff4830, 0xf02848, 0xd01860];
const SHADOW = 0x400c38;
const DECKS = [recordArt(WHOLE_RECORD, GOLD), recordArt(WHOLE_RECORD, NEON_PINK)];
/** Between the words, in pixels. */
const LEADING = 3;

function lettering(art: string, gradient: readonly Colour[]): Sprite {
  const letters = sprite(art, { "#": WHITE });
  const { width, height, pixels } = letters;
  for (let down = 0; down < height; down++) {
    const ink = gradient[Math.floor(((down + 0.5) / height) * gradient.length)] ?? WHITE;
    for (let index = down * width; index < (down + 1) * width; index++) if (pixels[index] !== KEEP) pixels[index] = ink;
  }
  return letters;
}

type Words = readonly [vinyl: Sprite, gauntlet: Sprite];
const LARGE_WORDS: Words = [lettering(LARGE_VINYL, NEON), lettering(LARGE_GAUNTLET, SUNSET)];
const SMALL_WORDS: Words = [lettering(SMALL_VINYL, NEON), lettering(SMALL_GAUNTLET, SUNSET)];

function logo([vinyl, gauntlet]: Words, scale: number, isGrand: boolean): Logo {
  const pixelRows = 1 + vinyl.height + LEADING + gauntlet.height + 1;
  const columns = (gauntlet.width + 1) * scale;
  return { vinyl, gauntlet, scale, isGrand, columns, rows: Math.ceil((pixelRows * scale) / 2) };
}

/** Largest first. */
const LOGOS: readonly Logo[] = [logo(LARGE_WORDS, 2, true), logo(LARGE_WORDS, 1, true), logo(SMALL_WORDS, 1, false)];

function largestLogo(room: Size): Logo | undefined {
  return LOGOS.find(({ columns, rows }) => columns <= room.columns && rows <= room.rows);
}

/** The rows that `drawLogo` takes of this much room. */
export function logoRows(room: Size): number {
  return largestLogo(room)?.rows ?? 1;
}

/** Draws the largest logo that fits at the top of the area, centred, on a dark band. Returns the rows it takes. */
export function drawLogo(canvas: Canvas, area: Area): number {
  const chosen = largestLogo(area);
  if (!chosen) {
    drawCentred(canvas, area, area.top, "VINYL GAUNTLET", NEON_PINK, KEEP, BOLD);
    return 1;
  }
  const { vinyl, gauntlet, scale } = chosen;
  const left = area.left + ((area.columns - chosen.columns) >> 1);
  const stamp = (picture: Sprite, x: number, y: number): void => {
    const large = resized(picture, picture.width * scale, picture.height * scale);
    drawSprite(canvas, large, left + x * scale, area.top * 2 + y * scale, area);
  };
  const word = (picture: Sprite, y: number): void => {
    const x = (gauntlet.width - picture.width) >> 1;
    if (chosen.isGrand && showsLight(canvas) && !canvas.mode.ascii) stamp(tinted(picture, SHADOW, 1), x + 1, y + 1);
    stamp(picture, x, y);
  };

  const band = { ...area, rows: chosen.rows };
  if (showsLight(canvas)) wash(canvas, band, BLACK, 0.6);
  else canvas.fill(band, BLACK);
  word(vinyl, 1);
  word(gauntlet, 1 + vinyl.height + LEADING);
  for (const [side, deck] of chosen.isGrand ? DECKS.entries() : []) {
    const picture = showsLight(canvas) ? deck.shaded : deck.outline;
    stamp(picture, side * (gauntlet.width - picture.width), 0);
  }
  return chosen.rows;
}

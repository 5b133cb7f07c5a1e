import { clamp } from "#engine/maths.ts";
import { centredArea, splitColumns, splitRows } from "#screen/area.ts";
import type { PanelStyle } from "#screen/box.ts";
import { type Area, type Canvas, type Size, SPACE } from "#screen/canvas.ts";
import { BLACK, type Colour, mix, WHITE } from "#screen/colour.ts";
import { drawMarquee, marqueeRows } from "#screen/marquee.ts";
import { drawParagraphs, type Paragraph } from "#screen/paragraphs.ts";
import { NEON_PINK, PANEL } from "../view/palette.ts";

export interface Page {
  readonly heading: string;
  readonly ink: Colour;
  /** The room that the page's own matter would like. The heading shrinks before it does. */
  readonly body: Size;
}

/** The card that a menu stands on. */
export const MENU_CARD: PanelStyle = { foreground: NEON_PINK, background: PANEL, border: "round" };

const GROOVES: readonly Colour[] = [0x08060a, 0x0f0b14];
/** With 256 colours only greys are dark enough. */
const GREY_GROOVES: readonly Colour[] = [BLACK, 0x080808];
const LIT_GREY_GROOVES: readonly Colour[] = [0x121212, 0x1c1c1c];
const GROOVE_ROWS = 2;
/** How much of the page's colour the light on the record has. */
const SHEEN = 0.07;

/** From this size a page's pictures and lettering can be doubled. */
export function isRoomy({ columns, rows }: Size): boolean {
  return columns >= 150 && rows >= 40;
}

/** A record as large as the screen, with two wedges of light. Sixteen colours cannot be this faint. */
function drawGrooves(canvas: Canvas, light: Colour): void {
  const isGrey = canvas.mode.depth === "256" && isRoomy(canvas);
  if (canvas.mode.depth !== "24-bit" && !isGrey) return;
  const unlit = isGrey ? GREY_GROOVES : GROOVES;
  const lit = isGrey ? LIT_GREY_GROOVES : GROOVES.map((groove) => mix(groove, light, SHEEN));
  for (let row = 0; row < canvas.rows; row++) {
    for (let column = 0; column < canvas.columns; column++) {
      const x = (column + 0.5 - canvas.columns / 2) / 2;
      const y = row + 0.5 - canvas.rows / 2;
      const groove = Math.floor(Math.hypot(x, y) / GROOVE_ROWS) % GROOVES.length;
      const isLit = -y / x > 0.25 && -y / x < 0.8;
      canvas.put(column, row, SPACE, WHITE, (isLit ? lit : unlit)[groove] ?? BLACK);
    }
  }
}

/** Paints a whole screen under a heading, and returns where its matter and its one row of buttons go. */
export function drawPage(canvas: Canvas, { heading, ink, body }: Page): { body: Area; foot: Area } {
  drawGrooves(canvas, ink);
  const room = { columns: canvas.columns - 2, rows: Math.min(isRoomy(canvas) ? 6 : 3, canvas.rows - body.rows - 1) };
  const headingRows = marqueeRows(canvas.mode, room, heading);
  const gap = clamp((canvas.rows - headingRows - body.rows - 1) >> 1, 0, isRoomy(canvas) ? 2 : 1);
  const whole = centredArea(canvas, canvas.columns, headingRows + body.rows + 2 * gap + 1);
  drawMarquee(canvas, { ...whole, ...room, left: 1 }, heading, ink);
  const between = { ...whole, top: whole.top + headingRows + gap, rows: whole.rows - headingRows - 2 * gap - 1 };
  const foot = { ...whole, top: whole.top + whole.rows - 1, rows: 1 };
  return { body: centredArea(between, body.columns, between.rows), foot };
}

const LEAST_WORD_COLUMNS = 32;
const GAP_COLUMNS = 2;

/** The size that portraits are shown at on this screen. */
export function portraitSize(screen: Size): Size {
  return isRoomy(screen) ? { columns: 32, rows: 16 } : { columns: 16, rows: 8 };
}

/** The rows that a portrait and its words need at this width. */
export function picturedRows(screen: Size, columns: number, wordRows: number): number {
  const portrait = portraitSize(screen);
  const isBeside = columns >= portrait.columns + GAP_COLUMNS + LEAST_WORD_COLUMNS;
  return isBeside ? Math.max(portrait.rows, wordRows) : portrait.rows + 1 + wordRows;
}

/** A portrait with words beside it, or under it on a narrow screen. On a small one there are only the words. */
export function drawPictured(
  canvas: Canvas,
  area: Area,
  picture: (area: Area) => void,
  words: readonly Paragraph[],
): void {
  const { columns, rows } = portraitSize(canvas);
  if (area.columns >= columns + GAP_COLUMNS + LEAST_WORD_COLUMNS) {
    picture(centredArea(splitColumns(area, columns)[0], columns, rows));
    drawParagraphs(canvas, splitColumns(area, columns + GAP_COLUMNS)[1], words);
  } else if (area.rows > rows + 1 + words.filter(([text]) => text !== "").length) {
    picture(splitRows(area, rows)[0]);
    drawParagraphs(canvas, splitRows(area, rows + 1)[1], words);
  } else drawParagraphs(canvas, area, words);
}

export function anyKeyPrompt({ mode }: Canvas): string {
  return mode.hasPad ? "press Enter" : "press any key";
}

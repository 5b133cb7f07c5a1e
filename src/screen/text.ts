import { type Area, type Canvas, PLAIN, WIDE, WIDE_TAIL } from "./canvas.ts";
import { cellsOf, cleanText } from "./characters.ts";
import { type Colour, KEEP } from "./colour.ts";

/** What `drawText` takes after the text. */
type TextLook = [foreground: Colour, background?: Colour, style?: number];

/** Draws any text, a user's too, and returns the cells that it takes. */
export function drawText(
  canvas: Canvas,
  column: number,
  row: number,
  text: string,
  foreground: Colour,
  background: Colour = KEEP,
  style: number = PLAIN,
): number {
  const clean = cleanText(text);
  let next = column;
  for (let index = 0; index < clean.length; index++) {
    const code = clean.charCodeAt(index);
    const isWide = cellsOf(code) === 2;
    canvas.put(next++, row, isWide ? code | WIDE : code, foreground, background, style);
    if (isWide) canvas.put(next++, row, WIDE_TAIL, foreground, background, style);
  }
  return next - column;
}

/** Centres text between the sides of `area`, cut to fit. `row` is the canvas's. */
export function drawCentred(canvas: Canvas, area: Area, row: number, text: string, ...look: TextLook): number {
  const fitted = truncate(text, area.columns);
  const column = area.left + ((area.columns - textWidth(fitted)) >> 1);
  return drawText(canvas, column, row, fitted, ...look);
}

/** Draws text so that it ends just before column `end`. */
export function drawRightAligned(canvas: Canvas, end: number, row: number, text: string, ...look: TextLook): number {
  return drawText(canvas, end - textWidth(text), row, text, ...look);
}

export function textWidth(text: string): number {
  const clean = cleanText(text);
  let width = 0;
  for (let index = 0; index < clean.length; index++) width += cellsOf(clean.charCodeAt(index));
  return width;
}

/** Clean text of at most `columns` cells, which ends in an ellipsis if it was cut. */
export function truncate(text: string, columns: number): string {
  const clean = cleanText(text);
  if (textWidth(clean) <= columns) return clean;
  return columns < 1 ? "" : `${clean.slice(0, lengthThatFits(clean, columns - 1))}…`;
}

/** Clean lines of at most `columns` cells, broken at newlines, at spaces, and inside words longer than a line. */
export function wrap(text: string, columns: number): string[] {
  if (columns < 1) return [];
  if (!text.includes("\n")) return wrapParagraph(cleanText(text).trim(), columns);
  return text.split(/\r?\n/).flatMap((paragraph) => wrapParagraph(cleanText(paragraph).trim(), columns));
}

/** As many lines as `wrap` gives, but of like lengths, so that no word is left alone on the last. */
export function wrapEvenly(text: string, columns: number): string[] {
  const { length } = wrap(text, columns);
  const longestWord = Math.max(1, ...text.split(/\s/).map(textWidth));
  let narrowest = columns;
  while (length > 1 && narrowest > longestWord && wrap(text, narrowest - 1).length === length) narrowest--;
  return wrap(text, narrowest);
}

function wrapParagraph(paragraph: string, columns: number): string[] {
  const lines: string[] = [];
  let rest = paragraph;
  do {
    const fits = lengthThatFits(rest, columns);
    const space = fits < rest.length ? rest.slice(0, fits + 1).lastIndexOf(" ") : -1;
    const end = space > 0 ? space : Math.max(fits, 1);
    lines.push(truncate(rest.slice(0, end).trimEnd(), columns));
    rest = rest.slice(end).trimStart();
  } while (rest !== "");
  return lines;
}

function lengthThatFits(clean: string, columns: number): number {
  let width = 0;
  for (let index = 0; index < clean.length; index++) {
    width += cellsOf(clean.charCodeAt(index));
    if (width > columns) return index;
  }
  return clean.length;
}

import { type Area, type Canvas, PLAIN, UNDERLINE } from "./canvas.ts";
import { type Colour, KEEP } from "./colour.ts";
import { drawCentred, wrap } from "./text.ts";

export type Paragraph = readonly [text: string, ink: Colour, style?: number, url?: string];

/** Words that lead to an address, on a terminal that has links. */
export function linkTo(url: string, ink: Colour, text: string = url): Paragraph {
  return [text, ink, UNDERLINE, url];
}

export function styleOn(canvas: Canvas, [, , style = PLAIN, url]: Paragraph): number {
  return url ? style | canvas.link(url) : style;
}

/** Breaks them into paragraphs of one line each. */
export function wrapParagraphs(paragraphs: readonly Paragraph[], columns: number): Paragraph[] {
  return paragraphs.flatMap(([text, ...look]) => wrap(text, columns).map((line): Paragraph => [line, ...look]));
}

/** Centres a line on each row, from the top of the area to its foot. */
export function drawLines(canvas: Canvas, area: Area, lines: readonly Paragraph[]): void {
  for (const [row, line] of lines.slice(0, area.rows).entries()) {
    drawCentred(canvas, area, area.top + row, line[0], line[1], KEEP, styleOn(canvas, line));
  }
}

/** Wrapped, and centred both ways. If they are too long for the area, the empty ones go first. */
export function drawParagraphs(canvas: Canvas, area: Area, paragraphs: readonly Paragraph[]): void {
  const all = wrapParagraphs(paragraphs, area.columns);
  const lines = (all.length > area.rows ? all.filter(([text]) => text !== "") : all).slice(0, area.rows);
  drawLines(canvas, { ...area, top: area.top + ((area.rows - lines.length) >> 1) }, lines);
}

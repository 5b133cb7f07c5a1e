import type { Memo } from "#engine/memo.ts";
import { splitRows } from "#screen/area.ts";
import { type Art, drawArt } from "#screen/art.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { type Colour, KEEP, luminance } from "#screen/colour.ts";
import { drawRightAligned, drawText } from "#screen/text.ts";
import { type Figure, hueOf, iconOf } from "../art/figure.ts";
import { PANEL, QUIET_TEXT, TEXT } from "../palette.ts";
import type { ThingInView } from "../sightings.ts";
import type { NextStep } from "./goal.ts";

// The goal and what is in view: down the side panel, or along one row of the other layouts.

export const ICON_COLUMNS = 4;
const DIMMEST_WORDS = 100;
/** For a name and its count. A longer name loses its first word. */
const NAME_COLUMNS = 13;

function nameOf({ thing, count }: ThingInView): string {
  if (thing.id === "booth") return "The way down";
  const isLong = thing.name.length + countOf({ thing, count }).length > NAME_COLUMNS;
  return isLong ? thing.name.slice(thing.name.indexOf(" ") + 1) : thing.name;
}

function countOf({ thing, count }: ThingInView): string {
  return thing.isCounted ? `${count}` : "";
}

/** The goal may name it. */
function isNeeded({ thing: { id } }: ThingInView): boolean {
  return id === "booth" || id === "lanyard";
}

/** Draws the middle of a figure's glyphs, and returns the cells that it takes. */
export function drawFigureIcon(canvas: Canvas, column: number, row: number, figure: Figure): number {
  const icon: Art = iconOf(figure);
  const excess = Math.max(0, icon.glyphs.length - ICON_COLUMNS) >> 1;
  drawArt(canvas, icon, column - excess, row, column, column + ICON_COLUMNS);
  return Math.min(icon.glyphs.length, ICON_COLUMNS);
}

/** A thing's own colour, if words can be read in it. One colour to a row is also what scrolls in the fewest bytes. */
function inkOf(figure: Figure): Colour {
  return luminance(hueOf(figure)) < DIMMEST_WORDS ? iconOf(figure).ink : hueOf(figure);
}

function drawHeading(canvas: Canvas, { left, columns }: Area, row: number, words: string): void {
  drawText(canvas, left, row, `${words} `.padEnd(columns, "─"), QUIET_TEXT);
}

/** Where rows are short the headings go. Returns the rows that are left for what is in view. */
export function drawGoalColumn(canvas: Canvas, area: Area, [words, colour]: NextStep): Area {
  const hasHeadings = area.rows >= 8;
  let row = area.top;
  if (hasHeadings) drawHeading(canvas, area, row++, "NEXT");
  if (area.rows > 0) drawText(canvas, area.left, row++, words, colour, KEEP, BOLD);
  if (hasHeadings) drawHeading(canvas, area, row++, "IN VIEW");
  return splitRows(area, row - area.top)[1];
}

/** Where rows are short the end of the list goes, but never what the goal names. `painted` has a memo for each row. */
export function drawInViewColumn(
  canvas: Canvas,
  { left, top, columns, rows }: Area,
  inView: readonly ThingInView[],
  painted: readonly Memo[],
): void {
  const all = inView.filter(({ thing }) => thing.figure(canvas.mode));
  let needed = Math.min(all.filter(isNeeded).length, Math.max(0, rows - 1));
  let others = rows - needed;
  const listed = all.filter((entry) => (isNeeded(entry) ? needed-- : others--) > 0);
  painted.forEach((memo, index) => {
    const entry = listed[index];
    memo.of([entry?.thing, entry?.count], () => {
      const row = top + index;
      const figure = entry?.thing.figure(canvas.mode);
      canvas.fill({ left, top: row, columns: canvas.columns - left, rows: 1 }, PANEL);
      if (!entry || !figure) return;
      const width = Math.max(ICON_COLUMNS, drawFigureIcon(canvas, left, row, figure) + 1);
      drawText(canvas, left + width, row, nameOf(entry), inkOf(figure));
      drawRightAligned(canvas, left + columns, row, countOf(entry), inkOf(figure));
    });
  });
}

/** As many as fit. Beside sprites, which no glyph resembles, each is its name in its colour. */
export function drawGuideRow(
  canvas: Canvas,
  area: Area,
  [words, colour]: NextStep,
  inView: readonly ThingInView[],
  byName: boolean,
): void {
  const { left, top, columns } = area;
  let column = left + drawText(canvas, left, top, byName ? ` ${words}  ` : `${words}  `, colour, KEEP, BOLD);
  for (const entry of inView) {
    const figure = entry.thing.figure(canvas.mode);
    if (!figure) continue;
    const count = countOf(entry);
    const label = byName ? nameOf(entry) : "";
    if (column + (label.length || ICON_COLUMNS) + count.length + 1 > left + columns) return;
    column += byName
      ? drawText(canvas, column, top, label, inkOf(figure))
      : drawFigureIcon(canvas, column, top, figure);
    column += drawText(canvas, column, top, count === "" ? "  " : ` ${count}  `, TEXT);
  }
}

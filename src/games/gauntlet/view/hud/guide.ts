import { splitRows } from "#screen/area.ts";
import { type Art, drawArt } from "#screen/art.ts";
import type { DisplayMode } from "#screen/canvas.ts";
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

/** Where rows are short the end of the list goes, but never what the goal names. */
function listedIn(mode: DisplayMode, rows: number, inView: readonly ThingInView[]): ThingInView[] {
  const all = inView.filter(({ thing }) => thing.figure(mode));
  if (all.length < rows) return all;
  let needed = Math.min(all.filter(isNeeded).length, Math.max(0, rows - 1));
  let others = rows - needed;
  return all.filter((entry) => (isNeeded(entry) ? needed-- : others--) > 0);
}

/** The panel's list of what is in view, on rows that begin blank. Only those that change are painted. */
export class InViewList {
  readonly #area: Area;
  #inView: readonly ThingInView[] = [];
  #listed: readonly ThingInView[] = [];

  constructor(area: Area) {
    this.#area = area;
  }

  update(canvas: Canvas, inView: readonly ThingInView[]): void {
    if (inView === this.#inView) return;
    const { left, top, columns, rows } = this.#area;
    const listed = listedIn(canvas.mode, rows, inView);
    for (let index = 0; index < Math.max(listed.length, this.#listed.length); index++) {
      const [entry, old] = [listed.at(index), this.#listed.at(index)];
      if (entry?.thing === old?.thing && entry?.count === old?.count) continue;
      const row = top + index;
      const figure = entry?.thing.figure(canvas.mode);
      canvas.fill({ left, top: row, columns: canvas.columns - left, rows: 1 }, PANEL);
      if (!entry || !figure) continue;
      const width = Math.max(ICON_COLUMNS, drawFigureIcon(canvas, left, row, figure) + 1);
      drawText(canvas, left + width, row, nameOf(entry), inkOf(figure));
      drawRightAligned(canvas, left + columns, row, countOf(entry), inkOf(figure));
    }
    this.#inView = inView;
    this.#listed = listed;
  }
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

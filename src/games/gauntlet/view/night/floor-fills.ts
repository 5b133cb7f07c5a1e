import type { Viewport } from "#arcade/playfield/viewport.ts";
import { TILE_COLUMNS } from "#arcade/playfield/viewport.ts";
import type { Grid } from "#engine/grid.ts";
import { columnOf, rowOf } from "#engine/grid.ts";
import type { Art } from "#screen/art.ts";
import { glyphsIn, paperIn } from "#screen/art.ts";
import type { DisplayMode } from "#screen/canvas.ts";
import { BOLD } from "#screen/canvas.ts";
import type { Colour } from "#screen/colour.ts";
/** One glyph of art, as a display mode shows it. */
export interface Fill {
  readonly glyph: number;
  readonly ink: Colour;
  readonly paper: Colour;
}

export function fillOf(mode: DisplayMode, look: Art): Fill {
  return { glyph: glyphsIn(mode, look).charCodeAt(0), ink: look.ink, paper: paperIn(mode, look) };
}

/** Fills a run of cells, which are counted from the map's corner. */
export function fillRun(
  { canvas, area, originColumn, originRow }: Viewport,
  column: number,
  row: number,
  count: number,
  { glyph, ink, paper }: Fill,
): void {
  const top = originRow + row;
  if (top < area.top || top >= area.top + area.rows) return;
  const left = Math.max(originColumn + column, area.left);
  const columns = Math.min(originColumn + column + count, area.left + area.columns) - left;
  canvas.fill({ left, top, columns, rows: 1 }, paper, glyph, ink, BOLD);
}

export function fillTile(viewport: Viewport, grid: Grid, cell: number, fill: Fill): void {
  const { zoom } = viewport;
  const top = rowOf(grid, cell) * zoom;
  for (let row = top; row < top + zoom; row++)
    fillRun(viewport, columnOf(grid, cell) * TILE_COLUMNS * zoom, row, TILE_COLUMNS * zoom, fill);
}

import type { Viewport } from "#arcade/playfield/viewport.ts";
import { drawArtAt, TILE_COLUMNS } from "#arcade/playfield/viewport.ts";
import { cellAt, distance } from "#engine/grid.ts";
import { type Memo, memoFor } from "#engine/memo.ts";
import type { Fight } from "#gauntlet/rules/night/bosses/state.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import { showsLight } from "#screen/light.ts";
import * as art from "../art/fight.ts";
import { fillOf, fillRun } from "./floor-fills.ts";

const LABEL_RADIUS = 2.3;
const BAND_TILES = 1.3;
const SPOKES = 6;

/** Cells side by side in one band of the platter, counted from the map's corner. The label's band is -1. */
interface Groove {
  readonly column: number;
  readonly row: number;
  count: number;
  readonly band: number;
}

const platters = new WeakMap<Fight, Memo<Groove[]>>();

function groovesOf({ grid, tiles }: Level, { cells, middle }: Fight, zoom: number, hasBands: boolean): Groove[] {
  const grooves: Groove[] = [];
  for (let row = 0; row < grid.height * zoom; row++) {
    for (let column = 0; column < grid.width * TILE_COLUMNS * zoom; column++) {
      const place = { x: (column + 0.5) / (TILE_COLUMNS * zoom), y: (row + 0.5) / zoom };
      const cell = cellAt(grid, place.x, place.y);
      if (tiles[cell] !== "floor" || !cells.has(cell)) continue;
      const band = hasBands
        ? (Math.floor((distance(place, middle) - LABEL_RADIUS) / BAND_TILES) % art.GROOVES.length) | 0
        : 0;
      const last = grooves.at(-1);
      if (last?.row === row && last.column + last.count === column && last.band === band) last.count++;
      else grooves.push({ column, row, count: 1, band });
    }
  }
  return grooves;
}

/** The grooves stand still, as a record's seem to, and only the glints go round: a turning floor costs few bytes. */
export function drawPlatter(viewport: Viewport, level: Level, fight: Fight): void {
  const { canvas, zoom } = viewport;
  const { middle, reach, turned } = fight;
  const hasBands = showsLight(canvas);
  const grooves = memoFor(platters, fight).of([level.wayChanges, zoom, hasBands], () =>
    groovesOf(level, fight, zoom, hasBands),
  );
  const fills = [art.LABEL, ...art.GROOVES].map((look) => fillOf(canvas.mode, look));
  for (const { column, row, count, band } of grooves) {
    const fill = fills[band + 1];
    if (fill) fillRun(viewport, column, row, count, fill);
  }
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const angle = turned + (2 * Math.PI * spoke) / SPOKES;
    const [east, south] = [Math.cos(angle), Math.sin(angle)];
    for (let radius = LABEL_RADIUS + 0.5; radius < Math.min(reach.x, reach.y) - 0.3; radius += 1 / viewport.zoom)
      drawArtAt(viewport, art.GLINT, middle.x + radius * east, middle.y + radius * south);
  }
}

/** From a pivot beyond the north-east rim to the needle, due east of the spindle, where a groove's strike begins. */
export function drawTonearm(viewport: Viewport, { middle, reach, needleRadius }: Fight): void {
  const pivot = { x: middle.x + reach.x, y: middle.y - reach.y + 1 };
  const needleX = middle.x + needleRadius;
  for (let y = pivot.y; y < middle.y; y += 1 / viewport.zoom)
    drawArtAt(viewport, art.TONEARM, pivot.x + ((needleX - pivot.x) * (y - pivot.y)) / (middle.y - pivot.y), y);
  drawArtAt(viewport, art.PIVOT, pivot.x, pivot.y);
  drawArtAt(viewport, art.NEEDLE, needleX, middle.y);
}

import { drawArtAt, TILE_COLUMNS, type Viewport } from "#arcade/playfield/viewport.ts";
import type { Vector } from "#engine/direction.ts";
import type { Grid } from "#engine/grid.ts";
import { cellAt, columnOf, distance, rowOf } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import { type Memo, memoFor } from "#engine/memo.ts";
import { seconds } from "#engine/tick.ts";
import { STRIKE_TICKS } from "#gauntlet/content/night/bosses.ts";
import { phaseOf } from "#gauntlet/rules/night/bosses/attacks.ts";
import { isInRoom } from "#gauntlet/rules/night/bosses/room.ts";
import { headlinerOf } from "#gauntlet/rules/night/bosses/sealed.ts";
import type { Fight } from "#gauntlet/rules/night/bosses/state.ts";
import type { Level, Player } from "#gauntlet/rules/state.ts";
import { type Art, glyphsIn, paperIn } from "#screen/art.ts";
import type { DisplayMode } from "#screen/canvas.ts";
import { type Area, BOLD } from "#screen/canvas.ts";
import type { Colour } from "#screen/colour.ts";
import { showsLight } from "#screen/light.ts";
import * as art from "../art/fight.ts";
import { drawFigure } from "../art/figure.ts";

/** A mark turns red this long before it is struck. */
const DUE_TICKS = seconds(0.5);
const LABEL_RADIUS = 2.3;
const BAND_TILES = 1.3;
const SPOKES = 6;

/** The floor of a sealed room: the platter, the doors and the marks. */
export function drawFightFloor(viewport: Viewport, level: Level, showsFlashes: boolean): void {
  const { fight } = level;
  if (fight?.stage !== "sealed") return;
  const hasPlatter = phaseOf(fight).rpm !== undefined;
  if (hasPlatter) drawPlatter(viewport, level, fight);
  if (headlinerOf(level)?.kind === "mite-queen")
    for (const { x, y } of fight.husks) drawFigure(viewport, art.HUSK, x, y);
  const { mode } = viewport.canvas;
  const door = fillOf(mode, art.SEALED_DOOR);
  for (const cell of fight.doors.keys()) fillTile(viewport, level.grid, cell, door);
  drawMarks(viewport, level, fight, showsFlashes);
  if (hasPlatter) drawTonearm(viewport, fight);
}

function drawMarks(
  viewport: Viewport,
  { grid, ticks }: Level,
  { strikeTicks, middle, reach }: Fight,
  showsFlashes: boolean,
): void {
  const { mode } = viewport.canvas;
  const marks = art.markArtIn(mode);
  const [early, due, flash] = [fillOf(mode, marks.early), fillOf(mode, marks.due), fillOf(mode, marks.struck)];
  const struck = showsFlashes ? flash : { glyph: flash.glyph, ink: due.ink, paper: due.paper };
  const end = Math.ceil(middle.y + reach.y) * grid.width;
  for (let cell = Math.floor(middle.y - reach.y) * grid.width; cell < end; cell++) {
    const strikeTick = strikeTicks[cell] ?? 0;
    if (strikeTick === 0 || ticks > strikeTick + STRIKE_TICKS) continue;
    fillTile(viewport, grid, cell, strikeTick < ticks ? struck : strikeTick - ticks < DUE_TICKS ? due : early);
  }
}

/** A fight's room is shown whole where it fits, and else as much of it as can be, so the picture holds still. */
export function cameraIn(level: Level, player: Player, camera: Vector, area: Area, zoom: number): Vector {
  const { fight } = level;
  if (!fight || fight.stage === "waiting" || !isInRoom(level, fight, player)) return camera;
  const held = (wanted: number, middle: number, reach: number, shown: number): number => {
    const play = Math.max(0, reach + 1 - shown / 2);
    return clamp(wanted, middle - play, middle + play);
  };
  return {
    x: held(camera.x, fight.middle.x, fight.reach.x, area.columns / TILE_COLUMNS / zoom),
    y: held(camera.y, fight.middle.y, fight.reach.y, area.rows / zoom),
  };
}

/** One glyph of art, as a display mode shows it. */
interface Fill {
  readonly glyph: number;
  readonly ink: Colour;
  readonly paper: Colour;
}

function fillOf(mode: DisplayMode, look: Art): Fill {
  return { glyph: glyphsIn(mode, look).charCodeAt(0), ink: look.ink, paper: paperIn(mode, look) };
}

/** Fills a run of cells, which are counted from the map's corner. */
function fillRun(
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

function fillTile(viewport: Viewport, grid: Grid, cell: number, fill: Fill): void {
  const { zoom } = viewport;
  const top = rowOf(grid, cell) * zoom;
  for (let row = top; row < top + zoom; row++)
    fillRun(viewport, columnOf(grid, cell) * TILE_COLUMNS * zoom, row, TILE_COLUMNS * zoom, fill);
}

/** Cells side by side in one band of the platter, counted from the map's corner. The label's band is below 0. */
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
function drawPlatter(viewport: Viewport, level: Level, fight: Fight): void {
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
function drawTonearm(viewport: Viewport, { middle, reach, needleRadius }: Fight): void {
  const pivot = { x: middle.x + reach.x, y: middle.y - reach.y + 1 };
  const needleX = middle.x + needleRadius;
  for (let y = pivot.y; y < middle.y; y += 1 / viewport.zoom)
    drawArtAt(viewport, art.TONEARM, pivot.x + ((needleX - pivot.x) * (y - pivot.y)) / (middle.y - pivot.y), y);
  drawArtAt(viewport, art.PIVOT, pivot.x, pivot.y);
  drawArtAt(viewport, art.NEEDLE, needleX, middle.y);
}

import { drawArtAt, placeAt, TILE_COLUMNS, type Viewport } from "#arcade/playfield/viewport.ts";
import type { Vector } from "#engine/direction.ts";
import { columnOf, distance, rowOf } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import { seconds } from "#engine/tick.ts";
import { STRIKE_TICKS } from "#gauntlet/content/night/bosses.ts";
import { phaseOf } from "#gauntlet/rules/night/bosses/attacks.ts";
import { isInRoom } from "#gauntlet/rules/night/bosses/room.ts";
import { headlinerOf } from "#gauntlet/rules/night/bosses/sealed.ts";
import type { Fight } from "#gauntlet/rules/night/bosses/state.ts";
import type { Level, Player } from "#gauntlet/rules/state.ts";
import { type Art, drawArt } from "#screen/art.ts";
import { type Area, contains } from "#screen/canvas.ts";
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
  const { fight, ticks } = level;
  if (fight?.stage !== "sealed") return;
  const hasPlatter = phaseOf(fight).rpm !== undefined;
  if (hasPlatter) drawPlatter(viewport, level, fight);
  if (headlinerOf(level)?.kind === "mite-queen")
    for (const { x, y } of fight.husks) drawFigure(viewport, art.HUSK, x, y);
  for (const cell of fight.doors.keys()) fillTile(viewport, level, cell, () => art.SEALED_DOOR);
  const { early, due, struck: flash } = art.markArtIn(viewport.canvas.mode);
  const struck = showsFlashes ? flash : { ...due, glyphs: flash.glyphs };
  for (const cell of fight.cells) {
    const strikeTick = fight.strikeTicks[cell] ?? 0;
    if (strikeTick === 0 || ticks > strikeTick + STRIKE_TICKS) continue;
    const look = strikeTick < ticks ? struck : strikeTick - ticks < DUE_TICKS ? due : early;
    fillTile(viewport, level, cell, () => look);
  }
  if (hasPlatter) drawTonearm(viewport, fight);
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

function fillTile(
  viewport: Viewport,
  { grid }: Level,
  cell: number,
  lookAt: (column: number, row: number) => Art,
): void {
  const { canvas, area, zoom } = viewport;
  const left = viewport.originColumn + columnOf(grid, cell) * TILE_COLUMNS * zoom;
  const top = viewport.originRow + rowOf(grid, cell) * zoom;
  for (let row = top; row < top + zoom; row++) {
    for (let column = left; column < left + TILE_COLUMNS * zoom; column++)
      if (contains(area, column, row)) drawArt(canvas, lookAt(column, row), column, row);
  }
}

/** The grooves stand still, as a record's seem to, and only the glints go round: a turning floor costs few bytes. */
function drawPlatter(viewport: Viewport, level: Level, { cells, middle, reach, turned }: Fight): void {
  const hasBands = showsLight(viewport.canvas);
  const grooveAt = (column: number, row: number): Art => {
    const band = Math.floor((distance(placeAt(viewport, column, row), middle) - LABEL_RADIUS) / BAND_TILES);
    return art.GROOVES[hasBands ? band % art.GROOVES.length : 0] ?? art.LABEL;
  };
  for (const cell of cells) if (level.tiles[cell] === "floor") fillTile(viewport, level, cell, grooveAt);
  for (let spoke = 0; spoke < SPOKES; spoke++) {
    const angle = turned + (2 * Math.PI * spoke) / SPOKES;
    for (let radius = LABEL_RADIUS + 0.5; radius < Math.min(reach.x, reach.y) - 0.3; radius += 1 / viewport.zoom)
      drawArtAt(viewport, art.GLINT, middle.x + radius * Math.cos(angle), middle.y + radius * Math.sin(angle));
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

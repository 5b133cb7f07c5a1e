import { TILE_COLUMNS, type Viewport } from "#arcade/playfield/viewport.ts";
import type { Vector } from "#engine/direction.ts";
import { cellAt, type Point } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import { seconds } from "#engine/tick.ts";
import { STRIKE_TICKS } from "#gauntlet/content/night/bosses.ts";
import { phaseOf } from "#gauntlet/rules/night/bosses/attacks.ts";
import { isInRoom } from "#gauntlet/rules/night/bosses/room.ts";
import { headlinerOf } from "#gauntlet/rules/night/bosses/sealed.ts";
import type { Fight } from "#gauntlet/rules/night/bosses/state.ts";
import type { Level, Player } from "#gauntlet/rules/state.ts";
import type { Area } from "#screen/canvas.ts";
import { BLACK } from "#screen/colour.ts";
import * as art from "../art/fight.ts";
import { drawFigure, type Figure, iconOf, onPaper } from "../art/figure.ts";
import { fillOf, fillTile } from "./floor-fills.ts";
import { drawPlatter, drawTonearm } from "./platter.ts";

/** A mark turns red this long before it is struck. */
const DUE_TICKS = seconds(0.5);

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
    if (!isShown(strikeTick, ticks)) continue;
    fillTile(viewport, grid, cell, strikeTick < ticks ? struck : strikeTick - ticks < DUE_TICKS ? due : early);
  }
}

function isShown(strikeTick: number, ticks: number): boolean {
  return strikeTick !== 0 && ticks <= strikeTick + STRIKE_TICKS;
}

/** A bare letter would be lost among a mark's, so there it stands on black. */
export function legibleOnMarks(shown: Figure, { fight, grid, ticks }: Level, { x, y }: Readonly<Point>): Figure {
  const isOnMark = fight?.stage === "sealed" && isShown(fight.strikeTicks[cellAt(grid, x, y)] ?? 0, ticks);
  return isOnMark && iconOf(shown).paper === undefined ? onPaper(shown, BLACK) : shown;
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

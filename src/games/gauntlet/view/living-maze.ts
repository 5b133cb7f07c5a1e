import type { Viewport } from "#arcade/playfield/viewport.ts";
import { drawArtAt, isNearView } from "#arcade/playfield/viewport.ts";
import { NOBODY } from "#engine/events.ts";
import type { Point } from "#engine/grid.ts";
import { type Memo, memoFor } from "#engine/memo.ts";
import { CASE_HP } from "../content/living-maze.ts";
import type { GameState, Level } from "../rules/state.ts";
import { tileAt } from "../rules/tile-map.ts";
import { laserPhaseAt } from "../rules/tiles/laser.ts";
import { stackPhaseOf } from "../rules/tiles/stack.ts";
import type { FlightCase, Stack } from "../rules/tiles/state.ts";
import { drawFigure, type Figure } from "./art/figure.ts";
import { DEAD_BOOTH } from "./art/fixtures.ts";
import {
  BATTERED_CASE,
  CARDBOARD_BOOTH,
  FLAT_BOOTH,
  HIT_CASE,
  LASER_ART,
  STACK_ART,
  TAG,
  TRACKS,
  WHOLE_CASE,
} from "./art/living-maze.ts";
import { TILE_ART } from "./art/tiles.ts";
import type { Sight } from "./sight.ts";

/** Each half of a flicker. */
const FLICKER_TICKS = 9;

const uprights = new WeakMap<Level, Memo<boolean[]>>();

/** The parts of the maze that change. They are drawn over the scenery, which is not painted again for them. */
export function drawLivingMaze(viewport: Viewport, level: Level, sight: Sight, flashes: boolean): void {
  const { lasers, stacks, cases, cardboard } = sight.furnishings;
  if (lasers.length + stacks.length + cases.length + cardboard.length === 0) return;
  // A boss's fight may have walled it up.
  const shows = (x: number, y: number): boolean =>
    isNearView(viewport, x, y, 1) && sight.shows(x, y) && tileAt(level, x, y) !== "wall";
  for (const { isFlat, x, y } of cardboard)
    if (shows(x, y)) drawFigure(viewport, isFlat ? FLAT_BOOTH : level.boothIsDead ? DEAD_BOOTH : CARDBOARD_BOOTH, x, y);
  for (const one of stacks) if (shows(one.x, one.y)) drawFigure(viewport, stackFigure(level, one), one.x, one.y);
  for (const one of cases) if (shows(one.x, one.y)) drawFigure(viewport, caseFigure(level, one), one.x, one.y);
  if (lasers.length === 0) return;
  const phase = laserPhaseAt(level.ticks);
  const isBlinking = phase === "flickering" && flashes && Math.floor(level.ticks / FLICKER_TICKS) % 2 === 0;
  const beams = LASER_ART[isBlinking ? "dark" : phase];
  const areUpright = memoFor(uprights, level).of([lasers], () => lasers.map((laser) => isUpright(level, laser)));
  lasers.forEach(({ x, y }, index) => {
    if (shows(x, y)) drawFigure(viewport, areUpright[index] ? beams.upright : beams.level, x, y);
  });
}

function stackFigure(level: Level, stack: Stack): Figure {
  const phase = stackPhaseOf(level, stack);
  return phase === "open" ? (TRACKS[stack.group] ?? STACK_ART.closing) : STACK_ART[phase];
}

function caseFigure({ ticks }: Level, { hp, flashesUntilTick }: FlightCase): Figure {
  return ticks < flashesUntilTick ? HIT_CASE : hp > CASE_HP / 2 ? WHOLE_CASE : BATTERED_CASE;
}

/** A beam runs along its row of tiles. A single one runs from wall to wall. */
function isUpright(level: Level, { x, y }: Readonly<Point>): boolean {
  const pull = (across: number, down: number): number => {
    const tile = tileAt(level, x + across, y + down);
    return tile === "laser" ? 3 : Number(TILE_ART[tile].look === "wall");
  };
  return pull(0, -1) + pull(0, 1) > pull(-1, 0) + pull(1, 0);
}

/** Over the head of whoever the crowd wants. */
export function drawTag(viewport: Viewport, { level, players }: GameState): void {
  const { player } = level.maze.tag;
  const tagged = player !== NOBODY && players[player];
  if (tagged) drawArtAt(viewport, TAG, tagged.x, tagged.y - 0.5 - 0.5 / viewport.zoom);
}

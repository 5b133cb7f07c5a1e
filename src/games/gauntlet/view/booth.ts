import { screenColumnOf, TILE_COLUMNS, topRowOf, type Viewport } from "#arcade/playfield/viewport.ts";
import { tileCentre } from "#engine/grid.ts";
import { BOLD, contains, SPACE } from "#screen/canvas.ts";
import { BLACK } from "#screen/colour.ts";
import type { Light } from "#screen/light.ts";
import type { GameState } from "../rules/state.ts";
import { tileAt } from "../rules/tile-map.ts";
import { boothBar } from "../rules/tiles/booth.ts";
import { seemingBooths } from "../rules/tiles/cardboard-booth.ts";
import { drawFigure, type Figure, hueOf, showsSprites } from "./art/figure.ts";
import { BOOTH_ART, DEAD_BOOTH } from "./art/fixtures.ts";
import { CARDBOARD_BOOTH } from "./art/living-maze.ts";
import { BOOTH_GREEN } from "./palette.ts";
import type { Lamp } from "./scenery/changes.ts";
import type { Sight } from "./sight.ts";

/** One step brighter for each quarter of the bar. The pool of light does not pulse: that would cost bytes forever. */
const POOLS: readonly Light[] = [1, 2, 3, 4].map((step) => ({
  colour: BOOTH_GREEN,
  radius: 3.4 + step * 0.5,
  strength: step * 0.08,
}));

const PULSE = [0, 1, 2, 1];
/** Four steps to the beat, at 112 beats a minute. */
const PULSE_STEP_TICKS = 8;

/** On top of the pool that is part of the scenery. */
export function boothGlows({ players }: GameState): Lamp[] {
  const glows: Lamp[] = [];
  for (const player of players) {
    const light = player.boothTicks > 0 && POOLS[Math.ceil(boothBar(player) * POOLS.length) - 1];
    if (light) glows.push({ ...tileCentre(player), light });
  }
  return glows;
}

function boothFigure(state: GameState): Figure {
  const { ticks, boothIsDead } = state.level;
  const pulse = PULSE[Math.floor(ticks / PULSE_STEP_TICKS) % PULSE.length] ?? 0;
  const fullestBar = state.players.reduce((most, player) => Math.max(most, boothBar(player)), 0);
  return (boothIsDead ? undefined : BOOTH_ART[pulse + Math.ceil(fullestBar * 2)]) ?? DEAD_BOOTH;
}

export function drawBooths(viewport: Viewport, state: GameState, sight: Sight): void {
  for (const booth of state.level.booths)
    if (sight.shows(booth.x, booth.y)) drawFigure(viewport, boothFigure(state), booth.x, booth.y);
}

/** A booth in glyphs is no larger than an enemy, so whoever stands on it takes its colours. A sprite shows round them. */
export function showBoothsThrough(viewport: Viewport, state: GameState, sight: Sight): void {
  const { canvas, area, zoom } = viewport;
  if (state.level.boothIsDead || (zoom > 1 && showsSprites(canvas.mode))) return;
  const columns = zoom * TILE_COLUMNS;
  for (const { x, y } of seemingBooths(state.level)) {
    const left = screenColumnOf(viewport, x, columns);
    const top = topRowOf(viewport, y);
    if (top + zoom <= area.top || top >= area.top + area.rows || !sight.shows(x, y)) continue;
    const paper = hueOf(tileAt(state.level, x, y) === "booth" ? boothFigure(state) : CARDBOARD_BOOTH);
    for (let row = top; row < top + zoom; row++) {
      for (let column = left; column < left + columns; column++) {
        if (contains(area, column, row))
          canvas.put(column, row, canvas.glyphs[row * canvas.columns + column] ?? SPACE, BLACK, paper, BOLD);
      }
    }
  }
}

import { screenColumnOf, screenRowOf, TILE_COLUMNS, topRowOf, type Viewport } from "#arcade/playfield/viewport.ts";
import { centreX, centreY, distanceSquared, OUTSIDE, type Point } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import { hasNoCells, overlapOf } from "#screen/area.ts";
import { drawArt } from "#screen/art.ts";
import { drawBar } from "#screen/box.ts";
import { type Area, contains } from "#screen/canvas.ts";
import { BLACK, type Colour, WHITE } from "#screen/colour.ts";
import { DIG_TICKS } from "../content/finds.ts";
import { REVIVE_TICKS } from "../content/numbers.ts";
import { isWithin } from "../rules/proximity.ts";
import type { GameState, Player } from "../rules/state.ts";
import { seemingBooths } from "../rules/tiles/cardboard-booth.ts";
import { isWrecked } from "../rules/vibe.ts";
import { INKS } from "./art/inks.ts";
import { outfitOf } from "./art/players.ts";
import { BOOTH_GREEN, DANGER, GOLD, TRACK, WARNING } from "./palette.ts";
import type { Sight } from "./sight.ts";

interface Edge {
  readonly viewport: Viewport;
  readonly taken: Area[];
}

/** Points from the edge of the picture to what matters and is out of sight. Each keeps off those before it. */
export function drawMarkers(viewport: Viewport, state: GameState, watched: Player, sight: Sight, card?: Area): void {
  const edge: Edge = { viewport, taken: card ? [card] : [] };
  const { boothIsDead, bosses } = state.level;
  const booths = seemingBooths(state.level);
  let nearest = booths[0];
  for (const booth of booths) {
    if (nearest && distanceSquared(watched, booth) < distanceSquared(watched, nearest)) nearest = booth;
  }
  // Among glyphs a green block would be taken for the booth itself. Among sprites thin letters would be missed.
  if (nearest && !boothIsDead && viewport.zoom === 1) drawMarker(edge, nearest, "DJ", BOOTH_GREEN, BLACK);
  else if (nearest && !boothIsDead) drawMarker(edge, nearest, " DJ BOOTH ", BLACK, BOOTH_GREEN);
  for (const friend of state.players) {
    if (friend === watched || friend.isAbsent) continue;
    const { mark, colour } = outfitOf(state, friend);
    drawMarker(edge, friend, isWrecked(friend) ? `P${mark} DOWN` : `P${mark}`, BLACK, colour);
  }
  for (const boss of bosses) if (boss.special.isRoused || boothIsDead) drawMarker(edge, boss, "BOSS", WHITE, DANGER);
  for (const enemy of sight.snipers) {
    const { snipingRange } = enemy.traits;
    if (!snipingRange || !isWithin(snipingRange, enemy, watched)) continue;
    const { isWindingUp } = enemy.special;
    drawMarker(edge, enemy, "Z", isWindingUp ? BLACK : WHITE, isWindingUp ? WARNING : INKS.b);
  }
}

function drawMarker({ viewport, taken }: Edge, at: Readonly<Point>, label: string, ink: Colour, paper: Colour): void {
  const { left, top, columns, rows } = viewport.area;
  const column = screenColumnOf(viewport, at.x, 0);
  const row = screenRowOf(viewport, at.y);
  if (contains(viewport.area, column, row)) return;
  const isSideways =
    Math.max(left - column, column + 1 - left - columns) / TILE_COLUMNS > Math.max(top - row, row + 1 - top - rows);
  const sideways = column < left ? `<<${label}` : `${label}>>`;
  const glyphs = isSideways ? sideways : row < top ? `^${label}^` : `v${label}v`;
  const first = Math.min(Math.max(column - (glyphs.length >> 1), left), left + columns - glyphs.length);
  const wanted = { left: first, top: clamp(row, top, top + rows - 1), columns: glyphs.length, rows: 1 };
  const place = freePlace(viewport.area, taken, wanted, isSideways);
  taken.push(place);
  drawArt(viewport.canvas, { glyphs, ink, paper }, place.left, place.top, left, left + columns);
}

/** The nearest free place along the same edge, or failing that further in. */
function freePlace(area: Area, taken: readonly Area[], wanted: Area, isSideways: boolean): Area {
  const isFree = (place: Area): boolean =>
    contains(area, place.left, place.top) &&
    contains(area, place.left + place.columns - 1, place.top) &&
    taken.every((other) => hasNoCells(overlapOf(place, other)));
  if (isFree(wanted)) return wanted;
  const across = isSideways ? [] : outwardFrom(wanted.left, area.columns).map((left) => ({ ...wanted, left }));
  const down = outwardFrom(wanted.top, area.rows).map((top) => ({ ...wanted, top }));
  return [...across, ...down].find(isFree) ?? wanted;
}

function outwardFrom(middle: number, reach: number): number[] {
  return Array.from({ length: reach }, (_, gap) => [middle + gap, middle - gap]).flat();
}

/** A bar on each crate that is being dug, and under each wreck that is being revived. */
export function drawProgress(viewport: Viewport, { level: { grid }, players }: GameState): void {
  for (const { digCell, digTicks, reviveTicks, x, y } of players) {
    if (digCell !== OUTSIDE)
      drawTileBar(viewport, centreX(grid, digCell), centreY(grid, digCell), digTicks / DIG_TICKS, GOLD);
    if (reviveTicks > 0) drawTileBar(viewport, x, y + 1, reviveTicks / REVIVE_TICKS, BOOTH_GREEN);
  }
}

function drawTileBar(viewport: Viewport, x: number, y: number, fraction: number, colour: Colour): void {
  const columns = TILE_COLUMNS * viewport.zoom;
  const column = screenColumnOf(viewport, x, columns);
  const row = topRowOf(viewport, y);
  if (!contains(viewport.area, column, row) || !contains(viewport.area, column + columns - 1, row)) return;
  drawBar(viewport.canvas, column, row, columns, fraction, colour, TRACK);
}

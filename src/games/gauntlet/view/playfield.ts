import { drawSparks } from "#arcade/playfield/sparks.ts";
import { createViewport, screenColumnOf, TILE_COLUMNS, topRowOf, type Viewport } from "#arcade/playfield/viewport.ts";
import type { Area, Canvas } from "#screen/canvas.ts";
import { BLACK } from "#screen/colour.ts";
import { showsLight, wash } from "#screen/light.ts";
import type { GameState, Player } from "../rules/state.ts";
import { drawAuras, drawDistantEnemies, drawNameTags, drawPlayers, drawThings, drawThreats } from "./actors.ts";
import { outfitOf } from "./art/players.ts";
import { drawBoothLight, drawBooths, showBoothsThrough } from "./booth.ts";
import { drawBossCard } from "./cards.ts";
import { autoZoom, type Layout, layOut } from "./layout.ts";
import { drawLivingMaze, drawTag } from "./living-maze.ts";
import { drawMarkers, drawProgress } from "./markers.ts";
import { cameraIn, drawFightFloor } from "./night/fight.ts";
import { drawPlatesAndBursts, drawTrailsAndExtras } from "./night/powers.ts";
import { TRIM } from "./palette.ts";
import { drawDarkness } from "./scenery/darkness.ts";
import { glow } from "./scenery/glow.ts";
import { drawScenery, sceneryOf } from "./scenery/scenery.ts";
import { drawScreenEffects, shakeColumns, showsFlashes } from "./screen-effects.ts";
import { type Sight, sightOf } from "./sight.ts";
import { sightingsIn, type ThingInView } from "./sightings.ts";
import { drawDeathPoses } from "./sparks.ts";
import { isFollowing, partnerOf, type Viewer, watchedPlayer } from "./viewer.ts";

const PLAYER_LIGHT = { radius: 4, strength: 0.2 };

/** Draws the level as this viewer sees it, and returns what is in view. */
export function drawPlayfield(
  canvas: Canvas,
  layout: Layout,
  state: GameState,
  viewer: Viewer,
  watched: Player,
): ThingInView[] {
  const windows = windowsOf(canvas, layout, state, viewer, watched);
  const sight = sightOf(state);
  if (windows.length > 1) canvas.fill(layout.playfield, TRIM);
  for (const window of windows) {
    const [{ area, originColumn, originRow }] = window;
    canvas.camera ??= { area, column: area.left - originColumn, row: area.top - originRow };
    if (area.columns > 0 && area.rows > 0) drawWindow(window, layout, state, viewer, sight);
  }
  return sightingsIn(
    windows.map(([viewport]) => viewport),
    state,
    sight,
  );
}

/** What `drawPlayfield` would return, without drawing. */
export function thingsInView(state: GameState, viewer: Viewer, canvas: Canvas): ThingInView[] {
  const player = watchedPlayer(viewer, state);
  const windows = player ? windowsOf(canvas, layOut(canvas, viewer), state, viewer, player) : [];
  return sightingsIn(
    windows.map(([viewport]) => viewport),
    state,
    sightOf(state),
  );
}

/** The ground and its effects, what stands on it, a boss's card, and over all whatever can hurt. */
function drawWindow([window, player]: Window, layout: Layout, state: GameState, viewer: Viewer, sight: Sight): void {
  const { level } = state;
  const viewport = viewer.isLocal ? { ...window, hasHalfRows: true } : window;
  drawScenery(viewport, level, sceneryOf(level));
  drawBoothLight(viewport, state);
  if (viewer.isLocal) glow(viewport, level, { ...PLAYER_LIGHT, colour: outfitOf(state, player).colour }, player);
  if (sight.brightness) drawDarkness(viewport, level, sight.brightness, viewer.seen);
  drawAuras(viewport, sight);
  drawScreenEffects(viewport, state, viewer, player);
  drawFightFloor(viewport, level, showsFlashes(viewer, viewport.canvas.mode));

  drawLivingMaze(viewport, level, sight, viewer.flashes);
  drawPlatesAndBursts(viewport, state, viewer.flashes);
  drawDeathPoses(viewport, viewer.deathPoses);
  drawSparks(viewport, viewer.sparks);
  drawTrailsAndExtras(viewport, state);
  drawNameTags(viewport, state);
  drawTag(viewport, state);
  drawProgress(viewport, state);

  drawBooths(viewport, state, sight);
  drawThings(viewport, state, sight);
  const card = layout.hudStyle === "banner" ? drawBossCard(viewport, state, player, sight) : undefined;
  drawDistantEnemies(viewport, state, sight);
  drawMarkers(viewport, state, player, card);
  drawThreats(viewport, state, sight);
  showBoothsThrough(viewport, state, sight);
  // The camera moves by whole rows, so a player whom it follows must too, or they would jitter against it.
  drawPlayers(isFollowing(viewer, player) ? window : viewport, state, player);
}

/** The cell at the middle of the watched player. */
export function playerCell(state: GameState, viewer: Viewer, canvas: Canvas): { column: number; row: number } {
  const player = watchedPlayer(viewer, state);
  const layout = layOut(canvas, viewer);
  const viewport = player && windowsOf(canvas, layout, state, viewer, player)[0]?.[0];
  return viewport
    ? { column: screenColumnOf(viewport, player.x, 0), row: topRowOf(viewport, player.y) + (layout.zoom >> 1) }
    : { column: 0, row: 0 };
}

/** The level alone and dimmed, over the whole canvas, for a title to stand on. Where it cannot be dimmed, black. */
export function drawBackdrop(state: GameState, canvas: Canvas): void {
  const { level, players } = state;
  canvas.clear(BLACK);
  if (!showsLight(canvas)) return;
  const zoom = autoZoom(canvas, canvas.mode);
  const viewport = createViewport(canvas, canvas, level.grid, players[0] ?? level.start, 0, zoom);
  drawScenery(viewport, level, sceneryOf(level));
  const sight = sightOf(state);
  drawLivingMaze(viewport, level, sight, false);
  drawBooths(viewport, state, sight);
  drawThings(viewport, state, sight);
  drawDistantEnemies(viewport, state, sight);
  drawThreats(viewport, state, sight);
  drawPlayers(viewport, state, players[0]);
  wash(canvas, canvas, BLACK, 0.6);
}

/** A view of the level, and the player whom it is for. */
export type Window = readonly [viewport: Viewport, player: Player];

/** How much of the level each of two players needs to see beyond themselves, with the camera's slack. */
const MARGIN_TILES = { across: 4, down: 3 };

/** One window; or, for two on a keyboard who no longer fit in one, two with a gap between, in the order they stand. */
function windowsOf(canvas: Canvas, layout: Layout, state: GameState, viewer: Viewer, player: Player): Window[] {
  const { playfield: area, zoom } = layout;
  const { grid } = state.level;
  const shake = shakeColumns(viewer, canvas.mode);
  const partner = partnerOf(viewer, state);
  const fits = (gap: number, margin: number, shown: number, whole: number): boolean =>
    whole <= shown || Math.abs(gap) + 2 * margin <= shown;
  const fitsAcross =
    !partner || fits(player.x - partner.x, MARGIN_TILES.across, area.columns / TILE_COLUMNS / zoom, grid.width);
  const fitsDown = !partner || fits(player.y - partner.y, MARGIN_TILES.down, area.rows / zoom, grid.height);
  const camera = cameraIn(state.level, player, viewer.camera, area, zoom);
  if (!partner || (fitsAcross && fitsDown)) return [[createViewport(canvas, area, grid, camera, shake, zoom), player]];

  const isFirst = fitsAcross ? player.y < partner.y : player.x < partner.x;
  const [first, second] = halvesOf(area, fitsAcross);
  const windowOn = (who: Player, half: Area): Window => [createViewport(canvas, half, grid, who, shake, zoom), who];
  return [windowOn(player, isFirst ? first : second), windowOn(partner, isFirst ? second : first)];
}

function halvesOf(area: Area, isStacked: boolean): [Area, Area] {
  const rows = isStacked ? Math.max(0, area.rows - 1) >> 1 : area.rows;
  const columns = isStacked ? area.columns : Math.max(0, area.columns - 1) >> 1;
  const first = { left: area.left, top: area.top, columns, rows };
  return [first, { ...first, left: area.left + area.columns - columns, top: area.top + area.rows - rows }];
}

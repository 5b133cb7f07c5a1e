import { drawSparks } from "#arcade/playfield/sparks.ts";
import { createViewport, screenColumnOf, topRowOf } from "#arcade/playfield/viewport.ts";
import type { Canvas } from "#screen/canvas.ts";
import { BLACK } from "#screen/colour.ts";
import { showsLight, wash } from "#screen/light.ts";
import type { GameState } from "../rules/state.ts";
import { drawAuras, drawDistantEnemies, drawNameTags, drawPlayers, drawThings, drawThreats } from "./actors.ts";
import { outfitOf } from "./art/players.ts";
import { boothGlows, drawBooths, showBoothsThrough } from "./booth.ts";
import { drawBossCard } from "./cards.ts";
import { autoZoom, type Layout, layOut } from "./layout.ts";
import { drawLivingMaze, drawTag } from "./living-maze.ts";
import { drawMarkers, drawProgress } from "./markers.ts";
import { drawPlatesAndBursts } from "./night/discs.ts";
import { drawFightFloor } from "./night/fight.ts";
import { drawTrailsAndExtras } from "./night/powers.ts";
import { TRIM } from "./palette.ts";
import { Ground } from "./scenery/ground.ts";
import { drawScenery, sceneryOf } from "./scenery/scenery.ts";
import { drawScreenEffects, showsFlashes } from "./screen-effects.ts";
import { Sight } from "./sight.ts";
import { drawDeathPoses } from "./sparks.ts";
import type { Underlay } from "./underlay.ts";
import { isFollowing, type Viewer, watchedPlayer } from "./viewer.ts";
import type { Window, Windows } from "./windows.ts";
import { windowsOf } from "./windows.ts";

const PLAYER_LIGHT = { radius: 4, strength: 0.2 };

/** Brings the lit scenery under each window up to date. */
export function updateGround(
  { canvas, layout, grounds }: Underlay,
  windows: Windows,
  state: GameState,
  viewer: Viewer,
  { scenery, brightness }: Sight,
): void {
  const { left, top, columns, rows } = windows[0].viewport.area;
  const kept = grounds.of([scenery, brightness === null, left, top, columns, rows], () => {
    if (windows.length > 1) canvas.fill(layout.playfield, TRIM);
    return windows.map(() => new Ground(state.level, scenery));
  });
  windows.forEach(({ viewport: { area, zoom, originColumn, originRow }, player }, index) => {
    const glows = boothGlows(state);
    if (viewer.isLocal)
      glows.push({ x: player.x, y: player.y, light: { colour: outfitOf(state, player).colour, ...PLAYER_LIGHT } });
    const viewport = { canvas, area, zoom, originColumn, originRow, hasHalfRows: false };
    kept[index]?.update(viewport, { glows, brightness, seen: viewer.seen });
  });
}

/** Draws all that lies on the ground or moves over it. */
export function drawPlayfield(windows: Windows, layout: Layout, state: GameState, viewer: Viewer, sight: Sight): void {
  for (const window of windows) {
    const { canvas, area, originColumn, originRow } = window.viewport;
    canvas.camera ??= { area, column: area.left - originColumn, row: area.top - originRow };
    if (area.columns > 0 && area.rows > 0) drawWindow(window, layout, state, viewer, sight);
  }
}

/** The ground's effects, what stands on it, a boss's card, and over all whatever can hurt. */
function drawWindow(
  { viewport: window, player }: Window,
  layout: Layout,
  state: GameState,
  viewer: Viewer,
  sight: Sight,
): void {
  const { level } = state;
  const viewport = viewer.isLocal ? { ...window, hasHalfRows: true } : window;
  drawAuras(viewport, sight);
  drawScreenEffects(viewport, state, viewer, player);
  if (level.fight) drawFightFloor(viewport, level, showsFlashes(viewer, viewport.canvas.mode));

  drawLivingMaze(viewport, level, sight, viewer.flashes);
  if (state.night) drawPlatesAndBursts(viewport, state, viewer.flashes);
  drawDeathPoses(viewport, viewer.deathPoses);
  drawSparks(viewport, viewer.sparks);
  if (state.night) drawTrailsAndExtras(viewport, state);
  drawNameTags(viewport, state);
  drawTag(viewport, state);
  drawProgress(viewport, state);

  drawBooths(viewport, state, sight);
  drawThings(viewport, state, sight);
  const card = layout.hudStyle === "banner" ? drawBossCard(viewport, state, player, sight) : undefined;
  drawDistantEnemies(viewport, state, sight);
  drawMarkers(viewport, state, player, sight, card);
  drawThreats(viewport, state, sight);
  showBoothsThrough(viewport, state, sight);
  // The camera moves by whole rows, so a player whom it follows must too, or they would jitter against it.
  drawPlayers(isFollowing(viewer, player) ? window : viewport, state, player);
}

/** The cell at the middle of the watched player. */
export function playerCell(state: GameState, viewer: Viewer, canvas: Canvas): { column: number; row: number } {
  const player = watchedPlayer(viewer, state);
  const layout = layOut(canvas, viewer);
  const viewport = player && windowsOf(canvas, layout, state, viewer, player)[0].viewport;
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
  const sight = new Sight(state);
  drawLivingMaze(viewport, level, sight, false);
  drawBooths(viewport, state, sight);
  drawThings(viewport, state, sight);
  drawDistantEnemies(viewport, state, sight);
  drawThreats(viewport, state, sight);
  drawPlayers(viewport, state, players[0]);
  wash(canvas, canvas, BLACK, 0.6);
}

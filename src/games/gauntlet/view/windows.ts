import type { Viewport } from "#arcade/playfield/viewport.ts";
import { createViewport, TILE_COLUMNS } from "#arcade/playfield/viewport.ts";
import type { Area, Canvas } from "#screen/canvas.ts";
import type { GameState, Player } from "../rules/state.ts";
import type { Layout } from "./layout.ts";
import { cameraIn } from "./night/fight.ts";
import { shakeColumns } from "./screen-effects.ts";
import type { Viewer } from "./viewer.ts";
import { partnerOf } from "./viewer.ts";
/** A view of the level, and the player whom it is for. */
export interface Window {
  readonly viewport: Viewport;
  readonly player: Player;
}

export type Windows = readonly [Window, ...Window[]];

/** How much of the level each of two players needs to see beyond themselves, with the camera's slack. */
const MARGIN_TILES = { across: 4, down: 3 };

/** One window; or, for two on a keyboard who no longer fit in one, two with a gap between, in the order they stand. */
export function windowsOf(canvas: Canvas, layout: Layout, state: GameState, viewer: Viewer, player: Player): Windows {
  const { playfield: area, zoom } = layout;
  const { grid } = state.level;
  const shake = shakeColumns(viewer, canvas.mode);
  const partner = partnerOf(viewer, state);
  const fitsAcross =
    !partner || fits(player.x - partner.x, MARGIN_TILES.across, area.columns / TILE_COLUMNS / zoom, grid.width);
  const fitsDown = !partner || fits(player.y - partner.y, MARGIN_TILES.down, area.rows / zoom, grid.height);
  const camera = cameraIn(state.level, player, viewer.camera, area, zoom);
  if (!partner || (fitsAcross && fitsDown))
    return [{ viewport: createViewport(canvas, area, grid, camera, shake, zoom), player }];

  const isFirst = fitsAcross ? player.y < partner.y : player.x < partner.x;
  const [first, second] = halvesOf(area, fitsAcross);
  const windowOn = (who: Player, half: Area): Window => ({
    viewport: createViewport(canvas, half, grid, who, shake, zoom),
    player: who,
  });
  return [windowOn(player, isFirst ? first : second), windowOn(partner, isFirst ? second : first)];
}

function fits(gap: number, margin: number, shown: number, whole: number): boolean {
  return whole <= shown || Math.abs(gap) + 2 * margin <= shown;
}

function halvesOf(area: Area, isStacked: boolean): [Area, Area] {
  const rows = isStacked ? Math.max(0, area.rows - 1) >> 1 : area.rows;
  const columns = isStacked ? area.columns : Math.max(0, area.columns - 1) >> 1;
  const first = { left: area.left, top: area.top, columns, rows };
  return [first, { ...first, left: area.left + area.columns - columns, top: area.top + area.rows - rows }];
}

import { TILE_COLUMNS, type Viewport, type Zoom } from "#arcade/playfield/viewport.ts";
import type { Grid } from "#engine/grid.ts";
import { cellAt, centreX, centreY, type Point } from "#engine/grid.ts";
import type { TileId } from "#gauntlet/content/tiles.ts";
import { TILES } from "#gauntlet/content/tiles.ts";
import { ZOOMS } from "#gauntlet/data/profile.ts";
import { areLightsUp } from "#gauntlet/rules/night/last-orders.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import { tileAt } from "#gauntlet/rules/tile-map.ts";
import { Canvas } from "#screen/canvas.ts";
import { drawFigure, onPaper } from "../art/figure.ts";
import { TILE_ART } from "../art/tiles.ts";
import type { ThemeArt } from "../themes/theme-art.ts";
import { colourOf, themeOf } from "../themes/themes.ts";
import type { SceneryFacts } from "./changes.ts";
import { cellFactsOf, changedExtents } from "./changes.ts";
import { drawFloor } from "./floor.ts";
import { glow } from "./glow.ts";
import type { Reach } from "./reach.ts";
import { maskOf, reachOf } from "./reach.ts";
import { drawSign, hangSigns, type Sign } from "./signs.ts";
import { drawWall, isShownAsWall } from "./walls.ts";

/** A tile that stays as it is, and is neither floor nor plain wall. */
export interface Feature extends Readonly<Point> {
  readonly tile: TileId;
}

/** What stands still in a level. It is worked out once, shared by all who watch, and a tile that changes repaints only the patches that it shows in. */
export interface Scenery extends SceneryFacts {
  readonly theme: ThemeArt;
  /** Differs once a tile has changed or been dug, or the booth has died or woken. */
  readonly changes: number;
  readonly reach: Reach;
  readonly features: readonly Feature[];
  /** What stops its lamps' light: not a stack or a case, whose shadow would stay when it had gone. */
  readonly shadows: Grid;
  readonly signs: Partial<Record<Zoom, readonly Sign[]>>;
  /** Square pieces of the picture, each painted when it first shows: by look and zoom, then by place. */
  readonly patches: Map<string, Map<number, Canvas>>;
}

const PATCH_TILES = 8;
/** More than can be in a row of patches, even with a view that overhangs the level. */
const PATCH_STRIDE = 4096;

const sceneries = new WeakMap<Level, Scenery>();

export function sceneryOf(level: Level): Scenery {
  const known = sceneries.get(level);
  const changes = (level.tileChanges + level.digs + Number(areLightsUp(level))) * 2 + Number(level.boothIsDead);
  if (known?.changes === changes) return known;
  const features: Feature[] = [];
  level.tiles.forEach((tile, cell) => {
    if (tile !== "floor" && tile !== "wall" && !TILES[tile].isMobile)
      features.push({ x: centreX(level.grid, cell), y: centreY(level.grid, cell), tile });
  });
  const lamps = features.flatMap(({ x, y, tile }) => {
    const light = TILE_ART[tile].light?.(level, cellAt(level.grid, x, y));
    return light && !isShownAsWall(level, x, y) ? { x, y, light } : [];
  });
  const solid = maskOf(level.tiles, (tile) => TILES[tile].solid === true && !TILES[tile].isMobile);
  const shadows = { ...level.grid, solid };
  const theme = themeOf(level);
  const scenery: Scenery = {
    changes,
    theme,
    cells: cellFactsOf(level),
    reach: reachOf(level),
    features,
    shadows,
    lamps,
    signs: {},
    patches: new Map(),
  };
  if (known?.theme === theme) keepPatches(level, known, scenery);
  sceneries.set(level, scenery);
  return scenery;
}

function keepPatches(level: Level, before: Scenery, after: Scenery): void {
  for (const zoom of ZOOMS)
    if (zoom !== "auto" && before.signs[zoom]) after.signs[zoom] = hangSigns(level, after.theme, zoom);
  const stale = new Set<number>();
  const patchAt = (tile: number): number => Math.floor(tile / PATCH_TILES);
  for (const { x, y, reach } of changedExtents(level, before, after)) {
    for (let down = patchAt(y - reach); down <= patchAt(y + reach); down++) {
      for (let across = patchAt(x - reach); across <= patchAt(x + reach); across++)
        stale.add(down * PATCH_STRIDE + across);
    }
  }
  for (const [style, patches] of before.patches)
    after.patches.set(style, new Map([...patches].filter(([key]) => !stale.has(key))));
}

/** Fills the viewport's area. Every texture hangs on the level's own cells, so it holds still under a scroll. */
export function drawScenery(viewport: Viewport, level: Level, scenery: Scenery): void {
  const { canvas, area, zoom } = viewport;
  const style = `${canvas.mode.depth} ${canvas.mode.ascii} ${zoom}`;
  const patches = scenery.patches.get(style) ?? new Map<number, Canvas>();
  scenery.patches.set(style, patches);
  const rows = PATCH_TILES * zoom;
  const columns = TILE_COLUMNS * rows;
  const left = area.left - viewport.originColumn;
  const top = area.top - viewport.originRow;
  for (let down = Math.floor(top / rows); down * rows < top + area.rows; down++) {
    for (let across = Math.floor(left / columns); across * columns < left + area.columns; across++) {
      const key = down * PATCH_STRIDE + across;
      const patch = patches.get(key) ?? paintPatch(viewport, level, scenery, across * PATCH_TILES, down * PATCH_TILES);
      patches.set(key, patch);
      canvas.paste(patch, viewport.originColumn + across * columns, viewport.originRow + down * rows, area);
    }
  }
}

function paintPatch(shown: Viewport, level: Level, scenery: Scenery, left: number, top: number): Canvas {
  const { zoom } = shown;
  const canvas = new Canvas(
    { columns: PATCH_TILES * TILE_COLUMNS * zoom, rows: PATCH_TILES * zoom },
    shown.canvas.mode,
  );
  const area = { left: 0, top: 0, columns: canvas.columns, rows: canvas.rows };
  // Shaped as any other viewport, and with no -0, or V8 would slow all that draws through one.
  const viewport = {
    canvas,
    area,
    zoom,
    originColumn: 0 - left * TILE_COLUMNS * zoom,
    originRow: 0 - top * zoom,
    hasHalfRows: false,
  };
  const { theme } = scenery;
  const eachTile = (visit: (x: number, y: number) => void): void => {
    const [right, bottom] = [
      Math.min(left + PATCH_TILES, level.grid.width),
      Math.min(top + PATCH_TILES, level.grid.height),
    ];
    for (let y = Math.max(top, 0); y < bottom; y++) for (let x = Math.max(left, 0); x < right; x++) visit(x, y);
  };
  eachTile((x, y) =>
    isShownAsWall(level, x, y) ? drawWall(viewport, level, theme, x, y) : drawFloor(viewport, theme, x, y),
  );
  scenery.signs[zoom] ??= hangSigns(level, theme, zoom);
  for (const sign of scenery.signs[zoom]) drawSign(viewport, theme, sign);
  for (const lamp of scenery.lamps) {
    const gap = Math.max(left - lamp.x, lamp.x - left - PATCH_TILES, top - lamp.y, lamp.y - top - PATCH_TILES);
    if (gap < lamp.light.radius)
      glow(viewport, level, lamp.light, lamp, colourOf(theme.floor, canvas.mode), scenery.shadows);
  }
  eachTile((x, y) => {
    const art = TILE_ART[tileAt(level, x, y)];
    if (art.look !== "fixture" || isShownAsWall(level, x, y)) return;
    const shown = art.figure?.(level, cellAt(level.grid, x, y)) ?? art.icon;
    drawFigure(
      viewport,
      art.isOnWall ? onPaper(shown, colourOf(theme.walls.top, canvas.mode)) : shown,
      x + 0.5,
      y + 0.5,
    );
  });
  return canvas;
}

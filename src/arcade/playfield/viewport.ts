import { firstCellShown } from "#engine/camera.ts";
import type { Vector } from "#engine/direction.ts";
import type { Grid } from "#engine/grid.ts";
import { centredArea } from "#screen/area.ts";
import { type Art, drawArt } from "#screen/art.ts";
import type { Area, Canvas } from "#screen/canvas.ts";
import { castLight, type Light } from "#screen/light.ts";
import { drawSprite, type Sprite } from "#screen/sprite.ts";

/** A cell is twice as tall as it is wide, so a tile of two is square. */
export const TILE_COLUMNS = 2;

/** How many rows a tile takes: 1 for glyphs, more for sprites. */
export type Zoom = 1 | 2 | 3;

/** A view of a map through an area of the canvas, for one frame. */
export interface Viewport {
  readonly canvas: Canvas;
  readonly area: Area;
  readonly zoom: Zoom;
  /** The canvas cell on which the map's top left corner falls. It may be far outside the area. */
  readonly originColumn: number;
  readonly originRow: number;
  /** Sprites move up and down by the pixel, and not by the row. */
  readonly hasHalfRows?: boolean;
}

export function createViewport(
  canvas: Canvas,
  area: Area,
  grid: Grid,
  camera: Vector,
  shakeColumns = 0,
  zoom: Zoom = 1,
): Viewport {
  const tileColumns = TILE_COLUMNS * zoom;
  const firstColumn = firstCellShown(Math.round(camera.x * tileColumns), area.columns, grid.width * tileColumns);
  const middleRow = firstRowAround(camera.y, zoom) + (zoom >> 1);
  const firstRow = firstCellShown(middleRow, area.rows, grid.height * zoom);
  const originColumn = area.left - firstColumn + shakeColumns;
  // Every field is set: a spread that adds one is slow in V8, and so is all that reads the result.
  return { canvas, area, zoom, originColumn, originRow: area.top - firstRow, hasHalfRows: false };
}

/** The first canvas column of something this many columns wide whose centre is at `x`. */
export function screenColumnOf(viewport: Viewport, x: number, columns: number): number {
  return viewport.originColumn + nearest(x * TILE_COLUMNS * viewport.zoom - columns / 2);
}

export function screenRowOf(viewport: Viewport, y: number): number {
  return viewport.originRow + Math.floor(y * viewport.zoom);
}

/** The first canvas row of a tile-sized square whose centre is at `y`. */
export function topRowOf(viewport: Viewport, y: number): number {
  return viewport.originRow + firstRowAround(y, viewport.zoom);
}

/** The camera rounds as the things that it follows do, or they would jitter by a row. */
function firstRowAround(y: number, zoom: Zoom): number {
  return nearest((y - 0.5) * zoom);
}

/** V8's `Math.round` branches on the fraction, which the processor guesses wrong for half of a crowd. */
function nearest(place: number): number {
  return Math.floor(place + 0.5) | 0;
}

/** The place on the map that the middle of a canvas cell shows. */
export function placeAt(viewport: Viewport, column: number, row: number): Vector {
  return {
    x: (column + 0.5 - viewport.originColumn) / (TILE_COLUMNS * viewport.zoom),
    y: (row + 0.5 - viewport.originRow) / viewport.zoom,
  };
}

/** As `contains`, which meets areas of too many shapes for V8 to make it quick. */
export function showsCell({ area }: Viewport, column: number, row: number): boolean {
  return column >= area.left && row >= area.top && column < area.left + area.columns && row < area.top + area.rows;
}

/** Whether the viewport shows a place, or any within so many tiles of it. */
export function isNearView(
  { area, zoom, originColumn, originRow }: Viewport,
  x: number,
  y: number,
  tiles: number,
): boolean {
  const column = originColumn - area.left + x * TILE_COLUMNS * zoom;
  const row = originRow - area.top + y * zoom;
  const rows = tiles * zoom;
  return (
    row >= -rows &&
    row <= area.rows + rows &&
    column >= -rows * TILE_COLUMNS &&
    column <= area.columns + rows * TILE_COLUMNS
  );
}

/** Visits the tiles that the viewport shows, and those up to `margin` tiles beyond. */
export function eachTileShown(
  viewport: Viewport,
  grid: Grid,
  margin: number,
  visit: (x: number, y: number) => void,
): void {
  const { area, zoom } = viewport;
  const column = area.left - viewport.originColumn;
  const row = area.top - viewport.originRow;
  const left = Math.max(0, Math.floor(column / (TILE_COLUMNS * zoom)) - margin);
  const right = Math.min(grid.width, Math.ceil((column + area.columns) / (TILE_COLUMNS * zoom)) + margin);
  const bottom = Math.min(grid.height, Math.ceil((row + area.rows) / zoom) + margin);
  for (let y = Math.max(0, Math.floor(row / zoom) - margin); y < bottom; y++) {
    for (let x = left; x < right; x++) visit(x, y);
  }
}

/** Draws the art centred on a place on the map. */
export function drawArtAt(viewport: Viewport, art: Art, x: number, y: number): void {
  const { area } = viewport;
  const row = screenRowOf(viewport, y);
  if (row < area.top || row >= area.top + area.rows) return;
  const column = screenColumnOf(viewport, x, art.glyphs.length);
  drawArt(viewport.canvas, art, column, row, area.left, area.left + area.columns);
}

/** Draws a sprite standing on the tile-sized square around a place. A taller one rises above it. */
export function drawSpriteAt(viewport: Viewport, image: Sprite, x: number, y: number): void {
  const foot = (topRowOf(viewport, y) + viewport.zoom) * 2;
  drawSprite(viewport.canvas, image, screenColumnOf(viewport, x, image.width), foot - image.height, viewport.area);
}

/** Lights the ground around something this many columns wide. The light moves by whole cells, as the thing does. */
export function castLightAt(
  viewport: Viewport,
  light: Light,
  x: number,
  y: number,
  columns: number = TILE_COLUMNS,
): void {
  const { canvas, area, zoom } = viewport;
  const middleRow = topRowOf(viewport, y) + zoom / 2;
  castLight(canvas, area, screenColumnOf(viewport, x, columns) + columns / 2, middleRow, light, zoom);
}

/** A narrow link takes about 0.1 s over a busy picture of this size, and four times as long over a large window's. */
const [NARROW_COLUMNS, NARROW_ROWS] = [80, 22];

/** As much of the room for a playfield as the link can keep current. */
export function lowBandwidthArea(room: Area, isLowBandwidth: boolean | undefined): Area {
  return isLowBandwidth ? centredArea(room, NARROW_COLUMNS, NARROW_ROWS) : room;
}

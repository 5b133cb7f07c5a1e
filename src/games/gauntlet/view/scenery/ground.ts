import { TILE_COLUMNS, type Viewport } from "#arcade/playfield/viewport.ts";
import { columnOf, type Grid, rowOf } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import { hasNoCells, overlapOf, splitColumns, splitRows } from "#screen/area.ts";
import type { Area } from "#screen/canvas.ts";
import type { Lamp } from "./changes.ts";
import { type Brightness, drawDarkness } from "./darkness.ts";
import { glow } from "./glow.ts";
import { drawScenery, type Scenery } from "./scenery.ts";

/** What lies on the scenery. */
export interface Lighting {
  /** Lights that come and go, or move. */
  readonly glows: readonly Lamp[];
  /** Null where it is not dark. */
  readonly brightness: Brightness | null;
  readonly seen: Uint8Array;
}

/** A box on the map, in tiles. */
interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * One window's lit scenery, on a canvas that nothing else paints there. It scrolls with the camera, and is painted
 * only where it comes into view and where the light has changed.
 */
export class Ground {
  readonly #level: Level;
  readonly #scenery: Scenery;
  #shown: Viewport | null = null;
  #lighting: Lighting | null = null;
  /** In the dark, each tile's brightness as it is painted, plus 256 if it had been seen. */
  #shades: Uint16Array | null = null;

  constructor(level: Level, scenery: Scenery) {
    this.#level = level;
    this.#scenery = scenery;
  }

  /** The viewport's canvas, area and zoom must be the same each time, and so must whether it is dark. */
  update(viewport: Viewport, lighting: Lighting): void {
    const shown = this.#shown;
    const relit = this.#relit(viewport, lighting);
    if (!shown) this.#paint(viewport, viewport.area, lighting);
    else if (shown.originColumn !== viewport.originColumn || shown.originRow !== viewport.originRow)
      this.#scroll(shown, viewport, lighting);
    if (shown && relit) this.#paint(viewport, relit, lighting);
    this.#shown = viewport;
    this.#lighting = lighting;
  }

  #scroll(from: Viewport, viewport: Viewport, lighting: Lighting): void {
    const { canvas, area } = viewport;
    const right = viewport.originColumn - from.originColumn;
    const down = viewport.originRow - from.originRow;
    canvas.shift(area, right, down);
    const rows = down < 0 ? splitRows(area, area.rows + down)[1] : splitRows(area, down)[0];
    const columns = right < 0 ? splitColumns(area, area.columns + right)[1] : splitColumns(area, right)[0];
    this.#paint(viewport, rows, lighting);
    this.#paint(viewport, columns, lighting);
  }

  /** Where the light may differ from the last frame's. */
  #relit(viewport: Viewport, { glows, brightness, seen }: Lighting): Area | null {
    const shown = this.#lighting;
    const isAsDark =
      !brightness ||
      (brightness === shown?.brightness && seen === shown.seen && viewport.originRow === this.#shown?.originRow);
    const oldGlows = shown?.glows ?? [];
    if (isAsDark && glows.length + oldGlows.length === 0) return null;
    const { grid } = this.#level;
    const bounds = { left: grid.width, top: grid.height, right: 0, bottom: 0 };
    for (const { x, y, light } of [...oldGlows, ...glows]) include(bounds, x, y, light.radius + 1);
    if (!isAsDark) {
      this.#shades ??= new Uint16Array(brightness.length);
      const shades = this.#shades;
      const end = firstTileOfRow(viewport, grid, viewport.area.rows, 2);
      for (let tile = firstTileOfRow(viewport, grid, 0, -1); tile < end; tile++) {
        const shade = (brightness[tile] ?? 0) | ((seen[tile] ?? 0) << 8);
        if (shade === shades[tile]) continue;
        shades[tile] = shade;
        // Among sprites a tile's light is blended into its neighbours'.
        include(bounds, columnOf(grid, tile) + 0.5, rowOf(grid, tile) + 0.5, viewport.zoom === 1 ? 0.5 : 1.5);
      }
    }
    return bounds.left < bounds.right ? overlapOf(viewport.area, areaOf(viewport, bounds)) : null;
  }

  #paint({ canvas, zoom, originColumn, originRow }: Viewport, area: Area, lighting: Lighting): void {
    if (hasNoCells(area)) return;
    const part = { canvas, area, zoom, originColumn, originRow, hasHalfRows: false };
    drawScenery(part, this.#level, this.#scenery);
    for (const lamp of lighting.glows) glow(part, this.#level, lamp.light, lamp);
    if (lighting.brightness) drawDarkness(part, this.#level, lighting.brightness, lighting.seen);
  }
}

/** The first tile of the map's row that lies `further` rows below the one in this row of the window. */
function firstTileOfRow({ area, originRow, zoom }: Viewport, grid: Grid, row: number, further: number): number {
  return clamp(Math.floor((area.top + row - originRow) / zoom) + further, 0, grid.height) * grid.width;
}

function include(bounds: Bounds, x: number, y: number, reach: number): void {
  bounds.left = Math.min(bounds.left, Math.floor(x - reach));
  bounds.top = Math.min(bounds.top, Math.floor(y - reach));
  bounds.right = Math.max(bounds.right, Math.ceil(x + reach));
  bounds.bottom = Math.max(bounds.bottom, Math.ceil(y + reach));
}

function areaOf({ originColumn, originRow, zoom }: Viewport, { left, top, right, bottom }: Bounds): Area {
  return {
    left: originColumn + left * TILE_COLUMNS * zoom,
    top: originRow + top * zoom,
    columns: (right - left) * TILE_COLUMNS * zoom,
    rows: (bottom - top) * zoom,
  };
}

import { TILE_COLUMNS, type Zoom } from "#arcade/playfield/viewport.ts";
import { splitRows } from "#screen/area.ts";
import type { Area, Canvas, DisplayMode, Size } from "#screen/canvas.ts";
import { showsSprites } from "./art/figure.ts";
import type { Viewer } from "./viewer.ts";

/** A `banner` or a `header` is above the map, and a `panel` beside it. */
export type HudStyle = "banner" | "panel" | "header" | "none";

/** Where the parts of the picture go. They never overlap. */
export interface Layout {
  readonly playfield: Area;
  readonly zoom: Zoom;
  readonly hud: Area;
  readonly hudStyle: HudStyle;
  /** Under the map, in the All-Nighter. */
  readonly bag: Area;
  /** Bars, tips and captions. */
  readonly footer: Area;
  /** The HUD has no row for the goal and what is in view, so they take the first that the footer leaves free. */
  readonly isGuideInFooter: boolean;
}

const PANEL_COLUMNS = 20;
/** With less than this, a panel would take too much of the map. */
const PANEL_NEEDS: Size = { columns: 70, rows: 24 };
/** A banner scrolls with nothing beside the map to paint back, which on a large terminal saves many bytes. */
const BANNER_NEEDS: Size = { columns: 104, rows: 34 };
const HUD_ROWS: Readonly<Record<HudStyle, number>> = { banner: 4, header: 3, panel: 0, none: 0 };
/** With fewer, a header has no row to spare for the goal and what is in view. */
const GUIDE_NEEDS_ROWS = 18;
const FOOTER_ROWS = 2;

/** The least of a level that a picture should show: for one player, and for two on a keyboard. */
const FEWEST_TILES = { across: 26, down: 14, downForTwo: 17 };
const ZOOMS: readonly Zoom[] = [1, 2, 3];

type Screen = Pick<Canvas, "columns" | "rows" | "mode">;

function zoomsOf(mode: DisplayMode): readonly Zoom[] {
  return showsSprites(mode) ? ZOOMS : ZOOMS.slice(0, 2);
}

/** The largest zoom that shows enough of a level. */
export function autoZoom({ columns, rows }: Size, mode: DisplayMode, tilesDown: number = FEWEST_TILES.down): Zoom {
  if (mode.isLowBandwidth) return 1;
  const largest = Math.min(columns / TILE_COLUMNS / FEWEST_TILES.across, rows / tilesDown);
  return zoomsOf(mode).findLast((zoom) => zoom <= largest) ?? 1;
}

/** The zoom one step in or out from what the viewer sees now. */
export function nextZoom(viewer: Viewer, screen: Screen, step: 1 | -1): Zoom {
  const { zoom } = layOut(screen, viewer);
  return zoomsOf(screen.mode).find((other) => other === zoom + step) ?? zoom;
}

/** How near to the size for sprites a window must be for it to be worth saying so. */
const NEARLY = 0.8;

/** The size at which sprites would come, if this viewer has glyphs only for want of a few cells. */
export function nearbySpriteSize(screen: Screen, viewer: Viewer): Size | null {
  const isNear = screen.columns >= BANNER_NEEDS.columns * NEARLY && screen.rows >= BANNER_NEEDS.rows * NEARLY;
  if (!isNear || !showsSprites(screen.mode)) return null;
  return layOut(screen, viewer).zoom < layOut({ mode: screen.mode, ...BANNER_NEEDS }, viewer).zoom
    ? BANNER_NEEDS
    : null;
}

function hudStyleOf(size: Size): HudStyle {
  const has = (needs: Size): boolean => size.columns >= needs.columns && size.rows >= needs.rows;
  return has(BANNER_NEEDS) ? "banner" : has(PANEL_NEEDS) ? "panel" : "header";
}

/** All that `layOut` reads and that can change. */
export function layoutFacts({ columns, rows, mode }: Screen, viewer: Viewer): unknown[] {
  return [columns, rows, mode, viewer.reservedRows, viewer.bare, viewer.hasCompany, viewer.partner, viewer.zoom];
}

export function layOut(screen: Screen, viewer: Viewer): Layout {
  const size = { columns: screen.columns, rows: Math.max(0, screen.rows - viewer.reservedRows) };
  const hudStyle = viewer.bare ? "none" : hudStyleOf(size);
  const beside = hudStyle === "panel" ? PANEL_COLUMNS : 0;
  const isGuideInFooter = hudStyle === "header" && size.rows < GUIDE_NEEDS_ROWS;
  const extraRows = hudStyle === "header" ? Number(viewer.hasCompany) + Number(!isGuideInFooter) : 0;
  const above = Math.min(HUD_ROWS[hudStyle] + extraRows, size.rows);
  const below = viewer.bare ? 0 : Math.min(FOOTER_ROWS, size.rows - above);
  const map = { left: 0, top: above, columns: size.columns - beside, rows: size.rows - above - below };
  const [playfield, bag] = splitRows(map, map.rows - Number(viewer.hasBag));
  const fitting = autoZoom(map, screen.mode, viewer.partner === null ? undefined : FEWEST_TILES.downForTwo);
  const zoom = viewer.zoom === "auto" ? fitting : zoomsOf(screen.mode).findLast((one) => one <= Number(viewer.zoom));
  const hud =
    beside > 0
      ? { left: playfield.columns, top: above, columns: beside, rows: map.rows }
      : { left: 0, top: 0, columns: map.columns, rows: above };
  const footer = { left: 0, top: above + map.rows, columns: size.columns, rows: below };
  return { playfield, zoom: zoom ?? 1, hud, hudStyle, bag, footer, isGuideInFooter };
}

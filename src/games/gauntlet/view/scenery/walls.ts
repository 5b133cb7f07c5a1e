import { TILE_COLUMNS, type Viewport } from "#arcade/playfield/viewport.ts";
import { cellAt, OUTSIDE } from "#engine/grid.ts";
import { scatter } from "#engine/random.ts";
import { TILES, type TileId } from "#gauntlet/content/tiles.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import { tileAt } from "#gauntlet/rules/tile-map.ts";
import { LOWER_HALF } from "#screen/blocks.ts";
import { type Area, type Canvas, SPACE } from "#screen/canvas.ts";
import { BLACK, type Colour } from "#screen/colour.ts";
import { showsLight } from "#screen/light.ts";
import { drawText } from "#screen/text.ts";
import { TILE_ART } from "../art/tiles.ts";
import type { ThemeArt, Walls } from "../themes/theme-art.ts";
import { CRATES, colourOf, SLEEVES, themeOf } from "../themes/themes.ts";
import { reachOf } from "./reach.ts";

const FACES_TO_A_SLEEVE = 3;
const UNDERSCORE = "_".charCodeAt(0);
const DUG_MARK = "[]";
/** The split that gives a secret wall away, to someone who looks. */
const SECRET_MARK = "╱";

export function isShownAsWall(level: Level, x: number, y: number): boolean {
  return TILE_ART[tileAt(level, x, y)].look === "wall" || reachOf(level).secrets?.[cellAt(level.grid, x, y)] === 1;
}

export function isFront(level: Level, x: number, y: number): boolean {
  return isShownAsWall(level, x, y) && !isShownAsWall(level, x, y + 1);
}

export function drawWall(viewport: Viewport, level: Level, theme: ThemeArt, x: number, y: number): void {
  const { canvas, zoom } = viewport;
  const cell = cellAt(level.grid, x, y);
  if (cell === OUTSIDE) return;
  const columns = TILE_COLUMNS * zoom;
  const area = { left: viewport.originColumn + x * columns, top: viewport.originRow + y * zoom, columns, rows: zoom };
  const look = { isDug: level.dug[cell] === 1, chance: isFront(level, x, y) ? scatter(x, y) : null };
  drawBlock(canvas, area, theme, tileAt(level, x, y), look);
}

/** One tile of wall in this level's theme, for the legend. */
export function drawWallSample(canvas: Canvas, area: Area, level: Level, tile: TileId): void {
  drawBlock(canvas, area, themeOf(level), tile, { isDug: false, chance: 1 });
}

interface BlockLook {
  readonly isDug: boolean;
  /** Picks the sleeves on its face. Null where its face is hidden. */
  readonly chance: number | null;
}

function drawBlock(canvas: Canvas, area: Area, theme: ThemeArt, tile: TileId, { isDug, chance }: BlockLook): void {
  const walls = tile === "crate" ? CRATES : theme.walls;
  const [top, face] = [colourOf(walls.top, canvas.mode), colourOf(walls.face, canvas.mode)];
  const isFlat = showsLight(canvas);
  if (isFlat) canvas.fill(area, isDug ? face : top);
  else drawTexture(canvas, area, walls);
  if (isFlat && !isDug && chance !== null) drawFace(canvas, area, face, chance);

  const mark = isDug ? DUG_MARK : TILES[tile].isSecret ? SECRET_MARK : "";
  if (mark === "") return;
  const [ink, paper] = isFlat && !isDug ? [BLACK, top] : [top, face];
  drawText(canvas, area.left + area.rows - 1, area.top + ((area.rows - 1) >> 1), mark, ink, paper);
}

function drawTexture(canvas: Canvas, { left, top, columns, rows }: Area, walls: Walls): void {
  const { depth, ascii } = canvas.mode;
  const glyphs = (depth === "none" ? walls : CRATES).plain[ascii ? 1 : 0];
  const ink = colourOf(walls.top, canvas.mode);
  for (let row = top; row < top + rows; row++) {
    for (let across = 0; across < columns; across++)
      canvas.put(left + across, row, glyphs.charCodeAt(across % TILE_COLUMNS), ink, BLACK);
  }
}

/** The lower half of the tile. On some a sleeve or two stand in it, in the bottom row, clear of the corners. */
function drawFace(canvas: Canvas, { left, top, columns, rows }: Area, face: Colour, chance: number): void {
  const hasSleeves = chance % FACES_TO_A_SLEEVE === 0;
  for (let across = 0; across < columns; across++) {
    const sleeve = SLEEVES[scatter(chance, rows === 1 ? 0 : (across + 1) >> 1) % SLEEVES.length];
    const isSleeve = hasSleeves && (rows === 1 ? across === 0 : across > 0 && across < columns - 1);
    const colour = sleeve && isSleeve ? colourOf(sleeve, canvas.mode) : face;
    if (rows > 1) canvas.put(left + across, top + rows - 1, SPACE, colour, colour);
    if (rows % 2 === 1)
      canvas.put(
        left + across,
        top + (rows >> 1),
        canvas.mode.ascii ? UNDERSCORE : LOWER_HALF,
        rows > 1 ? face : colour,
      );
  }
}

import { centredArea, inset, splitRows } from "#screen/area.ts";
import { drawArt } from "#screen/art.ts";
import { type Area, BOLD, type Canvas, type Size } from "#screen/canvas.ts";
import { BLACK, type Colour, KEEP, luminance } from "#screen/colour.ts";
import { drawMarquee, marqueeRows } from "#screen/marquee.ts";
import { drawSprite, resized, type Sprite, sprite } from "#screen/sprite.ts";
import { drawCentred, wrapEvenly } from "#screen/text.ts";
import type { ClassId } from "../content/classes.ts";
import { ENEMIES, type EnemyId } from "../content/enemies.ts";
import type { HurtCause } from "../content/hurt-causes.ts";
import { CLASS_PORTRAITS } from "./art/class-portraits.ts";
import { ENDING, ENDING_INKS } from "./art/ending.ts";
import { ENEMY_ART } from "./art/enemies.ts";
import { ENEMY_PORTRAITS } from "./art/enemy-portraits.ts";
import { type Figure, showsSprites } from "./art/figure.ts";
import { INKS, inksWith } from "./art/inks.ts";
import { LASER_ART } from "./art/living-maze.ts";
import { CLASS_COLOURS, outfit } from "./art/players.ts";
import { DANGER, GOLD, TEXT } from "./palette.ts";

// The large pictures. Each draws the largest version of itself that fits in the middle of its area.

const LARGEST_SCALE = 4;
const PORTRAIT_COLUMNS = 16;
const PORTRAIT_ROWS = 8;
const SPLASH_PAPER = 0x280410;
const EDGE_CONTRAST = 45;

export function drawPortrait(canvas: Canvas, area: Area, id: ClassId): void {
  if (drawPicture(canvas, area, CLASS_PORTRAITS[id], inksWith(CLASS_COLOURS[id]))) return;
  drawSmall(canvas, area, outfit(id).facing("e").still);
}

export function drawEnemyPicture(canvas: Canvas, area: Area, id: HurtCause): void {
  if (id === "laser") drawSmall(canvas, area, LASER_ART.lit.level);
  else if (!drawPicture(canvas, area, ENEMY_PORTRAITS[id], INKS)) drawSmall(canvas, area, ENEMY_ART[id].right.still);
}

/** Dawn over the city, with the White Label for a sun. */
export function drawEnding(canvas: Canvas, area: Area): void {
  if (drawPicture(canvas, area, ENDING, ENDING_INKS)) return;
  if (area.rows > 0) drawCentred(canvas, area, area.top + (area.rows >> 1), "\\ | /  ( o )  \\ | /", GOLD, KEEP, BOLD);
}

/** A card that fills the area: the boss's picture, name and billing. */
export function drawBossSplash(canvas: Canvas, area: Area, id: EnemyId): void {
  const { name, boss } = ENEMIES[id];
  const inside = inset(area, 1, 0);
  canvas.fill(area, DANGER);
  canvas.fill(inside, SPLASH_PAPER);
  const isUpright = inside.columns < 2 * PORTRAIT_COLUMNS && inside.rows > PORTRAIT_ROWS + 2;
  const [above, below] = splitRows(inside, isUpright ? PORTRAIT_ROWS : 0);
  if (isUpright) drawEnemyPicture(canvas, above, id);
  const scale = Math.floor(Math.min(inside.rows * 2, inside.columns / 3) / PORTRAIT_COLUMNS);
  const indent = scale > 0 ? PORTRAIT_COLUMNS * scale + 1 : 0;
  if (indent > 0) drawEnemyPicture(canvas, { ...inside, left: inside.left + 1, columns: indent }, id);

  const page = { ...below, left: inside.left + indent, columns: inside.columns - indent };
  const billing = wrapEvenly(boss?.billing ?? "", page.columns - (isUpright ? 0 : 2)).slice(
    0,
    Math.max(0, page.rows - 1),
  );
  const room = { columns: page.columns, rows: page.rows - billing.length };
  const { lines, rows } = fitName(canvas, room, name);
  let { top } = centredArea(page, page.columns, lines.length * rows + billing.length);
  for (const line of page.rows > 0 ? lines : []) top += drawMarquee(canvas, { ...page, top, rows }, line, GOLD);
  for (const line of billing) drawCentred(canvas, page, top++, line, TEXT);
}

/** A name on one line or on two, whichever makes its letters larger, and the rows of each line. */
function fitName({ mode }: Canvas, room: Size, name: string): { lines: string[]; rows: number } {
  const halves = [name.slice(0, name.indexOf(" ")), name.slice(name.indexOf(" ") + 1)];
  const rowsOfHalf = Math.min(...halves.map((half) => marqueeRows(mode, { ...room, rows: room.rows >> 1 }, half)));
  const rows = marqueeRows(mode, room, name);
  return rowsOfHalf > rows ? { lines: halves, rows: rowsOfHalf } : { lines: [name], rows };
}

/** Without colour a picture would be a silhouette, so where it turns darker it gets a dark line. */
function engraved(picture: Sprite): Sprite {
  const { width, pixels } = picture;
  const isDarkerThan = (index: number, other: number): boolean =>
    (pixels[other] ?? KEEP) !== KEEP && luminance(pixels[other] ?? 0) - luminance(pixels[index] ?? 0) > EDGE_CONTRAST;
  const isLine = (index: number): boolean =>
    isDarkerThan(index, index - width) || (index % width > 0 && isDarkerThan(index, index - 1));
  return { ...picture, pixels: pixels.map((pixel, index) => (pixel !== KEEP && isLine(index) ? BLACK : pixel)) };
}

/** Says whether it fitted. */
function drawPicture(canvas: Canvas, area: Area, art: string, inks: Readonly<Record<string, Colour>>): boolean {
  const picture = sprite(art, inks);
  const scale = Math.floor(Math.min(LARGEST_SCALE, area.columns / picture.width, (area.rows * 2) / picture.height));
  if (scale < 1) return false;
  const large = resized(picture, picture.width * scale, picture.height * scale);
  const { left, top } = centredArea(area, large.width, large.height / 2);
  drawSprite(canvas, canvas.mode.depth === "none" ? engraved(large) : large, left, top * 2, area);
  return true;
}

/** The largest of a figure's looks in play that fits. */
export function drawSmall(canvas: Canvas, area: Area, { large, medium, glyphs, letters }: Figure): void {
  const fits = (columns: number, rows: number): boolean => columns <= area.columns && rows <= area.rows;
  const picture = [large, medium].find(({ width, height }) => fits(width, height / 2));
  if (picture && showsSprites(canvas.mode)) {
    const { left } = centredArea(area, picture.width, 0);
    drawSprite(canvas, picture, left, area.top * 2 + area.rows - (picture.height >> 1), area);
    return;
  }
  const rows = fits(letters[0]?.glyphs.length ?? 0, letters.length) ? letters : glyphs;
  const { left, top } = centredArea(area, rows[0]?.glyphs.length ?? 0, rows.length);
  for (const [row, art] of rows.slice(0, area.rows).entries())
    drawArt(canvas, art, left, top + row, left, area.left + area.columns);
}

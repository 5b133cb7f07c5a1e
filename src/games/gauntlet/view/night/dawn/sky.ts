import { randomBelow, seedRandom } from "#engine/random.ts";
import { LAST_FLOOR } from "#gauntlet/content/night/numbers.ts";
import { GOLD, TEXT } from "#gauntlet/view/palette.ts";
import type { Area, Canvas } from "#screen/canvas.ts";
import { BLACK, type Colour, WHITE } from "#screen/colour.ts";
import { showsLight } from "#screen/light.ts";
import { drawMarquee, marqueeRows } from "#screen/marquee.ts";
import { plot } from "#screen/pixels.ts";
import { floorsCleared, type NightSummary } from "./summary.ts";

/** From midnight down to sunrise, each a colour of the 256. A night sees as far along these as it got. */
const SKY: readonly Colour[] = [
  0x00005f, 0x00005f, 0x00005f, 0x5f005f, 0x87005f, 0xaf005f, 0xd75f5f, 0xff875f, 0xffaf5f,
];
const BANDS_IN_VIEW = 6;
const SUN: Colour = 0xffff87;
/** How far across the sky. */
const SUN_PLACE = 0.84;
const STAR: Colour = 0x8787af;
const HEADING = "Dawn";
/** Fewer rows have room only for the heading. */
export const LEAST_SKY_ROWS = 4;

/** The town outside the shop, under the heading. The sun is up only if the night was won. */
export function drawSky(canvas: Canvas, area: Area, night: NightSummary): void {
  const hasSky = area.rows >= LEAST_SKY_ROWS && showsLight(canvas) && !canvas.mode.ascii;
  if (hasSky) {
    drawHeavens(canvas, area, night);
    drawRoofs(canvas, area, night.seed);
  }
  const room = { ...area, rows: Math.min(6, hasSky ? area.rows - 1 : area.rows) };
  const spare = area.rows - marqueeRows(canvas.mode, room, HEADING);
  const ink = night.isWon ? (hasSky ? WHITE : GOLD) : TEXT;
  drawMarquee(canvas, { ...room, top: area.top + Math.floor(spare / (hasSky ? 3 : 2)) }, HEADING, ink);
}

function drawHeavens(canvas: Canvas, area: Area, night: NightSummary): void {
  const { left, top, columns, rows } = area;
  const height = rows * 2;
  const firstBand = ((SKY.length - BANDS_IN_VIEW + 1) * floorsCleared(night)) / LAST_FLOOR - 1;
  const random = seedRandom(`${night.seed}/stars`);
  const sun = { x: columns * SUN_PLACE, y: height * 0.7, radius: height * 0.55 };
  for (let y = 0; y < height; y++) {
    const band = Math.floor(firstBand + (y * BANDS_IN_VIEW) / height);
    for (let x = 0; x < columns; x++) {
      const isSun = night.isWon && Math.hypot(x + 0.5 - sun.x, y + 0.5 - sun.y) < sun.radius;
      const isStar = band < 2 && !isUnderHeading(area, x) && randomBelow(random, 60) === 0;
      plot(canvas, left + x, top * 2 + y, isSun ? SUN : isStar ? STAR : (SKY[Math.max(0, band)] ?? BLACK));
    }
  }
}

function isUnderHeading({ columns, rows }: Area, x: number): boolean {
  return Math.abs(x - columns / 2) < 8 + 2 * rows;
}

/** They are low under the heading and the sun. */
function drawRoofs(canvas: Canvas, area: Area, seed: string): void {
  const { left, top, columns, rows } = area;
  const random = seedRandom(`${seed}/roofs`);
  const foot = (top + rows) * 2 - 1;
  for (let start = 0; start < columns; ) {
    const width = 3 + randomBelow(random, 5);
    const middle = start + width / 2;
    const isLow = isUnderHeading(area, middle) || Math.abs(middle - columns * SUN_PLACE) < rows + 3;
    const height = 1 + randomBelow(random, isLow ? Math.ceil(rows / 3) : rows);
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        const isWindow = x % 2 === 1 && x < width - 1 && y % 2 === 1 && y < height - 1 && randomBelow(random, 2) === 0;
        plot(canvas, left + start + x, foot - y, isWindow ? GOLD : BLACK, area);
      }
    }
    start += width;
  }
}

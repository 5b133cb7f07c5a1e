import type { Canvas, Size } from "#screen/canvas.ts";
import { BLACK, WHITE } from "#screen/colour.ts";
import { drawCentred, drawText, wrap } from "#screen/text.ts";

export const NOTICE_MS = 6000;

const AMBER = 0xffc030;
const MOST_ROWS = 3;

/** A message along the foot of whatever is on the screen. */
export function drawNotice(canvas: Canvas, message: string): void {
  const lines = wrap(message, canvas.columns - 2).slice(0, MOST_ROWS);
  const top = canvas.rows - lines.length;
  canvas.fill({ left: 0, top, columns: canvas.columns, rows: lines.length }, AMBER);
  for (const [index, line] of lines.entries()) drawText(canvas, 1, top + index, line, BLACK);
}

export const SMALLEST_SIZE: Size = { columns: 40, rows: 15 };

export function isTooSmall({ columns, rows }: Size): boolean {
  return columns < SMALLEST_SIZE.columns || rows < SMALLEST_SIZE.rows;
}

export function askForRoom(canvas: Canvas): void {
  canvas.clear();
  const { columns, rows } = SMALLEST_SIZE;
  const lines = wrap(`More room, please: ${columns}x${rows} at least.`, canvas.columns);
  const top = Math.max(0, (canvas.rows - lines.length) >> 1);
  for (const [index, line] of lines.entries()) drawCentred(canvas, canvas, top + index, line, WHITE);
}

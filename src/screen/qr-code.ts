import type { Area, Canvas, DisplayMode, Size } from "./canvas.ts";
import { BLACK, WHITE } from "./colour.ts";
import { plot } from "./pixels.ts";

/** Rows of modules, true for a dark one. */
export type QrCode = readonly (readonly boolean[])[];

/** The standard asks for four light modules all round. Phones read it with two, which lets it fit 80×24. */
const MARGIN = 2;

/** The cells that it takes, at half a cell a module. Null on a terminal that cannot draw it. */
export function qrCodeSize(code: QrCode, { ascii, depth }: DisplayMode): Size | null {
  const side = code.length + 2 * MARGIN;
  return ascii || depth === "none" ? null : { columns: side, rows: Math.ceil(side / 2) };
}

/** The area must have the size that `qrCodeSize` gave. */
export function drawQrCode(canvas: Canvas, area: Area, code: QrCode): void {
  canvas.fill(area, WHITE);
  for (const [y, modules] of code.entries()) {
    for (const [x, isDark] of modules.entries()) {
      if (isDark) plot(canvas, area.left + MARGIN + x, 2 * area.top + MARGIN + y, BLACK);
    }
  }
}

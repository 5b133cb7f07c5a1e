import { FULL_BLOCK, LOWER_HALF, leftEighths, UPPER_HALF } from "#screen/blocks.ts";
import { BOLD, type Canvas, SPACE } from "#screen/canvas.ts";
import type { Colour } from "#screen/colour.ts";

/** As shares of a cell's width. */
const FONT_SIZE = 1.7;
const BASELINE = 1.55;

/** The canvas's blocks and backgrounds as a PPM file, a dot for each half of a cell. */
export function pixelsOf(canvas: Canvas): Buffer {
  const dots = Buffer.alloc(canvas.columns * canvas.rows * 2 * 3);
  for (let dot = 0; dot * 3 < dots.length; dot++) {
    dots.writeUIntBE(pixelAt(canvas, dot % canvas.columns, Math.floor(dot / canvas.columns)), dot * 3, 3);
  }
  return Buffer.concat([Buffer.from(`P6 ${canvas.columns} ${canvas.rows * 2} 255\n`), dots]);
}

/** Its other glyphs in ImageMagick's drawing language, for the picture once it is `dots` times as large. */
export function letteringOf(canvas: Canvas, dots: number): string {
  const lines = [`font-size ${Math.round(FONT_SIZE * dots)}`];
  for (const [cell, glyph] of canvas.glyphs.entries()) {
    if (glyph === SPACE || (glyph >= UPPER_HALF && glyph <= leftEighths(1))) continue;
    const font = (canvas.styles[cell] ?? 0) & BOLD ? "DejaVu-Sans-Mono-Bold" : "DejaVu-Sans-Mono";
    const ink = (canvas.foregrounds[cell] ?? 0).toString(16).padStart(6, "0");
    const row = Math.floor(cell / canvas.columns);
    const place = `${(cell % canvas.columns) * dots},${Math.round((2 * row + BASELINE) * dots)}`;
    lines.push(`font ${font} fill '#${ink}' text ${place} '${String.fromCharCode(glyph).replace(/['\\]/, "\\$&")}'`);
  }
  return lines.join("\n");
}

function pixelAt(canvas: Canvas, column: number, y: number): Colour {
  const cell = (y >> 1) * canvas.columns + column;
  const glyph = canvas.glyphs[cell] ?? SPACE;
  const isInk = glyph === (y & 1 ? LOWER_HALF : UPPER_HALF) || (glyph >= FULL_BLOCK && glyph <= leftEighths(4));
  return (isInk ? canvas.foregrounds[cell] : canvas.backgrounds[cell]) ?? 0;
}

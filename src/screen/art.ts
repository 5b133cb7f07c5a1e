import type { DisplayMode } from "./canvas.ts";
import { BOLD, type Canvas } from "./canvas.ts";
import { BLACK, type Colour, KEEP, WHITE } from "./colour.ts";

/** How one thing looks: a few cells in a row, usually the two of a tile. */
export interface Art {
  /** ASCII, Latin-1, box drawing and blocks only: every font has them, one cell wide. */
  readonly glyphs: string;
  /** As many glyphs, for a terminal that has only ASCII. */
  readonly ascii?: string;
  readonly ink: Colour;
  /** Without one, the ground shows through. */
  readonly paper?: Colour;
  /** Without colour only landmarks keep their paper, as inverse video, so that they stand out of a swarm. */
  readonly isLandmark?: boolean;
}

/** Draws the art from this cell rightward, leaving out whatever is not in the columns `from` up to `to`. */
export function drawArt(
  canvas: Canvas,
  art: Art,
  column: number,
  row: number,
  from = 0,
  to: number = canvas.columns,
): void {
  const glyphs = glyphsIn(canvas.mode, art);
  const paper = paperIn(canvas.mode, art);
  const { ink } = art;
  const end = Math.min(glyphs.length, to - column);
  for (let index = Math.max(0, from - column); index < end; index++) {
    canvas.put(column + index, row, glyphs.charCodeAt(index), ink, paper, BOLD);
  }
}

export function glyphsIn({ ascii }: DisplayMode, art: Art): string {
  return ascii ? (art.ascii ?? art.glyphs) : art.glyphs;
}

export function paperIn({ depth }: DisplayMode, art: Art): Colour {
  return depth !== "none" ? (art.paper ?? KEEP) : art.isLandmark ? WHITE : BLACK;
}

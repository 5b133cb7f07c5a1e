import { FULL_BLOCK, isSolidBlock, LOWER_HALF, otherHalf, UPPER_HALF } from "../blocks.ts";
import { BOLD, type Canvas, INVERSE, PLAIN, SPACE, WIDE, WIDE_TAIL } from "../canvas.ts";
import { BLACK, type Colour, type ColourDepth, luminance, peakOf } from "../colour.ts";
import { foldToAscii } from "./ascii.ts";
import { BRIGHT, legibleOf16, nearestOf16 } from "./palette-16.ts";
import { legibleOf256, nearestOf256 } from "./palette-256.ts";
import { NO_COLOUR, STYLE_SHIFT, type TerminalCells } from "./terminal-cells.ts";

const QUESTION_MARK = 0x3f;
/** Without colour, a pixel this bright is on, and text on a background this bright is shown in inverse. */
const LIT_PIXEL = 72;
const LIT_BACKGROUND = 110;

/**
 * Fits a canvas to its display mode, into cells of the same size. With `blocksAsPaper`, a block that is all one colour
 * becomes a space on that colour: it is shorter, and no font leaves seams in it.
 */
export function quantise(canvas: Canvas, cells: TerminalCells, blocksAsPaper: boolean): void {
  cells.mayHoldWide = false;
  for (let cell = 0; cell < canvas.glyphs.length; cell++) quantiseCell(canvas, cells, cell, blocksAsPaper);
}

export function quantiseCell(canvas: Canvas, cells: TerminalCells, cell: number, blocksAsPaper: boolean): void {
  const { depth, ascii } = canvas.mode;
  let glyph = canvas.glyphs[cell] ?? SPACE;
  if (glyph < SPACE || glyph > 0x7e) glyph = showableGlyph(canvas, cell, glyph);
  if (glyph & WIDE) cells.mayHoldWide = true;
  const source = glyph === WIDE_TAIL ? cell - 1 : cell;
  const foreground = canvas.foregrounds[source] ?? BLACK;
  const background = canvas.backgrounds[source] ?? BLACK;
  const style = canvas.styles[source] ?? PLAIN;
  if (depth === "none") {
    const isBlock = isSolidBlock(glyph);
    const shape = isBlock ? litPart(glyph, foreground, background) : glyph;
    const shownStyle = !isBlock && brightness(background) >= LIT_BACKGROUND ? style ^ INVERSE : style;
    cells.set(cell, markOf(shape, shownStyle, ascii), NO_COLOUR, NO_COLOUR);
  } else if (glyph === SPACE && style <= BOLD) cells.set(cell, SPACE, NO_COLOUR, nearest(depth, background));
  else if (isSolidBlock(glyph) && !ascii && style <= BOLD) {
    const ink = nearest(depth, foreground);
    const paper = nearest(depth, background);
    if (blocksAsPaper && (glyph === FULL_BLOCK || ink === paper)) cells.set(cell, SPACE, NO_COLOUR, ink);
    // In many fonts the upper half stops short of the top of its cell, which leaves a seam. The lower half never does.
    else if (blocksAsPaper && glyph === UPPER_HALF) cells.set(cell, LOWER_HALF, paper, ink);
    else cells.set(cell, glyph, ink, paper);
  } else {
    const ink = foreground === background ? nearest(depth, foreground) : legible(depth, foreground, background);
    // Many terminals show a dark colour in bold as its bright twin, which may be the background.
    const shownStyle = depth === "16" && ink < BRIGHT ? style & ~BOLD : style;
    cells.set(cell, markOf(glyph, shownStyle, ascii), ink, nearest(depth, background));
  }
}

/** A control character shows as a space, and so does a wide character that has lost its other half. */
function showableGlyph({ glyphs, columns, mode }: Canvas, cell: number, glyph: number): number {
  if (glyph === WIDE_TAIL) {
    const hasHead = cell % columns > 0 && (glyphs[cell - 1] ?? SPACE) & WIDE;
    return hasHead && !mode.ascii ? WIDE_TAIL : SPACE;
  }
  if (glyph & WIDE) {
    if ((cell + 1) % columns === 0 || glyphs[cell + 1] !== WIDE_TAIL) return SPACE;
    return mode.ascii ? QUESTION_MARK : glyph;
  }
  return glyph < 0xa0 || glyph > 0x10ffff ? SPACE : glyph;
}

function markOf(glyph: number, style: number, ascii: boolean): number {
  return (ascii ? foldToAscii(glyph) : glyph) | (style << STYLE_SHIFT);
}

function litPart(block: number, foreground: Colour, background: Colour): number {
  const inkIsLit = brightness(foreground) >= LIT_PIXEL;
  const isHalf = block === UPPER_HALF || block === LOWER_HALF;
  if (!isHalf || brightness(background) < LIT_PIXEL) return inkIsLit ? block : SPACE;
  return inkIsLit ? FULL_BLOCK : otherHalf(block);
}

/** Luminance alone would put out a full red or blue. */
function brightness(colour: Colour): number {
  return (luminance(colour) + peakOf(colour)) >> 1;
}

/** The paper of a blank cell with this background. */
export function paperFor(depth: ColourDepth, background: Colour): number {
  return depth === "none" ? NO_COLOUR : nearest(depth, background);
}

function nearest(depth: ColourDepth, colour: Colour): number {
  return depth === "24-bit" ? colour : depth === "256" ? nearestOf256(colour) : nearestOf16(colour);
}

function legible(depth: ColourDepth, foreground: Colour, background: Colour): number {
  if (depth === "24-bit") return foreground;
  return depth === "256" ? legibleOf256(foreground, background) : legibleOf16(foreground, background);
}

import { type Area, type Canvas, PLAIN, type Scroll } from "../canvas.ts";
import { BLACK, type Colour } from "../colour.ts";
import type { TerminalState } from "./cell-writer.ts";
import { paperFor } from "./quantise.ts";
import type { ScreenCopy } from "./screen-copy.ts";
import { NO_COLOUR } from "./terminal-cells.ts";

/** Rough prices in bytes: of shifting one row by itself, and of moving a whole area at once. */
const ROW_SHIFT_COST = 16;
const AREA_MOVE_COST = 24;
/** One row in this many is enough to tell whether a scroll pays. */
const SAMPLE_ROWS = 5;

/** Moves what the terminal shows after the camera, and `shown` with it, if that is cheaper than painting. */
export function followCamera(terminal: TerminalState, shown: ScreenCopy, canvas: Canvas, scroll: Scroll): void {
  const isPossible = terminal.capabilities.scrolls && canScroll(shown, scroll);
  if (!isPossible || !isWorthScrolling(terminal, shown, canvas, scroll)) return;
  if (scroll.down !== 0) scrollRows(terminal, shown, scroll);
  if (scroll.right !== 0) scrollColumns(terminal, shown, canvas, scroll);
}

function canScroll({ columns, rows }: ScreenCopy, { area, right, down }: Scroll): boolean {
  const isInside =
    area.left >= 0 && area.top >= 0 && area.left + area.columns <= columns && area.top + area.rows <= rows;
  const isNear = Math.abs(right) * 2 <= area.columns && Math.abs(down) < area.rows;
  return (right !== 0 || down !== 0) && Number.isInteger(right) && Number.isInteger(down) && isInside && isNear;
}

/** Cells that would come into view are left out of the sum, since they are new either way. */
function isWorthScrolling(
  terminal: TerminalState,
  shown: ScreenCopy,
  canvas: Canvas,
  { area, right, down }: Scroll,
): boolean {
  const { columns } = shown;
  const { hasMargins, shiftsColumns } = terminal.capabilities;
  const dragsSides = down !== 0 && !hasMargins;
  const rowCost = right === 0 || shiftsColumns ? 0 : ROW_SHIFT_COST;
  let saving = 0;
  for (let row = area.top + Math.max(0, -down); row < area.top + area.rows - Math.max(0, down); row += SAMPLE_ROWS) {
    const start = row * columns;
    const left = start + area.left;
    const first = left + Math.max(0, -right);
    const end = left + area.columns - Math.max(0, right);
    const moved = rowCost + shown.repaintCost(canvas, first, end, down * columns + right);
    const gain = shown.repaintCost(canvas, first, end, 0) - moved;
    // Where rows shift one by one, a row that would lose by it stays.
    saving += down === 0 && !shiftsColumns ? Math.max(0, gain) : gain;
    if (!dragsSides) continue;
    saving -= shown.repaintCost(canvas, start, left, down * columns);
    saving -= shown.repaintCost(canvas, left + area.columns, start + columns, down * columns);
  }
  return saving * SAMPLE_ROWS > AREA_MOVE_COST;
}

function scrollRows(terminal: TerminalState, shown: ScreenCopy, { area, down }: Scroll): void {
  const { output, cursor, capabilities } = terminal;
  const isFramed =
    capabilities.hasMargins &&
    area.columns > 1 &&
    area.columns < shown.columns &&
    !shown.holdsWide(area.top, area.rows);
  // Without margins, whatever stands beside the area goes with it, and is painted back afterwards.
  const left = isFramed ? area.left : 0;
  const columns = isFramed ? area.columns : shown.columns;
  if (isFramed) {
    output.ascii("\x1b[?69h");
    output.commandWithPair(left + 1, left + columns, "s");
  }
  limitRows(terminal, shown, area);
  output.command(Math.abs(down), down > 0 ? "S" : "T");
  if (isFramed) output.ascii("\x1b[s\x1b[?69l");
  freeRows(terminal, shown, area);
  cursor.forget();
  const keptRows = area.rows - Math.abs(down);
  const offset = down * shown.columns;
  const firstKept = (area.top + Math.max(0, -down)) * shown.columns;
  if (!isFramed) shown.moveCells(firstKept, firstKept + offset, keptRows * columns);
  for (let step = 0; step < area.rows; step++) {
    const row = down > 0 ? area.top + step : area.top + area.rows - 1 - step;
    const start = row * shown.columns + left;
    if (step >= keptRows) shown.erase(start, columns);
    else if (isFramed) shown.moveCells(start, start + offset, columns);
  }
}

/** Deleting on one side of the area and inserting on the other puts whatever stands to its right back in place. */
function scrollColumns(terminal: TerminalState, shown: ScreenCopy, canvas: Canvas, { area, right }: Scroll): void {
  const { output, cursor, pen, capabilities } = terminal;
  const count = Math.abs(right);
  const farSide = area.left + area.columns - count;
  const gap = right > 0 ? farSide : area.left;
  const paper = capabilities.erasesInColour ? paperFor(pen.depth, commonBackground(canvas, area, gap)) : undefined;
  pen.set(NO_COLOUR, paper ?? NO_COLOUR, PLAIN);

  const reachesEdge = area.left + area.columns === shown.columns;
  function deleteAndInsert(row: number, deleteCode: string, insertCode: string): void {
    if (right > 0 || !reachesEdge) {
      cursor.moveTo(right > 0 ? area.left : farSide, row);
      output.command(count, deleteCode);
    }
    if (right < 0 || !reachesEdge) {
      cursor.moveTo(gap, row);
      output.command(count, insertCode);
    }
  }
  function isWorthShifting(first: number): boolean {
    const end = first + area.columns - count;
    const shifted = ROW_SHIFT_COST + shown.repaintCost(canvas, first, end, right);
    return shifted < shown.repaintCost(canvas, first, end, 0, shifted);
  }
  const isAtOnce = capabilities.shiftsColumns && area.rows > 1 && !shown.holdsWide(area.top, area.rows);
  if (isAtOnce) {
    limitRows(terminal, shown, area);
    deleteAndInsert(area.top, "'~", "'}");
    freeRows(terminal, shown, area);
    cursor.forget();
  }
  for (let row = area.top; row < area.top + area.rows; row++) {
    const start = row * shown.columns + area.left;
    const kept = right > 0 ? start : start + count;
    if (!isAtOnce) {
      if (shown.holdsWide(row, 1) || !isWorthShifting(kept)) continue;
      deleteAndInsert(row, "P", "@");
    }
    shown.moveCells(kept, kept + right, area.columns - count);
    shown.erase(row * shown.columns + gap, count, paper);
  }
}

function limitRows({ output, cursor }: TerminalState, shown: ScreenCopy, area: Area): void {
  if (area.rows === shown.rows) return;
  output.commandWithPair(area.top + 1, area.top + area.rows, "r");
  cursor.forget();
}

function freeRows({ output }: TerminalState, shown: ScreenCopy, area: Area): void {
  if (area.rows < shown.rows) output.ascii("\x1b[r");
}

/** The background of most cells in one column of the area, if any has most. */
function commonBackground(canvas: Canvas, area: Area, column: number): Colour {
  let leader = BLACK;
  let lead = 0;
  for (let row = area.top; row < area.top + area.rows; row++) {
    const background = canvas.backgrounds[row * canvas.columns + column] ?? BLACK;
    if (lead === 0) leader = background;
    lead += background === leader ? 1 : -1;
  }
  return leader;
}

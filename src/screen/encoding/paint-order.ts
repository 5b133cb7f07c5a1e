import type { Pen } from "./pen.ts";
import { NO_COLOUR, type TerminalCells } from "./terminal-cells.ts";

const END = -1;
/** Changed cells with at most this many others between them are one run. */
const LONGEST_GAP = 3;
/** How many of the waiting shapes are tried against the pen. */
const LOOKAHEAD = 16;
/** A paper counts for more than an ink, since most shapes end on the one that they began on. */
const PAPER_COST = 4;
const INK_COST = 2;
const SLOT_BITS = 10;

interface Painter {
  paint(cell: number): void;
}

/**
 * Puts a frame's changed cells in an order that takes few bytes, both before and after compression. Runs of them that
 * touch from row to row make a shape, which is painted in one go: a sprite that steps as another did then repeats that
 * one's bytes, and deflate sends them as a single match. A colour costs more than a cursor move, so a shape goes paper
 * by paper, and the next is one that starts with the pen as it is.
 */
export class PaintOrder {
  /** The changed cells, in reading order. A change is an index into this. */
  readonly changes: Int32Array;
  /** By cell: 1 from when it is listed until it has been painted. */
  readonly isDue: Uint8Array;
  /** By run: its first change, and the next run of its shape. */
  private readonly runStarts: Int32Array;
  private readonly runsBelow: Int32Array;
  /** The top run of each shape. */
  private readonly shapes: Int32Array;
  /** Within one shape, the changes on each paper are a linked list, in a slot by its hash. A clash costs a few bytes. */
  private readonly usedSlots = new Int32Array(1 << SLOT_BITS);
  private readonly firstInSlot = new Int32Array(1 << SLOT_BITS);
  private readonly lastInSlot = new Int32Array(1 << SLOT_BITS).fill(END);
  private readonly nextInSlot: Int32Array;

  private static shared = new PaintOrder(0);

  /** It keeps nothing from frame to frame, so all screens share one, which then stays in the processor's cache. */
  static withRoomFor(cells: number): PaintOrder {
    if (PaintOrder.shared.changes.length < cells) PaintOrder.shared = new PaintOrder(cells);
    return PaintOrder.shared;
  }

  private constructor(length: number) {
    this.isDue = new Uint8Array(length);
    this.changes = new Int32Array(length);
    this.runStarts = new Int32Array(length + 1);
    this.runsBelow = new Int32Array(length);
    this.shapes = new Int32Array(length);
    this.nextInSlot = new Int32Array(length);
  }

  /** Gives the painter the first `count` changes. Unless they go `byPaper`, each run goes from left to right. */
  paint(cells: TerminalCells, count: number, byPaper: boolean, pen: Pen, painter: Painter): void {
    const shapeCount = this.findShapes(this.findRuns(count), cells.columns);
    for (let first = 0; first < shapeCount; first++) {
      const shape = this.takeShape(cells, first, Math.min(shapeCount, first + LOOKAHEAD), pen);
      this.paintShape(cells, shape, byPaper, painter);
    }
  }

  private findRuns(count: number): number {
    const { changes, runStarts } = this;
    let runCount = 0;
    for (let change = 0; change < count; change++) {
      const startsRun = change === 0 || (changes[change] ?? 0) - (changes[change - 1] ?? 0) > LONGEST_GAP + 1;
      if (startsRun) runStarts[runCount++] = change;
      this.isDue[changes[change] ?? 0] = 1;
    }
    runStarts[runCount] = count;
    return runCount;
  }

  /** Hangs each run under the first free one that it touches in the row above, if only by a corner. */
  private findShapes(runCount: number, columns: number): number {
    const { runsBelow, shapes } = this;
    let shapeCount = 0;
    for (let run = 0, above = 0; run < runCount; run++) {
      while (above < run && this.lastCellOf(above) + columns + 1 < this.firstCellOf(run)) above++;
      runsBelow[run] = END;
      if (above < run && this.firstCellOf(above) + columns - 1 <= this.lastCellOf(run)) runsBelow[above++] = run;
      else shapes[shapeCount++] = run;
    }
    return shapeCount;
  }

  /** Takes out the waiting shape whose first cell best suits the pen. The others close up towards `end`. */
  private takeShape({ inks, papers }: TerminalCells, first: number, end: number, pen: Pen): number {
    const { shapes } = this;
    let best = first;
    let leastCost = PAPER_COST + INK_COST;
    for (let index = first; index < end && leastCost > 0; index++) {
      const cell = this.firstCellOf(shapes[index] ?? 0);
      // A blank needs no ink, but the cell after it most likely does.
      const inkCost = inks[cell] === pen.ink ? 0 : inks[cell] === NO_COLOUR ? INK_COST / 2 : INK_COST;
      const cost = (papers[cell] === pen.paper ? 0 : PAPER_COST) + inkCost;
      if (cost >= leastCost) continue;
      best = index;
      leastCost = cost;
    }
    const shape = shapes[best] ?? 0;
    for (let index = best; index > first; index--) shapes[index] = shapes[index - 1] ?? 0;
    return shape;
  }

  private paintShape({ papers }: TerminalCells, shape: number, byPaper: boolean, painter: Painter): void {
    const { changes, runStarts, runsBelow, usedSlots, firstInSlot, lastInSlot, nextInSlot } = this;
    let slotCount = 0;
    for (let run = shape; run !== END; run = runsBelow[run] ?? END) {
      for (let change = runStarts[run] ?? 0; change < (runStarts[run + 1] ?? 0); change++) {
        const slot = byPaper ? Math.imul(papers[changes[change] ?? 0] ?? 0, 0x9e3779b1) >>> (32 - SLOT_BITS) : 0;
        const last = lastInSlot[slot] ?? END;
        if (last === END) {
          usedSlots[slotCount++] = slot;
          firstInSlot[slot] = change;
        } else nextInSlot[last] = change;
        nextInSlot[change] = END;
        lastInSlot[slot] = change;
      }
    }
    for (let index = 0; index < slotCount; index++) lastInSlot[usedSlots[index] ?? 0] = END;
    for (let index = 0; index < slotCount; index++) {
      for (let change = firstInSlot[usedSlots[index] ?? 0] ?? END; change !== END; change = nextInSlot[change] ?? END) {
        painter.paint(changes[change] ?? 0);
      }
    }
  }

  private firstCellOf(run: number): number {
    return this.changes[this.runStarts[run] ?? 0] ?? 0;
  }

  private lastCellOf(run: number): number {
    return this.changes[(this.runStarts[run + 1] ?? 0) - 1] ?? 0;
  }
}

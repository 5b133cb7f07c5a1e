import type { Way } from "./grid.ts";
import { type Grid, neighbours, OUTSIDE } from "./grid.ts";

/** The steps to a cell that is walled off or out of range. */
export const UNREACHED = 0xffff;

/**
 * How many side-to-side steps each cell is from the nearest goal. The work of filling it depends on the range and not
 * on the size of the map, and any number of walkers can then read it.
 */
export interface FlowField {
  readonly steps: Uint16Array;
  /** The cells reached, nearest first: the search's queue, and the list of what to wipe. */
  readonly reached: Int32Array;
  reachedCount: number;
}

export function createFlowField(grid: Grid): FlowField {
  const cells = grid.solid.length;
  return { steps: new Uint16Array(cells).fill(UNREACHED), reached: new Int32Array(cells), reachedCount: 0 };
}

export function stepsFrom(field: FlowField, cell: number): number {
  return field.steps[cell] ?? UNREACHED;
}

export function clearFlow(field: FlowField): void {
  const { steps, reached, reachedCount } = field;
  if (reachedCount > steps.length >> 4) steps.fill(UNREACHED);
  else for (let index = 0; index < reachedCount; index++) steps[reached[index] ?? 0] = UNREACHED;
  field.reachedCount = 0;
}

/** Add every goal after `clearFlow` and before `spreadFlow`. */
export function addGoal(field: FlowField, cell: number): void {
  if (field.steps[cell] !== UNREACHED) return;
  field.steps[cell] = 0;
  field.reached[field.reachedCount++] = cell;
}

/** With `out`, the steps count from the goals and not to them, which differs where a way cannot be walked back. */
export function spreadFlow(field: FlowField, grid: Grid, rangeSteps: number, way: Way = "in"): void {
  const { steps, reached } = field;
  const { width, solid, links } = grid;
  let count = field.reachedCount;
  for (let index = 0; index < count; index++) {
    const cell = reached[index] ?? 0;
    const further = (steps[cell] ?? 0) + 1;
    if (further > rangeSteps) break;
    if (links?.isLinked[cell] === 1) {
      for (const next of neighbours(grid, cell, way))
        if (next !== OUTSIDE) count = reach(solid, steps, reached, count, next, further);
      continue;
    }
    // What `neighbours` would list, spelt out: this loop is most of the cost of every search.
    const column = cell % width;
    if (cell >= width) count = reach(solid, steps, reached, count, cell - width, further);
    if (column + 1 < width) count = reach(solid, steps, reached, count, cell + 1, further);
    if (cell + width < solid.length) count = reach(solid, steps, reached, count, cell + width, further);
    if (column > 0) count = reach(solid, steps, reached, count, cell - 1, further);
  }
  field.reachedCount = count;
}

/** Queues a cell that is open and new, and returns the queue's length. */
function reach(
  solid: Uint8Array,
  steps: Uint16Array,
  queue: Int32Array,
  length: number,
  cell: number,
  further: number,
): number {
  if (steps[cell] !== UNREACHED || solid[cell] !== 0) return length;
  steps[cell] = further;
  queue[length] = cell;
  return length + 1;
}

/** Fills the field afresh from these goals, as far as there is a way. */
export function fillFlow(field: FlowField, grid: Grid, goals: readonly number[], way?: Way): void {
  clearFlow(field);
  for (const cell of goals) if (cell !== OUTSIDE) addGoal(field, cell);
  spreadFlow(field, grid, UNREACHED - 1, way);
}

import { CLAIMED, type Crowd, canStep, isEmpty, type Walker } from "./crowd.ts";
import { axisShare, STEPS, STEPS_CLOCKWISE, type Vector } from "./direction.ts";
import { type FlowField, stepsFrom } from "./flow-field.ts";
import { cellOffset, type Grid, OUTSIDE, type Point } from "./grid.ts";

// Each step that these choose is strictly better by some measure, so a walker never paces to and fro.

const ACROSS = Int8Array.from(STEPS_CLOCKWISE, ({ x }) => x);
const DOWN = Int8Array.from(STEPS_CLOCKWISE, ({ y }) => y);

/** A tile that someone is still leaving counts as this many steps farther, so the quick go round the slow. */
const QUEUE_STEPS = 1.5;
const GAIN_PARTS = 65536;

/**
 * The free cell beside a standing walker that is farthest down the field, or `OUTSIDE` to wait. When those are taken it
 * settles for one that is level but nearer the goal as the crow flies, which fans a queue out into a flood.
 */
export function stepDownField(crowd: Crowd, grid: Grid, field: FlowField, walker: Walker, goal: Point): number {
  const here = stepsFrom(field, walker.fromCell);
  let best = OUTSIDE;
  let bestCost = Number.POSITIVE_INFINITY;
  let bestGain = 0;
  for (let ways = openWays(crowd, grid, walker); ways !== 0; ways &= ways - 1) {
    const step = firstWay(ways);
    const cell = cellOffset(grid, walker.fromCell, step.x, step.y);
    if (cell === OUTSIDE) continue;
    const steps = stepsFrom(field, cell);
    if (steps > here || !canStep(crowd, grid, walker, step.x, step.y)) continue;
    const gain = gainOf(walker, step, goal);
    if (steps === here && gain <= 0) continue;
    const cost = steps + (isEmpty(crowd, cell) ? 0 : QUEUE_STEPS);
    if (cost > bestCost || (cost === bestCost && gain <= bestGain)) continue;
    best = cell;
    bestCost = cost;
    bestGain = gain;
  }
  return best;
}

/** The free cell beside a standing walker that is most nearly on a straight line to the goal, or `OUTSIDE` to wait. */
export function stepToward(crowd: Crowd, grid: Grid, walker: Walker, goal: Point): number {
  let best = OUTSIDE;
  let bestAim = 0;
  for (let ways = openWays(crowd, grid, walker); ways !== 0; ways &= ways - 1) {
    const step = firstWay(ways);
    const aim = (step.x * (goal.x - walker.x) + step.y * (goal.y - walker.y)) * axisShare(step);
    if (aim <= bestAim || gainOf(walker, step, goal) <= 0 || !canStep(crowd, grid, walker, step.x, step.y)) continue;
    best = cellOffset(grid, walker.fromCell, step.x, step.y);
    bestAim = aim;
  }
  return best;
}

/** The free cell beside a standing walker that is farthest from the threat, or `OUTSIDE` when it is cornered. */
export function stepAway(crowd: Crowd, grid: Grid, walker: Walker, threat: Point): number {
  let best = OUTSIDE;
  let bestGain = 0;
  for (const step of STEPS_CLOCKWISE) {
    const gain = gainOf(walker, step, threat);
    if (gain >= bestGain || !canStep(crowd, grid, walker, step.x, step.y)) continue;
    best = cellOffset(grid, walker.fromCell, step.x, step.y);
    bestGain = gain;
  }
  return best;
}

/**
 * A bit for each neighbour that is neither solid nor claimed. Most of a crowd is hemmed in and asks again on every
 * tick, so this rules out what it can before any arithmetic.
 */
function openWays({ flags }: Crowd, { solid, width }: Grid, { fromCell }: Walker): number {
  let ways = 0;
  for (let way = 0; way < ACROSS.length; way++) {
    const cell = fromCell + (DOWN[way] ?? 0) * width + (ACROSS[way] ?? 0);
    if (cell >= 0 && cell < solid.length && solid[cell] === 0 && ((flags[cell] ?? 0) & CLAIMED) === 0) ways |= 1 << way;
  }
  return ways;
}

function firstWay(ways: number): Vector {
  return STEPS_CLOCKWISE[31 - Math.clz32(ways & -ways)] ?? STEPS.n;
}

/**
 * How much a step takes off the square of the distance to the goal. A crowd asks this thousands of times a second, and
 * a fraction passed between functions is allocated, so the answer is a whole number of small parts.
 */
function gainOf(walker: Walker, step: Vector, goal: Point): number {
  const gain = step.x * (2 * (goal.x - walker.x) - step.x) + step.y * (2 * (goal.y - walker.y) - step.y);
  return (gain * GAIN_PARTS) | 0;
}

import { isEmpty, isStanding, joinCrowd, leaveCrowd, setOut, wake, walk } from "#engine/crowd.ts";
import { directionOf } from "#engine/direction.ts";
import {
  addGoal,
  clearFlow,
  createFlowField,
  type FlowField,
  fillFlow,
  spreadFlow,
  stepsFrom,
  UNREACHED,
} from "#engine/flow-field.ts";
import { cellAt, centreX, centreY, columnOf, exitsOf, OUTSIDE, rowOf } from "#engine/grid.ts";
import { stepDownField, stepToward } from "#engine/steering.ts";
import { LIFT_DAZE_TICKS } from "../content/living-maze.ts";
import { CHASE_RANGE_STEPS } from "../content/numbers.ts";
import { PICKUPS } from "../content/pickups.ts";
import type { CachedField, Enemy, GameState, Level, Player } from "./state.ts";
import { cellUnder } from "./tile-map.ts";
import { isLitLaser } from "./tiles/laser.ts";
import { isInPlay } from "./vibe.ts";

/** Carries on with the step under way, and says whether the enemy is on a tile's centre with stride to spare. */
export function finishStep({ crowd, grid }: Level, enemy: Enemy): boolean {
  if (!isStanding(enemy)) walk(crowd, grid, enemy);
  return enemy.stride > 0;
}

/** The next cell down the field or, beyond the field's range, straight for the enemy's goal. */
export function nextCell({ crowd, grid }: Level, field: FlowField, enemy: Enemy): number {
  const steps = stepsFrom(field, enemy.fromCell);
  if (steps === UNREACHED) return stepToward(crowd, grid, enemy, enemy.goal);
  const exits = exitsOf(grid, enemy.fromCell);
  if (!exits) return stepDownField(crowd, grid, field, enemy, enemy.goal);
  for (const cell of exits) if (stepsFrom(field, cell) < steps && isEmpty(crowd, cell)) return cell;
  return OUTSIDE;
}

/** Sets out for a neighbouring cell without turning to it. `OUTSIDE` is for staying put. It waits at a lit laser. */
export function sidestep(level: Level, enemy: Enemy, cell: number): void {
  const { crowd, grid } = level;
  if (cell === OUTSIDE || (isLitLaser(level, cell) && !isLitLaser(level, enemy.fromCell))) return;
  setOut(crowd, grid, enemy, cell);
  walk(crowd, grid, enemy);
}

export function stepTo(level: Level, enemy: Enemy, cell: number): void {
  if (cell === OUTSIDE) return;
  const across = columnOf(level.grid, cell) - columnOf(level.grid, enemy.fromCell);
  const down = rowOf(level.grid, cell) - rowOf(level.grid, enemy.fromCell);
  enemy.facing = directionOf(across, down) ?? enemy.facing;
  if (Math.abs(across) > 1 || Math.abs(down) > 1) {
    jumpTo(level, enemy, cell);
    enemy.waitTicks = LIFT_DAZE_TICKS;
  } else sidestep(level, enemy, cell);
}

export function jumpTo({ crowd, grid }: Level, enemy: Enemy, cell: number): void {
  leaveCrowd(crowd, grid, enemy);
  joinCrowd(crowd, enemy, cell);
  enemy.x = centreX(grid, cell);
  enemy.y = centreY(grid, cell);
}

export function refillFlow({ level, players }: GameState): void {
  clearFlow(level.flow);
  for (const player of players) if (isInPlay(player)) addGoal(level.flow, cellUnder(level, player));
  spreadFlow(level.flow, level.grid, CHASE_RANGE_STEPS);
  for (const enemy of level.enemies.live) wake(level.crowd, enemy);
  level.flowIsStale = false;
}

/** The way to one player from anywhere. It costs a walk of the whole level, so it is made only when asked for. */
export function fieldTo(level: Level, player: Player): FlowField {
  const cached = level.playerFields[player.index] ?? createCachedField(level);
  level.playerFields[player.index] = cached;
  const cell = cellUnder(level, player);
  if (takeChanges(level, cached, cell)) fillFlow(cached.field, level.grid, [cell]);
  return cached.field;
}

/** The way to the nearest pickup that a pirate would take. */
export function fieldToLoot(level: Level): FlowField {
  level.lootField ??= createCachedField(level);
  const { field } = level.lootField;
  if (takeChanges(level, level.lootField, level.pickupChanges)) {
    const cells = level.pickups.flatMap(({ kind, x, y }) => (PICKUPS[kind].essential ? [] : cellAt(level.grid, x, y)));
    fillFlow(field, level.grid, cells);
  }
  return field;
}

function createCachedField(level: Level): CachedField {
  return { field: createFlowField(level.grid), goals: -1, wayChanges: -1 };
}

/** Says whether the field must be filled again, and counts it as done. */
function takeChanges(level: Level, cached: CachedField, goals: number): boolean {
  if (cached.goals === goals && cached.wayChanges === level.wayChanges) return false;
  cached.goals = goals;
  cached.wayChanges = level.wayChanges;
  return true;
}

import { isEmpty, joinCrowd, leaveCrowd } from "#engine/crowd.ts";
import { STEPS_CLOCKWISE } from "#engine/direction.ts";
import { NOBODY } from "#engine/events.ts";
import { cellAt, cellOffset, columnOf, OUTSIDE, type Point, rowOf } from "#engine/grid.ts";
import { acquire, release, removeAt } from "#engine/pool.ts";
import { randomBelow } from "#engine/random.ts";
import { ENEMIES, type EnemyId } from "../content/enemies.ts";
import type { Events } from "./events.ts";
import type { Enemy, GameState, Level, Special } from "./state.ts";
import { cellUnder, tileKindOf } from "./tile-map.ts";

/** With a behaviour's own fields. They are spread last, or V8 would give every such record a shape of its own. */
export function specialWith<Own extends object>({ x, y }: Readonly<Point>, own: Own): Special & Own {
  return {
    post: { x, y },
    actionTicks: 0,
    isWindingUp: false,
    isRoused: false,
    loot: null,
    isShielded: false,
    splashTicks: 0,
    arena: null,
    isHeadliner: false,
    ...own,
  };
}

export function baseSpecial(place: Readonly<Point>): Special {
  return specialWith(place, {});
}

/** Shared by the whole crowd, so that a spawn allocates nothing. */
export const NOTHING_SPECIAL: Special = Object.freeze(baseSpecial({ x: 0.5, y: 0.5 }));

/** One literal, with what every tick reads first, so that V8 keeps those fields together: a server's ticks wait on memory. */
export function blankEnemy(): Enemy {
  return {
    waitTicks: 0,
    isStuck: false,
    fromCell: 0,
    toCell: 0,
    isDetouring: false,
    quarry: NOBODY,
    rethinkTicks: 0,
    touchCooldownTicks: 0,
    overhang: 0,
    isGone: false,
    progress: 0.5,
    stride: 0.5,
    // What a frame reads lies between `x` and `y`, and so comes into the cache with them.
    x: 0.5,
    flashTicks: 0,
    stunTicks: 0,
    traits: ENEMIES.poser,
    rageTicks: 0,
    special: NOTHING_SPECIAL,
    kind: "poser",
    y: 0.5,
    goal: { x: 0.5, y: 0.5 },
    facing: "s",
    hp: 0,
    points: 0,
  };
}

/** Puts an enemy on an empty cell, unless the pool is full. Of whoever had its place in the pool, only the `goal` is left. */
export function spawnEnemy(level: Level, kind: EnemyId, cell: number, points: number): Enemy | undefined {
  const enemy = acquire(level.enemies);
  if (!enemy) return undefined;
  const traits = ENEMIES[kind];
  enemy.flashTicks = enemy.waitTicks = enemy.rageTicks = enemy.rethinkTicks = enemy.stunTicks = 0;
  enemy.fromCell = enemy.toCell = enemy.progress = enemy.stride = enemy.touchCooldownTicks = 0;
  enemy.isStuck = enemy.isDetouring = enemy.isGone = false;
  enemy.x = columnOf(level.grid, cell) + 0.5;
  enemy.y = rowOf(level.grid, cell) + 0.5;
  enemy.traits = traits;
  enemy.special = NOTHING_SPECIAL;
  enemy.quarry = NOBODY;
  enemy.overhang = traits.overhang ?? 0;
  enemy.kind = kind;
  enemy.facing = "s";
  enemy.hp = traits.hp ?? 0;
  enemy.points = points;
  if (traits.drifts) level.drifters.push(enemy);
  else joinCrowd(level.crowd, enemy, cell);
  return enemy;
}

/** Puts an enemy on a free tile at or beside a place, unless there is none or the pool is full. */
export function spawnNear(
  state: GameState,
  source: Readonly<Point>,
  kind: EnemyId,
  points: number,
  events: Events,
): Enemy | undefined {
  if (state.level.enemies.spare.length === 0) return undefined;
  const cell = freeCellNear(state, source);
  const enemy = cell === OUTSIDE ? undefined : spawnEnemy(state.level, kind, cell, points);
  if (enemy) events.emitAt("enemy-spawned", NOBODY, enemy, 0, kind);
  return enemy;
}

export function removeEnemy(level: Level, index: number, enemy: Enemy): void {
  if (enemy.traits.drifts) removeAt(level.drifters, level.drifters.indexOf(enemy));
  else leaveCrowd(level.crowd, level.grid, enemy);
  release(level.enemies, index);
}

/** The place's own tile if that is free. Otherwise each free neighbour is as likely as any other. */
function freeCellNear(state: GameState, source: Readonly<Point>): number {
  const { grid } = state.level;
  const own = cellAt(grid, source.x | 0, source.y | 0);
  if (isFree(state, own)) return own;
  let chosen = OUTSIDE;
  let count = 0;
  for (const { x, y } of STEPS_CLOCKWISE) {
    const cell = cellOffset(grid, own, x | 0, y | 0);
    if (cell === OUTSIDE) continue;
    const across = own + (x | 0);
    const isSealedOff = x !== 0 && y !== 0 && grid.solid[across] === 1 && grid.solid[own + cell - across] === 1;
    if (!isSealedOff && isFree(state, cell) && randomBelow(state.random, ++count) === 0) chosen = cell;
  }
  return chosen;
}

function isFree({ level, players }: GameState, cell: number): boolean {
  if (cell === OUTSIDE || !isEmpty(level.crowd, cell) || !tileKindOf(level, cell).takesEnemies) return false;
  for (const player of players) if (!player.isAbsent && cellUnder(level, player) === cell) return false;
  return true;
}

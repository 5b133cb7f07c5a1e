import { isEmpty, joinCrowd, leaveCrowd } from "#engine/crowd.ts";
import { DIRECTIONS, STEPS } from "#engine/direction.ts";
import { NOBODY } from "#engine/events.ts";
import { cellAt, centreX, centreY, isSolid, OUTSIDE, type Point } from "#engine/grid.ts";
import { acquire, release } from "#engine/pool.ts";
import { randomBelow } from "#engine/random.ts";
import { ENEMIES, type EnemyId } from "../content/enemies.ts";
import type { Events } from "./events.ts";
import type { Enemy, GameState, Level, Special } from "./state.ts";
import { tileKindOf } from "./tile-map.ts";

export function baseSpecial({ x, y }: Readonly<Point>): Special {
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
  };
}

/** Shared by the whole crowd, so that a spawn allocates nothing. */
export const NOTHING_SPECIAL: Special = Object.freeze(baseSpecial({ x: 0.5, y: 0.5 }));

/** One literal with no spread in it, so that V8 keeps every field inside the object: a server's ticks wait on memory. */
export function blankEnemy(): Enemy {
  return {
    x: 0.5,
    y: 0.5,
    fromCell: 0,
    toCell: 0,
    progress: 0,
    stride: 0,
    kind: "poser",
    overhang: 0,
    hp: 0,
    points: 0,
    goal: { x: 0.5, y: 0.5 },
    facing: "s",
    rethinkTicks: 0,
    touchCooldownTicks: 0,
    flashTicks: 0,
    waitTicks: 0,
    stunTicks: 0,
    isDetouring: false,
    quarry: NOBODY,
    rageTicks: 0,
    isGone: false,
    special: NOTHING_SPECIAL,
  };
}

/** What every enemy begins with, whoever had its place in the pool before. Its `goal` stays its own. */
const { goal, ...FRESH } = blankEnemy();

/** Puts an enemy on an empty cell, unless the pool is full. */
export function spawnEnemy(level: Level, kind: EnemyId, cell: number, points: number): Enemy | undefined {
  const enemy = acquire(level.enemies);
  if (!enemy) return undefined;
  Object.assign(enemy, FRESH);
  enemy.x = centreX(level.grid, cell);
  enemy.y = centreY(level.grid, cell);
  enemy.kind = kind;
  enemy.hp = ENEMIES[kind].hp ?? 0;
  enemy.overhang = ENEMIES[kind].overhang ?? 0;
  enemy.points = points;
  if (!ENEMIES[kind].drifts) joinCrowd(level.crowd, enemy, cell);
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
  if (enemy) events.emit("enemy-spawned", NOBODY, enemy.x, enemy.y, 0, kind);
  return enemy;
}

export function removeEnemy(level: Level, index: number, enemy: Enemy): void {
  if (!ENEMIES[enemy.kind].drifts) leaveCrowd(level.crowd, enemy);
  release(level.enemies, index);
}

/** The place's own tile if that is free. Otherwise each free neighbour is as likely as any other. */
function freeCellNear(state: GameState, source: Readonly<Point>): number {
  const { grid } = state.level;
  const own = cellAt(grid, source.x, source.y);
  if (isFree(state, own)) return own;
  let chosen = OUTSIDE;
  let count = 0;
  for (const direction of DIRECTIONS) {
    const x = source.x + STEPS[direction].x;
    const y = source.y + STEPS[direction].y;
    const isSealedOff = x !== source.x && y !== source.y && isSolid(grid, x, source.y) && isSolid(grid, source.x, y);
    const cell = cellAt(grid, x, y);
    if (!isSealedOff && isFree(state, cell) && randomBelow(state.random, ++count) === 0) chosen = cell;
  }
  return chosen;
}

function isFree({ level, players }: GameState, cell: number): boolean {
  if (!isEmpty(level.crowd, cell) || !tileKindOf(level, cell).takesEnemies) return false;
  for (const player of players) if (!player.isAbsent && cellAt(level.grid, player.x, player.y) === cell) return false;
  return true;
}

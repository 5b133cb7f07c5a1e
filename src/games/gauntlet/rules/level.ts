import { createCrowd } from "#engine/crowd.ts";
import { directionToward } from "#engine/direction.ts";
import { createFlowField } from "#engine/flow-field.ts";
import { centreOf } from "#engine/grid.ts";
import { createPool } from "#engine/pool.ts";
import { ENEMIES, type EnemyId } from "../content/enemies.ts";
import { MOST_LOBS, MOST_SHARDS } from "../content/enemy-numbers.ts";
import { gridOf, type LevelPlan, type Square, squaresOf, startCellOf } from "../content/level-plan.ts";
import { PLAIN_CONDITIONS, raised } from "../content/night/conditions.ts";
import { CROWD_GROWTH } from "../content/night/numbers.ts";
import { BIN_HP, DENSITY_LOOP_PERCENT, KILL_SCORE, MOST_PLAYERS, TREASURE_TICKS } from "../content/numbers.ts";
import { TILES } from "../content/tiles.ts";
import { BEHAVIOURS } from "./behaviours/table.ts";
import { giveArenas } from "./bosses.ts";
import { blankLob, blankShard } from "./enemy-shots.ts";
import { stageFight } from "./night/bosses/room.ts";
import { floorsOfGrowth } from "./night/door.ts";
import { otherBoothCells } from "./night/moving-booth.ts";
import type { Floor } from "./night/state.ts";
import { addPickup } from "./pickups.ts";
import { baseSpecial, blankEnemy, spawnEnemy } from "./spawn.ts";
import type { Level } from "./state.ts";
import { setTile } from "./tile-map.ts";
import { createLivingMaze } from "./tiles/state.ts";
import { TILE_HOOKS } from "./tiles/table.ts";

export function buildLevel(plan: LevelPlan, number: number, loop: number, floor: Floor | null = null): Level {
  const squares = squaresOf(plan);
  const level = emptyLevel(plan, squares, number, loop, floor);
  for (const [cell, square] of squares.entries()) placeSquare(level, cell, square);
  // Bosses go first, so that a full pool never leaves one out.
  for (const [cell, { enemy }] of squares.entries()) if (enemy && ENEMIES[enemy].boss) placeEnemy(level, cell, enemy);
  for (const [cell, { enemy }] of squares.entries()) if (enemy && !ENEMIES[enemy].boss) placeEnemy(level, cell, enemy);
  giveArenas(level);
  if (floor) level.fight = stageFight(level);
  if (floor?.conditions.movesBooth) floor.boothCells.push(...otherBoothCells(level));
  return level;
}

export function buildTreasureRoom(plan: LevelPlan, numberBefore: number): Level {
  const level = buildLevel(plan, numberBefore, 0);
  const { x, y } = level.pickups.at(-1) ?? level.start;
  level.treasure = { isRunning: false, ticksLeft: TREASURE_TICKS, hasEscaped: false, morp: { x, y } };
  return level;
}

function emptyLevel(
  plan: LevelPlan,
  squares: readonly Square[],
  number: number,
  loop: number,
  floor: Floor | null,
): Level {
  const floors = floor ? floorsOfGrowth(number) : 0;
  const conditions = floor?.conditions ?? PLAIN_CONDITIONS;
  const densityPercent = 100 + loop * DENSITY_LOOP_PERCENT + floors * CROWD_GROWTH.densityPercent;
  const grid = gridOf(plan);
  return {
    number,
    plan,
    grid,
    tiles: squares.map((square) => square.tile),
    openable: new Set(),
    start: centreOf(grid, startCellOf(plan)),
    booths: squares.flatMap((square, cell) => (TILES[square.tile].isExit ? [centreOf(grid, cell)] : [])),
    bins: [],
    binHp: Math.round(raised(BIN_HP + Math.floor(floors * CROWD_GROWTH.binHp), conditions.binHpPercent)),
    pickups: [],
    pickupCells: new Uint8Array(squares.length),
    fragileCells: [],
    enemies: createPool(plan.maxEnemies + floors * CROWD_GROWTH.mostEnemies, blankEnemy),
    drifters: [],
    bosses: [],
    fight: null,
    cracks: [],
    maze: createLivingMaze(),
    lobs: createPool(MOST_LOBS, blankLob),
    shards: createPool(MOST_SHARDS, blankShard),
    floor,
    conditions,
    treasure: null,
    dug: new Uint8Array(squares.length),
    digs: 0,
    posersOwed: Array.from({ length: MOST_PLAYERS }, () => 0),
    boothIsDead: false,
    boothIsStale: true,
    crowd: createCrowd(grid),
    flow: createFlowField(grid),
    flowIsStale: true,
    playerFields: [],
    lootField: null,
    tileChanges: 0,
    wayChanges: 0,
    pickupChanges: 0,
    ticks: 0,
    densityPercent: Math.round(raised(densityPercent, conditions.densityPercent)),
  };
}

function placeSquare(level: Level, cell: number, square: Square): void {
  const { x, y } = centreOf(level.grid, cell);
  setTile(level, cell, square.tile);
  TILE_HOOKS[square.tile]?.onPlace?.(level, { x, y });
  if (square.pickup) addPickup(level, square.pickup, cell, 0);
}

function placeEnemy(level: Level, cell: number, kind: EnemyId): void {
  const enemy = spawnEnemy(level, kind, cell, KILL_SCORE);
  if (!enemy) return;
  const { behaviour } = enemy.traits;
  if (behaviour !== "chase") enemy.special = (BEHAVIOURS[behaviour].createSpecial ?? baseSpecial)(enemy);
  enemy.facing = directionToward(enemy, level.start) ?? enemy.facing;
  if (ENEMIES[kind].boss) level.bosses.push(enemy);
}

import { type Direction, stepOf, type Vector } from "#engine/direction.ts";
import { centreOf, isSolid, type Point } from "#engine/grid.ts";
import { VINYL_ENEMY_REACH, VINYL_PICKUP_REACH } from "../content/numbers.ts";
import type { Level, Player } from "../rules/state.ts";
import { statsOf } from "../rules/stats.ts";

const STRIDE_TILES = 0.25;
/** As far as the fastest vinyl flies. */
const RANGE_TILES = 18;
const OUT_OF_RANGE = RANGE_TILES / STRIDE_TILES + 1;

/** How many strides along the line the thing is first within reach, or `limit` if that is no sooner. */
function stridesTo(thing: Readonly<Point>, from: Readonly<Point>, step: Vector, reach: number, limit: number): number {
  const across = thing.x - from.x;
  const down = thing.y - from.y;
  if (Math.abs(across * step.y - down * step.x) > 2 * reach) return limit;
  // Only the strides that are about level with the thing need be tried.
  const along = step.x === 0 ? down * step.y : across * step.x;
  const last = Math.min(limit - 1, Math.ceil((along + reach) / STRIDE_TILES));
  for (let strides = Math.max(0, Math.floor((along - reach) / STRIDE_TILES)); strides <= last; strides++) {
    const x = from.x + step.x * strides * STRIDE_TILES;
    const y = from.y + step.y * strides * STRIDE_TILES;
    if (Math.abs(thing.x - x) < reach && Math.abs(thing.y - y) < reach) return strides;
  }
  return limit;
}

/** Latched fire is not the player's choice of the moment; a fresh press is, and gets its shot. */
export function sparesEspresso(level: Level, player: Player, aim: Direction | null, sinceAimedMs: number): boolean {
  return aim !== null && sinceAimedMs > statsOf(player).fireEveryMs && espressoIsFirst(level, player, aim);
}

/** Whether vinyl fired from here would meet an espresso before any enemy or wall. It is asked on every tick. */
export function espressoIsFirst(level: Level, from: Readonly<Point>, aim: Direction): boolean {
  const step = stepOf(aim);
  let nearest = OUT_OF_RANGE;
  for (const cell of level.fragileCells)
    nearest = stridesTo(centreOf(level.grid, cell), from, step, VINYL_PICKUP_REACH, nearest);
  if (nearest === OUT_OF_RANGE) return false;
  for (let tiles = 0; tiles <= nearest * STRIDE_TILES; tiles += STRIDE_TILES) {
    if (isSolid(level.grid, from.x + step.x * tiles, from.y + step.y * tiles)) return false;
  }
  return level.enemies.live.every((enemy) => stridesTo(enemy, from, step, VINYL_ENEMY_REACH, nearest + 1) > nearest);
}

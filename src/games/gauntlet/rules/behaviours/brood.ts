import { canStep } from "#engine/crowd.ts";
import { DIRECTIONS, STEPS } from "#engine/direction.ts";
import { cellAt, centreX, centreY, OUTSIDE } from "#engine/grid.ts";
import { ENEMIES } from "#gauntlet/content/enemies.ts";
import { QUEEN, QUEEN_CLING_TICKS, QUEEN_CURL_TICKS, QUEEN_HP_PER_PACK } from "#gauntlet/content/enemy-numbers.ts";
import { isInArena } from "../bosses.ts";
import { finishStep, nextCell, stepTo } from "../enemy-movement.ts";
import type { Events } from "../events.ts";
import { clearanceOf, isWithin } from "../proximity.ts";
import { specialWith } from "../spawn.ts";
import type { Enemy, GameState, Level, Nest, Special } from "../state.ts";
import { runNest } from "../tiles/crack.ts";
import type { Behaviour } from "./behaviour.ts";

/** A clinging mite is on a tile beside hers, and she may be finishing a step. */
const CLING_REACH = 3;

/** While she is curled up she cannot be hurt: until her first pack, and from each third of her health until the next. */
type Queen = Special & Nest & { curls: number; isCurled: boolean };

/**
 * Holds her room and spits packs of mites. While any of a pack still clings to her, she cannot be hurt. Curled up, she
 * sidles out of the line of fire, and she never walks back into one.
 */
export const brood: Behaviour<Queen> = {
  createSpecial: (place) =>
    specialWith(place, {
      isShielded: true,
      owed: 0,
      spawned: 0,
      curls: 0,
      isCurled: true,
    }),
  act,
  onHit,
};

function act(state: GameState, enemy: Enemy<Queen>, events: Events): void {
  const { special } = enemy;
  if (!special.isRoused) return;
  const { level, players } = state;
  const mite = runNest(state, special, enemy, QUEEN, events);
  if (mite) mite.waitTicks = Math.max(0, QUEEN_CLING_TICKS - (QUEEN.everyTicks - special.actionTicks));
  if (special.actionTicks === QUEEN.everyTicks) special.isCurled = false;
  if (mite || special.isShielded) special.isShielded = special.isCurled || hasClingingMite(level, enemy);
  if (!finishStep(level, enemy)) return;
  if (special.isCurled) stepTo(level, enemy, cellAside(state, enemy));
  else if (!special.isShielded) {
    const next = nextCell(level, level.flow, enemy);
    if (clearanceAt(state, enemy, next) >= clearanceOf(players, enemy.x, enemy.y)) stepTo(level, enemy, next);
  }
}

function onHit(_state: GameState, { special, kind, hp }: Enemy<Queen>): void {
  const curls = Math.floor(((ENEMIES[kind].hp ?? hp) - hp) / QUEEN_HP_PER_PACK);
  if (curls === special.curls) return;
  special.curls = curls;
  special.isCurled = special.isShielded = true;
  special.actionTicks = Math.min(special.actionTicks, QUEEN_CURL_TICKS);
}

/** Below 0 for a cell that is not in her room. */
function clearanceAt({ level: { grid }, players }: GameState, { special }: Enemy, cell: number): number {
  const [x, y] = [centreX(grid, cell), centreY(grid, cell)];
  return cell !== OUTSIDE && special.arena && isInArena(special.arena, x, y) ? clearanceOf(players, x, y) : -1;
}

/** The free cell beside her that is clearest of fire, or `OUTSIDE` if none is better than her own. */
function cellAside(state: GameState, enemy: Enemy): number {
  const { crowd, grid } = state.level;
  let best = OUTSIDE;
  let most = clearanceOf(state.players, enemy.x, enemy.y);
  for (const direction of DIRECTIONS) {
    const { x, y } = STEPS[direction];
    const cell = cellAt(grid, enemy.x + x, enemy.y + y);
    const clearance = clearanceAt(state, enemy, cell);
    if (clearance <= most || !canStep(crowd, grid, enemy, x, y)) continue;
    best = cell;
    most = clearance;
  }
  return best;
}

function hasClingingMite(level: Level, queen: Enemy): boolean {
  for (const other of level.enemies.live) {
    if (other.kind === "dust-mite" && other.waitTicks > 0 && isWithin(CLING_REACH, queen, other)) return true;
  }
  return false;
}

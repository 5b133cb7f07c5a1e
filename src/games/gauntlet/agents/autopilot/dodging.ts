import { moveBody } from "#engine/collision.ts";
import { DIRECTIONS, type Direction, STEPS } from "#engine/direction.ts";
import { stepsFrom } from "#engine/flow-field.ts";
import type { Point } from "#engine/grid.ts";
import { cellAt, isSolid } from "#engine/grid.ts";
import { type Random, randomFraction } from "#engine/random.ts";
import { seconds } from "#engine/tick.ts";
import { LOB_DAMAGE, SHARD_DAMAGE, SHARD_REACH } from "#gauntlet/content/enemy-numbers.ts";
import { LASER_DAMAGE } from "#gauntlet/content/living-maze.ts";
import { TOUCH_REACH } from "#gauntlet/content/numbers.ts";
import { isWithin } from "#gauntlet/rules/proximity.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import { statsOf } from "#gauntlet/rules/stats.ts";
import { tileAt } from "#gauntlet/rules/tile-map.ts";
import { laserPhaseAt } from "#gauntlet/rules/tiles/laser.ts";
import { stepsLeft } from "./known-map.ts";
import { isOnMark } from "./marks.ts";
import type { Mover, Sighting, Situation } from "./perception.ts";

/** Null stands still. */
type Move = Direction | null;

const MOVES: readonly Move[] = [null, ...DIRECTIONS];
/** Each move is imagined for this many strides of this long. */
const STRIDES = 3;
const STRIDE_SECONDS = 0.1;
/** How much harm weighs as much as one step toward the goal. */
const VIBE_PER_STEP = 22;
/** The bonus for keeping to the last move. In steps. */
const STICKINESS = 0.12;
const JITTER = 0.04;
/** A move that costs this much more than the best has lost, however the sums are rounded. */
const SURE_LOSS = 0.001;
/** A stride on to a boss's mark is as bad as this many steps away from the goal, however bold the mood. */
const MARK_STEPS = 4;

interface MoveBias {
  readonly random: Random;
  readonly lastMove: Move;
  /** From 0, which walks through anything, to 1. */
  readonly caution: number;
}

/** Imagines every move, and takes the one that gains the most ground for the least danger. */
export function chooseMove(situation: Situation, dangers: readonly Danger[], bias: MoveBias): Move {
  let best: Move = null;
  let bestCost = Number.POSITIVE_INFINITY;
  for (const move of MOVES) {
    const leaning = move === bias.lastMove ? STICKINESS : JITTER * (move === null ? 1 : randomFraction(bias.random));
    const cost = costOf(situation, dangers, move, bias.caution, bestCost + leaning + SURE_LOSS) - leaning;
    if (cost >= bestCost) continue;
    best = move;
    bestCost = cost;
  }
  return best;
}

/** A cost only grows, so it is not worked out beyond `limit`. */
function costOf(situation: Situation, dangers: readonly Danger[], move: Move, caution: number, limit: number): number {
  const { level, player, map } = situation;
  const isOffMarks = !isOnMark(situation, player);
  const body = { x: player.x, y: player.y };
  const strideTiles = statsOf(player, "steady").speed * STRIDE_SECONDS;
  let cost = 0;
  for (let stride = 1; stride <= STRIDES && cost < limit; stride++) {
    if (move) moveBody(map.grid, body, move, strideTiles);
    if (stride === 1) {
      if (move && body.x === player.x && body.y === player.y) return Number.POSITIVE_INFINITY;
      if (move && level.maze.cases.length > 0 && isOutOfLine(situation, move, strideTiles))
        return Number.POSITIVE_INFINITY;
      const left = stepsLeft(map, level, body, cellAt(map.grid, player.x, player.y));
      cost = move && left === 0 ? STICKINESS : left;
    }
    if (isOffMarks && isOnMark(situation, body)) cost += MARK_STEPS;
    if (wouldBurn(level, body, stride)) cost += (Math.max(caution, LASER_CAUTION) * LASER_HARM) / VIBE_PER_STEP;
    for (const { mover, harm, reach, berth } of dangers) {
      const x = mover.x + mover.speedX * stride * STRIDE_SECONDS - body.x;
      const y = mover.y + mover.speedY * stride * STRIDE_SECONDS - body.y;
      const closeness = 1 - (Math.sqrt(x * x + y * y) - reach) / berth;
      if (closeness > 0) cost += (caution * closeness * closeness * harm) / VIBE_PER_STEP;
    }
  }
  return cost;
}

/** The move runs into a case, but not squarely, so that it would neither push it nor bring it into the line of fire. */
function isOutOfLine({ level, player, map }: Situation, move: Direction, tiles: number): boolean {
  const { x, y } = STEPS[move];
  if ((x === 0 || y === 0) && !isSolid(map.grid, player.x + x, player.y + y)) return false;
  const body = { x: player.x, y: player.y };
  moveBody(level.grid, body, move, tiles);
  return body.x === player.x && body.y === player.y;
}

/** A laser keeps time, so waiting for one is never a stall, and it is minded even by the rash. */
const LASER_CAUTION = 0.5;
const LASER_HARM = 2 * LASER_DAMAGE;

/** Whether a stride that ends here meets a beam at either end of it. A flicker counts, which leaves time to get across. */
function wouldBurn(level: Level, { x, y }: Readonly<Point>, stride: number): boolean {
  if (tileAt(level, x, y) !== "laser") return false;
  const isDarkAfter = (strides: number): boolean =>
    laserPhaseAt(level.ticks + seconds(strides * STRIDE_SECONDS)) === "dark";
  return !isDarkAfter(stride - 1) || !isDarkAfter(stride);
}

const NOTICE_TILES = 7;
const NOTICE_STEPS = 9;
/** One that stays after a touch is reckoned to get this many in. */
const LINGERING_TOUCHES = 3;
/** What being tagged is reckoned to cost. */
const TAG_HARM = 60;

/** Something that does `harm` within `reach` tiles, and is best kept `berth` tiles farther off than that. */
export interface Danger {
  readonly mover: Mover;
  readonly harm: number;
  readonly reach: number;
  readonly berth: number;
}

export function dangersOf(situation: Situation): Danger[] {
  const { player, observed } = situation;
  const dangers = observed.enemies.filter((enemy) => canReach(situation, enemy)).map(dangerOf);
  for (const mover of observed.shards) dangers.push({ mover, harm: 2 * SHARD_DAMAGE, reach: SHARD_REACH, berth: 0.8 });
  for (const { x, y } of statsOf(player).ignoresShazam ? [] : observed.marks) {
    dangers.push({ mover: { x, y, speedX: 0, speedY: 0 }, harm: LOB_DAMAGE, reach: 0.6, berth: 1.2 });
  }
  return dangers;
}

function dangerOf(enemy: Sighting): Danger {
  const { hp, touchDamage, touchEveryMs, speed, tags, overhang = 0 } = enemy.traits;
  return {
    mover: enemy,
    harm: tags ? TAG_HARM : touchEveryMs ? LINGERING_TOUCHES * touchDamage : touchDamage,
    reach: TOUCH_REACH + 1.4 * overhang,
    // The Sound Guy cannot be held off, so he must be slipped past.
    berth: hp === null ? 0.9 : 0.65 + 0.3 * speed,
  };
}

/** Near, and not merely on the other side of a wall or a rope. */
function canReach({ player, level }: Situation, enemy: Sighting): boolean {
  if (!isWithin(NOTICE_TILES, player, enemy)) return false;
  if (enemy.traits.passesWalls) return true;
  return stepsFrom(level.flow, cellAt(level.grid, enemy.seenAt.x, enemy.seenAt.y)) <= NOTICE_STEPS;
}

import type { Vector } from "#engine/direction.ts";
import { NOBODY } from "#engine/events.ts";
import { type Grid, isSolid, type Point } from "#engine/grid.ts";
import { pick } from "#engine/random.ts";
import { AIMED_SHARD_TICKS, SHARDS, SIDE_CHANGE_TICKS, SIDE_TICKS } from "#gauntlet/content/enemy-numbers.ts";
import { isInArena } from "../bosses.ts";
import { aimShards, spitShards } from "../enemy-shots.ts";
import type { Events } from "../events.ts";
import { tickPeriodic } from "../periodic-action.ts";
import { specialWith } from "../spawn.ts";
import type { Enemy, GameState, Special } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";

/** Each is one tile long, and none is so flat or so steep that it would leave a part of the room safe. */
const COURSES: readonly Vector[] = [
  { x: 4 / 5, y: 3 / 5 },
  { x: 3 / 5, y: 4 / 5 },
  { x: 15 / 17, y: 8 / 17 },
  { x: 21 / 29, y: 20 / 29 },
];
/** Just under half a tile, so that a hub on a centre line is clear of the walls beside it. */
const HUB = 0.49995;

/** Its course is one tile long. */
type Disc = Special & { readonly course: Point; playedTicks: number; wasTurnedBack: boolean };

/**
 * Bounces round its room, spitting shards, and can be hurt only while it has stopped to change sides. Then it aims one at
 * each player, so that nowhere is both safe and in reach.
 */
export const spin: Behaviour<Disc> = {
  createSpecial: (place) =>
    specialWith(place, {
      course: { x: 0.8, y: 0.6 },
      playedTicks: 0,
      wasTurnedBack: false,
    }),
  act,
};

function act(state: GameState, enemy: Enemy<Disc>, events: Events): void {
  const { special } = enemy;
  const ticks = special.playedTicks++;
  const wasSpinning = special.isShielded;
  special.isShielded = ticks < SIDE_TICKS || ticks % SIDE_TICKS >= SIDE_CHANGE_TICKS;
  if (special.isShielded) {
    if (!wasSpinning) setCourse(state, enemy);
    roll(state.level.grid, enemy, events);
    if (special.isRoused && tickPeriodic(SHARDS, special, enemy, state.players)) spitShards(state.level, enemy, events);
  } else if (wasSpinning) {
    special.actionTicks = 0;
    special.isWindingUp = false;
    if (special.isRoused) events.emit("boss-exposed", NOBODY, enemy.x, enemy.y, 0, enemy.kind);
  } else if (special.isRoused && ticks % SIDE_TICKS === AIMED_SHARD_TICKS) aimShards(state, enemy, events);
}

/** Each side begins toward the nearest player. */
function setCourse({ random }: GameState, enemy: Enemy<Disc>): void {
  const { x, y } = pick(random, COURSES);
  enemy.special.course.x = enemy.goal.x < enemy.x ? -x : x;
  enemy.special.course.y = enemy.goal.y < enemy.y ? -y : y;
}

function roll(grid: Grid, enemy: Enemy<Disc>, events: Events): void {
  const { special, stride } = enemy;
  const { course } = special;
  const goesAcross = canRoll(grid, enemy, course.x * stride, 0);
  if (goesAcross) enemy.x += course.x * stride;
  else course.x = -course.x;
  const goesDown = canRoll(grid, enemy, 0, course.y * stride);
  if (goesDown) enemy.y += course.y * stride;
  else course.y = -course.y;
  // In a room too tight for it, it is turned back on every tick: once is enough to report.
  const isTurnedBack = !goesAcross || !goesDown;
  if (isTurnedBack && !special.wasTurnedBack && special.isRoused) {
    events.emit("boss-rebounded", NOBODY, enemy.x, enemy.y, 0, enemy.kind);
  }
  special.wasTurnedBack = isTurnedBack;
}

/** Its rim stays in the room, and passes over pillars that its hub must go round. */
function canRoll(grid: Grid, enemy: Enemy<Disc>, across: number, down: number): boolean {
  const x = enemy.x + across;
  const y = enemy.y + down;
  const rim = HUB + enemy.overhang;
  if (enemy.special.arena && !isInArena(enemy.special.arena, x + Math.sign(across) * rim, y + Math.sign(down) * rim))
    return false;
  return !(
    isSolid(grid, x - HUB, y - HUB) ||
    isSolid(grid, x + HUB, y - HUB) ||
    isSolid(grid, x - HUB, y + HUB) ||
    isSolid(grid, x + HUB, y + HUB)
  );
}

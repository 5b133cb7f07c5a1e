import { isPinched } from "#engine/collision.ts";
import { axisShare, DIRECTIONS, type Direction, stepOf } from "#engine/direction.ts";
import { stepsFrom } from "#engine/flow-field.ts";
import { cellAt, OUTSIDE, type Point } from "#engine/grid.ts";
import { VINYL_ENEMY_REACH } from "#gauntlet/content/numbers.ts";
import { PICKUPS } from "#gauntlet/content/pickups.ts";
import { statsOf } from "#gauntlet/rules/stats.ts";
import { tileKindOf } from "#gauntlet/rules/tile-map.ts";
import { meetsFront, passesFronts, type Sighting, type Situation } from "./perception.ts";

const RANGE_TILES = 12;
const PROBE_TILES = 0.4;
/** Wider than vinyl's own reach, since the shooter is on the move. */
const ESPRESSO_BERTH = 0.9;
/** An enemy this near is shot whatever is behind it. */
const PANIC_TILES = 2.5;
/** How much better another line must be before the aim changes. */
const STICKINESS = 1.4;

/** On the scale of a sure hit on a chaser, which is 1 at arm's length and 0.1 at five and a half tiles. */
const PROMISE = { boss: 0.2, bin: 0.12, secretWall: 0.1, shieldedBoss: 0.03, heldKey: 0.001 };

/** A line of fire from the player. */
interface LineOfFire {
  readonly direction: Direction;
  readonly from: Readonly<Point>;
  /** One tile along it. */
  readonly unit: Readonly<Point>;
  /** How far vinyl gets. */
  readonly tiles: number;
  /** The cell that it gets to, or `OUTSIDE` if it is stopped between two corners. */
  readonly end: number;
  readonly vinylSpeed: number;
}

/** The way to fire that promises most, or null when none is worth a shot. */
export function chooseAim(situation: Situation, lastAim: Direction | null): Direction | null {
  let best: Direction | null = null;
  let bestPromise = 0;
  for (const direction of DIRECTIONS) {
    const promise = promiseOf(situation, lineOf(situation, direction), direction === lastAim);
    if (promise <= bestPromise) continue;
    best = direction;
    bestPromise = promise;
  }
  return best;
}

function lineOf({ level, player }: Situation, direction: Direction): LineOfFire {
  const step = stepOf(direction);
  const unit = { x: step.x * axisShare(step), y: step.y * axisShare(step) };
  const isSlanting = step.x !== 0 && step.y !== 0;
  const probe = { x: player.x, y: player.y };
  let tiles = PROBE_TILES;
  let end = OUTSIDE;
  for (; ; tiles += PROBE_TILES) {
    const x = player.x + unit.x * tiles;
    const y = player.y + unit.y * tiles;
    const cell = cellAt(level.grid, x, y);
    if (isSlanting && isPinched(level.grid, probe, x, y)) break;
    if (tiles >= RANGE_TILES || cell === OUTSIDE || level.grid.solid[cell] === 1) {
      end = cell;
      break;
    }
    probe.x = x;
    probe.y = y;
  }
  return { direction, from: player, unit, tiles, end, vinylSpeed: statsOf(player, "steady").vinylSpeed };
}

function promiseOf(situation: Situation, line: LineOfFire, isHeld: boolean): number {
  const keptAim = isHeld && situation.observed.enemies.length > 0 ? PROMISE.heldKey : 0;
  let promise = Math.max(endPromise(situation, line), keptAim);
  let isPressed = false;
  const passes = passesFronts(situation.player);
  for (const enemy of situation.observed.enemies) {
    const enemyPromise = promiseOfEnemy(line, enemy, passes);
    promise = Math.max(promise, enemyPromise) + 0.15 * Math.min(promise, enemyPromise);
    isPressed ||= enemyPromise > 0 && along(line, enemy) < PANIC_TILES && across(line, enemy) < VINYL_ENEMY_REACH;
  }
  return promise > 0 && !isPressed && crossesEspresso(situation, line) ? 0 : promise * (isHeld ? STICKINESS : 1);
}

/** A sure hit promises most, and a near one more than a far one; a chaser beside the line will soon cross it. */
function promiseOfEnemy(line: LineOfFire, enemy: Sighting, passes: boolean): number {
  const tiles = along(line, enemy);
  if (tiles < -0.3 || tiles > line.tiles + 0.3) return 0;
  const { hp, boss, overhang = 0 } = enemy.traits;
  const flightSeconds = Math.max(tiles - 1, 0) / line.vinylSpeed;
  const ahead = { x: enemy.x + enemy.speedX * flightSeconds, y: enemy.y + enemy.speedY * flightSeconds };
  const miss = Math.max(across(line, ahead) - overhang, 0);
  if (hp === null || miss > VINYL_ENEMY_REACH + 0.4 * tiles || (!passes && meetsFront(enemy, line.direction))) return 0;
  const odds = miss < VINYL_ENEMY_REACH ? 1 - 0.2 * miss : 0.3 / (1 + miss);
  if (boss) return odds * (enemy.isShielded ? PROMISE.shieldedBoss : PROMISE.boss);
  return odds / (1 + 0.3 * tiles * tiles);
}

/** A bin at the end of the line is worth a shot, and so is a secret wall or a case that is in the way. */
function endPromise({ level, map }: Situation, { from, end: cell }: LineOfFire): number {
  const { opensTo, isSecret, isMobile } = tileKindOf(level, cell);
  if (opensTo !== "vinyl") return 0;
  if (!isSecret && !isMobile) return PROMISE.bin;
  const isOnTheWay = stepsFrom(map.toGoal, cell) < stepsFrom(map.toGoal, cellAt(level.grid, from.x, from.y));
  return isOnTheWay ? PROMISE.secretWall : 0;
}

function crossesEspresso({ observed }: Situation, line: LineOfFire): boolean {
  return observed.pickups.some((pickup) => {
    const tiles = along(line, pickup);
    return PICKUPS[pickup.kind].fragile && tiles > 0 && tiles < line.tiles && across(line, pickup) < ESPRESSO_BERTH;
  });
}

function along({ from, unit }: LineOfFire, place: Readonly<Point>): number {
  return (place.x - from.x) * unit.x + (place.y - from.y) * unit.y;
}

function across({ from, unit }: LineOfFire, place: Readonly<Point>): number {
  return Math.abs((place.x - from.x) * unit.y - (place.y - from.y) * unit.x);
}

import { isPinched } from "#engine/collision.ts";
import type { Direction } from "#engine/direction.ts";
import { axisShare, STEPS, turnedBy } from "#engine/direction.ts";
import { cellAt, distanceSquared, isSolid, type Point } from "#engine/grid.ts";
import { isWithin, mayBeTargetNear } from "../proximity.ts";
import type { Enemy, Level } from "../state.ts";
import type { Shot } from "./state.ts";

const SIGHT_STEP = 0.25;
/** A shot turns only for a target this near to its new line, which will still be there when it arrives. */
const SURE_REACH = 0.35;

/** Within range, with nothing solid between. The thing itself may be solid, as a bin is. */
export function isInSight({ grid }: Level, range: number, from: Readonly<Point>, thing: Readonly<Point>): boolean {
  if (!isWithin(range, from, thing)) return false;
  const steps = Math.ceil(Math.sqrt(distanceSquared(from, thing)) / SIGHT_STEP);
  const end = cellAt(grid, thing.x, thing.y);
  const at = { x: from.x, y: from.y };
  for (let step = 0; step < steps && cellAt(grid, at.x, at.y) !== end; step++) {
    const x = at.x + (thing.x - from.x) / steps;
    const y = at.y + (thing.y - from.y) / steps;
    if (isPinched(grid, at, x, y) || (isSolid(grid, x, y) && cellAt(grid, x, y) !== end)) return false;
    at.x = x;
    at.y = y;
  }
  return true;
}

/** The enemies in sight that a shot or a burst could harm. */
export function targetsNear(level: Level, range: number, from: Readonly<Point>): Enemy[] {
  if (!mayBeTargetNear(level, from, range)) return [];
  return level.enemies.live.filter(
    (enemy) =>
      Math.abs(enemy.x - from.x) <= range + enemy.overhang &&
      Math.abs(enemy.y - from.y) <= range + enemy.overhang &&
      isInSight(level, range + enemy.overhang, from, enemy) &&
      enemy.traits.hp !== null &&
      !enemy.special.isShielded,
  );
}

export function nearestOf<Thing extends Readonly<Point>>(
  things: readonly Thing[],
  from: Readonly<Point>,
): Thing | undefined {
  let nearest = things[0];
  for (const thing of things)
    if (nearest && distanceSquared(from, thing) < distanceSquared(from, nearest)) nearest = thing;
  return nearest;
}

/** Turns a shot that would miss all of these, by the first of those eighths of a turn that lines one up. Says whether it did. */
export function swerve(shot: Shot, targets: readonly Readonly<Point>[], eighths: readonly number[]): boolean {
  const meets = (way: Direction, reach: number): boolean =>
    targets.some((target) => isOnLine(shot, way, target, reach) && !shot.struck.includes(target));
  if (targets.length === 0 || meets(shot.direction, SURE_REACH + 0.1)) return false;
  const way = eighths.map((turn) => turnedBy(shot.direction, turn)).find((turned) => meets(turned, SURE_REACH));
  if (!way) return false;
  shot.direction = way;
  shot.turns--;
  shot.isFresh = false;
  return true;
}

function isOnLine(from: Readonly<Point>, direction: Direction, place: Readonly<Point>, reach: number): boolean {
  const step = STEPS[direction];
  const [x, y] = [place.x - from.x, place.y - from.y];
  return x * step.x + y * step.y > 0 && Math.abs(x * step.y - y * step.x) * axisShare(step) < reach;
}

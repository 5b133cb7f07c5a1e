import { axisShare, STEPS } from "#engine/direction.ts";
import { distanceSquared, isAnySetNear, type Point } from "#engine/grid.ts";
import { ENEMIES } from "../content/enemies.ts";
import { TOUCH_REACH } from "../content/numbers.ts";
import type { Level, Player } from "./state.ts";
import { isInPlay } from "./vibe.ts";

export function isTouching(player: Player, thing: Readonly<Point>, overhang = 0): boolean {
  const reach = TOUCH_REACH + overhang;
  return Math.abs(player.x - thing.x) < reach && Math.abs(player.y - thing.y) < reach;
}

export function isWithin(range: number, from: Readonly<Point>, to: Readonly<Point>): boolean {
  return distanceSquared(from, to) <= range * range;
}

/** The nearest player who is in play, as the crow flies. */
export function nearestPlayer(players: readonly Player[], place: Readonly<Point>): Player | undefined {
  let nearest: Player | undefined;
  for (const player of players) {
    if (!isInPlay(player)) continue;
    if (!nearest || distanceSquared(place, player) < distanceSquared(place, nearest)) nearest = player;
  }
  return nearest;
}

export function playerWithin(range: number, players: readonly Player[], place: Readonly<Point>): Player | undefined {
  const player = nearestPlayer(players, place);
  if (!player) return undefined;
  // Every bin, crack and sniper asks on every tick, and `isWithin` is called with too many shapes of thing to be quick.
  const across = player.x - place.x;
  const down = player.y - place.y;
  return across * across + down * down <= range * range ? player : undefined;
}

/** A little wider than vinyl's reach. */
const LINE_OF_FIRE_TILES = 1.1;

/** From 0, for a place that a player is aiming straight at, to 1 for one that is clear of every line of fire. */
export function clearanceOf(players: readonly Player[], x: number, y: number): number {
  let share = 1;
  for (const player of players) {
    const step = STEPS[player.facing];
    const [east, south] = [x - player.x, y - player.y];
    if (!isInPlay(player) || (east * step.x + south * step.y) * axisShare(step) < -LINE_OF_FIRE_TILES) continue;
    share = Math.min(share, (Math.abs(east * step.y - south * step.x) * axisShare(step)) / LINE_OF_FIRE_TILES);
  }
  return share;
}

/** How far from the centre of the tile that it has claimed a walker can be, with its overhang. */
const WALKER_REACH = 1 + Math.max(...Object.values(ENEMIES).map(({ drifts, overhang = 0 }) => (drifts ? 0 : overhang)));

/** False if nobody whom vinyl can harm is within reach, which the crowd's map mostly shows without a look at each of them. */
export function mayBeTargetNear({ grid, crowd, drifters }: Level, place: Readonly<Point>, reach: number): boolean {
  for (const { traits } of drifters) if (traits.hp !== null) return true;
  return isAnySetNear(grid, crowd.flags, place, reach + WALKER_REACH);
}

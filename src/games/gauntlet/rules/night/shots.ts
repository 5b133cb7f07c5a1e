import type { Direction } from "#engine/direction.ts";
import type { Point } from "#engine/grid.ts";
import { acquire, type Pool } from "#engine/pool.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import { VINYL_LIFE_TICKS, VINYL_SPEED } from "#gauntlet/content/numbers.ts";
import type { Burst, NightPlayer, Shot } from "./state.ts";

/** Whose an extra or a burst is, and which power's. */
interface Maker {
  readonly night: NightPlayer;
  readonly scene: SceneId;
}

export function blankShot(): Shot {
  return {
    x: 0.5,
    y: 0.5,
    direction: "e",
    speed: VINYL_SPEED,
    ageTicks: 0,
    lifeTicks: VINYL_LIFE_TICKS,
    waitTicks: 0,
    turns: 0,
    isFresh: true,
    isWide: false,
    scene: null,
    isExtra: false,
    passesFronts: false,
    pierces: 0,
    glances: 0,
    splits: 0,
    bursts: 0,
    struck: [],
  };
}

/** Plain vinyl, unless the pool is full. */
export function launchShot(pool: Pool<Shot>, from: Readonly<Point>, direction: Direction): Shot | undefined {
  const shot = acquire(pool);
  if (!shot) return undefined;
  shot.speed = VINYL_SPEED;
  shot.lifeTicks = VINYL_LIFE_TICKS;
  shot.scene = null;
  shot.isFresh = true;
  shot.isExtra = shot.isWide = shot.passesFronts = false;
  shot.ageTicks = shot.waitTicks = shot.pierces = shot.turns = shot.glances = shot.splits = shot.bursts = 0;
  if (shot.struck.length > 0) shot.struck.length = 0;
  shot.x = from.x;
  shot.y = from.y;
  shot.direction = direction;
  return shot;
}

/** An extra that flies `range` tiles, unless the player has all that they may. */
export function launchExtra(
  { night, scene }: Maker,
  from: Readonly<Point>,
  direction: Direction,
  range: number,
): Shot | undefined {
  const extra = launchShot(night.extras, from, direction);
  if (!extra) return undefined;
  extra.lifeTicks = Math.round((range * TICKS_PER_SECOND) / extra.speed);
  extra.scene = scene;
  extra.isExtra = true;
  extra.isFresh = false;
  return extra;
}

export function setOffBurst(
  { night, scene }: Maker,
  place: Readonly<Point>,
  radius: number,
  waitTicks = 0,
): Burst | undefined {
  const burst = acquire(night.bursts);
  return (
    burst && Object.assign(burst, { x: place.x, y: place.y, scene, radius, ageTicks: 0 - waitTicks, isAirhorn: false })
  );
}

import type { Point } from "#engine/grid.ts";
import { acquire, release } from "#engine/pool.ts";
import { PLATE, POWERS } from "#gauntlet/content/night/powers.ts";
import type { Enemy, Player } from "#gauntlet/rules/state.ts";
import { setOffBurst } from "../shots.ts";
import type { NightPlayer } from "../state.ts";
import { hasBlend, type PowerHooks, reportPower } from "./hooks.ts";

export const dubplate: PowerHooks<"white labels"> = {
  tick(use): void {
    const { rank, player, night } = use;
    for (const plate of night.plates.live) {
      if (rank.burstEveryTicks > 0 && plate.ticksLeft % rank.burstEveryTicks === 1)
        setOffBurst(use, plate, plate.radius);
    }
    if (night.charges.plateTicks > 0 && --night.charges.plateTicks > 0) return;
    night.charges.plateTicks = rank.everyTicks;
    const plate = acquire(night.plates);
    if (!plate) return;
    Object.assign(plate, { x: player.x, y: player.y, radius: rank.radius, ticksLeft: PLATE.lifeTicks });
    reportPower(use, plate);
  },

  onFire({ player }, vinyl): void {
    vinyl.passesFronts ||= isCoveredUp(player);
  },
};

/** Plates wear out even when their owner is down. */
export function agePlates({ plates }: NightPlayer): void {
  for (let index = plates.live.length - 1; index >= 0; index--) {
    const plate = plates.live[index];
    if (plate && --plate.ticksLeft === 0) release(plates, index);
  }
}

/** What anyone's plate does to an enemy's speed. Two slow it no more than one, and none slows a boss. */
export function plateFactor(players: readonly Player[], enemy: Enemy): number {
  for (const { night } of players) {
    if (!night || !isOnPlate(night, enemy)) continue;
    const { boss, drifts } = enemy.traits;
    const rank = POWERS["white labels"].ranks[(night.set.ranks["white labels"] ?? 0) - 1];
    if (!boss && (!drifts || rank?.slowsDrifters)) return PLATE.speedFactor;
  }
  return 1;
}

function isOnPlate({ plates }: NightPlayer, place: Readonly<Point>): boolean {
  // Every enemy asks, and `isWithin` is called with too many shapes of thing to be quick.
  for (const { x, y, radius } of plates.live)
    if ((place.x - x) * (place.x - x) + (place.y - y) * (place.y - y) <= radius * radius) return true;
  return false;
}

export function isCoveredUp(player: Player): boolean {
  const { night } = player;
  return !!night && hasBlend(night, "cover-up") && isOnPlate(night, player);
}

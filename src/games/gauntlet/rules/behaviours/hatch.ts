import { NOBODY } from "#engine/events.ts";
import { EGG_HATCHING, EGG_MITES } from "#gauntlet/content/enemy-numbers.ts";
import type { Events } from "../events.ts";
import { playerWithin } from "../proximity.ts";
import { baseSpecial, spawnNear } from "../spawn.ts";
import type { Enemy, GameState } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";

/** Ripens while a player is near, and bursts into mites, which score as the egg would have. */
export const hatch: Behaviour = { createSpecial: baseSpecial, act };

function act(state: GameState, enemy: Enemy, events: Events): void {
  const { special } = enemy;
  if (!playerWithin(EGG_HATCHING.range, state.players, enemy)) return;
  special.isWindingUp = ++special.actionTicks > EGG_HATCHING.everyTicks - EGG_HATCHING.windUpTicks;
  if (special.actionTicks < EGG_HATCHING.everyTicks) return;
  for (let count = 0; count < EGG_MITES; count++) spawnNear(state, enemy, "dust-mite", enemy.points, events);
  events.emit("mites-hatched", NOBODY, enemy.x, enemy.y);
  enemy.isGone = true;
}

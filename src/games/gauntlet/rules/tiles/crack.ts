import { NOBODY } from "#engine/events.ts";
import type { Point } from "#engine/grid.ts";
import {
  CRACK_HATCHING,
  MITE_PACK,
  MITE_SCORING_SPAWNS,
  type PeriodicAction,
} from "#gauntlet/content/enemy-numbers.ts";
import { KILL_SCORE } from "#gauntlet/content/numbers.ts";
import type { Events } from "../events.ts";
import { isRoomSealed } from "../night/bosses/sealed.ts";
import { tickPeriodic } from "../periodic-action.ts";
import { spawnNear } from "../spawn.ts";
import type { Enemy, GameState, Nest } from "../state.ts";
import type { TileHooks } from "./hooks.ts";

export const crack: TileHooks = {
  onPlace(level, { x, y }): void {
    level.cracks.push({ x, y, actionTicks: 0, isWindingUp: false, owed: 0, spawned: 0 });
  },
  tick(state, events): void {
    if (isRoomSealed(state.level)) return;
    for (const nest of state.level.cracks) runNest(state, nest, nest, CRACK_HATCHING, events);
  },
};

/** A pack comes out a mite at a time, as there is room, so a corridor gets all five. Returns this tick's mite. */
export function runNest(
  state: GameState,
  nest: Nest,
  place: Readonly<Point>,
  action: PeriodicAction,
  events: Events,
): Enemy | undefined {
  if (tickPeriodic(action, nest, place, state.players)) {
    nest.owed = MITE_PACK;
    events.emit("mites-hatched", NOBODY, place.x, place.y);
  }
  if (state.level.enemies.spare.length === 0) nest.owed = 0;
  if (nest.owed === 0) return undefined;
  const mite = spawnNear(state, place, "dust-mite", nest.spawned < MITE_SCORING_SPAWNS ? KILL_SCORE : 0, events);
  if (!mite) return undefined;
  nest.owed--;
  nest.spawned++;
  return mite;
}

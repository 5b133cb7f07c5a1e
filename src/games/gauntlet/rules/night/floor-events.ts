import type { Events } from "../events.ts";
import type { GameState, Player } from "../state.ts";
import { changeVibe, isInPlay } from "../vibe.ts";
import { isRoomSealed } from "./bosses/sealed.ts";
import { runLastOrders } from "./last-orders.ts";
import { watchFeat } from "./lock-in.ts";
import { moveBooth } from "./moving-booth.ts";
import { hasBoss, stairsTo } from "./stairs.ts";
import type { Floor, NightProgress } from "./state.ts";

/** One tick of what a floor does by itself. */
export function runFloor(state: GameState, floor: Floor, events: Events): void {
  if (!isRoomSealed(state.level)) runLastOrders(state, floor, events);
  if (floor.boothCells.length > 0) moveBooth(state, floor, events);
  if (floor.feat) watchFeat(state.level, floor, floor.feat, events);
}

/** Pays out a floor whose booth has been filled, and returns what the night then owes. */
export function leaveFloor(state: GameState, night: NightProgress, spotter: Player, events: Events): NightProgress {
  const { level, players, options } = state;
  for (const player of players) if (isInPlay(player)) changeVibe(player, level.conditions.boothVibe, events);
  if (level.floor?.feat) events.emit("lock-in-won");
  return {
    ...night,
    floor: night.floor + 1,
    picks: night.picks + 1,
    stairs: 0,
    chooser: stairsTo(options, level.number + 1).length > 0 ? spotter.index : null,
    hasGrail: Boolean(level.floor?.feat) || hasBoss(level.plan),
  };
}

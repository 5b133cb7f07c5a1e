import { raised } from "#gauntlet/content/night/conditions.ts";
import {
  CROWD_GROWTH,
  DOOR_TICKS,
  HECKLERS_DELAY_TICKS,
  LAST_FLOOR,
  LATE_GROWTH,
} from "#gauntlet/content/night/numbers.ts";
import type { Events } from "../events.ts";
import type { Level, Player } from "../state.ts";
import { isRoomSealed } from "./bosses/sealed.ts";
import type { NightPlayer } from "./state.ts";

/** How many times `CROWD_GROWTH` the crowd has grown by. */
export function floorsOfGrowth(floor: number): number {
  const counted = Math.min(floor, LAST_FLOOR);
  return counted - 1 + Math.max(0, counted - LATE_GROWTH.afterFloor) * LATE_GROWTH.extraShare;
}

/**
 * Sets posers on a player from the start tile, as a dig does: the hecklers of a wrong call, and the queue, which comes in
 * pack by pack. Bins alone either lose to a full bag or swamp the floor, with little between.
 */
export function runDoor(level: Level, player: Player, night: NightPlayer, events: Events): void {
  if (level.treasure || isRoomSealed(level)) return;
  const { index } = player;
  const { x, y } = level.start;
  if (night.hecklers > 0 && level.ticks >= HECKLERS_DELAY_TICKS) {
    level.posersOwed[index] = (level.posersOwed[index] ?? 0) + night.hecklers;
    events.emit("hecklers-came", index, x, y, night.hecklers);
    night.hecklers = 0;
  }
  if ((level.ticks + 1) % DOOR_TICKS !== 0) return;
  const pack = Math.floor(raised(floorsOfGrowth(level.number) * CROWD_GROWTH.pack, level.conditions.packPercent));
  // While the floor is too full to let a pack in, no second one builds up behind it.
  if (pack === 0 || level.posersOwed[index] !== 0) return;
  level.posersOwed[index] = pack;
  events.emit("queue-came", index, x, y, pack);
}

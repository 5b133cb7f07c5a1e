import { BOOTH_TICKS } from "#gauntlet/content/numbers.ts";
import type { Events } from "../events.ts";
import { isRoomSealed } from "../night/bosses/sealed.ts";
import type { GameState, Player } from "../state.ts";
import { isOnExit } from "../tile-map.ts";
import { isInPlay, wasJustHurt } from "../vibe.ts";
import type { TileHooks } from "./hooks.ts";

export const booth: TileHooks = {
  onEnter(level, _cell, player, events): void {
    if (level.boothIsDead && !isRoomSealed(level)) events.emit("booth-refused", player.index, player.x, player.y);
  },
};

/** From 0 to 1. */
export function boothBar(player: Player): number {
  return player.boothTicks / BOOTH_TICKS;
}

/** Fills the bar of everyone on a booth, and returns whoever has filled theirs. */
export function fillBooth({ level, players }: GameState, events: Events): Player | undefined {
  for (const player of players) {
    if (level.boothIsDead || wasJustHurt(player) || !isInPlay(player) || !isOnExit(level, player)) {
      if (player.boothTicks > 0) events.emit("booth-interrupted", player.index, player.x, player.y);
      player.boothTicks = 0;
      continue;
    }
    if (player.boothTicks === 0) events.emit("booth-started", player.index, player.x, player.y);
    if (++player.boothTicks === BOOTH_TICKS) return player;
  }
  return undefined;
}

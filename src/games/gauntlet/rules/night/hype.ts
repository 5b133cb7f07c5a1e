import { HYPE_TICKS, KILLS_PER_HYPE, MOST_HYPE } from "#gauntlet/content/night/numbers.ts";
import type { Events } from "../events.ts";
import type { Player } from "../state.ts";
import type { NightPlayer } from "./state.ts";

/** Counts a kill toward hype, and returns its points after hype and joins. One that scores nothing counts for nothing. */
export function scoreKill(player: Player, night: NightPlayer, points: number, events: Events): number {
  if (points === 0) return 0;
  const scored = Math.round(
    (points * night.hype * (100 + night.set.scorePercent + night.conditions.killScorePercent)) / 100,
  );
  night.hypeTicks = HYPE_TICKS;
  if (++night.hypeKills === KILLS_PER_HYPE) setHype(player, night, Math.min(MOST_HYPE, night.hype + 1), events);
  return scored;
}

export function coolHype(player: Player, night: NightPlayer, events: Events): void {
  if (night.hypeTicks > 0 && --night.hypeTicks === 0) setHype(player, night, Math.max(1, night.hype - 1), events);
}

export function halveHype(player: Player, night: NightPlayer, events: Events): void {
  setHype(player, night, Math.ceil(night.hype / 2), events);
}

function setHype({ index, x, y }: Player, night: NightPlayer, hype: number, events: Events): void {
  if (hype !== night.hype) events.emit(hype > night.hype ? "hype-rose" : "hype-fell", index, x, y, hype, `${hype}`);
  night.hype = hype;
  night.hypeKills = 0;
  night.hypeTicks = hype > 1 ? HYPE_TICKS : 0;
}

import { NOBODY } from "#engine/events.ts";
import type { FeatId } from "#gauntlet/content/night/lock-ins.ts";
import { LOCK_IN_GRACE_TICKS, LOCK_IN_HINT_TICKS } from "#gauntlet/content/night/numbers.ts";
import type { Events, GauntletEvent } from "../events.ts";
import type { Level } from "../state.ts";
import type { Floor } from "./state.ts";

const SPOILERS: Readonly<Record<FeatId, (event: GauntletEvent) => boolean>> = {
  "no-vinyl": ({ kind }) => kind === "vinyl-fired",
  "no-espresso": ({ kind, subject }) => kind === "pickup-taken" && subject === "espresso",
  "no-hit": ({ kind }) => kind === "player-hurt",
};

/** Call late in a tick. Anyone in a party can spoil the feat, but not before they have been told of it. */
export function watchFeat({ ticks }: Level, floor: Floor, feat: FeatId, events: Events): void {
  if (ticks === LOCK_IN_HINT_TICKS) events.emit("lock-in-hinted", NOBODY, 0, 0, 0, feat);
  if (ticks < LOCK_IN_GRACE_TICKS || !events.some(SPOILERS[feat])) return;
  floor.feat = null;
  events.emit("lock-in-lost", NOBODY, 0, 0, 0, feat);
}

import { TICKS_PER_SECOND } from "#engine/tick.ts";
import type { ClassId } from "#gauntlet/content/classes.ts";
import type { HurtCause } from "#gauntlet/content/hurt-causes.ts";
import { describeCause, HURT_CAUSES } from "#gauntlet/content/hurt-causes.ts";
import type { BlendId } from "#gauntlet/content/night/blends.ts";
import type { BossFight } from "#gauntlet/content/night/bosses.ts";
import { FIGHTS } from "#gauntlet/content/night/bosses.ts";
import type { HouseRuleId } from "#gauntlet/content/night/house-rules.ts";
import { LAST_FLOOR } from "#gauntlet/content/night/numbers.ts";
import type { NightRecord } from "#gauntlet/content/night/records.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";

/** A night that is over. It is a copy, since a party's players leave the state one by one while others still read it. */
export interface NightSummary {
  readonly isWon: boolean;
  /** The one that it ended on. */
  readonly floor: number;
  readonly seed: string;
  readonly pitch: number;
  readonly houseRule: HouseRuleId | undefined;
  readonly sets: readonly PlayedSet[];
}

/** One player's part in it. */
export interface PlayedSet {
  readonly player: number;
  /** Empty for one who played alone. */
  readonly name: string;
  readonly class: ClassId;
  readonly score: number;
  readonly bag: readonly NightRecord[];
  readonly blends: readonly BlendId[];
  /** As in "18:07". */
  readonly time: string;
  readonly kills: number;
  readonly bestHype: number;
  /** The worst first. */
  readonly harm: readonly (Cause & { readonly vibe: number })[];
  /** Null if the vibe simply ran out, or never did. */
  readonly wreckedBy: Cause | null;
}

interface Cause {
  readonly name: string;
  /** What to do about it next time. */
  readonly answer: string;
}

const DUST: Cause = { name: "Dust", answer: "The more crates you dig on a floor, the worse it gets." };

function causeOf(id: string): Cause {
  const cause = HURT_CAUSES.find((each) => each === id);
  if (!cause) return DUST;
  const { name, answer } = describeCause(cause);
  const fights: Partial<Record<HurtCause, BossFight>> = FIGHTS;
  return { name, answer: fights[cause]?.about ?? answer };
}

/** `names` is by player index. */
export function summaryOf(state: GameState, names: readonly string[] = []): NightSummary {
  const { seed, night: { pitch = 0, houseRule } = {} } = state.options;
  const present = state.players.filter(({ isAbsent }) => !isAbsent);
  const nameOf = ({ index }: Player): string => (present.length > 1 ? names[index] || `Player ${index + 1}` : "");
  const sets = present.flatMap((player) => playedSetOf(player, nameOf(player)));
  return { isWon: state.phase === "ending", floor: state.night?.floor ?? 1, seed, pitch, houseRule, sets };
}

function playedSetOf({ index, class: id, score, vibe, lastHurtBy, night }: Player, name: string): PlayedSet[] {
  if (!night) return [];
  const { ticks, kills, bestHype } = night.totals;
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const harm = Object.entries(night.totals.harm)
    .map(([cause, lost]) => ({ ...causeOf(cause), vibe: lost }))
    .sort((a, b) => b.vibe - a.vibe);
  const wreckedBy = vibe === 0 && lastHurtBy ? causeOf(lastHurtBy) : null;
  const { bag, set } = night;
  return [{ player: index, name, class: id, score, bag, blends: set.blends, time, kills, bestHype, harm, wreckedBy }];
}

/** From 0 to `LAST_FLOOR`. A player's own level comes round without end, and so is never all cleared. */
export function floorsCleared({ isWon, floor }: NightSummary): number {
  return isWon ? LAST_FLOOR : Math.min(floor, LAST_FLOOR) - 1;
}

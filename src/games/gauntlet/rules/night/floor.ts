import { chance, pick, seedRandom } from "#engine/random.ts";
import { seconds } from "#engine/tick.ts";
import type { LevelPlan } from "#gauntlet/content/level-plan.ts";
import { alterPlan } from "#gauntlet/content/night/altering.ts";
import { type Conditions, conditionsOf } from "#gauntlet/content/night/conditions.ts";
import { HOUSE_RULES } from "#gauntlet/content/night/house-rules.ts";
import { FEAT_IDS, LOCK_IN_CHANCE } from "#gauntlet/content/night/lock-ins.ts";
import { EARLIEST_ORDERS_SECONDS, LAST_ORDERS_SECONDS } from "#gauntlet/content/night/numbers.ts";
import { NOTCHES } from "#gauntlet/content/night/pitch.ts";
import { LEVELS_PER_TREASURE_ROOM } from "#gauntlet/content/numbers.ts";
import type { GameOptions } from "../state.ts";
import { hasBoss, stairsTo } from "./stairs.ts";
import type { Floor, Stairs } from "./state.ts";

export function conditionsOn({ night }: GameOptions, stairs: Stairs | null): Conditions {
  const houseRule = night?.houseRule && HOUSE_RULES[night.houseRule];
  return conditionsOf([...NOTCHES.slice(0, night?.pitch ?? 0), houseRule, stairs?.twist, stairs?.prize]);
}

/** What the pitch, the house rule and the stairs that were taken make of a floor's plain plan. */
export function prepareFloor(
  options: GameOptions,
  number: number,
  taken: number,
  plain: LevelPlan,
): { plan: LevelPlan; floor: Floor } {
  const stairs = stairsTo(options, number)[taken] ?? null;
  const conditions = conditionsOn(options, stairs);
  const random = seedRandom(`${options.seed}/floor/${number}/${taken}`);
  const plan = options.custom ? plain : alterPlan(plain, conditions, random);
  const hasEspresso = plan.rows.some((row) => row.includes("E"));
  const feats = FEAT_IDS.filter((id) => id !== "no-espresso" || hasEspresso);
  const hasLockIn =
    stairs && !hasBoss(plain) && number % LEVELS_PER_TREASURE_ROOM !== 0 && chance(random, LOCK_IN_CHANCE);
  const floor: Floor = {
    conditions,
    stairs,
    feat: hasLockIn ? pick(random, feats) : null,
    ordersTicks: seconds(Math.max(EARLIEST_ORDERS_SECONDS, LAST_ORDERS_SECONDS - conditions.earlySeconds)),
    boothCells: [],
    boothTicks: 0,
  };
  return { plan, floor };
}

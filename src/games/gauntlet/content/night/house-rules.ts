import type { NamedChange } from "./conditions.ts";

export const HOUSE_RULE_IDS = [
  "in-the-red",
  "big-bag",
  "decaf",
  "air-raid",
  "seven-inches",
  "slow-jams",
  "bank-holiday",
] as const;

export type HouseRuleId = (typeof HOUSE_RULE_IDS)[number];

/** A daily has one, all night. Each gives as well as takes. */
export const HOUSE_RULES: Readonly<Record<HouseRuleId, NamedChange>> = {
  "in-the-red": {
    name: "In the red",
    says: "you fire faster, and hits cost more",
    change: { firePercent: 30, hurtPercent: 40 },
  },
  "big-bag": {
    name: "Big bag",
    says: "one more record, and a bigger queue",
    change: { bagPlaces: 1, packPercent: 50 },
  },
  decaf: { name: "Decaf", says: "no espresso, but a booth gives 500 vibe", change: { removes: "E", boothVibe: 500 } },
  "air-raid": {
    name: "Air raid",
    says: "two more airhorns a floor, and faster bins",
    change: { adds: "AA", densityPercent: 60 },
  },
  "seven-inches": {
    name: "Seven inches",
    says: "one record fewer, and flimsy bins",
    change: { bagPlaces: -1, binHpPercent: -60 },
  },
  "slow-jams": {
    name: "Slow jams",
    says: "enemies are slower, and vibe drains faster",
    change: { enemySpeedPercent: -20, drainPercent: 150 },
  },
  "bank-holiday": {
    name: "Bank holiday",
    says: "kills score double; last orders come early",
    change: { killScorePercent: 100, earlySeconds: 60 },
  },
};

export const MOST_EXTRA_PLACES: number = Math.max(...HOUSE_RULE_IDS.map((id) => HOUSE_RULES[id].change.bagPlaces ?? 0));

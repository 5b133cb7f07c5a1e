import type { LevelPlan } from "../level-plan.ts";

export const FEAT_IDS = ["no-vinyl", "no-espresso", "no-hit"] as const;

export type FeatId = (typeof FEAT_IDS)[number];

export const FEATS: Readonly<Record<FeatId, string>> = {
  "no-vinyl": "Fire no vinyl",
  "no-espresso": "Drink no espresso",
  "no-hit": "Take no hit",
};

/** Of the floors that have no boss, and no treasure room after them. */
export const LOCK_IN_CHANCE = 0.5;

export const LOCK_IN_ROOM: LevelPlan = {
  name: "The Lock-In",
  theme: "record-shop",
  lore: "The blinds are down, and the good stuff comes out from under the counter.",
  maxEnemies: 0,
  rows: [
    "WWWWWWWWWWWWWWW",
    "WW$$$$$P$$$$$WW",
    "W$$OO$$$$$OO$$W",
    "W$$OO$$E$$OO$$W",
    "W$$$$$$$$$$$$$W",
    "WW$$$WW$WW$$$WW",
    "WWWWWWWXWWWWWWW",
    "WWWWWWWWWWWWWWW",
  ],
};

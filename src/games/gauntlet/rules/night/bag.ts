import { createPool, releaseAll } from "#engine/pool.ts";
import { PLAIN_CONDITIONS } from "#gauntlet/content/night/conditions.ts";
import { MOST_BURSTS, MOST_EXTRAS, MOST_PLATES } from "#gauntlet/content/night/numbers.ts";
import { POWERS } from "#gauntlet/content/night/powers.ts";
import type { BagRecord } from "#gauntlet/content/night/records.ts";
import { SCENE_IDS } from "#gauntlet/content/night/records.ts";
import type { DjSet } from "./set.ts";
import { setOf } from "./set.ts";
import { blankShot } from "./shots.ts";
import type { Charges, HeldPower, NightBelongings, NightOptions, NightPlayer } from "./state.ts";
import { copyOfTotals } from "./totals.ts";

export function startingBag({ bag }: NightOptions): NightBelongings {
  const records = bag?.map((record, serial) => ({ ...record, serial })) ?? [];
  return { bag: records, picks: bag ? 1 : 0, found: null, hecklers: 0 };
}

export function nightBelongingsOf(owner: Readonly<NightBelongings>): NightBelongings {
  const { bag, picks, found, hecklers, totals } = owner;
  return { bag, picks, found, hecklers, totals: copyOfTotals(totals) };
}

export function createNightPlayer(belongings: Readonly<NightBelongings>): NightPlayer {
  const { bag, picks, found, hecklers, totals } = belongings;
  const set = setOf(bag);
  return {
    bag,
    picks,
    found,
    hecklers,
    totals: copyOfTotals(totals),
    set,
    powers: powersOf(set),
    conditions: PLAIN_CONDITIONS,
    choice: null,
    outcome: null,
    hype: 1,
    hypeKills: 0,
    hypeTicks: 0,
    extras: createPool(MOST_EXTRAS, blankShot),
    bursts: createPool(MOST_BURSTS, () => ({
      x: 0.5,
      y: 0.5,
      scene: "funk",
      radius: 0.5,
      ageTicks: 0,
      isAirhorn: false,
    })),
    plates: createPool(MOST_PLATES, () => ({ x: 0.5, y: 0.5, radius: 0.5, ticksLeft: 0 })),
    charges: freshCharges(),
  };
}

export function fillBag(night: NightPlayer, bag: readonly BagRecord[]): void {
  night.bag = bag;
  night.set = setOf(bag);
  night.powers = powersOf(night.set);
}

/** In the order of `SCENE_IDS`, so that the bag's order counts only as it shows. */
function powersOf({ ranks }: DjSet): HeldPower[] {
  return SCENE_IDS.flatMap((scene) => {
    const rank = POWERS[scene].ranks[(ranks[scene] ?? 0) - 1];
    return rank ? { scene, rank } : [];
  });
}

/** Nothing that the powers have made or counted outlasts a level. */
export function resetPowers(night: NightPlayer): void {
  releaseAll(night.extras);
  releaseAll(night.bursts);
  releaseAll(night.plates);
  night.charges = freshCharges();
  night.hype = 1;
  night.hypeKills = 0;
  night.hypeTicks = 0;
}

function freshCharges(): Charges {
  return {
    shots: 0,
    glances: 0,
    healed: 0,
    oneTicks: 0,
    kickTicks: 0,
    rush: 0,
    rushTicks: 0,
    rushKills: 0,
    plateTicks: 0,
    isBlessed: false,
    blessingTicks: 0,
    hasRewound: false,
    hornTicks: 0,
  };
}

import { seconds } from "#engine/tick.ts";
import { type Controls, NO_INPUT } from "#gauntlet/rules/controls.ts";
import { bestAnswer } from "#gauntlet/rules/night/preview.ts";
import { bestStairs } from "#gauntlet/rules/night/stairs.ts";
import type { NightPlayer } from "#gauntlet/rules/night/state.ts";

/** Long enough for whoever is watching to see the sleeves. */
const PONDER_TICKS = seconds(2);

/** Call the result once a tick while a choice is open. It keeps whatever makes the set worth most, and calls no artist. */
export function createPicker(): (night: NightPlayer, vibe: number) => Readonly<Controls> {
  let ticks = 0;
  return ({ bag, set, choice }, vibe) => {
    if (!choice || choice.kind === "call") return { ...NO_INPUT, answer: { offer: null } };
    if ((choice.kind === "stairs" || choice.occasion !== "missed") && ++ticks < PONDER_TICKS) return NO_INPUT;
    ticks = 0;
    if (choice.kind === "stairs") return { ...NO_INPUT, answer: { offer: bestStairs(choice.stairs, set, vibe) } };
    return {
      ...NO_INPUT,
      answer: bestAnswer(
        bag,
        choice.bagSize,
        choice.offers.map(({ record }) => record),
      ),
    };
  };
}

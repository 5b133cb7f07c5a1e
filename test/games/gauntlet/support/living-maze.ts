import { pick, randomBelow, seedRandom } from "#engine/random.ts";
import { findDeadEnd } from "#gauntlet/rules/level-check.ts";
import { planOf } from "./play.ts";

const GROUND = [...`${".".repeat(24)}WWWWWWWWWBBBBB==567%%D`];
const ONE_EACH = "VVVKK^F$XP";

/** A small jumble of all the living maze's tiles that passes the level check. */
export function jumble(seed: string) {
  const random = seedRandom(seed);
  for (;;) {
    const letters = Array.from({ length: 9 * 6 }, () => pick(random, GROUND));
    for (const letter of ONE_EACH) letters[randomBelow(random, letters.length)] = letter;
    const plan = planOf(letters.join("").replace(/.{9}/g, "$& "));
    if (!findDeadEnd(plan)) return plan;
  }
}

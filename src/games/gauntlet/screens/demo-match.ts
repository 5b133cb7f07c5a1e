import type { Loop } from "#arcade/loop.ts";
import type { Random } from "#engine/random.ts";
import { pick, randomBelow, seedRandom } from "#engine/random.ts";
import { createAutopilot } from "../agents/autopilot/autopilot.ts";
import { CLASS_IDS } from "../content/classes.ts";
import type { Mode } from "../content/night/numbers.ts";
import type { NightRecord } from "../content/night/records.ts";
import { nightOptionsFor, shippedCatalogue } from "../data/catalogue.ts";
import { chooseLevels } from "../data/level-files/load.ts";
import { bagSizeOn } from "../rules/night/preview.ts";
import { Match, newSeed } from "./match.ts";

/** Slow enough to look like a person. */
const REACTION_MS = 250;
/** The Archive is kept for those who get there. */
const DEEPEST_LEVEL = 7;

/** As full as a bag may be on that floor. */
function bagOn(floor: number, random: Random): NightRecord[] {
  return [...new Set(Array.from({ length: bagSizeOn(floor) }, () => pick(random, shippedCatalogue())))];
}

/** A run for the autopilot to show off in. It is yet to be started. */
export function demoMatch(loop: Loop, mode: Mode, seed: string = newSeed()): Match {
  const random = seedRandom(`${seed}/demo`);
  const firstLevel = 1 + randomBelow(random, DEEPEST_LEVEL);
  const classes = [pick(random, CLASS_IDS)];
  const night = mode === "all-nighter" ? nightOptionsFor(seed, { bag: bagOn(firstLevel, random) }) : undefined;
  const match = new Match(loop, { ...chooseLevels(), firstLevel, seed, classes, night });
  match.simulation.setPilot(0, createAutopilot({ seed, reactionMs: REACTION_MS }));
  return match;
}

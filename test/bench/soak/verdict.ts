import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MEGABYTE } from "#arcade/files/text-file.ts";
import type { ManualClock } from "#test/support/manual-clock.ts";
import { games } from "./games.ts";

export interface SoakOptions {
  /** Of play at each cabinet. The other parts grow in proportion. */
  readonly minutes: number;
  readonly seed: string;
}

/** How much of each thing is held. */
export type Sample = Record<string, number>;

export const SAMPLES = 6;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

export async function heldHere(clock: ManualClock): Promise<Sample> {
  // A weak reference holds until the next turn, and buffers are freed a collection after their owners.
  await new Promise(setImmediate);
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const handles = process.getActiveResourcesInfo().length;
  return { MB: (heapUsed + arrayBuffers) / MEGABYTE, games: games.countHeld(), timers: clock.timerCount, handles };
}

/** A thing grows if both of its last samples are above all of the first half's, by more than is allowed. */
export function judge(heading: string, samples: readonly Sample[], mostGrowth: Sample) {
  console.log(heading);
  for (const name of Object.keys(samples[0])) {
    const values = samples.map((sample) => sample[name]);
    const growth = Math.min(...values.slice(-2)) - Math.max(...values.slice(0, values.length / 2));
    const isFlat = growth <= (mostGrowth[name] ?? 0);
    const shown = values.map((value) => value.toFixed(name === "MB" ? 1 : 0).padStart(6)).join("");
    console.log(`  ${name.padEnd(9)}${shown}  ${isFlat ? "flat" : "GROWING"}`);
    if (!isFlat) process.exitCode = 1;
  }
}

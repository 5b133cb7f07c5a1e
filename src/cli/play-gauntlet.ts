import { setFlagsFromString } from "node:v8";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { type GauntletFlags, gauntletProgram } from "#gauntlet/program.ts";
import { hostLocally, type LocalOptions } from "#hosts/local/host.ts";
import { BACK_ROOM } from "./cabinets.ts";

export function playGauntlet(options: GauntletFlags & LocalOptions, afterTitle: () => void): Promise<void> {
  const resumeOptimising = pauseOptimising();
  return hostLocally(gauntletProgram(options, BACK_ROOM), options, () => {
    resumeOptimising();
    if (options.level !== undefined) return;
    // The title did not wait for the levels, and the first key should not either.
    chooseLevels();
    afterTitle();
  });
}

/**
 * The first frame sets V8 optimising on four threads, too late to help it. With two cores they starve the thread that
 * draws. Flags are left alone where the user may have set any.
 */
function pauseOptimising(): () => void {
  if (process.execArgv.length > 0 || process.env.NODE_OPTIONS) return (): void => {};
  setFlagsFromString("--no-opt");
  return (): void => setFlagsFromString("--opt");
}

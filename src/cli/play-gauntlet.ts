import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { type GauntletFlags, gauntletProgram } from "#gauntlet/program.ts";
import { hostLocally, type LocalOptions } from "#hosts/local/host.ts";
import { BACK_ROOM } from "./cabinets.ts";

export function playGauntlet(options: GauntletFlags & LocalOptions, afterTitle: () => void): Promise<void> {
  return hostLocally(gauntletProgram(options, BACK_ROOM), options, () => {
    if (options.level !== undefined) return;
    // The title did not wait for the levels, and the first key should not either.
    chooseLevels();
    afterTitle();
  });
}

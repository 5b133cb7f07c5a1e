import { openFolderState } from "#hosts/server/server-state.ts";
import { ManualClock } from "#test/support/manual-clock.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { USUAL_LIMITS } from "./counter-game.ts";
import { testServerState } from "./state-contract.ts";

testServerState(async () => {
  const folder = scratchFolder();
  return (limits) => openFolderState(folder, { ...USUAL_LIMITS, ...limits }, () => {}, new ManualClock());
});

import type { Cabinet } from "#arcade/cabinet.ts";
import { RULES_VERSION } from "./content/numbers.ts";
import { FRAME_FLAGS } from "./frame/flags.ts";

export const gauntlet: Cabinet = {
  id: "vinyl-gauntlet",
  name: "Vinyl Gauntlet",
  blurb: "Gauntlet II in a record shop",
  play: async (session) => (await import("./program.ts")).gauntletProgram({})(session),
  rulesVersion: RULES_VERSION,
  hasLevels: true,
  frameFlags: FRAME_FLAGS,
  loadFrame: async () => (await import("./frame/frame.ts")).frame,
};

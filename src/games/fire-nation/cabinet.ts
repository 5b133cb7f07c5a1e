import type { Cabinet, LevelCheck } from "#arcade/cabinet.ts";
import type { Program } from "#arcade/session.ts";
import { UsageError } from "#arcade/user-error.ts";
import { counted } from "#arcade/wording.ts";
import { DIFFICULTY_IDS, RULES_VERSION } from "./content/numbers.ts";

export const fireNation: Cabinet = {
  id: "fire-nation",
  name: "Fire Nation",
  blurb: "wave defence set to music",
  play: async (session, listGame) => (await import("./program.ts")).fireNationProgram(session, listGame),
  async programForLevel(path): Promise<Program> {
    if (/^\d+$/.test(path)) throw new UsageError("--level takes a level file: the campaign always starts from level 1");
    const file = (await import("./data/level-files/load.ts")).readLevel(path);
    const { fireNationProgram } = await import("./program.ts");
    return (session) => fireNationProgram(session, undefined, file);
  },
  rulesVersion: RULES_VERSION,
  hasLevels: true,
  frameFlags: [{ name: "difficulty", meaning: "medium, unless given", takes: DIFFICULTY_IDS }],
  loadFrame: async () => (await import("./frame/frame.ts")).frame,
  levelFiles: {
    pattern: /\.jsonc?$/i,
    async load(): Promise<LevelCheck> {
      const { readLevel, shippedPaths } = await import("./data/level-files/load.ts");
      const { loadMusic } = await import("./view/music/tracks.ts");
      const check = async (path: string): Promise<string> => {
        const file = readLevel(path);
        const { note } = await loadMusic(file);
        return `ok, ${counted(file.level.spawns.length, "spawn")}${note ? `. ${note}` : ""}`;
      };
      return { shippedPaths, check };
    },
  },
};

import { RULES_VERSION as FIRE_RULES_VERSION } from "#fire-nation/content/numbers.ts";
import { shippedLevels } from "#fire-nation/data/level-files/load.ts";
import { reportOf as fireFacts } from "#fire-nation/frame/frame.ts";
import * as fire from "#fire-nation/rules/game.ts";
import { RULES_VERSION } from "#gauntlet/content/numbers.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { reportOf as gauntletFacts } from "#gauntlet/frame/headless-run.ts";
import { apply } from "#gauntlet/rules/commands.ts";
import * as gauntlet from "#gauntlet/rules/game.ts";
import { PRESETS } from "#grid-battle/content/settings.ts";
import { reportOf as duelFacts } from "#grid-battle/frame/frame.ts";
import * as duel from "#grid-battle/rules/duel.ts";
import { reportOf as questFacts } from "#synergy-quest/frame/frame.ts";
import * as quest from "#synergy-quest/rules/quest.ts";

/** How to replay each cabinet. A hash is taken whenever `stageOf` changes. One with no scores has no rules version. */
export const CABINETS = {
  gauntlet: {
    rulesVersion: RULES_VERSION,
    start: (options) => gauntlet.newGame({ ...chooseLevels(), ...options }),
    step: gauntlet.step,
    apply,
    factsOf: (state) => gauntletFacts(state, []),
    stageOf: ({ level }) => `${level.treasure ? "treasure room" : "level"} ${level.number}`,
  },
  "fire-nation": {
    rulesVersion: FIRE_RULES_VERSION,
    start: (options) => fire.newGame({ levels: shippedLevels().map(({ level }) => level), ...options }),
    step: fire.step,
    factsOf: fireFacts,
    stageOf: ({ levelIndex }) => `level ${levelIndex + 1}`,
  },
  "grid-battle": {
    start: ({ preset, seed }) => duel.newDuel(PRESETS[preset], seed),
    step: duel.step,
    apply: duel.apply,
    factsOf: duelFacts,
    stageOf: ({ round }) => `round ${round}`,
  },
  "synergy-quest": {
    start: quest.newQuest,
    step: quest.step,
    factsOf: (state) => questFacts(state, []),
    stageOf: ({ room }) => room?.region,
  },
};

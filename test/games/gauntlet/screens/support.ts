import { RULES_VERSION } from "#gauntlet/content/numbers.ts";
import { RunSaver, type SavedRun } from "#gauntlet/data/saved-run.ts";
import { type GauntletFlags, gauntletProgram } from "#gauntlet/program.ts";
import { memoryStorage } from "#store/storage.ts";
import { Store } from "#store/store.ts";
import { scratchFile } from "#test/support/scratch.ts";
import { TestPlayer, type TestPlayerOptions } from "#test/support/test-player.ts";

export const PHONE = { columns: 45, rows: 30 };

export function levelFile(map: string) {
  return scratchFile("level.txt", map);
}

export function newStore() {
  return new Store(memoryStorage());
}

/** At the title, or in the game if a level is given. Few frames are drawn, since tests read only the last. */
export async function arrive(options: GauntletFlags = {}, store = newStore(), more: TestPlayerOptions = {}) {
  const player = new TestPlayer(gauntletProgram(options), {
    seat: { store },
    terminal: { framesPerSecond: 10 },
    ...more,
  });
  await player.sees(options.level ? "VIBE" : "press any key");
  return player;
}

/** A store with a ranked run saved a second from its end. */
export async function storeWithRun(changes: Partial<SavedRun> = {}, store = newStore()) {
  const players = [{ class: "digger", vibe: 1, lanyards: 0, airhorns: 1, score: 3400, bonus: 1000 }];
  const checkpoint = { rulesVersion: RULES_VERSION, level: 2, loop: 0, deepestLevel: 2, players };
  await new RunSaver(store).save({
    seed: "test",
    table: "all-time",
    tunes: ["A — B (C, 1980)"],
    checkpoint,
    ...changes,
  });
  return store;
}

export function runAt(level: number, seed = "test"): SavedRun {
  const players = [{ class: "digger", vibe: 900, lanyards: 0, airhorns: 1, score: 100 * level, bonus: 0 }];
  const checkpoint = { rulesVersion: RULES_VERSION, level, loop: 0, deepestLevel: level, players };
  return { seed, table: "all-time", tunes: [], checkpoint };
}

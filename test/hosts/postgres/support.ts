import { onTestFinished } from "vitest";
import { openDatabaseState } from "#hosts/postgres/state.ts";
import { USUAL_LIMITS } from "#test/hosts/server/counter-game.ts";
import { connectTo } from "#test/support/postgres.ts";
import { scratchFolder } from "#test/support/scratch.ts";

/** One node's state, with no doors. */
export async function startState(url: string, { folder = scratchFolder(), limits = {} } = {}) {
  const log: string[] = [];
  const tell = (line: string) => void log.push(line);
  const database = await connectTo(url, { log: tell });
  const state = await openDatabaseState(database, folder, { ...USUAL_LIMITS, ...limits }, tell);
  onTestFinished(() => state.close());
  return Object.assign(state, { database, folder, log });
}

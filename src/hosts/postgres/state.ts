import { join } from "node:path";
import { UserError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";
import type { AccountLimits } from "../server/accounts.ts";
import type { Log } from "../server/log.ts";
import type { ServerState } from "../server/server-state.ts";
import { DatabaseAccounts } from "./accounts.ts";
import { type Database, nullIfAway } from "./database.ts";
import { databaseValues, removeExpiredValues } from "./expiring-values.ts";
import { databaseBrowsers } from "./joined-browsers.ts";
import { SaveQueue } from "./save-queue.ts";
import { databaseScoreboard } from "./scoreboard.ts";

const UPKEEP_MS = 60_000;

/** The folder holds only saves that wait. Closing the state leaves the database open. */
export async function openDatabaseState(
  database: Database,
  folder: string,
  limits: AccountLimits,
  log: Log,
): Promise<ServerState> {
  const spills = join(folder, "waiting");
  const queue = new SaveQueue(database, spills, log);
  const accounts = new DatabaseAccounts(database, queue, limits);
  const scoreboard = databaseScoreboard(database, queue);
  await queue.landSpilled().catch((error: unknown) => {
    throw new UserError(`cannot save what waits in ${spills}: ${causeOf(error)}`);
  });
  // The boards are read so that there are recent ones to show if the database goes away.
  await scoreboard.current();
  const upkeep = setInterval(() => {
    Promise.all([
      accounts.renewNames(),
      accounts.checkVisits(),
      scoreboard.current(),
      removeExpiredValues(database.query),
    ])
      .catch(nullIfAway)
      .catch((error: unknown) => log(`the database refused a query: ${causeOf(error)}`));
  }, UPKEEP_MS).unref();
  return {
    accounts,
    scoreboard,
    values: databaseValues(database.query),
    browsers: databaseBrowsers(database.query),
    get waitingSaves(): number {
      return queue.length;
    },
    close(): Promise<void> {
      clearInterval(upkeep);
      return queue.close();
    },
  };
}

import { join } from "node:path";
import type { Clock } from "#arcade/clock.ts";
import { PUBLISHED_PLACES, type Scoreboard, storedScoreboard } from "#arcade/scores.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { Store } from "#store/store.ts";
import type { AccountLimits, Accounts } from "./accounts.ts";
import type { ExpiringValues } from "./expiring-values.ts";
import { memoryValues } from "./expiring-values.ts";
import { FolderAccounts } from "./folder-accounts.ts";
import type { JoinedBrowsers } from "./joined-browsers.ts";
import { storedBrowsers } from "./joined-browsers.ts";
import type { Log } from "./log.ts";

/** What outlasts a server: in its folder, or in a database that all nodes share. */
export interface ServerState {
  readonly accounts: Accounts;
  readonly scoreboard: Scoreboard;
  readonly browsers: JoinedBrowsers;
  readonly values: ExpiringValues;
  /** How many saves the database has yet to commit. */
  readonly waitingSaves: number;
  /** Call when every player has left. */
  close(): Promise<void>;
}

export async function openFolderState(
  folder: string,
  limits: AccountLimits,
  log: Log,
  clock: Clock,
): Promise<ServerState> {
  const accounts = new FolderAccounts(join(folder, "players"), limits);
  await accounts.load(log);
  const store = new Store(diskStorage(join(folder, "shared")), { log });
  const scoreboard = storedScoreboard(store, PUBLISHED_PLACES);
  // A first compaction can take seconds, so it is done before anyone plays.
  await scoreboard.compact();
  const [browsers, values] = [storedBrowsers(folder, log), memoryValues(clock)];
  return { accounts, scoreboard, browsers, values, waitingSaves: 0, close: (): Promise<void> => store.flush() };
}

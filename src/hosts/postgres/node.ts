import type { ParsedKey } from "ssh2";
import { PostgresDirectory } from "../cluster/postgres-directory.ts";
import type { SharedDirectory } from "../cluster/shared-directory.ts";
import type { AccountLimits } from "../server/accounts.ts";
import type { Log } from "../server/log.ts";
import type { ServerState } from "../server/server-state.ts";
import { type Database, openDatabase } from "./database.ts";
import { sharedHostKey } from "./host-key.ts";
import { openDatabaseState } from "./state.ts";

/** What a node has in common with all the others. */
export interface SharedByNodes {
  readonly database: Database;
  readonly state: ServerState;
  readonly hostKey: ParsedKey;
  readonly directory: SharedDirectory;
}

export async function joinDatabase(
  url: string,
  folder: string,
  limits: AccountLimits,
  log: Log,
): Promise<SharedByNodes> {
  const database = await openDatabase(url, { log });
  const hostKey = await sharedHostKey(database.query, folder);
  const directory = new PostgresDirectory(database.query);
  return { database, hostKey, directory, state: await openDatabaseState(database, folder, limits, log) };
}

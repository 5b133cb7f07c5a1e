import type { ParsedKey } from "ssh2";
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
}

export async function joinDatabase(
  url: string,
  folder: string,
  limits: AccountLimits,
  log: Log,
): Promise<SharedByNodes> {
  const database = await openDatabase(url, { log });
  const hostKey = await sharedHostKey(database.query, folder);
  return { database, hostKey, state: await openDatabaseState(database, folder, limits, log) };
}

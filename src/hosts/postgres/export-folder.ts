import { appendFile, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SCORES } from "#arcade/scores.ts";
import { errorAt } from "#arcade/user-error.ts";
import { encodingOf } from "#store/disk-storage.ts";
import { encode, type Format } from "#store/format.ts";
import { causeOf, Store } from "#store/store.ts";
import { PROFILE } from "../server/folder-accounts.ts";
import { JOINED_BROWSERS, type JoinedBrowser } from "../server/joined-browsers.ts";
import { HOST_KEY_FILE } from "../ssh/host-key.ts";
import { storedHostKey } from "./host-key.ts";
import type { Moved } from "./import-folder.ts";
import { SELECT_BROWSERS } from "./joined-browsers.ts";
import type { Query } from "./migrations.ts";
import { readFiles, SHARED, storageHolding, textOfFile } from "./player-files.ts";

const PLAYERS =
  "SELECT id, (SELECT min(name) FROM names WHERE player = id) AS name FROM players WHERE held_until IS NULL";

/** Writes the arcade as it stands at one moment, as a `server` folder. `query` must be a fresh transaction's. */
export async function exportFolder(query: Query, folder: string): Promise<Moved> {
  await query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
  const names = await makeFolder(folder)
    .then(() => readdir(folder))
    .catch(refuseUnwritable(folder));
  if (names.length > 0) throw errorAt(folder, "it is not empty: an export needs a new folder");
  try {
    const moved = {
      players: await exportPlayers(query, folder),
      scores: await exportShared(query, join(folder, SHARED)),
    };
    const hostKey = await storedHostKey(query);
    if (hostKey !== null) await write(join(folder, HOST_KEY_FILE), hostKey);
    return moved;
  } catch (error) {
    // A part must not be taken for a backup.
    for (const name of ["players", SHARED, HOST_KEY_FILE])
      await rm(join(folder, name), { recursive: true, force: true });
    throw error;
  }
}

async function exportPlayers(query: Query, folder: string): Promise<number> {
  const players = await query<{ id: string; name: string | null }>(PLAYERS);
  for (const { id, name } of players) {
    const files = await readFiles(query, id);
    const filed = await new Store(storageHolding(files)).load(PROFILE);
    if (name !== null && name !== filed?.name) files.set(PROFILE.file, Buffer.from(encode(PROFILE, { name }, 2)));
    const own = join(folder, "players", id);
    await makeFolder(own).catch(refuseUnwritable(own));
    for (const [file, bytes] of files) await write(join(own, file), bytes);
  }
  return players.length;
}

/** The files that were imported, followed by what has come since. Resolves to how many scores there are. */
async function exportShared(query: Query, folder: string): Promise<number> {
  const files = await readFiles(query, SHARED);
  for (const [file, bytes] of files) await write(join(folder, file), bytes);

  async function append<Value extends object>(log: Format<Value>, records: readonly Value[]): Promise<void> {
    if (records.length === 0) return;
    const path = join(folder, log.file);
    const imported = files.get(log.file) ?? Buffer.alloc(0);
    const text =
      (/[^\n]$/.test(textOfFile(imported.subarray(-2))) ? "\n" : "") +
      records.map((record) => encode(log, record)).join("");
    await makeFolder(folder)
      .then(() => appendFile(path, text, encodingOf(imported)))
      .catch(refuseUnwritable(path));
  }

  await append(JOINED_BROWSERS, await query<JoinedBrowser>(`${SELECT_BROWSERS} WHERE NOT is_filed ORDER BY joined`));
  await query("DECLARE unfiled CURSOR FOR SELECT record FROM scores WHERE NOT is_filed ORDER BY position");
  const fetchSome = (): Promise<{ record: string }[]> => query("FETCH 10000 FROM unfiled");
  for (let rows = await fetchSome(); rows.length > 0; rows = await fetchSome()) {
    await append(
      SCORES,
      rows.map(({ record }) => JSON.parse(record)),
    );
  }
  return (await query<{ count: number }>("SELECT count(*)::int FROM scores"))[0]?.count ?? 0;
}

function makeFolder(folder: string): Promise<unknown> {
  return mkdir(folder, { recursive: true, mode: 0o700 });
}

function write(path: string, bytes: Buffer | string): Promise<void> {
  return makeFolder(dirname(path))
    .then(() => writeFile(path, bytes, { mode: 0o600 }))
    .catch(refuseUnwritable(path));
}

function refuseUnwritable(path: string): (error: unknown) => never {
  return (error): never => {
    throw errorAt(path, `cannot write it: ${causeOf(error)}`);
  };
}

import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { storedScoreboard } from "#arcade/scores.ts";
import { errorAt } from "#arcade/user-error.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { nullIfAbsent } from "#store/durable-files.ts";
import { causeOf, Store } from "#store/store.ts";
import { KEY_ID, PROFILE } from "../server/folder-accounts.ts";
import { JOINED_BROWSERS } from "../server/joined-browsers.ts";
import type { Log } from "../server/log.ts";
import { HOST_KEY_FILE, parseHostKey } from "../ssh/host-key.ts";
import { hostKeyIn, offerHostKey } from "./host-key.ts";
import type { Query } from "./migrations.ts";
import { claimNearest } from "./names.ts";
import { readFiles, SHARED, storageHolding, textOfFile } from "./player-files.ts";
import { rowOfScore } from "./scoreboard.ts";

/** How many of each were added, or written out. */
export interface Moved {
  readonly players: number;
  readonly scores: number;
}

type Files = ReadonlyMap<string, Buffer>;

const SCORES_AT_ONCE = 2000;

const ADD_SCORES = `
  WITH given AS (
    SELECT * FROM json_to_recordset($1)
    AS _(id text, game text, board text, day text, points double precision, date text, record text)
  ), added AS (
    INSERT INTO scores (id, game, board, points, date, record, is_filed)
    SELECT id, game, board, points, date, record, $2 FROM given ON CONFLICT DO NOTHING RETURNING id
  ), listed AS (INSERT INTO boards SELECT DISTINCT game, board, day FROM given JOIN added USING (id) ON CONFLICT DO NOTHING)
  SELECT count(*)::int FROM added`;

/** A player who has been imported from these very files gives no row. Only a row that was inserted has no `xmax`. */
const ADD_PLAYER = `
  INSERT INTO players (id, imported_digest) VALUES ($1, $2)
  ON CONFLICT (id) DO UPDATE SET held_until = NULL, imported_digest = $2 WHERE players.imported_digest IS DISTINCT FROM $2
  RETURNING xmax = 0 AS "isNew", EXISTS (SELECT FROM names WHERE player = $1) AS "hasName"`;

const ADD_DOCUMENTS = `
  INSERT INTO documents SELECT $1, file, 0, bytes FROM unnest($2::text[], $3::bytea[]) AS _(file, bytes)
  ON CONFLICT DO NOTHING RETURNING file`;

const ANYTHING_SHARED = `
  SELECT FROM documents WHERE player = $1 UNION ALL SELECT FROM scores UNION ALL SELECT FROM browsers LIMIT 1`;

/** The `server` folder that this is, or holds. */
export async function serverFolderAt(path: string): Promise<string> {
  for (const folder of [path, join(path, "server")]) {
    const names = await readdir(folder).catch(nullIfAbsent).catch(refuseUnreadable(folder));
    if (names?.some((name) => [HOST_KEY_FILE, "players", SHARED].includes(name))) return folder;
  }
  throw errorAt(path, "no server's files are there: it should hold host-key, players or shared");
}

/** Adds what the database lacks, and replaces nothing. `warn` gets each thing that an operator should know. */
export async function importFolder(query: Query, folder: string, warn: Log): Promise<Moved> {
  await importHostKey(query, folder);
  const root = join(folder, "players");
  const folders = (await readdir(root).catch(nullIfAbsent).catch(refuseUnreadable(root))) ?? [];
  let players = 0;
  for (const id of folders.filter((name) => KEY_ID.test(name)).sort()) {
    if (await importPlayer(query, id, join(root, id), warn)) players++;
  }
  return { players, scores: await importShared(query, join(folder, SHARED), warn) };
}

async function importHostKey(query: Query, folder: string): Promise<void> {
  const own = await hostKeyIn(folder);
  if (own === null) return;
  const path = join(folder, HOST_KEY_FILE);
  if (parseHostKey(await offerHostKey(query, own), "the database's host key").equals(parseHostKey(own, path))) return;
  throw errorAt(
    path,
    "the database has another host key, so nothing was imported: move this file away to keep that one",
  );
}

/** Resolves to whether anything was added. */
async function importPlayer(query: Query, id: string, folder: string, warn: Log): Promise<boolean> {
  const files = await filesIn(folder);
  const [player] = await query<{ isNew: boolean; hasName: boolean }>(ADD_PLAYER, [id, digestOf(files)]);
  if (!player) return false;
  const wanted = player.hasName ? null : await storeHolding(files, folder, warn).load(PROFILE);
  const name = wanted && (await claimNearest(query, id, wanted.name));
  if (wanted && name !== wanted.name) warn(`${folder}: their name is taken, so they are now ${name}`);
  if (!player.isNew)
    return addToPlayer(query, id, files, (file) => warn(`${join(folder, file)}: the database's own is kept`));
  await addDocuments(query, id, [...files]);
  return true;
}

/** One who has played on both sides gets the lines and the documents that the database lacks. */
async function addToPlayer(query: Query, id: string, files: Files, onKept: (file: string) => void): Promise<boolean> {
  const isLog = ([file]: readonly [string, Buffer]): boolean => file.endsWith(".jsonl");
  const linesOf = ([, bytes]: readonly [string, Buffer]): string[] =>
    textOfFile(bytes)
      .split(/[\r\n]/)
      .map((line) => line.trim());
  const held = await readFiles(query, id);
  // Compacting moves lines from one log to another.
  const known = new Set(["", ...[...held].filter(isLog).flatMap(linesOf)]);
  const documents = [...files].filter((each) => !isLog(each) && each[0] !== PROFILE.file);
  const added = await addDocuments(query, id, documents);
  for (const [file, bytes] of documents) if (!added.includes(file) && !held.get(file)?.equals(bytes)) onKept(file);
  for (const log of [...files].filter(isLog)) {
    const lines = linesOf(log).filter((line) => !known.has(line));
    if (lines.length === 0) continue;
    const text = `\n${lines.join("\n")}\n`;
    await query("INSERT INTO entries (player, file, epoch, bytes) VALUES ($1, $2, 0, $3)", [
      id,
      log[0],
      Buffer.from(text),
    ]);
    added.push(log[0]);
  }
  return added.length > 0;
}

/** A new database keeps the files as they are too, for an export to give back. Resolves to how many scores are new. */
async function importShared(query: Query, folder: string, warn: Log): Promise<number> {
  const files = await filesIn(folder);
  const isFiled = (await query(ANYTHING_SHARED, [SHARED])).length === 0;
  if (isFiled) for (const file of files) await addDocuments(query, SHARED, [file]);
  const store = storeHolding(files, folder, warn);
  const browsers = new Map((await store.scan(JOINED_BROWSERS)).map((browser) => [browser.id, browser]));
  for (const { id, accountId, label, joined } of browsers.values()) {
    const values = [id, accountId, label, joined, isFiled];
    await query("INSERT INTO browsers VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING", values);
  }
  let count = 0;
  for await (const table of storedScoreboard(store).tables()) {
    for (let first = 0; first < table.length; first += SCORES_AT_ONCE) {
      const rows = JSON.stringify(table.slice(first, first + SCORES_AT_ONCE).map(rowOfScore));
      count += (await query<{ count: number }>(ADD_SCORES, [rows, isFiled]))[0]?.count ?? 0;
    }
  }
  return count;
}

/** Resolves to the names of those that were not there. */
async function addDocuments(query: Query, owner: string, files: readonly [string, Buffer][]): Promise<string[]> {
  const columns = [files.map(([file]) => file), files.map(([, bytes]) => bytes)];
  return (await query<{ file: string }>(ADD_DOCUMENTS, [owner, ...columns])).map(({ file }) => file);
}

async function filesIn(folder: string): Promise<Files> {
  const files = new Map<string, Buffer>();
  for (const file of [...(await diskStorage(folder).sizes().catch(refuseUnreadable(folder))).keys()].sort()) {
    const path = join(folder, file);
    files.set(file, await readFile(path).catch(refuseUnreadable(path)));
  }
  return files;
}

function storeHolding(files: Files, folder: string, log: Log): Store {
  return new Store({ ...storageHolding(files), pathOf: (file): string => join(folder, file) }, { log });
}

function digestOf(files: Files): string {
  const hash = createHash("sha256");
  for (const [file, bytes] of files) hash.update(`${file} ${bytes.length} `).update(bytes);
  return hash.digest("hex");
}

function refuseUnreadable(path: string): (error: unknown) => never {
  return (error): never => {
    throw errorAt(path, `cannot read it, so nothing was imported: ${causeOf(error)}`);
  };
}

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { ParsedKey } from "ssh2";
import { UserError } from "#arcade/user-error.ts";
import { nullIfAbsent } from "#store/durable-files.ts";
import { causeOf } from "#store/store.ts";
import { HOST_KEY_FILE, newPrivateKey, parseHostKey } from "../ssh/host-key.ts";
import type { Query } from "./migrations.ts";

export async function storedHostKey(query: Query): Promise<string | null> {
  return (await query<{ text: string }>("SELECT text FROM host_key"))[0]?.text ?? null;
}

/** Stores it unless there is one, and returns the one that there is. */
export async function offerHostKey(query: Query, text: string): Promise<string> {
  await query("INSERT INTO host_key (text) VALUES ($1) ON CONFLICT DO NOTHING", [text]);
  return (await storedHostKey(query)) ?? text;
}

/** Null if the folder has none. */
export async function hostKeyIn(folder: string): Promise<string | null> {
  const path = join(folder, HOST_KEY_FILE);
  const text = await readFile(path, "utf8")
    .catch(nullIfAbsent)
    .catch((error: unknown) => {
      throw new UserError(`cannot read ${path}: ${causeOf(error)}`);
    });
  if (text !== null) parseHostKey(text, path);
  return text;
}

/** The first node gives the database its folder's key, which players know already, or else a new one. */
export async function sharedHostKey(query: Query, folder: string): Promise<ParsedKey> {
  const text =
    (await storedHostKey(query)) ?? (await offerHostKey(query, (await hostKeyIn(folder)) ?? newPrivateKey()));
  return parseHostKey(text, "the database's host key");
}

import * as v from "valibot";
import type { Format } from "#store/format.ts";
import type { Schema } from "#store/schemas.ts";
import type { Store } from "#store/store.ts";
import { POOLS, type Tune } from "#tunes/tune.ts";

/** One identified tune. It holds the whole record, so that it outlives changes to the pools. */
export interface NotebookEntry {
  readonly tune: Tune;
  /** ISO 8601. */
  readonly found: string;
  readonly level: number;
  /** The level's name. */
  readonly place: string;
}

export const SAVED_TUNE: Schema<Tune> = v.object({
  id: v.string(),
  artist: v.string(),
  title: v.string(),
  label: v.string(),
  year: v.nullable(v.number()),
  genre: v.picklist(POOLS),
  grail: v.fallback(v.boolean(), false),
});

export const NOTEBOOK: Format<NotebookEntry> = {
  file: "notebook.jsonl",
  version: 1,
  schema: v.object({ tune: SAVED_TUNE, found: v.string(), level: v.number(), place: v.string() }),
};

export async function readEntries(store: Store): Promise<Map<string, NotebookEntry>> {
  return firstFindings(await store.read(NOTEBOOK));
}

/** By tune id, oldest first. Where two games or a merge logged a tune twice, the first finding counts. */
export function firstFindings(logged: readonly NotebookEntry[]): Map<string, NotebookEntry> {
  const entries = new Map<string, NotebookEntry>();
  for (const entry of logged.toSorted((a, b) => Date.parse(a.found) - Date.parse(b.found))) {
    if (!entries.has(entry.tune.id)) entries.set(entry.tune.id, entry);
  }
  return entries;
}

/** Logs those of another notebook's entries that this one lacks. */
export async function addEntries(
  store: Store,
  theirs: ReadonlyMap<string, NotebookEntry>,
): Promise<{ added: number; isSaved: boolean }> {
  const ours = await readEntries(store);
  const fresh = [...theirs.values()].filter(({ tune }) => !ours.has(tune.id));
  return { added: fresh.length, isSaved: fresh.length === 0 || (await store.append(NOTEBOOK, fresh)) };
}

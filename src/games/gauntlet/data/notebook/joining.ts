import type { Store } from "#store/store.ts";
import { addEntries, readEntries } from "./entries.ts";
import { addFeats, FEAT_LOG } from "./feats.ts";

/** Adds what one player's notebook has to another's. Resolves to how many records were new, or null if it was not saved. */
export async function mergeNotebook(from: Store, into: Store): Promise<number | null> {
  const { added, isSaved } = await addEntries(into, await readEntries(from));
  return isSaved && (await addFeats(into, await from.read(FEAT_LOG))).isSaved ? added : null;
}

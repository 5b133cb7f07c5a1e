import type { Store } from "#store/store.ts";
import { addEntries, readEntries } from "./entries.ts";
import { copyFeats } from "./feats.ts";

/** Adds what one player's notebook has to another's. Resolves to how many records were new, or null if it was not saved. */
export async function mergeNotebook(from: Store, into: Store): Promise<number | null> {
  const { added, isSaved } = await addEntries(into, await readEntries(from));
  return isSaved && (await copyFeats(from, into)) ? added : null;
}

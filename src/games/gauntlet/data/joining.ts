import type { Store } from "#store/store.ts";
import { addEntries, readEntries } from "./notebook/entries.ts";
import { addFeats, FEAT_LOG } from "./notebook/feats.ts";
import { addOpenings } from "./profile.ts";

/**
 * Gives one player another's notebook, and the pitches and later starts that they have opened. Resolves to how many
 * records were new, or null if any of it was not saved.
 */
export async function mergeProgress(from: Store, into: Store): Promise<number | null> {
  const { added, isSaved } = await addEntries(into, await readEntries(from));
  const feats = await addFeats(into, await from.read(FEAT_LOG));
  return isSaved && feats.isSaved && (await addOpenings(from, into)) ? added : null;
}

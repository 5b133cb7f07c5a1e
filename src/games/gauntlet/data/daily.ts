import * as v from "valibot";
import type { Format } from "#store/format.ts";
import type { Store } from "#store/store.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
/** A try that is resumed later than this is unranked. */
const REMEMBERED_DAYS = 30;

/** How many days after 1970 a daily's seed is for. Null for any other seed. */
export function dayOfSeed(seed: string): number | null {
  const day = Date.parse(/^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] ?? "") / DAY_MS;
  return day >= 0 ? day : null;
}

/** For each daily night that has been begun, by seed, the token of the one game that may still rank it. */
const TRIES: Format<{ readonly tokens: Readonly<Record<string, string>> }> = {
  file: "all-nighter-dailies.json",
  version: 1,
  schema: v.object({ tokens: v.record(v.string(), v.string()) }),
};

export async function hasTried(store: Store, seed: string): Promise<boolean> {
  return (await store.load(TRIES))?.tokens[seed] !== undefined;
}

/**
 * Gives up a token for a new one, or for null if it is no longer the try's. A first try starts with none. Resuming and
 * ending each renew it, under the document's lock, so of any number of windows and saved copies only one is ever ranked.
 */
export async function renewToken(store: Store, seed: string, held?: string): Promise<string | null> {
  const token = crypto.randomUUID();
  const oldest = Date.now() / DAY_MS - REMEMBERED_DAYS;
  let isGranted = false;
  const isSaved = await store.update(TRIES, (tries) => {
    isGranted = tries?.tokens[seed] === held;
    const recent = Object.entries(tries?.tokens ?? {}).filter(([each]) => (dayOfSeed(each) ?? 0) > oldest);
    return isGranted ? { tokens: { ...Object.fromEntries(recent), [seed]: token } } : tries;
  });
  return isSaved && isGranted ? token : null;
}

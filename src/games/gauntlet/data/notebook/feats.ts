import * as v from "valibot";
import { groupBy } from "#engine/group-by.ts";
import type { Format } from "#store/format.ts";
import type { Store } from "#store/store.ts";

export const FEAT_KINDS = ["blend", "win"] as const;

/** Something done in the All-Nighter that the notebook remembers: a blend made, or a night won with a record. */
export interface Feat {
  readonly kind: (typeof FEAT_KINDS)[number];
  /** The blend's, or the record's. */
  readonly id: string;
  /** ISO 8601. */
  readonly date: string;
}

/** By id, the date on which each was first done. */
export type Feats = Readonly<Record<Feat["kind"], ReadonlyMap<string, string>>>;

export const FEAT_LOG: Format<Feat> = {
  file: "feats.jsonl",
  version: 1,
  schema: v.object({ kind: v.picklist(FEAT_KINDS), id: v.string(), date: v.string() }),
};

export async function readFeats(store: Store): Promise<Feats> {
  const latestFirst = (await store.read(FEAT_LOG)).toReversed();
  const datesOf = (wanted: Feat["kind"]): Map<string, string> =>
    new Map(latestFirst.filter(({ kind }) => kind === wanted).map(({ id, date }) => [id, date]));
  return { blend: datesOf("blend"), win: datesOf("win") };
}

/** Each once, in the order given. */
export function distinctFeats(feats: readonly Feat[]): Feat[] {
  return [...groupBy(feats, ({ kind, id }) => `${kind} ${id}`).values()].flatMap(([first]) => first ?? []);
}

/** Writes down those that are new, and returns them. */
export async function noteFeats(store: Store, kind: Feat["kind"], ids: readonly string[]): Promise<string[]> {
  const known = (await readFeats(store))[kind];
  const fresh = [...new Set(ids)].filter((id) => !known.has(id));
  const date = new Date().toISOString();
  if (fresh.length > 0)
    await store.append(
      FEAT_LOG,
      fresh.map((id) => ({ kind, id, date })),
    );
  return fresh;
}

/** Adds those that the store lacks, such as another player's or another machine's. */
export async function addFeats(store: Store, feats: readonly Feat[]): Promise<{ added: number; isSaved: boolean }> {
  const known = await readFeats(store);
  const fresh = distinctFeats(feats).filter(({ kind, id }) => !known[kind].has(id));
  return { added: fresh.length, isSaved: fresh.length === 0 || (await store.append(FEAT_LOG, fresh)) };
}

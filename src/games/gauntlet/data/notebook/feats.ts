import * as v from "valibot";
import type { Format } from "#store/format.ts";
import type { Store } from "#store/store.ts";

/** Something done in the All-Nighter that the notebook remembers: a blend made, or a night won with a record. */
interface Feat {
  readonly kind: "blend" | "win";
  /** The blend's, or the record's. */
  readonly id: string;
  /** ISO 8601. */
  readonly date: string;
}

/** By id, the date on which each was first done. */
export type Feats = Readonly<Record<Feat["kind"], ReadonlyMap<string, string>>>;

const FEATS: Format<Feat> = {
  file: "feats.jsonl",
  version: 1,
  schema: v.object({ kind: v.picklist(["blend", "win"]), id: v.string(), date: v.string() }),
};

export async function readFeats(store: Store): Promise<Feats> {
  const latestFirst = (await store.read(FEATS)).toReversed();
  const datesOf = (wanted: Feat["kind"]): Map<string, string> =>
    new Map(latestFirst.filter(({ kind }) => kind === wanted).map(({ id, date }) => [id, date]));
  return { blend: datesOf("blend"), win: datesOf("win") };
}

/** Writes down those that are new, and returns them. */
export async function noteFeats(store: Store, kind: Feat["kind"], ids: readonly string[]): Promise<string[]> {
  const known = (await readFeats(store))[kind];
  const fresh = [...new Set(ids)].filter((id) => !known.has(id));
  const date = new Date().toISOString();
  if (fresh.length > 0)
    await store.append(
      FEATS,
      fresh.map((id) => ({ kind, id, date })),
    );
  return fresh;
}

/** Gives one player those of another's that they lack. Resolves to whether that was saved. */
export async function copyFeats(from: Store, into: Store): Promise<boolean> {
  const known = await readFeats(into);
  const fresh = (await from.read(FEATS)).filter(({ kind, id }) => !known[kind].has(id));
  return fresh.length === 0 || into.append(FEATS, fresh);
}

import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { groupBy } from "#engine/group-by.ts";
import type { Format } from "#store/format.ts";
import type { Store } from "#store/store.ts";
import { archivedParts, archiveLog, dayOf, partOf } from "./score-archive.ts";

export interface Score {
  /** A later record with the same id replaces this one, so a score can be saved before it has a name. */
  readonly id: string;
  /** The cabinet's id. */
  readonly game: string;
  /** Which of the cabinet's tables. */
  readonly table: string;
  readonly name: string;
  readonly points: number;
  /** ISO 8601. */
  readonly date: string;
  readonly rulesVersion: number;
  /** The cabinet's own columns, such as class and level. */
  readonly details: Readonly<Record<string, string | number>>;
}

export const SCORES: Format<Score> = {
  file: "scores.jsonl",
  version: 1,
  schema: v.object({
    id: v.string(),
    game: v.string(),
    table: v.string(),
    name: v.string(),
    points: v.number(),
    date: v.string(),
    rulesVersion: v.number(),
    details: v.record(v.string(), v.union([v.string(), v.number()])),
  }),
};

/** How many places a table shows. */
export const TOP_PLACES = 10;

/** A server takes no score below so many places. */
export const PUBLISHED_PLACES = 100;

/** A score made just now. */
export function newScore(facts: Omit<Score, "id" | "date">): Score {
  return { id: crypto.randomUUID(), date: new Date().toISOString(), ...facts };
}

/**
 * The score tables of every cabinet: one player's own, or a whole server's. A table is best first, and of two that are
 * equal the earlier. Only `tables` costs more as the scores grow.
 */
export interface Scoreboard {
  /** Resolves to whether it was saved. */
  submit(score: Score): Promise<boolean>;
  /** Puts a name to a score that has been submitted. */
  sign(score: Score, name: string): Promise<boolean>;
  /** One table's best, up to twice `TOP_PLACES` of a player's own, and `PUBLISHED_PLACES` of a server's. */
  top(game: string, table: string, count?: number): Promise<Score[]>;
  /** The `TOP_PLACES` of every table, but for those of past days. */
  current(): Promise<Score[][]>;
  /** Every table, whole, by game and name. */
  tables(): AsyncIterable<Score[]>;
}

/**
 * `scores.jsonl` holds the `keptPlaces` of each table that is still played for, and stays in memory. Once it has twice
 * that many other lines, compacting moves them to the archive, where only reports and a past day's table look.
 */
export function storedScoreboard(
  store: Store,
  keptPlaces: number = 2 * TOP_PLACES,
): Scoreboard & { compact(): Promise<void> } {
  let ranked = { records: [] as readonly Score[], tables: new Map<string, Score[]>() };
  /** The day of a compaction that is under way or has failed: trying at every score would swell the archive. */
  let compactingOn: string | null = null;

  async function recent(): Promise<typeof ranked> {
    const records = await store.read(SCORES);
    if (records !== ranked.records) ranked = { records, tables: rankedTables(records) };
    return ranked;
  }

  const board = {
    async submit(score: Score): Promise<boolean> {
      const isSaved = await store.append(SCORES, [score]);
      if (isSaved) void board.compact();
      return isSaved;
    },
    sign: (score: Score, name: string): Promise<boolean> => board.submit({ ...score, name }),
    async top(game: string, table: string, count: number = TOP_PLACES): Promise<Score[]> {
      const key = keyOf({ game, table });
      const scores = (await recent()).tables.get(key) ?? [];
      if (!isPast(table)) return scores.slice(0, count);
      const archived = await store.scan(archiveLog(SCORES, partOf({ game, table })));
      return (rankedTables([...archived, ...scores]).get(key) ?? []).slice(0, count);
    },
    async current(): Promise<Score[][]> {
      const tables = [...(await recent()).tables.values()];
      return tables.filter(([best]) => best && !isPast(best.table)).map((table) => table.slice(0, TOP_PLACES));
    },
    async *tables(): AsyncIterable<Score[]> {
      // This is read before the archive, so a score that is moved meanwhile is met twice rather than never.
      const latest = groupBy((await recent()).records, partOf);
      for (const part of [...new Set([...latest.keys(), ...(await archivedParts(store))])].sort()) {
        yield* rankedTables([...(await store.scan(archiveLog(SCORES, part))), ...(latest.get(part) ?? [])]).values();
      }
    },
    async compact(): Promise<void> {
      const { records, tables } = await recent();
      const kept = (table: Score[]): number => (isPast(table[0]?.table ?? "") ? 0 : Math.min(table.length, keptPlaces));
      const needed = [...tables.values()].reduce((sum, table) => sum + kept(table), 0);
      if (compactingOn === today() || records.length - needed < 2 * keptPlaces) return;
      compactingOn = today();
      const spare = [...tables.values()].flatMap((table) => table.slice(kept(table)));
      if (await archive(store, spare)) compactingOn = null;
    },
  };
  return board;
}

/** A score leaves `scores.jsonl` only once the archive has it. A crash between leaves it in both, which counts once. */
async function archive(store: Store, scores: readonly Score[]): Promise<boolean> {
  for (const [part, moving] of groupBy(scores, partOf)) {
    if (!(await store.append(archiveLog(SCORES, part), moving))) return false;
  }
  const moved = new Map(scores.map((score) => [score.id, score]));
  const isMoved = (score: Score): boolean => isDeepStrictEqual(moved.get(score.id), score);
  return store.rewrite(SCORES, (records) => latestOf(records).filter((score) => !isMoved(score)));
}

export function today(): string {
  return new Date().toISOString().slice(0, "2000-01-01".length);
}

function isPast(table: string): boolean {
  const day = dayOf(table);
  return day !== undefined && day < today();
}

function keyOf({ game, table }: Pick<Score, "game" | "table">): string {
  return `${game} ${table}`;
}

function latestOf(records: readonly Score[]): Score[] {
  return [...new Map(records.map((score) => [score.id, score])).values()];
}

function byRank(a: Score, b: Score): number {
  return b.points - a.points || Number(a.date > b.date) - Number(a.date < b.date);
}

/** By `keyOf`, in its order. */
function rankedTables(records: readonly Score[]): Map<string, Score[]> {
  const tables = [...groupBy(latestOf(records), keyOf)].sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(tables.map(([key, scores]) => [key, scores.sort(byRank)]));
}

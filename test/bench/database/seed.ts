// Fills a database as years of play would have, in SQL, since the bench has no time for a million commits.
import { NOTEBOOK } from "#gauntlet/data/notebook/entries.ts";
import { RUN_SLOTS } from "#gauntlet/data/saved-run.ts";
import type { Query } from "#hosts/postgres/migrations.ts";
import { encode } from "#store/format.ts";
import { dailyTableOf, scoreOf } from "#test/support/scores.ts";
import { shippedTunes } from "#tunes/pools/shipped.ts";

export const PLAYERS_A_NODE = 100;

export const keyOf = (player: number) => `${player}`.padStart(64, "0");

export const entryAt = (n: number) => ({
  tune: shippedTunes()[n % 1000],
  found: new Date().toISOString(),
  level: 3,
  place: "The Record Fair",
});

export function runAt(level: number) {
  const players = [{ class: "digger", vibe: 900, lanyards: 0, airhorns: 1, score: 100 * level, bonus: 0 }] as const;
  const tunes = Array.from({ length: 8 }, (_, n) => entryAt(level + n).tune.title);
  return {
    seed: "bench",
    table: "all-time",
    tunes,
    checkpoint: { rulesVersion: 1, level, loop: 0, deepestLevel: level, players },
  };
}

export const TABLES = [
  "all-time",
  "together",
  dailyTableOf(0),
  "all-nighter",
  "all-nighter-together",
  `all-nighter-${dailyTableOf(0)}`,
];

/** Half of the scores are on the tables that are played for, and the rest on ten years of past days. */
export async function seed(query: Query, players: number, scores: number) {
  const boards = [...TABLES, ...Array.from({ length: 3650 }, (_, day) => dailyTableOf(day + 1))];
  await query(
    `INSERT INTO boards SELECT 'vinyl-gauntlet', board, substring(board FROM '\\d{4}-.*') FROM unnest($1::text[]) board`,
    [boards],
  );
  const record = JSON.stringify(scoreOf("%s", "%s", -1)).replace("-1,", "%s,");
  await query(
    `INSERT INTO scores (id, game, board, points, date, record)
     SELECT id, 'vinyl-gauntlet', board, points, '2020-01-01T12:00:00.000Z', format($3, id, board, points)
     FROM generate_series(1, $2) n, LATERAL (SELECT lpad(n::text, 36, '0') AS id, n::bigint * 7919 % 1000003 AS points,
       boards[CASE WHEN n % 2 = 0 THEN 1 + n / 2 % 6 ELSE 7 + n / 2 % 3650 END] AS board FROM (SELECT $1::text[]) _(boards)) _`,
    [boards, scores, record],
  );
  await query("INSERT INTO players (id) SELECT lpad(n::text, 64, '0') FROM generate_series(0, $1 - 1) n", [players]);
  await query("INSERT INTO names SELECT 'dj' || right(id, 6), 'dj' || right(id, 6), id FROM players");
  const run = Buffer.from(encode(RUN_SLOTS.arcade, runAt(3), 2));
  const files = [RUN_SLOTS.arcade.file, "settings.json", "gauntlet-settings.json", "gauntlet-progress.json"];
  await query("INSERT INTO documents SELECT id, file, 0, $2 FROM players, unnest($1::text[]) file", [files, run]);
  const lines = Array.from({ length: 1000 }, (_, n) => Buffer.from(encode(NOTEBOOK, entryAt(n))));
  await query(
    `INSERT INTO entries (player, file, epoch, bytes) SELECT id, $1, 0, bytes FROM players, LATERAL
     (SELECT unnest(($2::bytea[])[1:CASE WHEN right(id, 2) IN ('00', '50') THEN 1000 ELSE 30 END])) _(bytes)`,
    [NOTEBOOK.file, lines],
  );
}

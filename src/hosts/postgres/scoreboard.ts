import { dayOf } from "#arcade/score-archive.ts";
import { type Score, type Scoreboard, TOP_PLACES, today } from "#arcade/scores.ts";
import { groupBy } from "#engine/group-by.ts";
import { type Database, nullIfAway } from "./database.ts";
import type { SaveQueue } from "./save-queue.ts";

const BEST_FIRST = "points DESC, date, position";
const BY_NAME = `(game || ' ' || board) COLLATE "C"`;

const CURRENT = `
  SELECT record FROM boards, LATERAL (
    SELECT record, points, date, position FROM scores WHERE (game, board) = (boards.game, boards.board)
    ORDER BY ${BEST_FIRST} LIMIT $2
  ) best WHERE day IS NULL OR day >= $1 ORDER BY ${BY_NAME}, ${BEST_FIRST}`;

/** The columns of `scores` and `boards`. */
export function rowOfScore(score: Score): Record<string, string | number | null> {
  const { id, game, table, points, date } = score;
  return { id, game, board: table, day: dayOf(table) ?? null, points, date, record: JSON.stringify(score) };
}

/** The leaderboards that all nodes share. While the database is away, `top` and `current` give what was last read. */
export function databaseScoreboard({ query }: Database, queue: SaveQueue): Scoreboard {
  let lastRead: Score[][] = [];

  async function select(text: string, values: readonly unknown[]): Promise<Score[]> {
    return (await query<{ record: string }>(text, values)).map(({ record }): Score => JSON.parse(record));
  }

  /** With no count, all of it. */
  function tableOf(game: string, table: string, count: number | null): Promise<Score[]> {
    return select(`SELECT record FROM scores WHERE game = $1 AND board = $2 ORDER BY ${BEST_FIRST} LIMIT $3`, [
      game,
      table,
      count,
    ]);
  }

  const board: Scoreboard = {
    submit: (score): Promise<boolean> =>
      queue.add({ kind: "score", ...rowOfScore(score) }).then(
        () => true,
        () => false,
      ),
    sign: (score, name): Promise<boolean> => board.submit({ ...score, name }),
    async top(game, table, count = TOP_PLACES): Promise<Score[]> {
      const scores = await tableOf(game, table, count).catch(nullIfAway);
      return (
        scores ??
        lastRead
          .flat()
          .filter((score) => score.game === game && score.table === table)
          .slice(0, count)
      );
    },
    async current(): Promise<Score[][]> {
      const scores = await select(CURRENT, [today(), TOP_PLACES]).catch(nullIfAway);
      if (scores) lastRead = [...groupBy(scores, ({ game, table }) => `${game} ${table}`).values()];
      return lastRead;
    },
    async *tables(): AsyncIterable<Score[]> {
      for (const { game, board } of await query<{ game: string; board: string }>(
        `SELECT game, board FROM boards ORDER BY ${BY_NAME}`,
      )) {
        yield await tableOf(game, board, null);
      }
    },
  };
  return board;
}

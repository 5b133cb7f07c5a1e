import { dayOf } from "#arcade/score-archive.ts";
import { type Score, type Scoreboard, TOP_PLACES, today } from "#arcade/scores.ts";
import { type Database, nullIfAway } from "./database.ts";
import type { SaveQueue } from "./save-queue.ts";

const BY_NAME = `(game || ' ' || board) COLLATE "C"`;

/** The best of each of `boards`, as one value. The count is in the text, since the plan depends on it. */
function selectBest(count: number | "ALL"): string {
  return `SELECT array_to_string(ARRAY(
    SELECT record FROM scores WHERE (game, board) = (boards.game, boards.board)
    ORDER BY points DESC, date, position LIMIT ${count}
  ), ',') AS records`;
}

/** With no last day, the planner would expect a third of all boards, and pass over the index. */
const CURRENT = `
  ${selectBest(TOP_PLACES)} FROM boards WHERE day IS NULL OR day BETWEEN $1 AND '9999-99-99' ORDER BY ${BY_NAME}`;
const FROM_ASKED =
  "FROM ROWS FROM (json_to_recordset($1) AS (game text, board text)) WITH ORDINALITY boards ORDER BY ordinality";

interface BoardName {
  readonly game: string;
  readonly board: string;
}

/** The columns of `scores` and `boards`. */
export function rowOfScore(score: Score): Record<string, string | number | null> {
  const { id, game, table, points, date } = score;
  return { id, game, board: table, day: dayOf(table) ?? null, points, date, record: JSON.stringify(score) };
}

/** The leaderboards that all nodes share. While the database is away, `top` and `current` give what was last read. */
export function databaseScoreboard({ query }: Database, queue: SaveQueue): Scoreboard {
  let lastRead: Score[][] = [];
  /** By count, the tables whose query has yet to be sent. */
  const batches = new Map<number, { readonly asked: BoardName[]; readonly tables: Promise<Score[][]> }>();

  async function select(text: string, value: string): Promise<Score[][]> {
    return (await query<{ records: string }>(text, [value])).map(({ records }): Score[] => JSON.parse(`[${records}]`));
  }

  function bestOf(asked: readonly BoardName[], count: number | "ALL"): Promise<Score[][]> {
    return select(`${selectBest(count)} ${FROM_ASKED}`, JSON.stringify(asked));
  }

  /** A screen asks for all its tables at once, and they share a query. */
  async function bestInBatch(name: BoardName, count: number): Promise<Score[] | undefined> {
    let batch = batches.get(count);
    if (!batch) {
      const asked: BoardName[] = [];
      const tables = Promise.resolve().then(() => {
        batches.delete(count);
        return bestOf(asked, count);
      });
      batch = { asked, tables };
      batches.set(count, batch);
    }
    const index = batch.asked.push(name) - 1;
    return (await batch.tables)[index];
  }

  const board: Scoreboard = {
    submit: (score): Promise<boolean> =>
      queue.add({ kind: "score", ...rowOfScore(score) }).then(
        () => true,
        () => false,
      ),
    sign: (score, name): Promise<boolean> => board.submit({ ...score, name }),
    async top(game, table, count = TOP_PLACES): Promise<Score[]> {
      const scores = await bestInBatch({ game, board: table }, count).catch(nullIfAway);
      return scores ?? lastRead.find(([best]) => best?.game === game && best.table === table)?.slice(0, count) ?? [];
    },
    async current(): Promise<Score[][]> {
      lastRead = (await select(CURRENT, today()).catch(nullIfAway))?.filter(({ length }) => length > 0) ?? lastRead;
      return lastRead;
    },
    async *tables(): AsyncIterable<Score[]> {
      for (const name of await query<BoardName>(`SELECT game, board FROM boards ORDER BY ${BY_NAME}`)) {
        yield* await bestOf([name], "ALL");
      }
    },
  };
  return board;
}

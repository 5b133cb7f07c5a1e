import type { Store } from "#store/store.ts";
import type { Cabinet } from "../cabinet.ts";
import { EARLIER_RULES_NOTE, rulesMarkAmong } from "../earlier-rules.ts";
import { type Score, type Scoreboard, storedScoreboard, TOP_PLACES } from "../scores.ts";
import { formatReport, type ReportCell, streamReport } from "./report.ts";
import type { ReportFormat } from "./report-format.ts";

/** A script may read the CSV by position, so that keeps to these. */
const FIRST_KEYS = ["game", "table", "rank", "name", "points", "class", "level", "date"] as const;
const KEYS = [...FIRST_KEYS, "pitch"] as const;
type Row = Record<(typeof KEYS)[number], ReportCell>;

const DAY_LENGTH = "2000-01-01".length;

function rowOf({ game, table, name, points, date, details }: Score, index: number): Row {
  const { class: classId = null, level = null, pitch = null } = details;
  return { game, table, rank: index + 1, name, points, class: classId, level, date, pitch };
}

/** So many take about a millisecond to write out. */
const ROWS_AT_ONCE = 200;

async function* batchesOf(tables: AsyncIterable<Score[]>): AsyncIterable<Row[]> {
  for await (const table of tables) {
    const rows = table.map(rowOf);
    for (let first = 0; first < rows.length; first += ROWS_AT_ONCE) yield rows.slice(first, first + ROWS_AT_ONCE);
  }
}

/**
 * Every table on the board, each best first, in pieces. Text is for reading, so it stops where a cabinet's own table
 * does, may leave out past days, and marks the scores of these cabinets' earlier rules.
 */
export async function* streamScores(
  board: Scoreboard,
  format: ReportFormat,
  cabinets: readonly Cabinet[],
  textShows: "every day" | "today" = "every day",
): AsyncIterable<string> {
  if (format !== "text")
    return yield* streamReport(format, format === "csv" ? FIRST_KEYS : KEYS, batchesOf(board.tables()));
  const rows: Row[] = [];
  let note = "";
  for await (const table of textShows === "today" ? await board.current() : board.tables()) {
    for (const [index, score] of table.slice(0, TOP_PLACES).entries()) {
      const mark = rulesMarkAmong(cabinets, score);
      if (mark) note = `\n${EARLIER_RULES_NOTE}\n`;
      rows.push({ ...rowOf(score, index), date: `${score.date.slice(0, DAY_LENGTH)} ${mark}`.trimEnd() });
    }
  }
  const keys = rows.some(({ pitch }) => pitch !== null) ? KEYS : FIRST_KEYS;
  yield rows.length === 0 ? "No scores yet.\n" : formatReport(format, keys, rows) + note;
}

export async function scoreReport(
  store: Store,
  format: ReportFormat,
  cabinets: readonly Cabinet[] = [],
): Promise<string> {
  let text = "";
  for await (const piece of streamScores(storedScoreboard(store), format, cabinets)) text += piece;
  return text;
}

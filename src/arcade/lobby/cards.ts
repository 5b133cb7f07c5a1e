import type { Paragraph } from "#screen/paragraphs.ts";
import type { Cabinet } from "../cabinet.ts";
import { EARLIER_RULES_NOTE, rulesMarkAmong } from "../earlier-rules.ts";
import { alignedColumns } from "../reports/report.ts";
import type { Score, Scoreboard } from "../scores.ts";
import type { Session } from "../session.ts";
import { cardScreen } from "../widgets/card.ts";
import type { Choice } from "../widgets/choice-list.ts";
import { ARCADE_COLOURS, HIGHLIGHT } from "../widgets/menu-colours.ts";

const NO_SCORES: Paragraph[] = [["No scores yet. The first place is there for the taking.", ARCADE_COLOURS.text]];

/** Every current table of every cabinet that has a score on this server, one after another. */
export async function showLeaderboards(
  session: Session,
  scoreboard: Scoreboard,
  cabinets: readonly Cabinet[],
): Promise<void> {
  const boards = boardsOf(await scoreboard.current(), cabinets);
  const back: Choice<boolean> = { label: "Back", value: false, key: "q" };
  const choices = boards.length > 1 ? [{ label: "Next table", value: true, key: "right" }, back] : [back];
  for (let index = 0; ; index = (index + 1) % boards.length) {
    const [title, scores] = boards[index] ?? ["LEADERBOARDS", []];
    const lines = scores.length > 0 ? scoreLines(scores, cabinets) : NO_SCORES;
    if (!(await session.show(cardScreen({ title, lines: () => lines, choices: () => choices })))) return;
  }
}

function boardsOf(tables: readonly Score[][], cabinets: readonly Cabinet[]): [title: string, scores: Score[]][] {
  return cabinets.flatMap(({ id, name }) =>
    tables
      .filter(([best]) => best?.game === id)
      .map((scores): [string, Score[]] => [`${name} · ${scores[0]?.table}`.toUpperCase(), scores]),
  );
}

function scoreLines(scores: readonly Score[], cabinets: readonly Cabinet[]): Paragraph[] {
  const marks = scores.map((score) => rulesMarkAmong(cabinets, score));
  const rows = scores.map(({ name, points, details, date }, place) => {
    const extras = Object.entries(details).map(([key, value]) =>
      typeof value === "number" ? `${key} ${value}` : value,
    );
    return [`${place + 1}.`, name, `${points}`.padStart(7) + marks[place], ...extras, date.slice(0, 10)];
  });
  const lines = alignedColumns(rows).trimEnd().split("\n");
  const note: Paragraph[] = marks.some(Boolean) ? [[EARLIER_RULES_NOTE, ARCADE_COLOURS.quiet]] : [];
  return [...lines.map((line, place): Paragraph => [line, place === 0 ? HIGHLIGHT : ARCADE_COLOURS.text]), ...note];
}

import { EARLIER_RULES_NOTE, rulesMark } from "#arcade/earlier-rules.ts";
import type { Screen } from "#arcade/scene.ts";
import type { Score, Scoreboard } from "#arcade/scores.ts";
import { drawScoreRow, type ScoreColumn, type ScoreTable, scoresScreen } from "#arcade/screens/scores.ts";
import type { Session } from "#arcade/session.ts";
import { ordinal } from "#arcade/wording.ts";
import { inset, splitColumns, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, type Colour } from "#screen/colour.ts";
import { drawParagraphs } from "#screen/paragraphs.ts";
import { drawCentred, truncate } from "#screen/text.ts";
import { CLASS_IDS, CLASSES, type ClassId } from "../content/classes.ts";
import type { Mode } from "../content/night/numbers.ts";
import { MODES } from "../content/night/numbers.ts";
import { RULES_VERSION } from "../content/numbers.ts";
import { ALL_TIME, dailyTable, GAME_ID, TOGETHER, tableIn } from "../data/ranking.ts";
import { GOLD, NEON_BLUE, PANEL, QUIET_TEXT, TRIM } from "../view/palette.ts";
import { drawPortrait } from "../view/pictures.ts";
import { drawPage, portraitSize } from "./page.ts";

const PLACE_INKS: readonly Colour[] = [
  0xffe040, 0xffb030, 0xff8840, 0xff6070, 0xff5fd7, 0xd070ff, 0xa090ff, 0x70b0ff, 0x40e0ff, 0x60f0c0,
];
export const NO_TABLE: ScoreTable = { title: "", scores: [] };
const TABLE_COLUMNS = 58;
/** What place, points, class and level take. The name, and then the date, have the rest. */
const FIXED_COLUMNS = 29;
const DATE_COLUMNS = 12;

/** The player's own tables, and on a server everyone's. The one named comes first, and then its mode's. */
export function loadBoards({ scoreboard, seat: { online } }: Session, first: string = ALL_TIME): Promise<ScoreTable[]> {
  const kinds = [ALL_TIME, dailyTable(), ...(online ? [TOGETHER] : [])];
  const modes = first.startsWith("all-nighter") ? MODES.toReversed() : MODES;
  const tables = [...new Set([first, ...modes.flatMap((mode) => kinds.map((kind) => tableIn(mode, kind)))])];
  const owners: Record<string, Scoreboard> = online
    ? { "YOURS, ": scoreboard, "EVERYONE, ": online.scoreboard }
    : { "": scoreboard };
  return Promise.all(
    tables.flatMap((table) =>
      Object.entries(owners).map(async ([owner, board]) => ({
        title: owner + table.replace(/(?<=^all(?=-time)|nighter|daily)-/g, " ").toUpperCase(),
        scores: await board.top(GAME_ID, table),
      })),
    ),
  );
}

export async function showHighScores(session: Session, mode: Mode): Promise<void> {
  await session.show(highScoresScreen(await loadBoards(session, tableIn(mode, ALL_TIME))));
}

function classOf(score: Score | undefined): ClassId | undefined {
  return CLASS_IDS.find((id) => id === score?.details.class);
}

function cellsOf(score: Score): string[] {
  const id = classOf(score);
  const { level: reached = "", loop, pitch } = score.details;
  const level = `${reached}${loop ? "+" : ""}`;
  return [
    score.name,
    String(score.points),
    rulesMark(score, RULES_VERSION),
    id ? CLASSES[id].name : "",
    level,
    pitch === undefined ? "" : `+${pitch}`,
    score.date.slice(0, 10),
  ];
}

interface TableArea extends Area {
  /** None in Arcade's tables. */
  readonly pitchColumns: number;
}

function drawLine(canvas: Canvas, table: TableArea, row: number, cells: readonly string[], ink: Colour): void {
  const { left, pitchColumns } = table;
  const hasDate = table.columns - pitchColumns >= FIXED_COLUMNS + DATE_COLUMNS + 8;
  const end = table.columns - pitchColumns - (hasDate ? DATE_COLUMNS : 0);
  const columns: ScoreColumn[] = [
    { at: 4, alignsRight: true },
    { at: 6, style: BOLD },
    { at: end - 16, alignsRight: true, style: BOLD },
    { at: end - 16 },
    { at: end - 14 },
    { at: end, alignsRight: true },
    { at: end + pitchColumns, alignsRight: true },
    ...(hasDate ? [{ at: end + pitchColumns + 2 }] : []),
  ];
  drawScoreRow(canvas, left, row, columns, cells.with(1, truncate(cells[1] ?? "", end - FIXED_COLUMNS)), ink);
}

/** Draws a whole page, and returns its foot. The scores with these ids are picked out. */
export function drawBoard(canvas: Canvas, { title, scores }: ScoreTable, newIds: readonly string[] = []): Area {
  const portrait = portraitSize(canvas);
  const champion = classOf(scores[0]);
  const hasPitch = scores.some(({ details }) => "pitch" in details);
  const columns = TABLE_COLUMNS + (hasPitch ? 4 : 0);
  const pitchHeading = !hasPitch ? "" : canvas.columns >= TABLE_COLUMNS ? "PITCH" : " +";
  const aside = champion && canvas.columns >= columns + portrait.columns + 2 ? portrait.columns + 2 : 0;
  const wanted = { columns: columns + aside, rows: Math.max(PLACE_INKS.length + 3, portrait.rows + 2) };
  const { body, foot } = drawPage(canvas, { heading: "Hi-scores", ink: GOLD, body: wanted });
  const [picture, card] = splitColumns(body, aside);
  if (champion && aside > 0) {
    const [face, caption] = splitRows(picture, picture.rows - 2);
    drawPortrait(canvas, face, champion);
    drawParagraphs(canvas, caption, [["TOP SELECTION", GOLD, BOLD]]);
  }
  const panel = drawPanel(canvas, card, { foreground: NEON_BLUE, background: PANEL, border: "round", title });
  const margin = Math.max(0, panel.rows - PLACE_INKS.length - 1) >> 1;
  const table = { ...inset(panel, 1, margin), pitchColumns: hasPitch ? pitchHeading.length + 1 : 0 };
  drawLine(canvas, table, table.top, ["", "NAME", "SCORE", "", "CLASS", "LVL", pitchHeading, "DATE"], QUIET_TEXT);
  for (const [index, ink] of PLACE_INKS.slice(0, table.rows - 1).entries()) {
    const score = scores[index];
    const row = table.top + 1 + index;
    const isNew = newIds.includes(score?.id ?? "");
    if (isNew) canvas.fill({ ...panel, top: row, rows: 1 }, GOLD);
    const cells = [ordinal(index + 1), ...(score ? cellsOf(score) : ["···", "·"])];
    drawLine(canvas, table, row, cells, isNew ? BLACK : score ? ink : TRIM);
  }
  if (scores.some((score) => rulesMark(score, RULES_VERSION)))
    drawCentred(canvas, card, card.top + card.rows - 1, ` ${EARLIER_RULES_NOTE} `, QUIET_TEXT);
  return foot;
}

export type TableExit = "back" | "restart";

/** With new scores to show, a run has just ended, and R starts the next. */
export function highScoresScreen(boards: readonly ScoreTable[], newIds: readonly string[] = []): Screen<TableExit> {
  let index = 0;
  const drawTable = (canvas: Canvas): Area => drawBoard(canvas, boards.at(index % boards.length) ?? NO_TABLE, newIds);
  return scoresScreen<TableExit>(drawTable, [
    ...(newIds.length > 0 ? [{ key: "r", label: "restarts", value: "restart" } as const] : []),
    { key: "right", label: "next table", value: () => index++ },
    { key: "escape", label: "back", value: "back" },
    { key: "tab", value: () => index++ },
    { key: "left", value: () => index-- },
    { key: "enter", value: "back" },
    { key: "q", value: "back" },
  ]);
}

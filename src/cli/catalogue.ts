import type { Catalogue } from "#arcade/lobby/screen.ts";
import type { OpenGame } from "#arcade/online/open-game.ts";
import { streamScores } from "#arcade/reports/score-report.ts";
import { storedScoreboard } from "#arcade/scores.ts";
import { lastSavedLevel } from "#fire-nation/data/saved-levels.ts";
import { gauntlet } from "#gauntlet/cabinet.ts";
import { mergeProgress } from "#gauntlet/data/joining.ts";
import { printFeats, printNotebook } from "#gauntlet/data/notebook/print.ts";
import { DemoGame } from "#gauntlet/screens/online/demo-game.ts";
import { openParty } from "#gauntlet/screens/online/program.ts";
import { drawLogo, logoRows } from "#gauntlet/view/logo.ts";
import type { ReportCommand } from "#hosts/server/commands.ts";
import { BACK_ROOM, CABINETS } from "./cabinets.ts";

/** What `serve` offers in its lobby. */
export const CATALOGUE: Catalogue = {
  main: gauntlet,
  backRoom: BACK_ROOM,
  openGame: openParty,
  demo: (loop): OpenGame => new DemoGame(loop),
  mergeProgress,
  signRows: logoRows,
  drawSign: drawLogo,
};

/** What `ssh host NAME` prints. */
export const REPORTS: ReadonlyMap<string, ReportCommand> = new Map<string, ReportCommand>([
  ["notebook", { from: "own", print: printNotebook }],
  ["feats", { from: "own", print: printFeats }],
  ["scores", { from: "shared", print: (board, format) => streamScores(board, format, CABINETS, "today") }],
  ["my-scores", { from: "own", print: (store, format) => streamScores(storedScoreboard(store), format, CABINETS) }],
  ["fire-level", { from: "own", print: lastSavedLevel }],
]);

import { screenColumnOf, screenRowOf, type Viewport } from "#arcade/playfield/viewport.ts";
import { clamp } from "#engine/maths.ts";
import { centredArea } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import type { Colour } from "#screen/colour.ts";
import { drawMarquee, marqueeRows } from "#screen/marquee.ts";
import { drawLines, type Paragraph, wrapParagraphs } from "#screen/paragraphs.ts";
import type { QrCode } from "#screen/qr-code.ts";
import { drawQrCode, qrCodeSize } from "#screen/qr-code.ts";
import { textWidth } from "#screen/text.ts";
import { type Outcome, otherSide, type Pair, SIDES, turnsUntilShutters } from "../rules/board.ts";
import type { Objection } from "../rules/plan.ts";
import { beatAt, perilOf } from "../rules/turn.ts";
import type { VisibleState } from "../rules/visible-state.ts";
import { BANNER_COLUMNS } from "./layout.ts";
import { ALARM, GOLD, NIGHT, QUIET, READY, SIDE_INKS, TEXT } from "./palette.ts";
import type { Viewer } from "./viewer.ts";

export type SideNames = Readonly<Pair<string>>;

const OBJECTIONS: Readonly<Record<string, string>> = {
  "queue-full": "Your queue is full: Enter submits it.",
  "move-off-floor": "That step would leave the floor.",
  "shot-off-floor": "That shot would go into the wall.",
} satisfies Record<Objection, string>;

/** One line on what matters most just now. Each fits 40 columns. */
export function adviceOf(visible: VisibleState, viewer: Viewer, names: SideNames, hasPad = false): Paragraph {
  if (visible.phase === "planning") return planningAdvice(visible, viewer, names, hasPad);
  if (visible.phase !== "playing") return ["", QUIET];
  const { board, standings, beats } = visible;
  if (board.outcome) return [verdictOf(board.outcome, names), GOLD];
  const late = SIDES.filter((side) => standings[side].hasTimedOut).map((side) => names[side]);
  if (late.length > 0) return [`${late.length > 1 ? "Both" : late[0]} ran out of time.`, GOLD];
  if (beats === 0) return ["Plans revealed!", TEXT];
  const beat = beatAt(board, [standings[0].shown, standings[1].shown], beats - 1);
  return [beat === "step" ? `Step ${beats}` : beat === "flight" ? "Bullets fly." : "The shutters close.", TEXT];
}

function planningAdvice(
  { board, side, queue, standings }: VisibleState,
  { refusal }: Viewer,
  names: SideNames,
  hasPad: boolean,
): Paragraph {
  if (side === null) return ["Both plans are secret until they play.", QUIET];
  if (standings[side].isReady) return [`Submitted. Waiting for ${names[otherSide(side)]}.`, QUIET];
  if (refusal) return [OBJECTIONS[refusal.objection] ?? "", ALARM];
  const peril = perilOf(board, side, queue);
  if (peril === "shutters") return ["The shutters will catch you there!", ALARM];
  if (peril) return [queue.length > 0 ? "That plan meets a bullet!" : "A bullet is about to hit you. Move!", ALARM];
  if (queue.length === board.settings.actions) return [`Enter submits, ${hasPad ? "Undo" : "Z"} takes one back.`, TEXT];
  const turns = turnsUntilShutters(board);
  if (turns === 0) return ["The striped ring closes this turn.", GOLD];
  if (turns === 1) return ["A ring closes next turn.", GOLD];
  return [hasPad ? "Flick: left thumb moves, right shoots." : "WASD moves, the arrows shoot.", QUIET];
}

function verdictOf({ winner, cause }: Outcome, names: SideNames): string {
  if (winner === null) return cause === "shot" ? "Both were hit at once." : "The shutters caught both.";
  const loser = names[otherSide(winner)];
  if (cause === "forfeit") return `${loser} has left.`;
  return cause === "shot" ? `${names[winner]} shot ${loser}.` : `The shutters caught ${loser}.`;
}

/** News that stops play, laid over the board. */
export interface Banner {
  readonly headline: string;
  readonly ink: Colour;
  readonly lines: readonly Paragraph[];
  /** Set under the lines, in a banner made wide enough to keep each in one piece. */
  readonly commands?: readonly Paragraph[];
  /** Shown in the rows that the banner leaves, if they are enough. */
  readonly qrCode?: QrCode;
}

export function resultBanner({ board: { outcome }, side, standings }: VisibleState, names: SideNames): Banner | null {
  if (!outcome) return null;
  const { winner } = outcome;
  const score: Paragraph = [`${names[0]} ${standings[0].wins} - ${standings[1].wins} ${names[1]}`, QUIET];
  const lines: Paragraph[] = [[verdictOf(outcome, names), TEXT], score];
  if (side !== null && standings[side].isReady) lines.push([`Waiting for ${names[otherSide(side)]}.`, QUIET]);
  else if (side !== null && standings[otherSide(side)].isReady) {
    lines.push([`${names[otherSide(side)]} wants a rematch!`, READY]);
  }
  if (winner === null) return { headline: "Draw", ink: GOLD, lines };
  if (side === null) return { headline: `${names[winner]} wins`, ink: SIDE_INKS[winner], lines };
  return side === winner ? { headline: "You win", ink: READY, lines } : { headline: "You lose", ink: ALARM, lines };
}

/** It goes on the half of the board that the fighters are not on. */
export function drawBanner(
  viewport: Viewport,
  { board }: VisibleState,
  { headline, ink, lines, commands = [], qrCode }: Banner,
): void {
  const { canvas, area } = viewport;
  const columns = Math.min(canvas.columns, Math.max(BANNER_COLUMNS, ...commands.map(([text]) => textWidth(text) + 4)));
  const room = { columns: columns - 2, rows: canvas.rows >= 20 ? 3 : 1 };
  const wrapped = wrapParagraphs(lines, room.columns);
  const commandLines = wrapParagraphs(commands, room.columns);
  const rows = marqueeRows(canvas.mode, room, headline) + wrapped.length + commandLines.length + 2;
  const fightRow = screenRowOf(viewport, (board.fighters[0].y + board.fighters[1].y + 1) / 2);
  const isFightLow = fightRow >= area.top + area.rows / 2;
  const middle = screenColumnOf(viewport, board.settings.grid / 2, 0);
  const left = clamp(middle - (columns >> 1), 0, canvas.columns - columns);
  const top = isFightLow ? area.top - 1 : area.top + area.rows + 1 - rows;
  const place = { left, top: clamp(top, 0, canvas.rows - rows), columns, rows };
  const inside = drawPanel(canvas, place, { foreground: ink, background: NIGHT, border: "heavy" });
  const headlineRows = drawMarquee(canvas, { ...inside, ...room }, headline, ink);
  drawLines(canvas, { ...inside, top: inside.top + headlineRows }, [...wrapped, ...commandLines]);
  const size = qrCode && qrCodeSize(qrCode, canvas.mode);
  if (!qrCode || !size) return;
  const tops = [place.top + rows, place.top - size.rows];
  const codeTop = tops.find((each) => each >= 0 && each + size.rows <= canvas.rows);
  if (codeTop === undefined || size.columns > columns) return;
  drawQrCode(canvas, centredArea({ ...place, top: codeTop, rows: size.rows }, size.columns, size.rows), qrCode);
}

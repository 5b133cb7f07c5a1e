import { seconds } from "#engine/tick.ts";
import { centredArea, inset } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, PLAIN } from "#screen/canvas.ts";
import { BLACK, type Colour, KEEP } from "#screen/colour.ts";
import { drawCentred, textWidth, wrap } from "#screen/text.ts";
import { labelColours } from "#tunes/label-colours.ts";
import { pressingOf } from "#tunes/tune.ts";
import type { Reveal } from "../data/notebook/reveal.ts";
import { BOOTH_GREEN, CABINET, GOLD, NEON_PINK, QUIET_TEXT, TEXT } from "./palette.ts";
import { drawSpinningRecord } from "./record.ts";

type Words = readonly [text: string, ink: Colour, paper: Colour, style: number];

const WORD_COLUMNS = 36;
const FEWEST_WORD_COLUMNS = 24;
const SPIN_UP_TICKS = seconds(0.6);
/** 45 turns a minute would look like standing still in the time that the card is up. */
const TICKS_A_TURN = 32;
const SPARKLE_SPACING = 7;
const SPARKLE = "*".charCodeAt(0);

/** The card of a cleared level, `ticks` into the freeze. The record is null until it has been saved. */
export function drawReveal(canvas: Canvas, playfield: Area, reveal: Reveal | null, ticks: number): void {
  const colour = reveal?.tune.grail ? GOLD : BOOTH_GREEN;
  const widest = playfield.columns >= 90 && playfield.rows >= 24 ? 30 : 18;
  const recordColumns = playfield.columns - 6 - widest >= FEWEST_WORD_COLUMNS ? widest : 0;
  const indent = recordColumns > 0 ? recordColumns + 2 : 0;
  const columns = Math.min(playfield.columns, indent + WORD_COLUMNS + 4);
  const words = reveal ? wordsOf(reveal, columns - indent - 4) : [];
  const area = centredArea(playfield, columns, Math.max(recordColumns / 2, words.length + 2) + 4);
  drawPanel(canvas, area, { foreground: colour, background: CABINET, border: "double" });
  const inside = inset(area, 2, area.rows >= words.length + 6 ? 2 : 1);
  if (inside.rows === 0) return;
  const besideRecord = { ...inside, left: inside.left + indent, columns: inside.columns - indent };
  const page = centredArea(besideRecord, columns, words.length + 2);
  canvas.fill({ ...page, rows: 1 }, colour);
  drawCentred(canvas, page, page.top, "TUNE IDENTIFIED", BLACK, KEEP, BOLD);
  if (!reveal) return;
  for (const [index, [text, ink, paper, style]] of words.slice(0, Math.max(0, page.rows - 2)).entries()) {
    drawCentred(canvas, page, page.top + 2 + index, text, ink, paper, style);
  }
  const { label, grail } = reveal.tune;
  drawSpinningRecord(canvas, { ...inside, columns: recordColumns }, label, turnsAfter(ticks), grail ? GOLD : undefined);
  if (grail || reveal.isFirst) drawSparkles(canvas, area, grail ? TEXT : NEON_PINK, ticks);
}

function wordsOf(reveal: Reveal, columns: number): Words[] {
  const { tune, isFirst, bonus, tally, caveat, milestone = "" } = reveal;
  const { paper, ink } = labelColours(tune.label);
  const plain = (text: string, colour: Colour, style: number = PLAIN): Words[] =>
    wrap(text, columns)
      .slice(0, 2)
      .map((line) => [line, colour, KEEP, style]);
  const pressing = pressingOf(tune);
  const news = isFirst ? `${newsOf([reveal])} +${bonus}` : tally && "Already in the notebook";
  return [
    ...(tune.grail ? plain("* * *  A GRAIL  * * *", GOLD, BOLD) : []),
    ...plain(tune.artist, TEXT),
    ...plain(tune.title, tune.grail ? GOLD : TEXT, BOLD),
    [textWidth(pressing) + 2 <= columns ? ` ${pressing} ` : pressing, ink, paper, BOLD],
    ...(caveat ? plain(caveat, QUIET_TEXT) : []),
    ...(tally
      ? [...plain(" ", TEXT), ...plain(news, isFirst ? NEON_PINK : QUIET_TEXT, BOLD), ...plain(tally, QUIET_TEXT)]
      : []),
    ...(milestone ? plain(milestone, TEXT) : []),
  ];
}

/** It speeds up evenly from rest, and then holds its speed. */
function turnsAfter(ticks: number): number {
  const atFullSpeed = ticks < SPIN_UP_TICKS ? (ticks * ticks) / (2 * SPIN_UP_TICKS) : ticks - SPIN_UP_TICKS / 2;
  return atFullSpeed / TICKS_A_TURN;
}

/** Lights that chase along the card's top and bottom, as on a marquee. */
function drawSparkles(canvas: Canvas, { left, top, columns, rows }: Area, colour: Colour, ticks: number): void {
  for (let along = 1 + ((ticks >> 2) % SPARKLE_SPACING); along < columns - 1; along += SPARKLE_SPACING) {
    canvas.put(left + along, top, SPARKLE, colour, KEEP, BOLD);
    canvas.put(left + columns - 1 - along, top + rows - 1, SPARKLE, colour, KEEP, BOLD);
  }
}

/** What a player is told of tunes that are new to them. */
export function newsOf(fresh: readonly Reveal[]): string {
  return fresh.some(({ isUnsaved }) => isUnsaved) ? "NEW, NOT SAVED YET" : "NEW IN THE NOTEBOOK";
}

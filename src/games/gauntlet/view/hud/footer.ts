import { type Memo, memoFor } from "#engine/memo.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { centredArea, inset, splitRows } from "#screen/area.ts";
import { drawBar } from "#screen/box.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, type Colour, KEEP } from "#screen/colour.ts";
import { drawCentred, drawText, textWidth, wrapEvenly } from "#screen/text.ts";
import { BOOTH_GREEN, GOLD, NEON_BLUE, NEON_PINK, PANEL, QUIET_TEXT, TEXT, TRACK } from "../palette.ts";
import type { Viewer } from "../viewer.ts";
import { showsLore, type TimedLine } from "../viewer.ts";
import { drawGuideRow } from "./guide.ts";
import { type Meter, meterOf } from "./meter.ts";
import type { HudFacts, HudParts } from "./parts.ts";

/** One kind of line that the footer shows. */
interface Voice {
  readonly badge: string;
  readonly colour: Colour;
  /** It takes the lower row if it can, so that lines do not jump about as others come and go. */
  readonly isLow: boolean;
}

/** A notice, a caption, a tip, a tune and lore. When there are more lines than rows, the first of these win. */
const VOICES: readonly Voice[] = [
  { badge: " ! ", colour: NEON_PINK, isLow: false },
  { badge: " PA ", colour: GOLD, isLow: true },
  { badge: " TIP ", colour: NEON_BLUE, isLow: false },
  { badge: "", colour: BOOTH_GREEN, isLow: false },
  { badge: "", colour: GOLD, isLow: false },
];

const WIDEST_METER = 100;

/** Two rows under the map, so that no word ever covers the playfield. A guide has the first row that is left free. */
export function drawFooter(canvas: Canvas, area: Area, facts: HudFacts, parts: HudParts, hasGuide: boolean): void {
  const { state, player, viewer, goal, inView } = facts;
  const isPlaying = state.phase === "playing";
  const meter = isPlaying ? meterOf(state, player) : null;
  const pages = pagesOf(viewer, state, area.columns);
  const shown: unknown[] = [isPlaying, viewer.hint, meter?.label, meter?.fraction, meter?.colour];
  for (const page of pages) shown.push(page);
  if (hasGuide) shown.push(...goal, inView);
  parts.footer.of(shown, () => {
    canvas.fill(area, PANEL);
    if (area.rows < 2) return;
    if (meter) drawMeter(canvas, centredArea(inset(splitRows(area, 1)[0], 1, 0), WIDEST_METER, 1), meter);
    const freeRows = meter ? [area.top + 1] : [area.top, area.top + 1];
    for (const [index, voice] of VOICES.entries()) {
      const page = pages[index];
      if (typeof page !== "string") continue;
      const row = voice.isLow ? freeRows.pop() : freeRows.shift();
      if (row !== undefined) drawLine(canvas, area, row, voice, page);
    }
    if (!isPlaying) return;
    const top = hasGuide ? freeRows.shift() : undefined;
    if (top !== undefined) drawGuideRow(canvas, { ...area, top, rows: 1 }, goal, inView, false);
    if (freeRows.includes(area.top + 1)) drawCentred(canvas, area, area.top + 1, viewer.hint, QUIET_TEXT);
  });
}

/** What each of `VOICES` has to say. The first two show while the world is frozen, too. */
function pagesOf(viewer: Viewer, state: GameState, columns: number): (string | null)[] {
  const { notice, caption, tip, tune, lore } = viewer;
  const isPlaying = state.phase === "playing";
  return [
    notice.ticksLeft > 0 ? pageOf(notice, columns) : null,
    caption.ticksLeft > 0 ? pageOf(caption, columns) : null,
    isPlaying && tip.ticksLeft > 0 ? pageOf(tip, columns) : null,
    isPlaying && tune.ticksLeft > 0 ? pageOf(tune, columns) : null,
    isPlaying && showsLore(viewer, state) ? pageOf(lore, columns) : null,
  ];
}

const wrappings = new WeakMap<TimedLine, Memo<string[]>>();

/** Words that need more than the one row show a line at a time. */
function pageOf(line: TimedLine, columns: number): string {
  const pages = memoFor(wrappings, line).of([line.text, columns], () => wrapEvenly(line.text, columns));
  return pages[Math.floor(((line.ticks - line.ticksLeft) / line.ticks) * pages.length)] ?? "";
}

function drawMeter(canvas: Canvas, { left, top, columns }: Area, { label, fraction, colour }: Meter): void {
  const width = drawText(canvas, left, top, label, colour, KEEP, BOLD) + 1;
  drawBar(canvas, left + width, top, columns - width, fraction, colour, TRACK);
}

/** The badge is the first thing to go. */
function drawLine(canvas: Canvas, area: Area, row: number, { badge, colour }: Voice, text: string): void {
  const spare = area.columns - textWidth(text) - badge.length - 1;
  if (badge === "") drawCentred(canvas, area, row, text, colour);
  else if (spare < 0) drawCentred(canvas, area, row, text, TEXT, KEEP, BOLD);
  else {
    const column = area.left + (spare >> 1);
    drawText(canvas, column, row, badge, BLACK, colour, BOLD);
    drawText(canvas, column + badge.length + 1, row, text, TEXT, KEEP, BOLD);
  }
}

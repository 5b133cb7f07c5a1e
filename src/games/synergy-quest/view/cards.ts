import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { centredArea, inset } from "#screen/area.ts";
import { drawArt } from "#screen/art.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, PLAIN } from "#screen/canvas.ts";
import { BLACK, type Colour, KEEP } from "#screen/colour.ts";
import { showsLight, wash } from "#screen/light.ts";
import { drawMarquee, marqueeRows } from "#screen/marquee.ts";
import { drawLines, type Paragraph, wrapParagraphs } from "#screen/paragraphs.ts";
import { drawCentred, drawRightAligned, drawText, wrap } from "#screen/text.ts";
import { BOSSES } from "../content/bosses.ts";
import { LET_GO_TICKS } from "../content/numbers.ts";
import { DISMISSALS } from "../content/remarks.ts";
import { ITEM_IDS, ITEMS, type ItemId } from "../content/rewards.ts";
import { countOf, has, isKnown, type Quest } from "../rules/state.ts";
import { CHIP, DANGER, GOLD, MINT, PANEL, PAPER, QUIET, SKY } from "./palette.ts";
import { ITEM_FIGURES } from "./props.ts";

const GAP: Paragraph = ["", PAPER];
const CARD_COLUMNS = 54;
const HEADING_ROWS = 3;

/** A strip across the foot of the map, under the boss that it names. */
export function drawEntrance(canvas: Canvas, map: Area, { meeting }: Quest): void {
  if (!meeting?.room.boss) return;
  const { name, title } = BOSSES[meeting.room.boss];
  const words = name.replace(/^The /, "");
  const room = { columns: map.columns, rows: HEADING_ROWS };
  const rows = marqueeRows(canvas.mode, room, words) + 2;
  const strip = { ...map, top: map.top + map.rows - rows, rows };
  canvas.fill(strip, PANEL);
  drawCentred(canvas, strip, strip.top, "NOW JOINING THE MEETING", QUIET);
  const nameRows = drawMarquee(canvas, { ...strip, ...room, top: strip.top + 1 }, words, DANGER);
  drawCentred(canvas, strip, strip.top + nameRows + 1, title, PAPER, KEEP, BOLD);
}

export function drawLetGo(canvas: Canvas, { dismissals, phaseTicks }: Quest): void {
  drawCard(canvas, "LET GO", DANGER, [
    [DISMISSALS[dismissals % DISMISSALS.length] ?? "", PAPER],
    GAP,
    [phaseTicks >= LET_GO_TICKS ? "Enter reapplies. You keep what you have won." : "", GOLD],
  ]);
}

/** The clock stopped when the ending began. */
export function drawReview(canvas: Canvas, { tick, phaseTicks, foesBeaten, dismissals }: Quest): void {
  const total = Math.floor((tick - phaseTicks) / TICKS_PER_SECOND);
  const time = `${Math.floor(total / 60)}:${`${total % 60}`.padStart(2, "0")}`;
  const row = (label: string, value: string | number): Paragraph => [
    `${`${label} `.padEnd(31 - `${value}`.length, ".")} ${value}`,
    PAPER,
  ];
  drawCard(canvas, "THE END", MINT, [
    row("Time worked", time),
    row("Time paid", "0:00"),
    row("Stakeholders aligned", foesBeaten),
    row("Times let go", dismissals),
    row("Rating", "Meets expectations"),
    GAP,
    ["R starts Q1   Q leaves", GOLD],
  ]);
}

function drawCard(canvas: Canvas, heading: string, colour: Colour, lines: readonly Paragraph[]): void {
  if (showsLight(canvas)) wash(canvas, canvas, BLACK, 0.55);
  const columns = Math.min(CARD_COLUMNS, canvas.columns);
  const room = { columns: columns - 4, rows: HEADING_ROWS };
  const wrapped = wrapParagraphs(lines, room.columns);
  const box = centredArea(canvas, columns, marqueeRows(canvas.mode, room, heading) + wrapped.length + 4);
  const inside = inset(drawPanel(canvas, box, { foreground: colour, background: PANEL, border: "double" }), 1, 0);
  const top = inside.top + drawMarquee(canvas, { ...inside, ...room }, heading, colour) + 1;
  drawLines(canvas, { ...inside, top, rows: wrapped.length }, wrapped);
}

const COLUMNS = 52;
const DESCRIPTION_ROWS = 3;

export function drawInventory(canvas: Canvas, quest: Quest): void {
  const box = centredArea(canvas, COLUMNS, ITEM_IDS.length + DESCRIPTION_ROWS + 4);
  const style = { foreground: SKY, background: PANEL, border: "round", title: "PERSONAL EFFECTS" } as const;
  const inside = inset(drawPanel(canvas, box, style), 1, 0);
  for (const [index, item] of ITEM_IDS.entries()) {
    drawItem(canvas, { ...inside, top: inside.top + 1 + index, rows: 1 }, quest, item, index === quest.choice);
  }
  for (const [row, line] of wrap(description(quest), inside.columns).entries()) {
    drawText(canvas, inside.left, inside.top + ITEM_IDS.length + 2 + row, line, quest.isInspecting ? SKY : PAPER);
  }
  const keys = canvas.mode.hasPad ? " ↑↓ choose  Esc close " : " W/S choose  Tab or Esc close ";
  drawCentred(canvas, box, box.top + box.rows - 1, keys, GOLD);
}

function description({ choice, progress, isInspecting }: Quest): string {
  const item = ITEM_IDS[choice];
  if (item && !isKnown(progress, item)) return "Reserved for future deliverables.";
  if (!item || !has(progress, item)) return "You have none. This has been noted.";
  const { about, smallPrint } = ITEMS[item];
  return isInspecting && smallPrint ? smallPrint : about;
}

function drawItem(canvas: Canvas, row: Area, { progress }: Quest, item: ItemId, isChosen: boolean): void {
  const count = countOf(progress, item);
  const { name, smallPrint } = ITEMS[item];
  const [art] = ITEM_FIGURES[item].rows;
  const end = row.left + row.columns;
  if (isChosen) canvas.fill(row, CHIP);
  if (isChosen) drawText(canvas, row.left, row.top, ">", GOLD, KEEP, BOLD);
  if (art && count > 0) drawArt(canvas, art, row.left + 2, row.top);
  const [ink, style] = count > 0 ? [PAPER, BOLD] : [QUIET, PLAIN];
  drawText(canvas, row.left + 5, row.top, isKnown(progress, item) ? `${name} x${count}` : "(empty)", ink, KEEP, style);
  if (isChosen && count > 0)
    drawRightAligned(
      canvas,
      end,
      row.top,
      `${canvas.mode.hasPad ? "Enter" : "E"} ${smallPrint ? "Inspect" : "Use"}`,
      GOLD,
      KEEP,
      BOLD,
    );
}

import { seconds } from "#engine/tick.ts";
import { POWERS, powerTitle, powerWords } from "#gauntlet/content/night/powers.ts";
import type { NightRecord } from "#gauntlet/content/night/records.ts";
import type { Offer } from "#gauntlet/rules/night/offers.ts";
import type { Preview } from "#gauntlet/rules/night/preview.ts";
import { inset, splitColumns, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import type { Area } from "#screen/canvas.ts";
import { BOLD, type Canvas } from "#screen/canvas.ts";
import type { Colour } from "#screen/colour.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import { drawLines, wrapParagraphs } from "#screen/paragraphs.ts";
import { drawCentred, drawText, textWidth, truncate, wrap } from "#screen/text.ts";
import { pressingOf } from "#tunes/tune.ts";
import { CABINET, GOLD, PANEL, QUIET_TEXT, TEXT, TRIM } from "../palette.ts";
import { drawSpinningRecord } from "../record.ts";
import { SCENE_LOOKS, signOf } from "./scene-looks.ts";
import { drawSleeve } from "./sleeve.ts";
import { badgesOf, RUBBED_OFF } from "./wording.ts";
export interface OfferCard {
  readonly offer: Offer;
  readonly preview: Preview;
  readonly isChosen: boolean;
  /** How long it has been the chosen one. */
  readonly ticks: number;
}

const WORD_ROWS = 7;

const SLIDE_TICKS = seconds(0.25);
const TICKS_A_TURN = 48;
/** How much of the record leaves its sleeve: at rest, and when chosen. */
const PEEK = { resting: 0.17, chosen: 0.67 };

/** A sleeve as tall as the area, with its record sliding out to the right as far as there is room. */
export function drawSleeveAndRecord(canvas: Canvas, area: Area, record: NightRecord, ticks: number): void {
  const side = area.rows * 2;
  const room = area.columns - side;
  // In ASCII a record is a smudge.
  const reach = canvas.mode.ascii ? 0 : room;
  const [resting, out] = [
    Math.min(reach, Math.round(side * PEEK.resting)),
    Math.min(reach, Math.round(side * PEEK.chosen)),
  ];
  const peek = Math.round(resting + (out - resting) * Math.min(1, ticks / SLIDE_TICKS));
  const sleeve = { ...area, left: area.left + ((room - peek) >> 1), columns: side };
  const turns = canvas.mode.isLowBandwidth ? 0 : ticks / TICKS_A_TURN;
  drawSpinningRecord(
    canvas,
    { ...sleeve, left: sleeve.left + peek },
    record.label,
    turns,
    record.grail ? GOLD : undefined,
  );
  // Its shadow, or a label of the sleeve's own colour would run into it.
  if (peek > resting) canvas.fill({ ...sleeve, left: sleeve.left + side, columns: 1 }, PANEL);
  drawSleeve(canvas, sleeve, record);
}

/** Returns the area inside. The chosen card's top is a solid bar, which shows without colour too. */
export function drawChoiceFrame(
  canvas: Canvas,
  area: Area,
  title: string,
  ink: Colour,
  isChosen: boolean,
  edge?: Colour,
): Area {
  const foreground = edge ?? (isChosen ? ink : TRIM);
  const style = { foreground, background: isChosen ? PANEL : CABINET, border: isChosen ? "double" : "round" } as const;
  const inside = drawPanel(canvas, area, style);
  if (isChosen) canvas.fill({ ...area, rows: 1 }, ink);
  drawCentred(canvas, area, area.top, isChosen ? `> ${title} <` : ` ${title} `, isChosen ? BLACK : ink, KEEP, BOLD);
  return inside;
}

function drawFrame(canvas: Canvas, area: Area, { offer: { record }, isChosen }: OfferCard): Area {
  const { ink } = SCENE_LOOKS[record.scene];
  const inside = drawChoiceFrame(
    canvas,
    area,
    record.scene.toUpperCase(),
    ink,
    isChosen,
    record.grail ? GOLD : undefined,
  );
  drawCentred(
    canvas,
    inset(area, 1, 0),
    area.top + area.rows - 1,
    ` ${pressingWithin(record, area.columns - 4)} `,
    QUIET_TEXT,
  );
  return inside;
}

/** The year makes joins, so it is the label that is cut. */
function pressingWithin(record: NightRecord, columns: number): string {
  return pressingOf({ ...record, label: truncate(record.label, columns - ", 1987".length) });
}

function wordsOf(
  canvas: Canvas,
  { offer: { record, names }, preview: { rank } }: OfferCard,
  columns: number,
): Paragraph[] {
  const { scene, artist, title, grail } = record;
  const power = powerTitle(scene, rank);
  const sign = power.length + 2 <= columns ? `${signOf(canvas, scene)} ` : "";
  return [
    [truncate(title, columns), grail ? GOLD : TEXT, BOLD],
    names.length > 0 ? [RUBBED_OFF, GOLD] : [truncate(artist, columns), QUIET_TEXT],
    [
      power.length <= columns
        ? sign + power
        : `${truncate(POWERS[scene].name, columns - rank - 1)} ${"I".repeat(rank)}`,
      SCENE_LOOKS[scene].ink,
      BOLD,
    ],
    ...wrapParagraphs([[powerWords(scene, rank), TEXT]], columns),
  ];
}

/** The row goes to a title or an artist that was cut, and is otherwise a line of air under them. */
function withSpareRow(lines: readonly Paragraph[], { record, names }: Offer, columns: number): Paragraph[] {
  const wholeNames = [record.title, names.length > 0 ? RUBBED_OFF : record.artist];
  const cut = wholeNames.findIndex((name) => textWidth(name) > columns);
  const [, ink = TEXT, style] = lines[cut] ?? [];
  const [first = "", ...rest] = wrap(wholeNames[cut] ?? "", columns);
  if (cut < 0) return lines.toSpliced(wholeNames.length, 0, ["", TEXT]);
  return lines.toSpliced(cut, 1, [first, ink, style], [truncate(rest.join(" "), columns), ink, style]);
}

/** As many as fit, centred or at the area's end. */
function drawBadges(canvas: Canvas, area: Area, badges: readonly Paragraph[], isAtEnd = false): void {
  const widthOf = (count: number): number => badges.slice(0, count).reduce((sum, [text]) => sum + text.length + 3, -1);
  const shown = badges.filter((_, index) => widthOf(index + 1) <= area.columns);
  let column = area.left + ((area.columns - widthOf(shown.length)) >> (isAtEnd ? 0 : 1));
  for (const [text, ink] of shown) column += drawText(canvas, column, area.top, ` ${text} `, BLACK, ink, BOLD) + 1;
}

export function drawUprightCard(canvas: Canvas, area: Area, card: OfferCard): void {
  const inside = drawFrame(canvas, area, card);
  const pictureRows = inside.rows - WORD_ROWS >= 12 ? 12 : 6;
  const [picture, words] = splitRows(inside, pictureRows);
  const lines = wordsOf(canvas, card, words.columns);
  const badges = badgesOf(card.offer, card.preview);
  const hasSpareRow = lines.length < words.rows - Math.sign(badges.length);
  drawSleeveAndRecord(canvas, picture, card.offer.record, card.ticks);
  drawLines(canvas, words, hasSpareRow ? withSpareRow(lines, card.offer, words.columns) : lines);
  drawBadges(canvas, splitRows(words, words.rows - 1)[1], badges);
}

export function drawLyingCard(canvas: Canvas, area: Area, card: OfferCard): void {
  const { offer, preview } = card;
  const { scene } = offer.record;
  const badges = badgesOf(offer, preview);
  if (area.rows === 1) {
    const name = ` ${signOf(canvas, scene)} ${powerTitle(scene, preview.rank)} `;
    const width = drawText(canvas, area.left, area.top, name, SCENE_LOOKS[scene].ink, KEEP, BOLD);
    drawBadges(canvas, splitColumns(area, width)[1], badges, true);
    return;
  }
  const inside = drawFrame(canvas, area, card);
  const [picture, words] = splitColumns(inside, inside.rows * 2 + (inside.columns >= 50 ? 7 : 0));
  drawSleeveAndRecord(canvas, picture, offer.record, card.ticks);
  drawLines(canvas, words, wordsOf(canvas, card, words.columns - 1));
  if (!card.isChosen) drawBadges(canvas, { ...area, left: area.left + area.columns - 13, columns: 12 }, badges, true);
}

import { clamp } from "#engine/maths.ts";
import { seconds, TICKS_PER_SECOND } from "#engine/tick.ts";
import { RIGHT_CALL_SCORE, RIGHT_CALL_VIBE, WRONG_CALL_POSERS } from "#gauntlet/content/night/numbers.ts";
import type { Preview } from "#gauntlet/rules/night/preview.ts";
import { previewPick } from "#gauntlet/rules/night/preview.ts";
import type { CallChoice, PickChoice, StairsChoice } from "#gauntlet/rules/night/state.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";
import { centredArea, splitColumns, splitRows } from "#screen/area.ts";
import type { Area } from "#screen/canvas.ts";
import { BOLD, type Canvas, PLAIN } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import { drawParagraphs, wrapParagraphs } from "#screen/paragraphs.ts";
import { drawCentred, drawRightAligned, drawText, textWidth, truncate } from "#screen/text.ts";
import { pressingOf } from "#tunes/tune.ts";
import { BOOTH_GREEN, CABINET, DANGER, GOLD, NEON_PINK, QUIET_TEXT, TEXT, WARNING } from "../palette.ts";
import { drawDemonstration } from "./demonstration.ts";
import { drawLyingCard, drawSleeveAndRecord, drawUprightCard } from "./offer-card.ts";
import { layOutList, layOutPick } from "./pick-layout.ts";
import type { PickView } from "./pick-view.ts";
import { SCENE_LOOKS } from "./scene-looks.ts";
import { drawBagStrip, drawNotes, drawSetList } from "./set-list.ts";
import { drawShelfIfItFits } from "./sleeve.ts";
import { drawStairsCard, layOutStairs } from "./stairs.ts";
import { gainLines, lossLines, offerLines, powerLine } from "./wording.ts";
/** The whole screen, but for its buttons, while a player has a choice open. `who` names them in company. */
export function drawPick(canvas: Canvas, screen: Area, state: GameState, view: PickView, who: string): void {
  const { choice, replacing } = view;
  if (choice.kind === "call") drawCall(canvas, screen, view, choice, who);
  else if (choice.kind === "stairs") drawStairs(canvas, screen, state, view, choice, who);
  else if (replacing !== null) drawFullBag(canvas, screen, view, choice, who);
  else drawOffers(canvas, screen, state, view, choice, who);
}

const HURRY_TICKS = seconds(5);

/** The first of the wordings that fits, with the clock at the end if there is one. */
function drawHeading(
  canvas: Canvas,
  area: Area,
  { choice: { ticksLeft } }: PickView,
  who: string,
  ...wordings: string[]
): void {
  const clock = ticksLeft === null ? "" : ` ${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s `;
  const [room] = splitColumns(area, area.columns - clock.length);
  const lines = wordings.map((words) => (who ? `${who}: ${words}` : words));
  drawCentred(
    canvas,
    room,
    area.top,
    lines.find((line) => textWidth(line) <= room.columns) ?? lines.at(-1) ?? "",
    GOLD,
    KEEP,
    BOLD,
  );
  drawRightAligned(
    canvas,
    area.left + area.columns,
    area.top,
    clock,
    BLACK,
    (ticksLeft ?? 0) < HURRY_TICKS ? DANGER : GOLD,
    BOLD,
  );
}

function headingsOf({ level, night }: GameState, { occasion }: PickChoice, { vibe }: Player): string[] {
  if (occasion === "missed") return ["You are late. KEEP ONE RECORD, and catch up", "KEEP ONE RECORD"];
  if (occasion === "opening")
    return [
      "KEEP ONE RECORD. While it is in your bag, you fight with its power.",
      "KEEP ONE RECORD, AND GET ITS POWER",
      "KEEP ONE RECORD",
    ];
  const floor = (night?.floor ?? level.number) - 1;
  return [
    `Floor ${floor} cleared, with ${vibe} vibe. KEEP ONE RECORD`,
    `Floor ${floor} cleared. KEEP ONE RECORD`,
    "KEEP ONE RECORD",
  ];
}

function drawStairs(
  canvas: Canvas,
  screen: Area,
  state: GameState,
  view: PickView,
  { stairs }: StairsChoice,
  who: string,
): void {
  const { heading, cards } = layOutStairs(screen);
  const floor = state.night?.floor ?? state.level.number;
  drawHeading(
    canvas,
    heading,
    view,
    who,
    `You have ${view.player.vibe} vibe. WHICH STAIRS to floor ${floor}?`,
    "WHICH STAIRS?",
  );
  for (const [index, each] of stairs.entries()) {
    const area = cards[index];
    if (area) drawStairsCard(canvas, area, each, view.night.set, index === view.cursor ? view.pointedTicks : null);
  }
}

function drawOffers(
  canvas: Canvas,
  screen: Area,
  state: GameState,
  view: PickView,
  choice: PickChoice,
  who: string,
): void {
  const { cursor, previews, demonstration } = view;
  const layout = layOutPick(screen, choice.offers.length, cursor);
  drawHeading(canvas, layout.heading, view, who, ...headingsOf(state, choice, view.player));
  for (const [index, offer] of choice.offers.entries()) {
    const [area, preview] = [layout.cards[index], previews[index]];
    if (!area || !preview) continue;
    const isChosen = index === cursor;
    const card = { offer, preview, isChosen, ticks: isChosen ? view.pointedTicks : 0 };
    (layout.isUpright ? drawUprightCard : drawLyingCard)(canvas, area, card);
    if (!isChosen) continue;
    const notes = offerLines(offer, preview, state.options.night?.sleeveOf?.(offer.record));
    drawBagAfter(canvas, layout.bag, notes, preview, choice.bagSize);
  }
  if (!demonstration || layout.demonstration.rows === 0) return;
  drawDemonstration(canvas, layout.demonstration, demonstration);
  drawCentred(canvas, layout.demonstration, layout.demonstration.top, " HOW IT PLAYS ", TEXT, CABINET, BOLD);
}

function drawBagAfter(canvas: Canvas, area: Area, notes: Paragraph[], preview: Preview, size: number): void {
  const urgentRows = wrapParagraphs([...lossLines(preview), ...gainLines(preview)], area.columns).length;
  // The words matter more than the picture of the bag, which gives up its caption and then its place.
  const pictureRows = [3, 2].find((rows) => area.rows - rows >= clamp(urgentRows, 2, 5)) ?? 0;
  if (pictureRows === 3) drawText(canvas, area.left, area.top, "YOUR BAG, IF YOU KEEP IT", QUIET_TEXT, KEEP, BOLD);
  if (pictureRows > 0) drawBagStrip(canvas, splitRows(area, pictureRows - 2)[1], preview, size);
  drawNotes(canvas, splitRows(area, pictureRows + Number(area.rows >= 12))[1], notes);
}

function drawFullBag(canvas: Canvas, screen: Area, view: PickView, { offers, bagSize }: PickChoice, who: string): void {
  const { night, cursor, replacing } = view;
  const record = offers[cursor]?.record;
  if (!record || replacing === null) return;
  const { heading, body } = layOutList(screen);
  const preview = previewPick(night.bag, bagSize, record, replacing);
  const [power, ink] = powerLine(record.scene, preview.rank);
  drawHeading(
    canvas,
    heading,
    view,
    who,
    `Your bag is full. WHICH RECORD GOES, for ${record.title}?`,
    "Your bag is full. WHICH RECORD GOES?",
    "WHICH GOES?",
  );
  const rest = drawSetList(canvas, body, night, replacing, " GOES ");
  const spare = drawNotes(canvas, rest, [
    ...lossLines(preview, "Out goes"),
    [`You get ${power}`, ink, BOLD],
    ...gainLines(preview),
  ]);
  drawShelfIfItFits(canvas, spare, preview.bag, preview.place);
}

/** The sleeve where there is room for it, the words, and a row for each name and for declining. */
export function layOutCall(screen: Area, answers: number): { picture: Area; words: Area; answers: Area[] } {
  const { body } = layOutList(screen);
  const pitch = body.rows >= 22 ? 2 : 1;
  const page = centredArea(body, 44, 12 + answers * pitch);
  const [picture, below] = splitRows(page, page.rows >= 12 + answers * pitch ? 6 : 0);
  const [words, list] = splitRows(below, below.rows - answers * pitch);
  return {
    picture,
    words,
    answers: Array.from({ length: answers }, (_, index) => ({ ...list, top: list.top + index * pitch, rows: pitch })),
  };
}

function drawCall(canvas: Canvas, screen: Area, view: PickView, { record, names }: CallChoice, who: string): void {
  const labels = [...names, "Don't guess"];
  const { picture, words, answers } = layOutCall(screen, labels.length);
  drawHeading(
    canvas,
    layOutList(screen).heading,
    view,
    who,
    "It is in your bag. Now CALL IT: who made it?",
    "CALL IT: who made it?",
  );
  if (picture.rows > 0) drawSleeveAndRecord(canvas, picture, record, view.ticks);
  drawParagraphs(canvas, words, [
    [truncate(record.title, words.columns), TEXT, BOLD],
    [truncate(`${record.scene}: ${pressingOf(record)}`, words.columns), SCENE_LOOKS[record.scene].ink],
    ["", TEXT],
    [`Right: +${RIGHT_CALL_VIBE} vibe, +${RIGHT_CALL_SCORE} points`, BOOTH_GREEN],
    [`Wrong: ${WRONG_CALL_POSERS} posers come after you`, WARNING],
  ]);
  for (const [index, area] of answers.entries()) {
    const label = truncate(labels[index] ?? "", area.columns - 4);
    const isHere = index === view.cursor;
    if (isHere) canvas.fill({ ...area, rows: 1 }, NEON_PINK);
    drawCentred(
      canvas,
      area,
      area.top,
      isHere ? `> ${label} <` : label,
      isHere ? BLACK : TEXT,
      KEEP,
      isHere ? BOLD : PLAIN,
    );
  }
}

/** Over the map, for one who has chosen while others have not. */
export function drawWaiting(
  canvas: Canvas,
  playfield: Area,
  { players }: GameState,
  names: readonly (string | undefined)[],
): void {
  const awaited = players.filter(({ night }) => night?.choice);
  const ticksLeft = Math.max(0, ...awaited.map(({ night }) => night?.choice?.ticksLeft ?? 0));
  const who = awaited.map(({ index }) => names[index] || `P${index + 1}`).join(", ");
  const clock = ticksLeft > 0 ? `, ${Math.ceil(ticksLeft / TICKS_PER_SECOND)} s` : "";
  if (who) drawCentred(canvas, playfield, playfield.top + 1, ` Still choosing: ${who}${clock} `, BLACK, GOLD, BOLD);
}

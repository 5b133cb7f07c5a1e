import { counted } from "#arcade/wording.ts";
import { BLENDS } from "#gauntlet/content/night/blends.ts";
import { HOUSE_RULES } from "#gauntlet/content/night/house-rules.ts";
import { LAST_FLOOR } from "#gauntlet/content/night/numbers.ts";
import { showsSprites } from "#gauntlet/view/art/figure.ts";
import { BOOTH_GREEN, DANGER, GOLD, NEON_BLUE, NEON_PINK, QUIET_TEXT, TEXT } from "#gauntlet/view/palette.ts";
import { centredArea, splitColumns, splitRows } from "#screen/area.ts";
import { drawBar } from "#screen/box.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawLines, type Paragraph, wrapParagraphs } from "#screen/paragraphs.ts";
import { drawCentred, drawRightAligned, drawText, textWidth, truncate } from "#screen/text.ts";
import { SCENE_LOOKS, signOf } from "../scene-looks.ts";
import { drawShelf, SHELF_ROWS, sleevesAcross } from "../sleeve.ts";
import { pitchName } from "../terms.ts";
import { drawSky, LEAST_SKY_ROWS } from "./sky.ts";
import { floorsCleared, type NightSummary, type PlayedSet } from "./summary.ts";

export interface DawnPage {
  readonly night: NightSummary;
  /** The one in view. */
  readonly set: PlayedSet;
  /** What goes after the score, such as its place. */
  readonly standing?: string | undefined;
  /** Reasons to play again, the best first. */
  readonly prospects?: readonly Paragraph[];
}

/** Some rows of the page. It has `least` of them, and then each of `grows` as that step's turn comes and if it fits. */
interface Block {
  readonly least: number;
  readonly grows?: readonly (readonly [turn: number, rows: number])[];
  draw(area: Area): void;
}

const WIDEST_TEXT = 78;
const SIDE_BY_SIDE_COLUMNS = 64;
const FIGURE_ROWS = 4;

/** Paints the set list over the whole canvas, but for so many rows of buttons. Returns those. */
export function drawDawn(canvas: Canvas, page: DawnPage, buttonRows: number): Area {
  const [room, buttons] = splitRows(canvas, canvas.rows - buttonRows);
  const blocks = blocksOf(canvas, page);
  const heights = shareRows(blocks, room.rows);
  const spare = Math.max(0, room.rows - heights.reduce((sum, rows) => sum + rows, 0));
  canvas.clear(BLACK);
  let top = 0;
  for (const [index, block] of blocks.entries()) {
    const rows = heights[index] ?? 0;
    if (rows > 0) block.draw({ left: 0, columns: canvas.columns, top, rows });
    // The sky stays at the top, and the rest is centred under it.
    top += rows + (index === 0 ? spare >> 1 : 0);
  }
  return { ...buttons, top: buttons.top - (spare >> 2) };
}

function shareRows(blocks: readonly Block[], rows: number): number[] {
  const heights = blocks.map(({ least }) => least);
  const steps = blocks.flatMap(({ grows = [] }, index) => grows.map(([turn, wanted]) => ({ turn, wanted, index })));
  let left = rows - heights.reduce((sum, each) => sum + each, 0);
  for (const { wanted, index } of steps.sort((a, b) => a.turn - b.turn)) {
    const more = wanted - (heights[index] ?? 0);
    if (more <= 0 || more > left) continue;
    heights[index] = wanted;
    left -= more;
  }
  return heights;
}

function blocksOf(canvas: Canvas, page: DawnPage): Block[] {
  const { night, set, prospects = [] } = page;
  const columns = Math.min(canvas.columns, WIDEST_TEXT);
  const narrowed = (area: Area): Area => centredArea(area, columns, area.rows);
  const gap = (turn: number): Block => ({ least: 0, grows: [[turn, 1]], draw: (): void => {} });
  const words = (turn: number, paragraphs: readonly Paragraph[]): Block => {
    const lines = wrapParagraphs(paragraphs, columns);
    return { least: 0, grows: [[turn, lines.length]], draw: (area): void => drawLines(canvas, area, lines) };
  };
  const figureRows = columns >= SIDE_BY_SIDE_COLUMNS ? FIGURE_ROWS : 2 + Math.min(FIGURE_ROWS, set.harm.length + 1);
  const shelfRows = Math.ceil(set.bag.length / sleevesAcross(canvas)) * SHELF_ROWS;
  const withSleeves = [
    [shelfRows > SHELF_ROWS ? 12 : 5, shelfRows],
    [14, shelfRows + set.bag.length + 1],
  ] as const;
  const blends = set.blends.map((id) => `& ${BLENDS[id].name}`).join("  ");
  const [firstProspect, ...others] = prospects;
  return [
    {
      least: 1,
      grows: [
        [6, LEAST_SKY_ROWS],
        [12, 6],
        [15, 9],
      ],
      draw: (area): void => drawSky(canvas, area, night),
    },
    gap(13),
    { least: 1, draw: (area): void => drawLines(canvas, area, [headlineOf(page, columns)]) },
    { least: 1, draw: (area): void => drawTrack(canvas, area, night) },
    { least: night.sets.length > 1 ? 1 : 0, draw: (area): void => drawCompany(canvas, area, page) },
    gap(9),
    {
      least: Math.min(set.bag.length, 2),
      grows: [...set.bag.map((_, index) => [2, index + 1] as const), ...(showsSprites(canvas.mode) ? withSleeves : [])],
      draw: (area): void => drawRecords(canvas, area, set, shelfRows),
    },
    words(7, blends ? [[blends, NEON_PINK, BOLD]] : []),
    gap(10),
    { least: 3, grows: [[4, figureRows]], draw: (area): void => drawFigures(canvas, narrowed(area), page) },
    gap(11),
    words(1, firstProspect ? [firstProspect] : []),
    ...others.map((prospect, index) => words(index === 0 ? 8 : 12, [prospect])),
    gap(16),
  ];
}

function headlineOf({ night, set }: DawnPage, columns: number): Paragraph {
  if (night.isWon) return ["YOU PLAYED THE WHOLE NIGHT", BOOTH_GREEN, BOLD];
  const where = `TRAINWRECK on floor ${night.floor}`;
  const whole = `${where}. ${set.wreckedBy ? `Got by: ${set.wreckedBy.name}` : "The vibe simply ran out."}`;
  return [whole.length <= columns ? whole : where, DANGER, BOLD];
}

/** A mark for each floor, and beside them the terms. */
function drawTrack(canvas: Canvas, area: Area, night: NightSummary): void {
  const { pitch, houseRule, seed } = night;
  const cleared = floorsCleared(night);
  const step = area.columns >= SIDE_BY_SIDE_COLUMNS ? 2 : 1;
  const terms = houseRule ? `Daily: ${HOUSE_RULES[houseRule].name}` : pitchName(pitch);
  const words = truncate(step > 1 ? `${terms}   Seed ${seed}` : terms, area.columns - LAST_FLOOR * step - 2);
  const { left } = centredArea(area, LAST_FLOOR * step + 2 + textWidth(words), 1);
  for (let floor = 0; floor < LAST_FLOOR; floor++) {
    const [mark, ink] = floor < cleared ? ["●", GOLD] : floor === cleared ? ["x", DANGER] : ["·", QUIET_TEXT];
    drawText(canvas, left + floor * step, area.top, mark, ink, KEEP, BOLD);
  }
  drawText(canvas, left + LAST_FLOOR * step + 2, area.top, words, NEON_BLUE);
}

/** Everyone who played, with the one in view picked out. Scores go first when the row is short. */
function drawCompany(canvas: Canvas, area: Area, { night: { sets }, set }: DawnPage): void {
  const width = Math.min(24, Math.floor(area.columns / sets.length));
  const { left } = centredArea(area, width * sets.length, 1);
  for (const [index, each] of sets.entries()) {
    const tab = { ...area, left: left + index * width, columns: width };
    const whole = `${each.name}: ${each.score}`;
    const words = textWidth(whole) <= width - 2 ? whole : truncate(each.name, width - 2);
    if (each === set) drawCentred(canvas, tab, area.top, `[${words}]`, BLACK, NEON_PINK, BOLD);
    else drawCentred(canvas, tab, area.top, words, TEXT);
  }
}

/** As sleeves, as a list, or both, by the rows that there are. */
function drawRecords(canvas: Canvas, area: Area, { bag }: PlayedSet, shelfRows: number): void {
  const across = Math.ceil(bag.length / (shelfRows / SHELF_ROWS));
  const hasShelves = area.rows > bag.length;
  for (let shelf = 0; hasShelves && shelf * across < bag.length; shelf++) {
    drawShelf(canvas, splitRows(area, shelf * SHELF_ROWS)[1], bag.slice(shelf * across, (shelf + 1) * across));
  }
  const [, list] = splitRows(area, hasShelves ? shelfRows + 1 : 0);
  const lines = bag.map(({ artist, title }) =>
    truncate(`${title} — ${artist}`, Math.min(area.columns, WIDEST_TEXT) - 2),
  );
  const { left } = centredArea(list, Math.max(...lines.map(textWidth)) + 2, 1);
  for (const [row, { scene, grail }] of bag.slice(0, list.rows).entries()) {
    const isCut = row === list.rows - 1 && bag.length > list.rows;
    const line = isCut ? `and ${counted(bag.length - row, "more record")}` : (lines[row] ?? "");
    if (!isCut) drawText(canvas, left, list.top + row, signOf(canvas, scene), SCENE_LOOKS[scene].ink, KEEP, BOLD);
    drawText(canvas, left + 2, list.top + row, line, isCut ? QUIET_TEXT : grail ? GOLD : TEXT);
  }
}

/** The score, time and kills, beside what hurt or over it. */
function drawFigures(canvas: Canvas, area: Area, { set, standing = "" }: DawnPage): void {
  const { score, time, kills, bestHype, harm } = set;
  const scoreLine: Paragraph = [`Score ${score}${standing}`, GOLD, BOLD];
  if (area.columns < SIDE_BY_SIDE_COLUMNS || area.rows < FIGURE_ROWS) {
    const [, rest] = splitRows(area, 2);
    const worst = harm[0] ? `Hurt most by: ${harm[0].name}` : "Never hit";
    drawLines(canvas, area, [scoreLine, [`${counted(kills, "kill")} in ${time}, best hype x${bestHype}`, TEXT]]);
    if (rest.rows > 1) drawHarm(canvas, centredArea(rest, 38, rest.rows), set);
    else drawLines(canvas, rest, [[worst, TEXT]]);
    return;
  }
  const inner = centredArea(area, 72, area.rows);
  const [{ left, top }, right] = splitColumns(inner, inner.columns >> 1);
  const figures = [
    ["Time", time],
    ["Kills", `${kills}`],
    ["Best hype", `x${bestHype}`],
  ] as const;
  drawText(canvas, left, top, truncate(scoreLine[0], right.left - left - 1), GOLD, KEEP, BOLD);
  for (const [row, [label, figure]] of figures.entries()) {
    drawText(canvas, left, top + 1 + row, label, QUIET_TEXT);
    drawText(canvas, left + 11, top + 1 + row, figure, TEXT, KEEP, BOLD);
  }
  drawHarm(canvas, right, set);
}

const CAUSE_COLUMNS = 19;
const VIBE_COLUMNS = 6;

function drawHarm(canvas: Canvas, { left, top, columns, rows }: Area, { harm }: PlayedSet): void {
  const most = harm[0]?.vibe ?? 0;
  drawText(canvas, left, top, most > 0 ? "WHAT HURT" : "NEVER HIT", most > 0 ? DANGER : BOOTH_GREEN, KEEP, BOLD);
  if (most > 0) drawRightAligned(canvas, left + columns, top, "vibe", QUIET_TEXT);
  for (const [index, { name, vibe }] of harm.slice(0, rows - 1).entries()) {
    const row = top + 1 + index;
    drawText(canvas, left, row, truncate(name, CAUSE_COLUMNS - 1), TEXT);
    drawBar(canvas, left + CAUSE_COLUMNS, row, columns - CAUSE_COLUMNS - VIBE_COLUMNS, vibe / most, DANGER, BLACK);
    drawRightAligned(canvas, left + columns, row, `${vibe}`, TEXT);
  }
}

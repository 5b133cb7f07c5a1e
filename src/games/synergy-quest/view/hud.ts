import { drawBar } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, PLAIN, type Size } from "#screen/canvas.ts";
import { BLACK, type Colour, KEEP } from "#screen/colour.ts";
import { drawCentred, drawRightAligned, drawText, truncate, wrap } from "#screen/text.ts";
import { FOES } from "../content/bosses.ts";
import { ABILITIES, type AbilityId, MAX_MORALE } from "../content/numbers.ts";
import { INTERRUPTIONS } from "../content/objectives.ts";
import { SEALS } from "../content/rewards.ts";
import { REGION_NAMES } from "../content/world.ts";
import { wordsFor } from "../controls/pad.ts";
import { isReady } from "../rules/abilities.ts";
import { countOf, type Foe, has, isKnown, objectiveOf, type Quest } from "../rules/state.ts";
import { pointerOf } from "./labels.ts";
import { CHIP, DANGER, GOLD, MINT, PANEL, PAPER, QUIET, TRACK } from "./palette.ts";
import { REGION_STYLES } from "./region-colours.ts";

/** A key and what it does. One that cannot be used just now is dim, and one that is coming back fills up again. */
type Chip = readonly [key: string, label: string, readiness?: number];

const WIDE_COLUMNS = 78;
const LONGEST_BOSS_BAR = 60;

function isWide(size: Size): boolean {
  return size.columns >= WIDE_COLUMNS;
}

/** What the HUD leaves for the map. */
export function mapArea(size: Size): Area {
  const [above, below] = isWide(size) ? [2, 1] : [4, 2];
  return { left: 0, top: above, columns: size.columns, rows: Math.max(0, size.rows - above - below) };
}

export function objectiveText({ meeting, progress }: Quest): string {
  if (meeting) return meeting.boss ? INTERRUPTIONS.boss : INTERRUPTIONS.meeting;
  return objectiveOf(progress)?.text ?? INTERRUPTIONS.done;
}

export function drawHud(canvas: Canvas, quest: Quest): void {
  const map = mapArea(canvas);
  const below = map.top + map.rows;
  canvas.fill({ ...map, top: 0, rows: map.top }, PANEL);
  canvas.fill({ ...map, top: below, rows: canvas.rows - below }, PANEL);
  const statusEnd = drawMorale(canvas, quest.hero.morale);
  const holdingsStart = drawHoldings(canvas, quest, isWide(canvas) ? 0 : 1);
  drawArea(canvas, quest, statusEnd + 1, (isWide(canvas) ? holdingsStart : canvas.columns) - statusEnd - 1);
  drawObjective(canvas, quest, isWide(canvas) ? 1 : 2);
  const [capabilities, others] = controlChips(quest);
  const keyRows = isWide(canvas)
    ? [[...others.slice(0, 1), ...capabilities, ...others.slice(1)]]
    : [capabilities, others];
  const rows = canvas.mode.hasPad ? [capabilities.map(withoutItsKey)] : keyRows;
  for (const [row, chips] of rows.entries())
    drawChips(canvas, (canvas.columns - widthOf(chips)) >> 1, below + row, chips);
  if (quest.meeting?.boss && quest.phase !== "entrance") drawBossBar(canvas, map, quest.meeting.boss);
}

/** Returns the column after it. */
function drawMorale(canvas: Canvas, morale: number): number {
  const colour = morale > MAX_MORALE / 2 ? MINT : morale > 3 ? GOLD : DANGER;
  const left = 2 + drawText(canvas, 1, 0, "MORALE", PAPER, KEEP, BOLD);
  drawBar(canvas, left, 0, MAX_MORALE, morale / MAX_MORALE, colour, TRACK);
  return left + MAX_MORALE + drawText(canvas, left + MAX_MORALE, 0, ` ${morale}`.padEnd(3), colour, KEEP, BOLD);
}

function drawArea(canvas: Canvas, { room }: Quest, column: number, columns: number): void {
  if (!room) return;
  const whole = `${REGION_NAMES[room.region]}: ${room.name}`;
  const name = whole.length <= columns ? whole : truncate(REGION_NAMES[room.region], columns);
  drawText(canvas, column, 0, name, REGION_STYLES[room.region].accent, KEEP, BOLD);
}

/** Returns the column that they start at. */
function drawHoldings(canvas: Canvas, { progress }: Quest, row: number): number {
  const brews = countOf(progress, "cold-brew");
  const tape = countOf(progress, "red-tape");
  const seals = SEALS.filter((seal) => has(progress, seal)).length;
  const hasKeycard = has(progress, "brass-keycard");
  const usable: Chip[] = [
    ["C", `Brew ${brews}`, Math.sign(brews)],
    ["R", `Tape ${tape}`, Math.sign(tape)],
  ];
  const chips = canvas.mode.hasPad ? usable.map(withoutItsKey) : usable;
  if (hasKeycard) chips.push(["", `Seals ${seals}/${SEALS.length}`, Math.sign(seals)]);
  else if (isKnown(progress, "brass-keycard")) chips.push(["", "Keycard 0", 0]);
  const left = isWide(canvas) ? canvas.columns - widthOf(chips) : 0;
  drawChips(canvas, left, row, chips);
  return left;
}

function drawObjective(canvas: Canvas, quest: Quest, top: number): void {
  const pointer = pointerOf(quest, canvas.mode.ascii);
  drawText(canvas, 1, top, ` ${pointer.padEnd(2)}`, BLACK, GOLD, BOLD);
  const lines = wrap(wordsFor(canvas.mode, objectiveText(quest)), canvas.columns - 5).slice(0, top);
  for (const [row, line] of lines.entries()) drawText(canvas, 5, top + row, line, GOLD, KEEP, BOLD);
}

function controlChips({ hero }: Quest): readonly [capabilities: Chip[], others: Chip[]] {
  const readiness = (ability: AbilityId): number =>
    isReady(hero, ability) ? 1 : hero.ageTicks[ability] / ABILITIES[ability].cooldownTicks;
  return [
    [
      ["J", "Cut", readiness("cut")],
      ["K", "Surge", readiness("surge")],
      ["Space", "Dash", readiness("dash")],
      ["E", "Hack", readiness("hack")],
    ],
    [
      ["WASD", "Move"],
      ["Tab", "Items"],
      ["P", "Pause"],
    ],
  ];
}

function withoutItsKey([, ...rest]: Chip): Chip {
  return ["", ...rest];
}

function faceOf([key, label]: Chip): string {
  return ` ${`${key} ${label}`.trim()} `;
}

function widthOf(chips: readonly Chip[]): number {
  return chips.map(faceOf).join(" ").length;
}

function drawChips(canvas: Canvas, left: number, row: number, chips: readonly Chip[]): void {
  const gap = left < 0 ? 0 : 1;
  let column = Math.max(0, left);
  for (const chip of chips) column += drawChip(canvas, column, row, chip) + gap;
}

function drawChip(canvas: Canvas, left: number, row: number, chip: Chip): number {
  const [key, , readiness] = chip;
  const face = faceOf(chip);
  const filled = Math.floor((readiness ?? 0) * face.length);
  const isUsable = readiness === undefined || readiness === 1;
  // With few colours, the part that has yet to fill is dotted.
  const waits = readiness !== undefined && readiness % 1 > 0 && canvas.mode.depth === "none";
  for (const [index, letter] of [...face].entries()) {
    const ink: Colour = !isUsable ? QUIET : index <= key.length ? GOLD : PAPER;
    const glyph = waits && index >= filled && index > key.length ? "·" : letter;
    drawText(canvas, left + index, row, glyph, ink, index < filled ? CHIP : PANEL, isUsable ? BOLD : PLAIN);
  }
  return face.length;
}

function drawBossBar(canvas: Canvas, map: Area, boss: Foe): void {
  const { name, health } = FOES[boss.id];
  const columns = Math.min(LONGEST_BOSS_BAR, map.columns - name.length - 3);
  const left = (map.columns - columns + name.length + 1) >> 1;
  canvas.fill({ ...map, rows: 1 }, PANEL);
  drawRightAligned(canvas, left - 1, map.top, name.toUpperCase(), DANGER, KEEP, BOLD);
  drawBar(canvas, left, map.top, columns, boss.health / health, DANGER, TRACK);
}

/** Over the foot of the map. */
export function drawCaption(canvas: Canvas, map: Area, caption: string): void {
  const lines = wrap(wordsFor(canvas.mode, caption), map.columns - 2);
  for (const [index, line] of lines.entries()) {
    drawCentred(canvas, map, map.top + map.rows - lines.length + index, ` ${line} `, BLACK, PAPER);
  }
}

import type { Point } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import { seconds } from "#engine/tick.ts";
import { drawBar } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, PLAIN } from "#screen/canvas.ts";
import { type Colour, KEEP, WHITE } from "#screen/colour.ts";
import { drawCentred, drawRightAligned, drawText, textWidth, truncate } from "#screen/text.ts";
import { DIFFICULTIES, FIELD, TANK, WELL } from "../content/numbers.ts";
import { screenCellAt } from "../controls/field-area.ts";
import { yOfLane } from "../rules/paths.ts";
import { type GameState, isOver, levelOf, msOf } from "../rules/state.ts";
import { DANGER, FLAME, FOAM, GOLD, NIGHT, QUIET, TEXT, TRACK, WATER } from "./palette.ts";
import type { Viewer } from "./viewer.ts";

const KEYS_HINT = "Arrows aim  Space spray  R refill";
const PAUSE_HINT = "P pause";
const TOUCH_HINTS = ["Hold to spray. Tap the well to refill.", KEYS_HINT];
const PAD_HINTS = ["Touch the field to spray there."];
const LOW = 0.25;
/** A gauge's name, its number, and the gaps around its bar. */
const GAUGE_TEXT_COLUMNS = 11;
const LEAST_GAUGES_COLUMNS = 40;

/** A row above the field and a row below it, with hints wherever there is room. */
export function drawHud(canvas: Canvas, field: Area, state: GameState, hasHints: boolean): void {
  const namesKeys = hasHints && !canvas.mode.hasPad;
  const hintsBelow = namesKeys ? TOUCH_HINTS : PAD_HINTS;
  drawHeader(canvas, field, state, namesKeys);
  const row = field.top + field.rows;
  const hasRowsBelow = hasHints && canvas.rows - row > TOUCH_HINTS.length + 1;
  const hint = namesKeys && !hasRowsBelow && field.columns - KEYS_HINT.length >= LEAST_GAUGES_COLUMNS ? KEYS_HINT : "";
  const columns = Math.min(52, (field.columns - hint.length - 2) >> 1);
  const gauge = { left: field.left + 1, top: row, columns, rows: 1 };
  drawGauge(canvas, gauge, "WELL", state.well / WELL.capacity, 0x3c8cff);
  drawGauge(canvas, { ...gauge, left: gauge.left + columns }, "TANK", state.tank / TANK.capacity, WATER);
  if (hint) drawRightAligned(canvas, field.left + field.columns - 1, row, hint, QUIET);
  if (hasRowsBelow)
    for (const [line, text] of hintsBelow.entries()) drawCentred(canvas, field, row + 2 + line, text, QUIET);
}

function drawHeader(canvas: Canvas, field: Area, state: GameState, hasHints: boolean): void {
  const { title, durationMs } = levelOf(state);
  const { name, score } = DIFFICULTIES[state.difficulty];
  const row = field.top - 1;
  const isWide = field.columns >= 70;
  let end = field.left + field.columns - 1;
  end -= drawRightAligned(canvas, end, row, String(state.score).padStart(6, "0"), GOLD, KEEP, BOLD) + 2;
  if (isWide) end -= drawRightAligned(canvas, end, row, `${name} x${score}`, QUIET) + 2;
  if (isWide && hasHints) end -= drawRightAligned(canvas, end, row, PAUSE_HINT, QUIET) + 2;
  let left = field.left + 1;
  left += drawText(canvas, left, row, `${state.levelIndex + 1}/${state.levels.length} `, FLAME, KEEP, BOLD);
  left += drawText(canvas, left, row, truncate(title, Math.min(30, end - left - 6)), TEXT, KEEP, BOLD) + 2;
  const done = Math.min(1, msOf(state.levelTicks) / durationMs) * (end - left);
  for (let column = 0; column < end - left; column++) {
    const isPast = column < done;
    drawText(canvas, left + column, row, isPast ? "━" : "·", isPast ? FLAME : QUIET);
  }
}

function drawGauge(canvas: Canvas, { left, top, columns }: Area, name: string, share: number, colour: Colour): void {
  const isLow = share < LOW;
  const bar = columns - GAUGE_TEXT_COLUMNS;
  drawText(canvas, left, top, name, isLow ? DANGER : FOAM, KEEP, BOLD);
  drawBar(canvas, left + 5, top, bar, share, isLow ? DANGER : colour, TRACK);
  drawText(canvas, left + 6 + bar, top, String(Math.ceil(share * 100 - 1e-6) || 0), isLow ? DANGER : TEXT);
}

const TITLE_TICKS = seconds(2.5);
const LESSON_TICKS = seconds(5);
/** A cinder is too quick to be fair without a warning. */
const CINDER_WARNING_MS = 900;
export const CINDER_WARNING = "<<!";

const LESSON = ["Mouse: hold to spray", "Keys: Up and Down aim, Space sprays", "Refill: R, or click the well"];
const PAD_LESSON = ["Touch a fire to spray it", "Or: left thumb aims, right sprays", "Refill when the tank runs low"];

/** The words that stand on the field. */
export function drawFieldLabels(canvas: Canvas, field: Area, state: GameState, viewer: Viewer): void {
  for (const { x, y, label, colour, ageTicks } of viewer.flares) {
    const [ink, paper] = colour === DANGER ? [WHITE, DANGER] : [GOLD, NIGHT];
    if (label) drawLabel(canvas, field, { x, y: y - 50 - ageTicks * 1.2 }, label, ink, paper);
  }
  if (isOver(state)) return;
  for (const { timeMs, type, lane } of state.phase === "wave" ? state.waiting : []) {
    if (timeMs - msOf(state.levelTicks) > CINDER_WARNING_MS) break;
    if (type === "swift_cinder")
      drawLabel(canvas, field, { x: FIELD.width, y: yOfLane(type, lane) }, CINDER_WARNING, WHITE, DANGER);
  }
  if (state.tank < TANK.capacity / 5 && state.action !== "vacuum" && state.phase === "wave") {
    const place = { x: state.aim.x, y: state.aim.y + (state.aim.y > FIELD.height * 0.8 ? -110 : 110) };
    const empty = canvas.mode.hasPad ? " EMPTY: Refill! " : " EMPTY: R refills ";
    if (state.tank === 0) drawLabel(canvas, field, place, empty, WHITE, DANGER);
    else drawLabel(canvas, field, place, "low", WATER, NIGHT);
  }
  drawBanner(canvas, field, state, viewer);
}

function drawBanner(canvas: Canvas, field: Area, state: GameState, viewer: Viewer): void {
  const top = field.top + Math.floor(field.rows / 8);
  const line = (row: number, text: string, colour: Colour, style: number = PLAIN): void =>
    void drawCentred(canvas, field, row, ` ${text} `, colour, NIGHT, style);
  if (state.phase === "rain") {
    line(top, "THE RAIN COMES", WATER, BOLD);
    line(top + 1, `Water saved: +${viewer.waveBonus}`, GOLD);
  } else if (state.levelTicks < TITLE_TICKS) {
    line(top, `LEVEL ${state.levelIndex + 1}: ${levelOf(state).title}`, FLAME, BOLD);
  }
  if (!viewer.isSpectator && state.levels.length > 1 && state.levelIndex === 0 && state.levelTicks < LESSON_TICKS) {
    const bottom = field.top + field.rows - LESSON.length - 1;
    for (const [row, text] of (canvas.mode.hasPad ? PAD_LESSON : LESSON).entries()) line(bottom + row, text, TEXT);
  }
}

function drawLabel(canvas: Canvas, field: Area, at: Point, text: string, ink: Colour, paper: Colour): void {
  const { column, row } = screenCellAt(field, at);
  const width = textWidth(text);
  const left = clamp(column - (width >> 1), field.left, field.left + field.columns - width);
  drawText(canvas, left, row, text, ink, paper, BOLD);
}

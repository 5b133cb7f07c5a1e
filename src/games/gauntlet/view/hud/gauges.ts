import { CLASSES } from "#gauntlet/content/classes.ts";
import { CRITICAL_VIBE, LOW_VIBE, MAX_VIBE } from "#gauntlet/content/numbers.ts";
import type { PickupId } from "#gauntlet/content/pickups.ts";
import type { GameState, Level, Player } from "#gauntlet/rules/state.ts";
import { type VibeState, vibeStateOf } from "#gauntlet/rules/vibe.ts";
import { drawArt } from "#screen/art.ts";
import { drawBar } from "#screen/box.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, type Colour, KEEP } from "#screen/colour.ts";
import { drawRightAligned, drawText, truncate } from "#screen/text.ts";
import { INKS } from "../art/inks.ts";
import { PICKUP_ART } from "../art/pickups.ts";
import { outfitOf } from "../art/players.ts";
import { bossOnCard } from "../cards.ts";
import { DANGER, NEON_PINK, QUIET_TEXT, TEXT, TRACK, WARNING } from "../palette.ts";
import type { Viewer } from "../viewer.ts";
import type { HudFacts } from "./parts.ts";

// The parts of the HUD that all its layouts share.

const VIBE_STATE_NAMES: Readonly<Record<VibeState, string>> = {
  "peak-time": "PEAK TIME",
  steady: "",
  "burning-out": "BURNING OUT",
};

export function vibeStateName(vibe: number): string {
  return vibe > 0 ? VIBE_STATE_NAMES[vibeStateOf(vibe)] : "WRECKED";
}

const FLAGGING: Colour = 0xafd700;
const LOW_TRACK: Colour = 0x5f0000;

/** From cool to hot, as it falls. */
export function vibeColour(vibe: number): Colour {
  if (vibe < CRITICAL_VIBE) return DANGER;
  if (vibe < LOW_VIBE) return WARNING;
  if (vibe < MAX_VIBE / 2) return FLAGGING;
  return vibeStateOf(vibe) === "peak-time" ? INKS.C : INKS.E;
}

export function vibeTrack(vibe: number): Colour {
  return vibe < LOW_VIBE ? LOW_TRACK : TRACK;
}

/** Draws `VIBE 1987`, and returns the cells that it takes. */
export function drawVibe(canvas: Canvas, column: number, row: number, vibe: number): number {
  return drawText(canvas, column, row, `VIBE ${vibe}`, vibe < LOW_VIBE ? vibeColour(vibe) : TEXT, KEEP, BOLD);
}

export function drawVibeBar(canvas: Canvas, column: number, row: number, columns: number, vibe: number): void {
  drawBar(canvas, column, row, columns, vibe / MAX_VIBE, vibeColour(vibe), vibeTrack(vibe));
}

/** Draws `LABEL value`, and returns the cells that it takes. */
export function drawReading(
  canvas: Canvas,
  column: number,
  row: number,
  label: string,
  value: string | number,
  ink: Colour = TEXT,
): number {
  const width = drawText(canvas, column, row, label, QUIET_TEXT) + 1;
  return width + drawText(canvas, column + width, row, `${value}`, ink, KEEP, BOLD);
}

/** Draws `LEVEL 3`, or what stands for it in a room without a number, and returns the cells that it takes. */
export function drawLevelNumber(canvas: Canvas, column: number, row: number, level: Level): number {
  if (level.treasure) return drawText(canvas, column, row, "BONUS", NEON_PINK, KEEP, BOLD);
  return drawReading(canvas, column, row, "LEVEL", level.number);
}

export const STICKS_COLUMNS: number = "MOVE NE AIM NE".length;

/** A spectator has no sticks, and is told whom they follow. */
export function drawSticks(
  canvas: Canvas,
  column: number,
  row: number,
  state: GameState,
  player: Player,
  viewer: Viewer,
): void {
  const { colour } = outfitOf(state, player);
  if (viewer.isSpectator) {
    drawReading(canvas, column, row, "WATCHING", `P${player.index + 1}`, colour);
    return;
  }
  const width = drawReading(canvas, column, row, "MOVE", (viewer.move ?? "-").toUpperCase().padEnd(2), colour) + 1;
  drawReading(canvas, column + width, row, "AIM", (viewer.aim ?? "-").toUpperCase(), NEON_PINK);
}

export function pauseHint({ mode }: Canvas, { isSpectator }: Viewer): string {
  return isSpectator || mode.hasPad ? "" : "P pause";
}

/** `@ SELECTOR`, or in company `2 SELECTOR`. */
export function titleOf(state: GameState, player: Player, viewer: Viewer): string {
  return `${outfitOf(state, player).mark} ${viewer.names[player.index] || CLASSES[player.class].name.toUpperCase()}`;
}

/** All that the gauges show: of the level, the sticks and the players. */
export function gaugeFacts({ state, player, viewer }: HudFacts): unknown[] {
  const facts: unknown[] = [state.level, bossOnCard(state), player, viewer.isSpectator, viewer.move, viewer.aim];
  for (const member of state.players) {
    const { index, isAbsent, vibe, score, lanyards, airhorns } = member;
    facts.push(isAbsent, member.class, vibe, score, lanyards, airhorns, viewer.names[index]);
  }
  return facts;
}

export function partyOf(state: GameState): Player[] {
  return state.players.filter((player) => !player.isAbsent);
}

export const CARD_ROWS = 3;
export const VIBE_COLUMNS: number = "VIBE 2000 ".length;
/** From here on there is room for words in place of icons. */
const WIDE_CARD = 38;

/** All about one player in three rows, from 16 columns up. */
export function drawPlayerCard(canvas: Canvas, area: Area, state: GameState, player: Player, viewer: Viewer): void {
  const { left, top, columns } = area;
  const right = left + columns;
  const { colour } = outfitOf(state, player);
  const isWide = columns >= WIDE_CARD;
  const mood = isWide || player.vibe === 0 ? vibeStateName(player.vibe) : "";
  const title = truncate(titleOf(state, player, viewer), columns - 2 - mood.length);
  drawText(canvas, left, top, ` ${title} `, BLACK, colour, BOLD);
  drawRightAligned(canvas, right, top, mood, vibeColour(player.vibe), KEEP, BOLD);

  drawVibe(canvas, left, top + 1, player.vibe);
  drawVibeBar(canvas, left + VIBE_COLUMNS, top + 1, columns - VIBE_COLUMNS, player.vibe);

  if (isWide) {
    let column = left + drawReading(canvas, left, top + 2, "LANYARDS", player.lanyards) + 2;
    column += drawReading(canvas, column, top + 2, "AIRHORNS", player.airhorns) + 2;
    drawReading(canvas, column, top + 2, "SCORE", player.score, colour);
    return;
  }
  drawCount(canvas, left, top + 2, "lanyard", player.lanyards);
  drawCount(canvas, left + 5, top + 2, "airhorn", player.airhorns);
  drawRightAligned(canvas, right, top + 2, `${player.score}`, colour, KEEP, BOLD);
}

function drawIcon(canvas: Canvas, column: number, row: number, id: PickupId): void {
  for (const art of PICKUP_ART[id].glyphs) drawArt(canvas, { ...art, isLandmark: false }, column, row);
}

function drawCount(canvas: Canvas, column: number, row: number, id: PickupId, count: number): void {
  drawIcon(canvas, column, row, id);
  drawText(canvas, column + 2, row, `${count}`, TEXT, KEEP, BOLD);
}

import { CLASSES } from "#gauntlet/content/classes.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { splitRows } from "#screen/area.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawRightAligned, drawText, truncate } from "#screen/text.ts";
import { outfitOf } from "../art/players.ts";
import { bossOnCard } from "../cards.ts";
import { GOLD, PANEL } from "../palette.ts";
import { drawBossSplash } from "../pictures.ts";
import {
  drawLevelNumber,
  drawReading,
  drawSticks,
  drawVibe,
  drawVibeBar,
  gaugeFacts,
  partyOf,
  STICKS_COLUMNS,
  VIBE_COLUMNS,
  vibeColour,
  vibeStateName,
} from "./gauges.ts";
import { drawGuideRow } from "./guide.ts";
import type { HudFacts, HudParts } from "./parts.ts";

const STATE_COLUMNS = " BURNING OUT".length;
const NAME_COLUMNS = "SOUND TECH".length;
const MEMBER_COLUMNS = "P2 2000".length + 3;
/** A level's name cut shorter than this says nothing. */
const SHORTEST_NAME = 8;

/** The HUD above the map, for a terminal too small for the side panel: three rows, one for the party, and one for the goal. */
export function drawHeader(canvas: Canvas, area: Area, facts: HudFacts, parts: HudParts): void {
  const { state, viewer, goal, inView } = facts;
  const [gauges, guide] = splitRows(area, 3 + Number(viewer.hasCompany));
  const boss = bossOnCard(state)?.kind;
  parts.gauges.of(gaugeFacts(facts), () => {
    drawGauges(canvas, gauges, facts);
    if (boss) drawBossSplash(canvas, splitRows(area, 1)[1], boss);
  });
  parts.guide.of([boss, ...goal, inView], () => {
    if (boss || guide.rows === 0) return;
    canvas.fill(guide, PANEL);
    drawGuideRow(canvas, guide, goal, inView, false);
  });
}

function drawGauges(canvas: Canvas, area: Area, { state, player, viewer }: HudFacts): void {
  const { left, top, columns } = area;
  const { level } = state;
  const right = left + columns;
  const { colour } = outfitOf(state, player);
  canvas.fill(area, PANEL);

  drawVibe(canvas, left, top, player.vibe);
  drawVibeBar(canvas, left + VIBE_COLUMNS, top, columns - VIBE_COLUMNS - STATE_COLUMNS, player.vibe);
  drawRightAligned(canvas, right, top, vibeStateName(player.vibe), vibeColour(player.vibe), KEEP, BOLD);

  let column = left + drawReading(canvas, left, top + 1, "LANYARDS", player.lanyards) + 2;
  column += drawReading(canvas, column, top + 1, "AIRHORNS", player.airhorns) + 2;
  column += drawLevelNumber(canvas, column, top + 1, level) + 1;
  if (right - column >= SHORTEST_NAME) {
    drawRightAligned(canvas, right, top + 1, truncate(level.plan.name, right - column), GOLD);
  }

  column =
    left +
    drawText(
      canvas,
      left,
      top + 2,
      truncate(viewer.names[player.index] || CLASSES[player.class].name.toUpperCase(), NAME_COLUMNS),
      colour,
      KEEP,
      BOLD,
    ) +
    2;
  drawReading(canvas, column, top + 2, "SCORE", player.score, colour);
  drawSticks(canvas, right - STICKS_COLUMNS, top + 2, state, player, viewer);
  if (viewer.hasCompany) drawParty(canvas, left, top + 3, state);
}

function drawParty(canvas: Canvas, left: number, row: number, state: GameState): void {
  for (const [place, member] of partyOf(state).entries()) {
    const { mark, colour } = outfitOf(state, member);
    const column = left + place * MEMBER_COLUMNS;
    drawText(canvas, column, row, `P${mark}`, BLACK, colour, BOLD);
    drawText(canvas, column + 3, row, `${member.vibe || "DOWN"}`, vibeColour(member.vibe), KEEP, BOLD);
  }
}

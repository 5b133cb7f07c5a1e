import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { THEMES } from "#gauntlet/content/themes.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";
import { isWrecked } from "#gauntlet/rules/vibe.ts";
import { splitColumns, splitRows } from "#screen/area.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { KEEP } from "#screen/colour.ts";
import { drawMarquee } from "#screen/marquee.ts";
import { drawText, truncate } from "#screen/text.ts";
import { showsSprites } from "../art/figure.ts";
import { outfitOf } from "../art/players.ts";
import { GOLD, NEON_PINK, PANEL, QUIET_TEXT, TRIM } from "../palette.ts";
import { drawSmall } from "../pictures.ts";
import type { Viewer } from "../viewer.ts";
import {
  CARD_ROWS,
  drawLevelNumber,
  drawPlayerCard,
  drawSticks,
  gaugeFacts,
  partyOf,
  pauseHint,
  STICKS_COLUMNS,
} from "./gauges.ts";
import { drawGuideRow } from "./guide.ts";
import type { HudFacts, HudParts } from "./parts.ts";

const LEVEL_COLUMNS = 26;
const WIDEST_CARD = 56;
const FIGURE_COLUMNS = 8;
/** A card narrower than this needs the room of its figure. */
const CARD_WITH_FIGURE = 30;
const NARROWEST_MARQUEE = 26;

/** The HUD across the top of a large terminal: each player, any room left for a figure in lights, and the level. */
export function drawWideHud(canvas: Canvas, area: Area, facts: HudFacts, parts: HudParts): void {
  const { state, goal, inView } = facts;
  const [gauges, rule] = splitRows(area, CARD_ROWS);
  parts.gauges.of([figureOf(state), ...gaugeFacts(facts)], () => drawGauges(canvas, gauges, facts));
  parts.guide.of([...goal, inView], () => {
    const [guide, { left, top }] = splitColumns(rule, rule.columns - LEVEL_COLUMNS);
    drawText(canvas, rule.left, top, "─".repeat(rule.columns), TRIM, PANEL);
    drawGuideRow(canvas, guide, goal, inView, true);
    drawText(canvas, left, top, " VINYL GAUNTLET ", NEON_PINK, KEEP, BOLD);
  });
}

function drawGauges(canvas: Canvas, area: Area, { state, player, viewer }: HudFacts): void {
  const { left, top, columns } = area;
  const party = partyOf(state);
  const room = columns - LEVEL_COLUMNS;
  const width = Math.min(WIDEST_CARD, Math.floor(room / Math.max(1, party.length)));
  canvas.fill(area, PANEL);
  for (const [place, member] of party.entries()) {
    const card = { left: left + place * width, top, columns: width, rows: CARD_ROWS };
    const indent = width >= CARD_WITH_FIGURE ? FIGURE_COLUMNS : 1;
    const { facing, wreck } = outfitOf(state, member);
    if (indent > 1) drawSmall(canvas, { ...card, columns: indent }, isWrecked(member) ? wreck : facing("e").still);
    drawPlayerCard(canvas, { ...card, left: card.left + indent, columns: width - indent - 1 }, state, member, viewer);
  }

  const spare = { left: left + party.length * width, top, columns: room - party.length * width, rows: CARD_ROWS };
  if (spare.columns >= NARROWEST_MARQUEE && showsSprites(canvas.mode))
    drawMarquee(canvas, spare, figureOf(state), GOLD);
  drawLevel(canvas, left + room + 1, top, state, player, viewer);
}

/** The seconds left in a treasure room, or else the party's score. */
function figureOf({ level: { treasure }, players }: GameState): string {
  if (treasure) return `${Math.ceil(treasure.ticksLeft / TICKS_PER_SECOND)}`;
  return `${players.reduce((sum, { score }) => sum + score, 0)}`.padStart(6, "0");
}

function drawLevel(canvas: Canvas, left: number, top: number, state: GameState, player: Player, viewer: Viewer): void {
  const { level } = state;
  const width = drawLevelNumber(canvas, left, top, level) + 2;
  drawText(canvas, left + width, top, level.treasure ? "Treasure Room" : THEMES[level.plan.theme].name, QUIET_TEXT);
  drawText(canvas, left, top + 1, truncate(level.plan.name, LEVEL_COLUMNS - 2), GOLD);
  drawSticks(canvas, left, top + 2, state, player, viewer);
  drawText(canvas, left + STICKS_COLUMNS + 3, top + 2, pauseHint(canvas, viewer), QUIET_TEXT);
}

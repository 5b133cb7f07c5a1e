import { Memo } from "#engine/memo.ts";
import { LOW_VIBE } from "#gauntlet/content/numbers.ts";
import { inset, splitRows } from "#screen/area.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawRightAligned, drawText, truncate } from "#screen/text.ts";
import { outfitOf } from "../art/players.ts";
import { bossOnCard } from "../cards.ts";
import { NEON_PINK, PANEL, QUIET_TEXT, TEXT } from "../palette.ts";
import { drawBossSplash } from "../pictures.ts";
import {
  CARD_ROWS,
  drawLevelNumber,
  drawPlayerCard,
  drawReading,
  drawSticks,
  drawVibe,
  drawVibeBar,
  gaugeFacts,
  partyOf,
  pauseHint,
  titleOf,
  vibeColour,
  vibeStateName,
  vibeTrack,
} from "./gauges.ts";
import { drawGoalColumn, InViewList } from "./guide.ts";
import type { HudFacts, HudParts } from "./parts.ts";

const LEVEL_ROWS = 3;
const LONE_PLAYER_ROWS = 6;

/** The HUD beside the map: the level, the players, and in whatever rows they leave, the goal and what is in view. */
export function drawSidePanel(canvas: Canvas, area: Area, facts: HudFacts, parts: HudParts): void {
  const { state, player, viewer, goal, inView } = facts;
  const bottom = area.top + area.rows - 1;
  const boss = bossOnCard(state)?.kind;
  const row = parts.panel.of(gaugeFacts(facts), () => {
    parts.title.of([state.level, viewer.isSpectator], () =>
      drawTitle(canvas, blank(canvas, area, area.top, LEVEL_ROWS), facts),
    );
    parts.sticks.of([boss, outfitOf(state, player), viewer.isSpectator, viewer.move, viewer.aim], () => {
      if (!boss) drawSticks(canvas, blank(canvas, area, bottom, 1).left, bottom, state, player, viewer);
    });
    return drawParty(canvas, area, facts, parts);
  });
  const list = parts.goal.of(boss ? [row, boss] : [row, goal[0], goal[1]], () => {
    if (boss) drawBossSplash(canvas, splitRows(area, row - area.top)[1], boss);
    return boss ? null : new InViewList(drawGoalColumn(canvas, blank(canvas, area, row, bottom - row), goal));
  });
  list?.update(canvas, inView);
}

/** Blanks these rows of the panel, and returns them without its margins. */
function blank(canvas: Canvas, { left, columns }: Area, top: number, rows: number): Area {
  const area = { left, top, columns, rows };
  canvas.fill(area, PANEL);
  return inset(area, 1, 0);
}

function drawTitle(canvas: Canvas, { left, top, columns }: Area, { state, viewer }: HudFacts): void {
  drawText(canvas, left, top, "VINYL GAUNTLET", NEON_PINK, KEEP, BOLD);
  drawLevelNumber(canvas, left, top + 1, state.level);
  drawRightAligned(canvas, left + columns, top + 1, pauseHint(canvas, viewer), QUIET_TEXT);
  drawText(canvas, left, top + 2, truncate(state.level.plan.name, columns), TEXT);
}

/** Returns the first row under it. */
function drawParty(canvas: Canvas, area: Area, facts: HudFacts, parts: HudParts): number {
  const { state, player, viewer } = facts;
  const party = partyOf(state);
  const isAlone = party.length <= 1;
  const gap = Number(party.length <= 2);
  const rows = gap + (isAlone ? LONE_PLAYER_ROWS : party.length * CARD_ROWS);
  const top = area.top + LEVEL_ROWS;
  const { left, columns } = inset(area, 1, 0);
  const { score, vibe, lanyards, airhorns } = player;
  // A lone player's score and vibe change far more often than the rest.
  const lone = parts.party.of(
    isAlone ? [outfitOf(state, player), titleOf(state, player, viewer), lanyards, airhorns] : gaugeFacts(facts),
    () => {
      blank(canvas, area, top, rows);
      if (isAlone) drawLonePlayer(canvas, { left, top: top + gap, columns, rows }, facts);
      else {
        for (const [place, member] of party.entries())
          drawPlayerCard(canvas, { left, top: top + gap + place * CARD_ROWS, columns, rows }, state, member, viewer);
      }
      return isAlone ? { score: new Memo(), vibe: new Memo() } : null;
    },
  );
  lone?.score.of(
    [score],
    () => void drawReading(canvas, blank(canvas, area, top + 2, 1).left, top + 2, "SCORE", score),
  );
  lone?.vibe.of([vibe], () => drawLoneVibe(canvas, blank(canvas, area, top + 3, 2), vibe));
  return top + rows;
}

/** It leaves rows for the score and the vibe. */
function drawLonePlayer(canvas: Canvas, { left, top, columns }: Area, { state, player, viewer }: HudFacts): void {
  const { colour } = outfitOf(state, player);
  drawText(canvas, left, top, truncate(titleOf(state, player, viewer), columns), colour, KEEP, BOLD);
  drawReading(canvas, left, top + 4, "LANYARDS", player.lanyards);
  drawReading(canvas, left, top + 5, "AIRHORNS", player.airhorns);
}

/** The state's name lies on the full part of a high bar, and on the empty part of a low one. */
function drawLoneVibe(canvas: Canvas, { left, top, columns }: Area, vibe: number): void {
  drawVibe(canvas, left, top, vibe);
  drawVibeBar(canvas, left, top + 1, columns, vibe);
  if (vibe < LOW_VIBE)
    drawRightAligned(canvas, left + columns, top + 1, vibeStateName(vibe), TEXT, vibeTrack(vibe), BOLD);
  else drawText(canvas, left + 1, top + 1, vibeStateName(vibe), BLACK, vibeColour(vibe));
}

import { LOW_VIBE } from "#gauntlet/content/numbers.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";
import { splitRows } from "#screen/area.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawRightAligned, drawText, truncate } from "#screen/text.ts";
import { outfitOf } from "../art/players.ts";
import { bossOnCard } from "../cards.ts";
import { NEON_PINK, PANEL, QUIET_TEXT, TEXT } from "../palette.ts";
import { drawBossSplash } from "../pictures.ts";
import type { ThingInView } from "../sightings.ts";
import type { Viewer } from "../viewer.ts";
import {
  CARD_ROWS,
  drawLevelNumber,
  drawPlayerCard,
  drawReading,
  drawSticks,
  drawVibe,
  drawVibeBar,
  partyOf,
  pauseHint,
  titleOf,
  vibeColour,
  vibeStateName,
  vibeTrack,
} from "./gauges.ts";
import { goalOf } from "./goal.ts";
import { drawGuideColumn } from "./guide.ts";

const LEVEL_ROWS = 3;
const LONE_PLAYER_ROWS = 6;

/** The HUD beside the map: the level, the players, and in whatever rows they leave, the goal and what is in view. */
export function drawSidePanel(
  canvas: Canvas,
  area: Area,
  state: GameState,
  player: Player,
  viewer: Viewer,
  inView: readonly ThingInView[],
): void {
  const inside = { ...area, left: area.left + 1, columns: area.columns - 2 };
  const { left, top, columns } = inside;
  canvas.fill(area, PANEL);
  drawText(canvas, left, top, "VINYL GAUNTLET", NEON_PINK, KEEP, BOLD);
  drawLevelNumber(canvas, left, top + 1, state.level);
  drawRightAligned(canvas, left + columns, top + 1, pauseHint(canvas, viewer), QUIET_TEXT);
  drawText(canvas, left, top + 2, truncate(state.level.plan.name, columns), TEXT);

  const party = partyOf(state);
  let row = top + LEVEL_ROWS + Number(party.length <= 2);
  if (party.length <= 1) {
    drawLonePlayer(canvas, { ...inside, top: row }, state, player, viewer);
    row += LONE_PLAYER_ROWS;
  } else {
    for (const member of party) {
      drawPlayerCard(canvas, { ...inside, top: row }, state, member, viewer);
      row += CARD_ROWS;
    }
  }

  const bottom = top + area.rows - 1;
  drawGuideColumn(canvas, { ...inside, top: row, rows: bottom - row }, goalOf(state, player), inView);
  drawSticks(canvas, left, bottom, state, player, viewer);
  const boss = bossOnCard(state);
  if (boss) drawBossSplash(canvas, splitRows(area, row - top)[1], boss.kind);
}

function drawLonePlayer(canvas: Canvas, area: Area, state: GameState, player: Player, viewer: Viewer): void {
  const { left, top, columns } = area;
  const { vibe } = player;
  const { colour } = outfitOf(state, player);
  drawText(canvas, left, top, truncate(titleOf(state, player, viewer), columns), colour, KEEP, BOLD);
  drawReading(canvas, left, top + 1, "SCORE", player.score);

  // The state's name lies on the full part of a high bar, and on the empty part of a low one.
  drawVibe(canvas, left, top + 2, vibe);
  drawVibeBar(canvas, left, top + 3, columns, vibe);
  if (vibe < LOW_VIBE)
    drawRightAligned(canvas, left + columns, top + 3, vibeStateName(vibe), TEXT, vibeTrack(vibe), BOLD);
  else drawText(canvas, left + 1, top + 3, vibeStateName(vibe), BLACK, vibeColour(vibe));

  drawReading(canvas, left, top + 4, "LANYARDS", player.lanyards);
  drawReading(canvas, left, top + 5, "AIRHORNS", player.airhorns);
}

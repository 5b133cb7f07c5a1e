import type { Viewport } from "#arcade/playfield/viewport.ts";
import { inset } from "#screen/area.ts";
import { drawBorder } from "#screen/box.ts";
import type { Canvas } from "#screen/canvas.ts";
import { drawLines, type Paragraph, wrapParagraphs } from "#screen/paragraphs.ts";
import { SIDES } from "../rules/board.ts";
import type { VisibleState } from "../rules/visible-state.ts";
import { drawArena, viewportOn } from "./arena.ts";
import { drawClock, drawPads, drawPlayerPanel, isHurried } from "./hud.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { adviceOf, type Banner, drawBanner, resultBanner, type SideNames } from "./messages.ts";
import { ALARM, GOLD, NIGHT, SIDE_INKS, TRIM } from "./palette.ts";
import type { Viewer } from "./viewer.ts";

/** What the rules do not know: who is playing, and what has happened outside the duel. */
export interface DuelContext {
  readonly names: SideNames;
  readonly shakes: boolean;
  /** Each takes the place of the one that the duel itself would show. */
  readonly banner?: Banner | null;
  readonly advice?: Paragraph | null;
}

/** Returns where things were put, for a click to find them. */
export function draw(
  canvas: Canvas,
  visible: VisibleState,
  viewer: Viewer,
  context: DuelContext,
): { layout: Layout; viewport: Viewport } {
  const { side, phase, standings } = visible;
  const { names, shakes } = context;
  const layout = layoutOf(canvas, visible.board.settings.grid);
  const shake =
    shakes && !canvas.mode.isLowBandwidth && viewer.shakeTicks > 0 ? [1, 0, -1, 0][(viewer.shakeTicks >> 1) % 4] : 0;
  const viewport = viewportOn(canvas, layout, visible, shake);
  canvas.clear(NIGHT);
  const frameInk = isHurried(visible) ? ALARM : phase === "playing" ? GOLD : TRIM;
  drawBorder(canvas, inset(layout.board, -1, -1), frameInk, NIGHT, "heavy");
  drawArena(viewport, visible, viewer);
  drawClock(canvas, layout.clock, visible);
  for (const each of SIDES) drawPlayerPanel(canvas, layout.cards[each], visible, each, names[each]);
  const advice = context.advice ?? adviceOf(visible, viewer, names, canvas.mode.hasPad);
  drawLines(canvas, layout.advice, wrapParagraphs([advice], layout.advice.columns));
  const isPlanning = side !== null && phase === "planning" && !standings[side].isReady;
  if (side !== null) drawPads(canvas, layout.pads, isPlanning ? SIDE_INKS[side] : null);
  const banner = context.banner ?? (phase === "over" ? resultBanner(visible, names) : null);
  if (banner) drawBanner(viewport, visible, banner);
  return { layout, viewport };
}

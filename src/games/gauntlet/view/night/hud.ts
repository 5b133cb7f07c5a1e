import type { GameState } from "#gauntlet/rules/state.ts";
import { splitColumns } from "#screen/area.ts";
import type { Area, Canvas } from "#screen/canvas.ts";
import { BOLD } from "#screen/canvas.ts";
import { BLACK } from "#screen/colour.ts";
import { drawRightAligned } from "#screen/text.ts";
import type { HudFacts, HudParts } from "../hud/parts.ts";
import { GOLD } from "../palette.ts";
import type { Viewer } from "../viewer.ts";
import { partnerOf } from "../viewer.ts";
import { drawBagRow } from "./bag-row.ts";
import { drawPick } from "./pick.ts";
import type { PickView } from "./pick-view.ts";
import { termsBadge } from "./terms.ts";

/** The All-Nighter's row under the map. Two on a keyboard have half each. */
export function drawBags(canvas: Canvas, row: Area, { state, player, viewer }: HudFacts, parts: HudParts): void {
  const partner = partnerOf(viewer, state);
  const facts: unknown[] = [player.night?.set, player.night?.hype, partner?.night?.set, partner?.night?.hype, player];
  for (const until of viewer.glows.values()) facts.push(until > state.tick);
  parts.bag.of(facts, () => {
    const bags = drawTermsBadge(canvas, row, state, partner ? 2 : 1);
    const [own, other] = splitColumns(bags, partner ? bags.columns >> 1 : bags.columns);
    drawBagRow(canvas, own, state, player, viewer.glows);
    if (partner) drawBagRow(canvas, other, state, partner, viewer.glows);
  });
}

const ROOMY_BAG_COLUMNS = 56;

/** At the row's end. Returns the rest of the row. */
function drawTermsBadge(canvas: Canvas, row: Area, { options }: GameState, bags: number): Area {
  const badge = termsBadge(options.night ?? {}, row.columns / bags >= ROOMY_BAG_COLUMNS);
  if (badge === "" || row.rows === 0) return row;
  drawRightAligned(canvas, row.left + row.columns, row.top, badge, BLACK, GOLD, BOLD);
  return splitColumns(row, row.columns - badge.length)[0];
}

/** A player's own buttons and a spectator's both have the last row, so no row is reserved for either. */
export function drawOpenChoice(canvas: Canvas, state: GameState, viewer: Viewer, view: PickView): void {
  const { index } = view.player;
  const isNamed = viewer.partner !== null || !viewer.hasOwnCards || index !== viewer.player;
  const who = viewer.names[index] || (state.players.length > 1 ? `PLAYER ${index + 1}` : "");
  drawPick(canvas, canvas, state, view, isNamed ? who : "");
}

import type { GameState, Player } from "#gauntlet/rules/state.ts";
import { splitColumns } from "#screen/area.ts";
import type { Canvas } from "#screen/canvas.ts";
import type { Layout } from "../layout.ts";
import type { Viewer } from "../viewer.ts";
import { partnerOf } from "../viewer.ts";
import { drawBagRow } from "./bag-row.ts";
import { drawPick, drawWaiting } from "./pick.ts";
import type { PickView } from "./pick-view.ts";
/** What the All-Nighter adds to the picture of play. Two on a keyboard have half the bag's row each. */
export function drawNightHud(
  canvas: Canvas,
  { bag, playfield }: Layout,
  state: GameState,
  viewer: Viewer,
  player: Player,
): void {
  const partner = partnerOf(viewer, state);
  const [own, other] = splitColumns(bag, partner ? bag.columns >> 1 : bag.columns);
  drawBagRow(canvas, own, state, player, viewer.glows);
  if (partner) drawBagRow(canvas, other, state, partner, viewer.glows);
  if (state.phase === "choosing") drawWaiting(canvas, playfield, state, viewer.names);
}

/** A player's own buttons and a spectator's both have the last row, so no row is reserved for either. */
export function drawOpenChoice(canvas: Canvas, state: GameState, viewer: Viewer, view: PickView): void {
  const { index } = view.player;
  const isNamed = viewer.partner !== null || !viewer.hasOwnCards || index !== viewer.player;
  const who = viewer.names[index] || (state.players.length > 1 ? `PLAYER ${index + 1}` : "");
  drawPick(canvas, canvas, state, view, isNamed ? who : "");
}

import type { Area, Canvas } from "#screen/canvas.ts";
import { applyColourBlind } from "#screen/colour-blind.ts";
import type { GameState, Player } from "../rules/state.ts";
import { drawLevelCard } from "./cards.ts";
import { drawWideHud } from "./hud/banner.ts";
import { drawFooter } from "./hud/footer.ts";
import { goalOf } from "./hud/goal.ts";
import { drawHeader } from "./hud/header.ts";
import { drawSidePanel } from "./hud/panel.ts";
import type { HudFacts, HudParts } from "./hud/parts.ts";
import type { HudStyle } from "./layout.ts";
import { drawBags, drawOpenChoice } from "./night/hud.ts";
import { drawWaiting } from "./night/pick.ts";
import { CABINET } from "./palette.ts";
import { drawPlayfield, updateGround } from "./playfield.ts";
import { COLOUR_BLIND_SWAPS } from "./screen-effects.ts";
import { Sight } from "./sight.ts";
import type { Underlay } from "./underlay.ts";
import { underlayOf } from "./underlay.ts";
import { type Viewer, watchedPlayer } from "./viewer.ts";
import { windowsOf } from "./windows.ts";

type Hud = (canvas: Canvas, area: Area, facts: HudFacts, parts: HudParts) => void;

const HUDS: Readonly<Partial<Record<HudStyle, Hud>>> = {
  banner: drawWideHud,
  panel: drawSidePanel,
  header: drawHeader,
};

/** Paints every cell of the canvas, whatever its size, and changes nothing in the game or the viewer. */
export function draw(state: GameState, viewer: Viewer, canvas: Canvas): void {
  const player = watchedPlayer(viewer, state);
  if (!player || viewer.pick) canvas.clear(CABINET);
  if (!player) return;
  if (viewer.pick) drawOpenChoice(canvas, state, viewer, viewer.pick);
  else drawPlay(canvas, state, viewer, player);
  if (viewer.colourBlind) applyColourBlind(canvas, COLOUR_BLIND_SWAPS);
}

function drawPlay(canvas: Canvas, state: GameState, viewer: Viewer, player: Player): void {
  const underlay = underlayOf(viewer, canvas);
  const { layout } = underlay;
  const windows = windowsOf(canvas, layout, state, viewer, player);
  const sight = new Sight(state);
  underlay.sightings.update(windows, state, sight);
  const inView = underlay.sightings.things;
  updateGround(underlay, windows, state, viewer, sight);
  updateHud(underlay, { state, player, viewer, goal: goalOf(state, player, sight, underlay.route), inView });

  canvas.copyFrom(underlay.canvas);
  drawPlayfield(windows, layout, state, viewer, sight);
  drawLevelCard(canvas, layout.playfield, state, viewer, player);
  if (state.phase === "choosing") drawWaiting(canvas, layout.playfield, state, viewer.names);
}

function updateHud({ canvas, layout, hud }: Underlay, facts: HudFacts): void {
  HUDS[layout.hudStyle]?.(canvas, layout.hud, facts, hud);
  drawFooter(canvas, layout.footer, facts, hud, layout.isGuideInFooter);
  if (facts.state.night) drawBags(canvas, layout.bag, facts, hud);
}

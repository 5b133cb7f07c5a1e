import type { Point } from "#engine/grid.ts";
import type { Area, Canvas } from "#screen/canvas.ts";
import { type Colour, WHITE } from "#screen/colour.ts";
import { BOSS, ENEMIES, FIELD, JET, WELL } from "../content/numbers.ts";
import { strideOf } from "../rules/paths.ts";
import type { Enemy, GameState } from "../rules/state.ts";
import { isOver } from "../rules/state.ts";
import { bodyOf, drawCreature, drawGlow, HEATS } from "./creatures.ts";
import { drawFlame, FLICKER_TICKS } from "./flame.ts";
import type { Pixels } from "./frame-buffers.ts";
import { drawJet, drawKeeper } from "./keeper.ts";
import { noiseAt } from "./noise.ts";
import { FOAM, WATER } from "./palette.ts";
import { drawParticles } from "./particles.ts";
import { FLARE_TICKS, type Viewer } from "./viewer.ts";
import { drawWell } from "./well.ts";

const SLOWEST_FLICKER_TICKS = 7;
const RAIN: Colour = 0x3c6c9c;
const FLICKERING_IN_A_CROWD = 6;
/** Nothing foretells where a streak will be, so each costs some five bytes a step. */
const METERED_RAIN = { fewest: 24, most: 64, stepTicks: 4 } as const;

/** Creatures go over steam and spray, so that nothing hides them. */
export function drawField(canvas: Canvas, area: Area, state: GameState, viewer: Viewer): void {
  const { decoration } = canvas;
  const pixels = viewer.buffers.begin(area, canvas.mode, state.levelIndex, viewer.rain);
  if (state.enemies.some(({ type }) => type === "inferno_boss")) drawBurstLine(pixels);
  drawWell(pixels, state.well, viewer.scorch, state.tick);
  for (const enemy of state.enemies) drawGlow(pixels, enemy, decoration);
  const flares = viewer.hasFlashes && !canvas.mode.isLowBandwidth ? viewer.flares : [];
  const flareSteps = pixels.isMetered ? 1 : 3;
  const flareScale = pixels.scale * decoration;
  for (const { x, y, colour, radius, ageTicks } of flares) {
    const life = Math.ceil((1 - (ageTicks * 2.5) / FLARE_TICKS) * flareSteps) / flareSteps;
    if (life > 0) pixels.glow(x * pixels.scaleX, y * pixels.scaleY, radius * flareScale, colour, 0.55 * life);
  }
  if (pixels.isMetered) drawMeteredRain(pixels, viewer.rain, state.tick, decoration);
  else drawRain(pixels, viewer.rain, state.tick);
  if (viewer.lineY !== null && !isOver(state)) drawAimingLine(pixels, viewer.lineY);
  drawParticles(pixels, viewer.particles, decoration);
  drawKeeper(pixels, state);
  drawJet(pixels, state, decoration);
  // Those that came last are the first to stop flickering.
  const flickering = decoration === 1 ? state.enemies.length : decoration * FLICKERING_IN_A_CROWD;
  for (const [place, enemy] of state.enemies.entries())
    drawCreature(pixels, enemy, place < flickering ? flickerTickOf(pixels, enemy, state) : 0);
  const locked = state.enemies.find(({ id }) => id === viewer.lockedId);
  if (state.phase === "game-over") drawRuin(pixels, viewer.ticksSinceEnd, state.tick);
  else if (locked) drawBrackets(pixels, locked);
  else if (state.phase !== "won") drawSight(pixels, state.aim);
  pixels.showOn(canvas, area);
}

/** Metered, a creature takes a new shape as it reaches a new pixel, and in between only if it is slow. */
function flickerTickOf(pixels: Pixels, enemy: Enemy, { tick, difficulty }: GameState): number {
  if (!pixels.isMetered) return tick;
  const shapesAPixel = Math.ceil(1 / (strideOf(enemy, difficulty) * pixels.scaleX * SLOWEST_FLICKER_TICKS));
  return FLICKER_TICKS * Math.floor((pixels.width + 0.5 - enemy.x * pixels.scaleX) * shapesAPixel);
}

export function drawBurstLine(pixels: Pixels): void {
  const dash = Math.max(2, pixels.height >> 4);
  for (let y = 0; y < pixels.height; y++) {
    if (y % (2 * dash) < dash) pixels.blend(BOSS.burstX * pixels.scaleX, y, ENEMIES.inferno_boss.colour, 0.42, ":");
  }
}

function drawAimingLine(pixels: Pixels, y: number): void {
  for (let x = pixels.width - 1; x > JET.nozzleX * pixels.scaleX; x -= 2) {
    pixels.blend(x, y * pixels.scaleY, FOAM, 0.5, "-");
  }
}

function drawRain(pixels: Pixels, amount: number, tick: number): void {
  const { width, height } = pixels;
  const length = Math.max(3, Math.round(height / 14));
  for (let streak = 0; streak < width * amount * 1.2; streak++) {
    const pace = 0.014 + 0.012 * noiseAt(streak, 1);
    const fallen = noiseAt(streak, 2) + (tick & ~1) * pace;
    const y = (fallen % 1) * (height + length);
    const x = noiseAt(streak, Math.floor(fallen)) * (width + height / 3) - y / 3;
    for (let up = 0; up < length; up++)
      pixels.blend(x + up / 3, y - up, up ? WATER : FOAM, (pace * 26 * (length - up)) / length, "/");
  }
}

/** Fewer streaks, all of one shape and solid, so that each is the same few cells wherever it falls. */
function drawMeteredRain(pixels: Pixels, amount: number, tick: number, decoration: number): void {
  const { width, height } = pixels;
  const { fewest, most, stepTicks } = METERED_RAIN;
  const length = 2 * Math.max(2, Math.round(height / 24));
  for (let streak = 0; streak < Math.min(width, fewest + (most - fewest) * decoration) * amount; streak++) {
    const fallen = noiseAt(streak, 2) + (tick - (tick % stepTicks)) * (0.012 + 0.008 * noiseAt(streak, 1));
    const y = ((fallen % 1) * (height + length)) | 1;
    const x = noiseAt(streak, Math.floor(fallen)) * width;
    for (let up = 0; up < length; up++) pixels.paint(x, y - up, up ? RAIN : WATER, "|");
  }
}

function drawSight(pixels: Pixels, aim: Point): void {
  const x = Math.min(pixels.width - 1, aim.x * pixels.scaleX);
  const y = Math.min(pixels.height - 1, aim.y * pixels.scaleY);
  const arm = Math.max(1, Math.round(pixels.scale * 15));
  for (let out = arm + 1; out <= 2 * arm; out++) {
    for (const side of [-out, out]) {
      pixels.paint(x, y + side, WHITE, "|");
      pixels.paint(x + side, y, WHITE, "-");
    }
  }
  pixels.paint(x, y, WHITE, "+");
}

/** Four corners around a creature. */
export function drawBrackets(pixels: Pixels, enemy: Enemy): void {
  const { x, y, radius } = bodyOf(pixels, enemy);
  const reach = Math.round(radius + 1.5);
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      for (let along = 0; along < Math.max(2, reach / 2.5); along++) {
        pixels.paint(x + across * (reach - along), y + down * reach, WHITE, "-");
        pixels.paint(x + across * reach, y + down * (reach - along), WHITE, across < 0 ? "[" : "]");
      }
    }
  }
}

/** Fire takes the dry well. */
function drawRuin(pixels: Pixels, ticks: number, tick: number): void {
  const radius = Math.min(1, ticks / 60) * WELL.wallX * pixels.scaleX * 0.55;
  for (let seed = 0; seed < 5 && radius > 0; seed++) {
    const place = {
      x: (0.3 + 0.4 * (seed % 2)) * WELL.wallX * pixels.scaleX,
      y: (0.3 + seed * 0.17) * FIELD.height * pixels.scaleY,
    };
    pixels.glow(place.x, place.y, radius * 3, ENEMIES.ember_scout.colour, 0.3);
    drawFlame(pixels, { ...place, radius, heat: HEATS.ember_scout, tailX: 0.2, tailY: -2.8, seed }, tick);
  }
}

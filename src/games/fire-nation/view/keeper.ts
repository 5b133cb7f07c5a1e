import { distance, type Point } from "#engine/grid.ts";
import { type Colour, mix, shade, WHITE } from "#screen/colour.ts";
import { JET, TANK } from "../content/numbers.ts";
import type { Drop, GameState } from "../rules/state.ts";
import { NOZZLE } from "../rules/water.ts";
import type { Pixels } from "./frame-buffers.ts";
import { noiseAt } from "./noise.ts";
import { DEEP_WATER, FOAM, GOLD, TIMBER, WATER } from "./palette.ts";
import { shaftOf } from "./well.ts";

/** Hat, face, eye, coat, belt and boots, and tank. */
const KEEPER = {
  tiny: [".hh", "tf.", "tc.", ".c."],
  small: ["..hhh.", "tthf..", "ttccc.", "ttcc..", "..c.c."],
  large: [
    ".....hh.....",
    "....hhhh....",
    "..hhhhhhhh..",
    ".tt.ffef....",
    "tttt.fff....",
    "ttttcccc....",
    "ttttcccccff.",
    "ttttcccc....",
    ".tt.bbbb....",
    "....cccc....",
    "...cc..cc...",
    "...bb..bbb..",
  ],
} as const;
const KEEPER_COLOURS: Readonly<Record<string, Colour>> = {
  h: GOLD,
  f: 0xf4c8a0,
  e: 0x201018,
  c: 0xeef0f8,
  b: 0x3a58b0,
};

/** The keeper stands on a ledge of the well, with a glass tank on their back and the nozzle turned to the sight. */
export function drawKeeper(pixels: Pixels, { aim, tank, action, tick }: GameState): void {
  const { width: wallX } = shaftOf(pixels);
  const art = pixels.scaleX > 0.105 ? KEEPER.large : pixels.scaleX > 0.052 ? KEEPER.small : KEEPER.tiny;
  const [nozzleX, nozzleY] = [NOZZLE.x * pixels.scaleX, NOZZLE.y * pixels.scaleY];
  const [left, top] = [Math.max(wallX, Math.round(nozzleX) - art[0].length), Math.floor(nozzleY) - (art.length >> 1)];
  const tankRows = art.flatMap((line, y) => (line.includes("t") ? [y] : []));
  const filledFrom = (tankRows[0] ?? 0) + tankRows.length * (1 - tank / TANK.capacity);
  for (const [y, line] of art.entries()) {
    for (const [x, part] of [...line].entries()) {
      const colour = part === "t" ? (y + 1 > filledFrom ? WATER : 0x485068) : KEEPER_COLOURS[part];
      if (colour !== undefined)
        pixels.paint(left + x, top + y, colour, part === "t" ? "[" : y < art.length / 3 ? "o" : "K");
    }
  }
  const ledge = left + art[0].length - wallX;
  pixels.fill(wallX, top + art.length, ledge, 1, TIMBER, "=");
  for (let out = 0; out < ledge / 2; out++)
    pixels.paint(wallX + out, top + art.length + ledge / 2 - out, shade(TIMBER, 0.7), "/");
  const slant = (aim.y - NOZZLE.y) / Math.max(1, distance(NOZZLE, aim));
  for (let out = -1; out < art.length / 6; out++) pixels.paint(nozzleX + out, nozzleY + out * slant, 0xd8a848, "=");
  if (action === "vacuum") drawHose(pixels, wallX >> 1, left, Math.floor(nozzleY), tick);
}

/** Gulps of water climb from the bottom of the well to the tank. */
function drawHose(pixels: Pixels, pipeX: number, tankX: number, tankY: number, tick: number): void {
  const colourAt = (along: number): Colour => ((along + (tick >> 1)) % 4 < 2 ? WHITE : 0x0c2c70);
  for (let y = tankY; y < pixels.height * 0.96; y++) pixels.paint(pipeX, y, colourAt(y - tankY), "^");
  for (let x = pipeX; x < tankX; x++) pixels.paint(x, tankY, colourAt(tankX - x), ">");
}

/** With less decoration than this the stream has no shading or glints, and frays by whole drops. */
const PLAIN_JET_DECORATION = 0.5;

/** Joins the drops into a stream: first its blue body, then the white core over it. */
export function drawJet(pixels: Pixels, { drops, tick }: GameState, decoration: number): void {
  for (const pass of [drawBody, drawCore]) {
    for (const [index, drop] of drops.entries()) {
      const next = drops[index + 1];
      const behind = { x: drop.x - drop.speedX * 0.7, y: drop.y - drop.speedY * 0.7 };
      const from = drop.thrownAt === tick ? NOZZLE : next?.thrownAt === drop.thrownAt + 1 ? next : behind;
      // The drop before it may have just struck, and the stream must be seen to reach what it hits.
      const isFirst = drops[index - 1]?.thrownAt !== drop.thrownAt - 1;
      const to = isFirst ? { x: drop.x + drop.speedX * 0.8, y: drop.y + drop.speedY * 0.8 } : drop;
      const age = tick - drop.thrownAt;
      trace(pixels, from, to, (x, y) => pass(pixels, x, y, drop, age, decoration));
    }
  }
}

function trace({ scaleX, scaleY }: Pixels, from: Point, to: Point, visit: (x: number, y: number) => void): void {
  const [across, down] = [(to.x - from.x) * scaleX, (to.y - from.y) * scaleY];
  const steps = Math.max(1, Math.ceil(Math.max(Math.abs(across), Math.abs(down))));
  for (let step = 1; step <= steps; step++) {
    visit(from.x * scaleX + (across * step) / steps, from.y * scaleY + (down * step) / steps);
  }
}

/** The stream widens as it flies, and frays past the sight. */
function drawBody(pixels: Pixels, x: number, y: number, drop: Drop, age: number, decoration: number): void {
  const reach = JET.radius * pixels.scale * Math.min(1.15, 0.5 + age / 14);
  const isFraying = drop.ticksLeft < JET.ticksPastSight;
  const isPlain = decoration < PLAIN_JET_DECORATION;
  for (let row = Math.floor(y - reach - 1); row <= y + reach + 1; row++) {
    const cover = reach + 0.6 - Math.abs(row + 0.5 - y);
    const grain = isPlain ? noiseAt(0, drop.thrownAt) : noiseAt(x | 0, row + drop.thrownAt);
    if (cover <= 0 || (isFraying && grain < 0.55)) continue;
    if (cover >= 0.6) pixels.paint(x, row, cover > 1.2 || isPlain ? WATER : mix(WATER, DEEP_WATER, 0.35), "~");
    else if (decoration === 1) pixels.blend(x, row, DEEP_WATER, cover > 0.3 ? 0.38 : 0.2, "~");
  }
}

function drawCore(pixels: Pixels, x: number, y: number, drop: Drop, _age: number, decoration: number): void {
  if (drop.ticksLeft < JET.ticksPastSight) return;
  const isGlint = decoration >= PLAIN_JET_DECORATION && noiseAt(drop.thrownAt, 0) > 0.6;
  pixels.paint(x, y, isGlint ? FOAM : mix(WATER, FOAM, 0.3), isGlint ? "=" : "~");
}

import type { Point } from "#engine/grid.ts";
import { type Colour, mix, WHITE } from "#screen/colour.ts";
import { BOSS, ENEMIES, type EnemyId } from "../content/numbers.ts";
import { chargeOf, pathY, sine } from "../rules/paths.ts";
import type { Enemy } from "../rules/state.ts";
import { drawFlame, type Flame, flickerOf, type Heat } from "./flame.ts";
import type { Pixels } from "./frame-buffers.ts";
import { smoothNoise } from "./noise.ts";

const { ember_scout, flare_serpent, basalt_guardian, swift_cinder, inferno_boss } = ENEMIES;

export const HEATS: Readonly<Record<EnemyId, Heat>> = {
  ember_scout: { colours: [0xc8321e, ember_scout.colour, ember_scout.colour, 0xff9048, 0xffc060], letters: "*****" },
  flare_serpent: { colours: [0xe0861c, flare_serpent.colour, flare_serpent.colour, 0xffe890], letters: "sSSS" },
  basalt_guardian: { colours: [0xa01438, basalt_guardian.colour, 0xff8a78], letters: "^^^" },
  swift_cinder: { colours: [swift_cinder.colour, swift_cinder.colour, 0xffb0a0, WHITE, WHITE], letters: "--=<<" },
  inferno_boss: { colours: [0x2838c8, 0x3470f0, inferno_boss.colour, inferno_boss.colour, 0x9cd8ff], letters: "%%@@@" },
};

const CHARGED: Heat = { colours: [inferno_boss.colour, 0x9cd8ff, 0xd8f0ff, WHITE], letters: "%&&&" };
const EYE: Colour = 0x1c0408;
const BASALT: readonly Colour[] = [0x4a3c48, 0x62525e, 0x80707c];
/** Any smaller, and a creature has no room for a face. */
const LEAST_RADIUS = 2;
const SERPENT = { coils: 8, coilUnits: 23 } as const;

/** The creature's own flame: its place and size in pixels. */
type Body = Omit<Flame, "tailX" | "tailY"> & { readonly charge: number };
type DrawBody = (pixels: Pixels, body: Body, tick: number, enemy: Enemy) => void;

const BODIES: Readonly<Record<EnemyId, DrawBody>> = {
  ember_scout(pixels, body, tick): void {
    drawFlame(pixels, { ...body, tailX: 1.5, tailY: -1.5 }, tick);
    drawEyes(pixels, body, EYE, "o");
  },
  flare_serpent(pixels, body, tick, enemy): void {
    for (let coil = SERPENT.coils; coil > 0; coil--) {
      // Metered, the coils step when the head does.
      const x = (pixels.isMetered ? body.x / pixels.scaleX : enemy.x) + coil * SERPENT.coilUnits;
      const radius = Math.max(0.9, body.radius * (0.72 - coil * 0.055));
      const place = { x: x * pixels.scaleX, y: pathY(enemy, x) * pixels.scaleY };
      drawFlame(pixels, { ...body, ...place, radius, tailX: 1.2, tailY: -1.3, seed: body.seed + coil }, tick);
    }
    drawFlame(pixels, { ...body, tailX: 1.5, tailY: -0.7 }, tick);
    const size = Math.max(1, Math.round(body.radius * 0.3));
    pixels.fill(body.x - size, body.y - size, size, size, EYE, "e");
    const tongue = flickerOf(tick) % 8 < 4 ? size * 2 : size;
    pixels.fill(body.x - body.radius - tongue + 1, body.y + size - 1, tongue, 1, 0xff3030, "-");
  },
  basalt_guardian(pixels, body, tick): void {
    const { x, y, radius } = body;
    drawFlame(pixels, { ...body, y: y - radius * 0.6, radius: radius * 0.85, tailX: 0.7, tailY: -1.9 }, tick);
    drawBoulder(pixels, body, tick);
    drawEyes(pixels, { ...body, x: x + radius * 0.1 }, 0xffe86a, "O");
  },
  swift_cinder(pixels, body, tick): void {
    drawFlame(pixels, { ...body, radius: Math.max(1.5, body.radius * 0.75), tailX: 6, tailY: 0 }, tick);
  },
  inferno_boss(pixels, body, tick): void {
    const { charge } = body;
    // It throbs faster and faster, and burns white for more of each throb.
    const throb = sine(charge * charge * 9);
    const radius = body.radius * (1 + charge * (0.14 + 0.08 * throb));
    const heat = charge > 0 && throb > 1 - 1.9 * charge ? CHARGED : body.heat;
    for (const side of [-1, 1]) {
      const horn = { x: body.x + side * radius * 0.68, y: body.y - radius * 0.6, radius: radius * 0.34 };
      drawFlame(pixels, { ...body, ...horn, heat, tailX: side * 1.4, tailY: -3.2, seed: body.seed + side }, tick);
    }
    drawFlame(pixels, { ...body, radius, heat, tailX: 1, tailY: -1.3 }, tick);
    drawScowl(pixels, body);
    if (charge > 0) drawGatheringScouts(pixels, body, charge, tick);
  },
};

/** How far behind its middle a creature ends, and its trail begins. */
export function lengthOf(type: EnemyId): number {
  return type === "flare_serpent" ? SERPENT.coils * SERPENT.coilUnits : ENEMIES[type].radius * 1.2;
}

export function bodyOf(pixels: Pixels, enemy: Enemy): Body {
  const { id, type, x, y } = enemy;
  const radius = Math.max(LEAST_RADIUS, ENEMIES[type].radius * pixels.scale * 1.1);
  return {
    x: pixels.snapped(x * pixels.scaleX),
    y: pixels.snapped(y * pixels.scaleY),
    radius,
    heat: HEATS[type],
    seed: id,
    charge: chargeOf(enemy),
  };
}

export function drawGlow(pixels: Pixels, enemy: Enemy, decoration = 1): void {
  const { x, y, radius, charge } = bodyOf(pixels, enemy);
  pixels.glow(x, y, radius * (1 + 1.5 * decoration + charge), ENEMIES[enemy.type].colour, 0.42 + 0.3 * charge);
}

export function drawCreature(pixels: Pixels, enemy: Enemy, tick: number): void {
  const body = bodyOf(pixels, enemy);
  const { hp, colour } = ENEMIES[enemy.type];
  BODIES[enemy.type](pixels, body, tick, enemy);
  if (enemy.hp === hp) return;
  const width = Math.round(body.radius * 2);
  const [left, top] = [body.x - body.radius, Math.min(pixels.height - 1, body.y + body.radius + 1.5)];
  pixels.fill(left, top, width, 1, 0x302838, " ");
  pixels.fill(left, top, Math.ceil((width * enemy.hp) / hp), 1, mix(colour, WHITE, 0.4), "_");
}

/** A creature at rest, as large as the pixels allow. */
export function drawCreatureIcon(pixels: Pixels, enemy: Enemy): void {
  const largest = Math.min(pixels.width * 0.34, pixels.height * 0.42);
  const radius = Math.max(LEAST_RADIUS, largest * Math.min(1, ENEMIES[enemy.type].radius / 52));
  BODIES[enemy.type](pixels, { ...bodyOf(pixels, enemy), radius, charge: 0 }, 0, enemy);
}

function drawEyes(pixels: Pixels, { x, y, radius }: Body, colour: Colour, letter: string): void {
  const width = Math.max(1, Math.floor(radius * 0.28));
  const height = Math.max(1, Math.round(radius * 0.34));
  const gap = Math.max(1, Math.round(radius * 0.42));
  const left = Math.round(x - radius * 0.12 - gap / 2 - width);
  for (const offset of [0, width + gap]) pixels.fill(left + offset, y - height / 2, width, height, colour, letter);
}

/** A square block, lit from above, edged and veined with lava. */
function drawBoulder(pixels: Pixels, { x, y, radius, seed }: Body, tick: number): void {
  const size = Math.round(radius * 1.85);
  const [left, top] = [Math.round(x - size / 2), Math.round(y - size / 2)];
  const lava = mix(basalt_guardian.colour, 0xffa070, flickerOf(tick) % 10 < 5 ? 0 : 0.35);
  for (let down = 0; down < size; down++) {
    for (let across = 0; across < size; across++) {
      const edges = Number(across === 0 || across === size - 1) + Number(down === 0 || down === size - 1);
      const isVein =
        down > size * 0.6 && Math.abs(smoothNoise((across / size) * 3 + seed, (down / size) * 2) - 0.5) < 0.07;
      const rock = BASALT[Math.floor((1 - (down + 1) / size) * BASALT.length)] ?? EYE;
      if (edges === 1) pixels.paint(left + across, top + down, basalt_guardian.colour, "#");
      else if (edges === 0) pixels.paint(left + across, top + down, isVein ? lava : rock, "#");
    }
  }
}

function drawScowl(pixels: Pixels, { x, y, radius }: Body): void {
  const [middle, brow] = [Math.round(x - radius * 0.12), Math.round(y - radius * 0.3)];
  const width = Math.max(2, Math.round(radius * 0.42));
  const gap = Math.max(1, Math.round(radius * 0.14));
  for (let out = 0; out < width; out++) {
    const height = 1 + Math.floor(out * 0.7 + 0.3);
    for (const column of [middle - gap - out, middle + gap + out]) {
      pixels.fill(column, brow + gap + 1 - height, 1, height, 0x0a1040, "V");
    }
  }
  for (let across = -width; across <= width; across++) {
    const fang = Math.floor((across + width) / gap) % 2;
    pixels.fill(middle + across, y + radius * 0.35 + fang * (gap - 1), 1, gap + (gap === 1 ? fang : 0), 0x0a1040, "w");
  }
}

/** The five that it will burst into wheel about it, closing in. */
function drawGatheringScouts(pixels: Pixels, body: Body, charge: number, tick: number): void {
  const orbit = body.radius * (2.1 - charge);
  for (let scout = 0; scout < BOSS.fanSlopes.length; scout++) {
    const turns = scout / BOSS.fanSlopes.length + charge * charge * 2.5;
    const place = { x: body.x + orbit * sine(turns + 0.25), y: body.y + orbit * sine(turns) };
    const radius = Math.max(0.9, body.radius * (0.1 + 0.15 * charge));
    drawFlame(pixels, { ...place, radius, heat: HEATS.ember_scout, tailX: 0.6, tailY: -1.8, seed: scout }, tick);
  }
}

/** A creature to draw at a point, which is in no game. */
export function standIn(type: EnemyId, { x, y }: Point): Enemy {
  return { id: 0, type, x, y, laneY: y, slope: 0, hp: ENEMIES[type].hp, ageTicks: 0 };
}

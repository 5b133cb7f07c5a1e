import type { Point } from "#engine/grid.ts";
import { addParticle, advanceParticles, createParticles, type Particle, type Particles } from "#engine/particles.ts";
import { type Random, randomFraction, seedRandom } from "#engine/random.ts";
import type { Colour } from "#screen/colour.ts";
import { ENEMIES, ENEMY_IDS, type EnemyId, TRAIL } from "../content/numbers.ts";
import { sine } from "../rules/paths.ts";
import type { Pixels } from "./frame-buffers.ts";
import { noiseAt } from "./noise.ts";
import { FOAM, GOLD, WATER } from "./palette.ts";

/** Something small that fades: an ember, a droplet, a puff of steam. Lengths are in the field's units. */
export interface FieldParticle {
  readonly colour: Colour;
  readonly letter: string;
  readonly opacity: number;
  readonly lifeTicks: number;
  readonly gravity: number;
  readonly radius: number;
  readonly endRadius: number;
}

const speck = { letter: ".", opacity: 1, radius: 0, endRadius: 0 };
export const DROPLET: FieldParticle = { ...speck, colour: WATER, lifeTicks: 22, gravity: 0.5 };
export const SPUME: FieldParticle = { ...speck, colour: FOAM, lifeTicks: 16, gravity: 0.5, letter: "'" };
export const SPARK: FieldParticle = { ...speck, colour: GOLD, lifeTicks: 34, gravity: 0.22, letter: "+" };
export const STEAM: FieldParticle = {
  colour: 0xd8dce8,
  letter: ":",
  opacity: 0.65,
  lifeTicks: 50,
  gravity: -0.07,
  radius: 12,
  endRadius: 40,
};

export const EMBERS = Object.fromEntries(
  ENEMY_IDS.map((id): [EnemyId, FieldParticle] => {
    const { colour, radius } = ENEMIES[id];
    return [id, { ...speck, colour, opacity: 1, lifeTicks: TRAIL.lifeTicks, gravity: -0.008, radius: 6 + radius / 9 }];
  }),
) as Readonly<Record<EnemyId, FieldParticle>>;

export interface FieldParticles {
  readonly particles: Particles<FieldParticle>;
  readonly random: Random;
}

/** Opacity goes by steps, so that a fading particle is seldom sent again. */
const FADE_STEPS = 6;
const METERED_FADE_STEPS = { drifting: 3, falling: 1 } as const;

export function createFieldParticles(): FieldParticles {
  return { particles: createParticles(700), random: seedRandom("motes") };
}

/** Throws particles from a point in all directions, at up to `speed` units a tick. */
export function throwParticles(
  { particles, random }: FieldParticles,
  kind: FieldParticle,
  from: Point,
  count: number,
  speed: number,
): void {
  for (let left = count; left > 0; left--) {
    const particle = addParticle(particles, kind, Math.round(kind.lifeTicks * (0.7 + 0.3 * randomFraction(random))));
    if (!particle) return;
    const turns = randomFraction(random);
    const pace = speed * (0.3 + 0.7 * randomFraction(random));
    particle.x = from.x;
    particle.y = from.y;
    particle.speedX = pace * sine(turns + 0.25);
    particle.speedY = pace * sine(turns);
  }
}

export function advanceFieldParticles({ particles }: FieldParticles): void {
  for (const particle of particles.all.slice(0, particles.count)) accelerate(particle);
  advanceParticles(particles);
}

function accelerate(particle: Particle<FieldParticle>): void {
  particle.speedX *= 0.96;
  particle.speedY = particle.speedY * 0.97 + particle.look.gravity;
}

export function drawParticles(pixels: Pixels, { particles }: FieldParticles, decoration: number): void {
  const { isMetered } = pixels;
  for (const particle of particles.all.slice(0, particles.count)) {
    const { look, ageTicks, lifeTicks } = particle;
    // A life's length is random, so it also serves to choose which are left out.
    if (noiseAt(lifeTicks, 0) >= decoration) continue;
    const drifts = look.gravity < 0;
    const steps = isMetered ? METERED_FADE_STEPS[drifts ? "drifting" : "falling"] : FADE_STEPS;
    const life = Math.ceil((1 - ageTicks / lifeTicks) * steps) / steps;
    const radius = (look.endRadius + (look.radius - look.endRadius) * life) * pixels.scale;
    // Metered, what only drifts stands still between two steps, at the place where it will be at the second.
    const ticksAhead = isMetered && drifts ? lifeTicks * (1 - life + 1 / steps) - ageTicks : 0;
    const { x, y } = ticksAhead > 0 ? placeAfter(particle, ticksAhead) : particle;
    const reach = isMetered && look.endRadius === 0 ? 0 : Math.floor(radius);
    const [column, row] = [Math.floor(x * pixels.scaleX), Math.floor(y * pixels.scaleY)];
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const share = 1 - (across * across + down * down) / (radius * radius + 1);
        const density = isMetered ? Math.round(share) : share;
        if (density > 0)
          pixels.blend(column + across, row + down, look.colour, look.opacity * life * density, look.letter);
      }
    }
  }
}

function placeAfter(particle: Particle<FieldParticle>, ticks: number): Point {
  const ahead = { ...particle };
  for (let left = ticks; left > 0; left--) {
    accelerate(ahead);
    ahead.x += ahead.speedX;
    ahead.y += ahead.speedY;
  }
  return ahead;
}

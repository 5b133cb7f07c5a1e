import { DIRECTIONS, STEPS, type Vector } from "#engine/direction.ts";
import { addParticle, type Particles } from "#engine/particles.ts";
import { type Random, randomBelow } from "#engine/random.ts";
import { seconds } from "#engine/tick.ts";
import type { Art } from "#screen/art.ts";
import type { Colour } from "#screen/colour.ts";
import { drawArtAt, type Viewport } from "./viewport.ts";

/** Each particle goes through its list of looks as it ages. */
export type Sparks = Particles<readonly Art[]>;

/** A burst is particles thrown out evenly from a place, and a shout is a word that rises from one. */
export type Spark = { readonly looks: readonly Art[]; readonly ticks: number } & (
  | { readonly shape: "burst"; readonly count: number; readonly tiles: number }
  | { readonly shape: "shout" }
);

/** Far enough that the particles of a burst start in different cells. */
const BURST_START_TILES = 0.55;

export function burst(glyphs: string, ink: Colour, count: number, tiles: number, duration: number): Spark {
  const looks = Array.from(glyphs, (glyph) => ({ glyphs: glyph, ink }));
  return { shape: "burst", looks, count, tiles, ticks: seconds(duration) };
}

export function shout(word: string, ink: Colour, duration = 0.8): Spark {
  return { shape: "shout", looks: [{ glyphs: word, ink }], ticks: seconds(duration) };
}

export function addSpark(sparks: Sparks, random: Random, spark: Spark, from: Vector): void {
  const { looks, ticks } = spark;
  const launch = (x: number, y: number, speedX: number, speedY: number): void => {
    const particle = addParticle(sparks, looks, ticks);
    if (!particle) return;
    particle.x = from.x + x;
    particle.y = from.y + y;
    particle.speedX = speedX;
    particle.speedY = speedY;
  };
  if (spark.shape === "shout") {
    launch(0, -1, 0, -1.5 / ticks);
    return;
  }
  const { count, tiles } = spark;
  const turn = randomBelow(random, DIRECTIONS.length);
  const start = Math.min(tiles, BURST_START_TILES);
  for (let index = 0; index < count; index++) {
    const way = STEPS[DIRECTIONS[(turn + Math.round((index * DIRECTIONS.length) / count)) % DIRECTIONS.length] ?? "n"];
    const speed = tiles / ticks / Math.sqrt(way.x * way.x + way.y * way.y);
    launch(way.x * start, way.y * start, way.x * speed, way.y * speed);
  }
}

export function drawSparks(viewport: Viewport, sparks: Sparks): void {
  for (let index = 0; index < sparks.count; index++) {
    const spark = sparks.all[index];
    const art = spark?.look[Math.floor((spark.ageTicks / spark.lifeTicks) * spark.look.length)];
    if (spark && art) drawArtAt(viewport, art, spark.x, spark.y);
  }
}

import { addSpark, burst, type Spark, type Sparks, shout } from "#arcade/playfield/sparks.ts";
import type { Viewport } from "#arcade/playfield/viewport.ts";
import { addParticle, type Particles } from "#engine/particles.ts";
import type { Random } from "#engine/random.ts";
import { WHITE } from "#screen/colour.ts";
import { FINDS } from "../content/finds.ts";
import { ATTACKS, BOSS_PRIZE } from "../content/night/bosses.ts";
import { HIT_FLASH_TICKS, TREASURE_EXIT_SCORE } from "../content/numbers.ts";
import { PICKUPS } from "../content/pickups.ts";
import type { EventKind, GauntletEvent } from "../rules/events.ts";
import { ENEMY_ART } from "./art/enemies.ts";
import { drawFigure, type Figure, hueOf } from "./art/figure.ts";
import { INKS } from "./art/inks.ts";
import { PICKUP_ART } from "./art/pickups.ts";
import { nightSparkOf } from "./night/sparks.ts";
import { BIN_VIOLET, BOOTH_GREEN, DANGER, GOLD, NEON_BLUE, NEON_PINK, QUIET_TEXT, TEXT, WARNING } from "./palette.ts";

const PUFFS = new Map(Object.entries(ENEMY_ART).map(([id, { hue }]) => [id, burst("*+.", hue, 3, 0.9, 0.3)]));
const PICKUP_INKS = new Map(Object.entries(PICKUP_ART).map(([id, shown]) => [id, hueOf(shown)]));
const GAINS = new Map(
  Object.entries(PICKUPS).map(([id, { name, vibe, score }]) => [
    id,
    shout(`+${vibe ?? score ?? name.toLowerCase()}`, PICKUP_INKS.get(id) ?? TEXT),
  ]),
);
const DUG_UP = new Map(
  FINDS.map(({ id, name, vibe, score }) => {
    const words = vibe ? `${name} +${vibe} vibe` : score ? `${name} +${score}` : `${name}!`;
    return [id, shout(words.toUpperCase(), vibe ? NEON_PINK : score ? GOLD : DANGER)];
  }),
);

const CALLS = new Map(
  Object.entries(ATTACKS).flatMap(([id, { call }]) => (call ? [[id, shout(call, WHITE, 1.3)] as const] : [])),
);

/** An event's effect, or its effects by the event's subject. */
const EFFECTS: Readonly<Partial<Record<EventKind, Spark | ReadonlyMap<string, Spark>>>> = {
  "enemy-killed": PUFFS,
  "enemy-spent": PUFFS,
  "pickup-taken": GAINS,
  "pickup-shot": burst("~,.", WHITE, 4, 1, 0.4),
  "pickup-stolen": shout("YOINK!", WARNING),
  "pirate-escaped": burst("o°.", QUIET_TEXT, 4, 1, 0.4),
  "vinyl-shattered": burst("'", QUIET_TEXT, 1, 0, 0.1),
  "vinyl-bounced": burst("x'", WHITE, 2, 1, 0.15),
  "bin-destroyed": burst("%%*+.", BIN_VIOLET, 8, 2.2, 0.5),
  "rope-opened": burst("*+.", GOLD, 8, 1.4, 0.4),
  "secret-opened": burst("#/-.", INKS.S, 8, 1.6, 0.4),
  "dig-finished": DUG_UP,
  "lob-landed": burst("*+.", INKS.b, 8, 1, 0.3),
  "boss-jumped": burst("~*.", INKS.h, 8, 2, 0.5),
  "boss-defeated": burst("@#*+.", GOLD, 8, 5, 1),
  "attack-marked": CALLS,
  "phase-began": burst("#*+.", NEON_PINK, 8, 4, 0.8),
  "prize-paid": shout(`+${BOSS_PRIZE}`, GOLD, 2),
  "player-drawn-in": burst("*+.", TEXT, 8, 2, 0.5),
  "booth-refused": shout("BEAT THE BOSS FIRST", DANGER),
  "booth-moved": shout("MOVED!", BOOTH_GREEN),
  "booth-woke": burst("*+.", BOOTH_GREEN, 8, 3, 0.6),
  "treasure-escaped": shout(`+${TREASURE_EXIT_SCORE}`, GOLD),
  "morp-squeaked": shout("morp", NEON_PINK),
  "lift-entered": burst("|'.", NEON_BLUE, 4, 1, 0.3),
  "lift-arrived": burst("*+.", NEON_BLUE, 8, 2, 0.5),
  "pedal-trodden": shout("SHUTTERS UP", INKS.o),
  "shutter-opened": burst("=-.", INKS.o, 2, 0.8, 0.5),
  "case-broken": burst("#/-.", INKS.b, 8, 1.6, 0.4),
  "cardboard-fell": shout("CARDBOARD!", INKS.S),
  "player-joined": burst("*+.", TEXT, 8, 2, 0.5),
  "player-revived": shout("BACK IN THE MIX", BOOTH_GREEN),
  airhorn: shout("BWAA-BWAA!", NEON_BLUE),
};

export function addSparks(sparks: Sparks, random: Random, event: GauntletEvent): void {
  // Under the digger, since the find's own words rise above.
  if (event.kind === "dust-raised") {
    addSpark(sparks, random, shout(`DUST -${event.amount} VIBE`, DANGER), { x: event.x, y: event.y + 3 });
  }
  const entry = EFFECTS[event.kind];
  const effect: Spark | undefined = entry && "get" in entry ? entry.get(event.subject) : (entry ?? nightSparkOf(event));
  // Over a crate to the south, the words would start under the digger, and a call under the boss.
  if (effect)
    addSpark(sparks, random, effect, entry === DUG_UP || entry === CALLS ? { x: event.x, y: event.y - 1 } : event);
}

/** Most enemies die of their first hit, so they are left behind, squashed, for as long as a hit shows. */
export type DeathPoses = Particles<Figure>;

const ACTORS = new Map(Object.entries(ENEMY_ART));

export function addDeathPose(poses: DeathPoses, { kind, subject, x, y }: GauntletEvent): void {
  const squashed = kind === "enemy-killed" ? ACTORS.get(subject)?.right.hit : undefined;
  const pose = squashed && addParticle(poses, squashed, HIT_FLASH_TICKS);
  if (!pose) return;
  pose.x = x;
  pose.y = y;
}

/** Among glyphs it would hide its own puff. */
export function drawDeathPoses(viewport: Viewport, poses: DeathPoses): void {
  if (viewport.zoom === 1) return;
  for (let index = 0; index < poses.count; index++) {
    const pose = poses.all[index];
    if (pose) drawFigure(viewport, pose.look, pose.x, pose.y);
  }
}

// Every number of the game. Lengths are in the field's units, and the field's top left is (0, 0).
import { seconds } from "#engine/tick.ts";

export const FIELD = { width: 1280, height: 720, laneMargin: 60 } as const;

export const WELL = { capacity: 100, wallX: 140 } as const;

export const TANK = {
  capacity: 100,
  refillTicks: seconds(1) as number,
  /** What a refill from empty takes from the well. */
  wellPerRefill: 7,
} as const;

/** The jet is one drop a tick, thrown in an arc that passes through the sight. */
export const JET = {
  nozzleX: 215,
  nozzleY: 350,
  waterPerDrop: 0.6,
  waterPerHp: 1.2,
  radius: 14,
  /** In units a tick, each tick. */
  gravity: 1.5,
  /** A drop reaches the sight after these ticks, and one more for each `unitsPerTick` of the way. */
  leastFlightTicks: 6,
  unitsPerTick: 80,
  ticksPastSight: 4,
} as const;

export const RAIN = { ticks: seconds(6) as number, wellGain: 50 } as const;

/** Before the first level: the menu's music fades, and then there is silence. */
export const LEAD_IN = { ticks: seconds(2) as number, fadeMs: 1200 } as const;

/** For each unit of water in the well when a wave ends. */
export const WELL_POINTS = 5;

export type EnemyId = "ember_scout" | "flare_serpent" | "basalt_guardian" | "swift_cinder" | "inferno_boss";

export interface EnemyKind {
  readonly name: string;
  /** In units a second. */
  readonly speed: number;
  readonly hp: number;
  readonly wellDamage: number;
  readonly colour: number;
  readonly path: "straight" | "sine" | "zigzag";
  readonly radius: number;
  readonly points: number;
}

// biome-ignore format: a table
export const ENEMIES: Readonly<Record<EnemyId, EnemyKind>> = {
  ember_scout:     { name: "Ember Scout",     speed: 168, hp: 6,  wellDamage: 8,  colour: 0xff6b4a, path: "straight", radius: 38, points: 20 },
  flare_serpent:   { name: "Flare Serpent",   speed: 112, hp: 10, wellDamage: 12, colour: 0xffbd4a, path: "sine",     radius: 38, points: 40 },
  basalt_guardian: { name: "Basalt Guardian", speed: 118, hp: 21, wellDamage: 20, colour: 0xff3758, path: "zigzag",   radius: 52, points: 80 },
  swift_cinder:    { name: "Swift Cinder",    speed: 672, hp: 1,  wellDamage: 5,  colour: 0xff2a1c, path: "straight", radius: 30, points: 50 },
  inferno_boss:    { name: "Inferno Boss",    speed: 80,  hp: 50, wellDamage: 0,  colour: 0x4a9fff, path: "straight", radius: 84, points: 250 },
};

export const ENEMY_IDS = Object.keys(ENEMIES) as readonly EnemyId[];

/** How far a path swings to each side of its lane, and in what distance it repeats. */
export const PATHS = {
  straight: { swing: 0, wavelength: 1 },
  sine: { swing: 70, wavelength: 380 },
  zigzag: { swing: 60, wavelength: 400 },
} as const;

/** The share of a zigzag's wavelength that each upright leg takes. */
export const ZIGZAG_LEG = 0.06;

export const BOSS = {
  burstX: (FIELD.width * 0.4) as number,
  /** It starts to charge this far from the burst. */
  chargeDistance: 280,
  /** Each scout of the fan moves this far down for each unit to the left. */
  fanSlopes: [-0.7, -0.35, 0, 0.35, 0.7],
  /** The blast flings them apart at once, as if they had come this much further. Bunched, one squirt would take all. */
  fling: 260,
  flingDistance: 36,
} as const;

/** A trail gains an ember at fixed times, so that a fast creature's lie far apart. */
export const TRAIL = { everyTicks: 6, lifeTicks: 90 } as const;

export type DifficultyId = "easy" | "medium" | "hard";

export interface Difficulty {
  readonly name: string;
  readonly speed: number;
  readonly damage: number;
  readonly score: number;
  /** Every nth creature, bosses apart, brings a twin in the mirrored lane. */
  readonly twinEvery?: number;
}

export const DIFFICULTIES: Readonly<Record<DifficultyId, Difficulty>> = {
  easy: { name: "Easy", speed: 0.7, damage: 0.7, score: 1 },
  medium: { name: "Medium", speed: 1, damage: 1, score: 2 },
  hard: { name: "Hard", speed: 1.3, damage: 1.4, score: 4, twinEvery: 4 },
};

export const DIFFICULTY_IDS = Object.keys(DIFFICULTIES) as readonly DifficultyId[];

export const SENSITIVITY = { least: 0.5, most: 2, step: 0.1 } as const;

export const KEY_AIM = {
  /** The sight's speed, at a sensitivity of 1. */
  unitsPerTick: 60,
  /** What one press moves the line by. */
  step: 100,
  /** A fire this far clear of the line still touches it, so that the smallest cannot slip between two steps. */
  slack: 20,
  /** One press of Space is a scout's worth of water and a little over. Quick presses add up to the most. */
  squirtTicks: 14,
  mostSquirtTicks: 44,
} as const;

export const AUTOPILOT = { unitsPerTick: 15, reactionTicks: 15 } as const;

/** Goes up when a change to the rules or the aiming makes old scores mean something else. */
export const RULES_VERSION = 2;

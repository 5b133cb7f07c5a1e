import { seconds } from "#engine/tick.ts";
import type { EnemyId } from "../enemies.ts";

// The All-Nighter's three fights. Distances are in tiles.

/** Each is a row of `SHAPES` in `rules/night/bosses/shapes.ts`, which says what `size` means for it. */
export type ShapeId = "blot" | "line" | "fan" | "cross" | "rows" | "columns" | "checks" | "ring" | "rings" | "slices";

/** Tiles are marked, always those under its target, and after the phase's warning they are struck. */
export interface BossAttack {
  readonly shape: ShapeId;
  readonly size: number;
  /** It is aimed at every player, and not at one in turn. */
  readonly isForAll?: boolean;
  /** From the first tile's being struck to the last's. */
  readonly sweepTicks?: number;
  /** Where the boss lands as it strikes. That tile is marked too. */
  readonly leap?: "on-target" | "away";
  /** These arrive as it strikes, on marked tiles of their own. Each further player adds half as many again. */
  readonly brings?: { readonly kind: EnemyId; readonly count: number; readonly at: "boss" | "anywhere" | "wall" };
  /** What the boss shouts. */
  readonly call?: string;
}

const STRINGS = { kind: "poser", count: 10, at: "wall" } as const;
const BRASS = { kind: "gear-nerd", count: 7, at: "wall" } as const;
const TIMPANI = { kind: "crate-ghoul", count: 3, at: "wall" } as const;

export type AttackId =
  | "spit"
  | "lay"
  | "pounce"
  | "moult"
  | "scratch"
  | "dust"
  | "downbeat"
  | "sweep"
  | "staves"
  | "bars"
  | "tutti"
  | "strings"
  | "brass"
  | "timpani"
  | "groove"
  | "skate"
  | "crackle"
  | "warp"
  | "run-out";

export const ATTACKS: Readonly<Record<AttackId, BossAttack>> = {
  spit: { shape: "blot", size: 1.5, isForAll: true },
  lay: { shape: "blot", size: 1.5, isForAll: true, brings: { kind: "mite-egg", count: 4, at: "anywhere" } },
  pounce: { shape: "blot", size: 2.5, leap: "on-target" },
  moult: { shape: "blot", size: 1.5, leap: "away", brings: { kind: "mite-egg", count: 5, at: "boss" }, call: "MOULT!" },
  scratch: { shape: "cross", size: 1, sweepTicks: seconds(0.4) },
  dust: { shape: "rings", size: 1, sweepTicks: seconds(0.7) },

  downbeat: { shape: "line", size: 1.3, isForAll: true, sweepTicks: seconds(0.3) },
  sweep: { shape: "fan", size: 3, sweepTicks: seconds(0.7) },
  staves: { shape: "rows", size: 1, sweepTicks: seconds(0.8) },
  bars: { shape: "columns", size: 1, sweepTicks: seconds(0.6) },
  tutti: { shape: "checks", size: 1, leap: "away", call: "TUTTI!" },
  strings: { shape: "line", size: 1.3, leap: "away", brings: STRINGS, call: "STRINGS!" },
  brass: { shape: "line", size: 1.3, leap: "away", brings: BRASS, call: "BRASS!" },
  timpani: { shape: "line", size: 1.3, brings: TIMPANI, call: "TIMPANI!" },

  groove: { shape: "ring", size: 1, sweepTicks: seconds(0.9) },
  skate: { shape: "fan", size: 2.5, sweepTicks: seconds(0.4) },
  crackle: { shape: "blot", size: 1.5, isForAll: true, brings: { kind: "dust-mite", count: 10, at: "anywhere" } },
  warp: { shape: "slices", size: 0.45, sweepTicks: seconds(0.7) },
  "run-out": { shape: "rings", size: 1, sweepTicks: seconds(0.6) },
};

/** A third of the boss's hit points. */
export interface FightPhase {
  readonly name: string;
  /** In turn, from the first, which comes while the boss is still changing. */
  readonly attacks: readonly AttackId[];
  /** From the marks to the strike, at the least. */
  readonly warningSeconds: number;
  /** From one attack's end to the next one's marks. */
  readonly restSeconds: number;
  /** The floor turns, in revolutions a minute as the label has them. */
  readonly rpm?: number;
}

export interface BossFight {
  /** Short, to leave room on its bar for the phase. */
  readonly title: string;
  /** In place of what the legend says of the boss in Arcade. */
  readonly about: string;
  /** Against one player whose vinyl does 1 damage. */
  readonly hp: number;
  /** Of a marked tile. */
  readonly damage: number;
  readonly phases: readonly [FightPhase, FightPhase, FightPhase];
}

export const FIGHTS: Readonly<Partial<Record<EnemyId, BossFight>>> = {
  "mite-queen": {
    title: "QUEEN",
    about: "Lays eggs, pounces, and twice sheds her skin.",
    hp: 212,
    damage: 100,
    phases: [
      { name: "Laying", attacks: ["lay", "spit", "pounce"], warningSeconds: 1.5, restSeconds: 1 },
      { name: "Second Skin", attacks: ["moult", "scratch", "pounce", "lay"], warningSeconds: 1.4, restSeconds: 0.8 },
      { name: "Last Skin", attacks: ["moult", "dust", "pounce", "scratch"], warningSeconds: 1.3, restSeconds: 0.6 },
    ],
  },
  "spectral-conductor": {
    title: "CONDUCTOR",
    about: "Sweeps the floor with his baton, and calls in sections.",
    hp: 212,
    damage: 150,
    phases: [
      { name: "Andante", attacks: ["downbeat", "sweep", "strings"], warningSeconds: 1.4, restSeconds: 0.8 },
      { name: "Allegro", attacks: ["brass", "staves", "sweep", "bars"], warningSeconds: 1.3, restSeconds: 0.6 },
      {
        name: "Presto",
        attacks: ["tutti", "timpani", "staves", "strings", "sweep", "bars"],
        warningSeconds: 1.1,
        restSeconds: 0.4,
      },
    ],
  },
  "monstrous-78-rpm": {
    title: "THE 78",
    about: "Spins the floor under a tonearm, faster and faster.",
    hp: 305,
    damage: 200,
    phases: [
      { name: "33 rpm", rpm: 33, attacks: ["groove", "skate", "crackle"], warningSeconds: 1.4, restSeconds: 0.9 },
      { name: "45 rpm", rpm: 45, attacks: ["warp", "groove", "crackle"], warningSeconds: 1.3, restSeconds: 0.7 },
      {
        name: "78 rpm",
        rpm: 78,
        attacks: ["run-out", "warp", "crackle", "groove", "skate"],
        warningSeconds: 1.1,
        restSeconds: 0.5,
      },
    ],
  },
};

export const BOSS_PRIZE = 5000;
/** What a boss's hit points gain for each further player, and for each further point of a player's damage. */
export const TOUGHNESS = { player: 1, damage: 0.5 } as const;
/** A boss cannot be hurt for this long as a phase begins. */
export const PHASE_CHANGE_TICKS: number = seconds(2.5);
/** A warning is stretched to leave this long to see it and find the key, and this long for each step to safety. */
export const ESCAPE_SECONDS = { start: 0.65, step: 0.21 } as const;
/** How long a struck tile shows it. */
export const STRIKE_TICKS: number = seconds(0.2);
/** Nothing arrives nearer to a player than this. */
export const ARRIVAL_GAP = 4;
/** Against farming, only so many of a boss's helpers score. */
export const SCORING_ARRIVALS = 60;
/** In a room that is narrower than this there is nowhere to dodge, so its boss fights as in Arcade. */
export const NARROWEST_ROOM = 9;
/** The platter's radians a second for each revolution a minute on the label. A true 78 would throw everyone off. */
export const PLATTER_GEARING = 0.005;
/** The tonearm's speed across the record, in tiles a second. */
export const TONEARM_SPEED = 6;

import type { Direction } from "#engine/direction.ts";
import type { Point } from "#engine/grid.ts";
import type { Pool } from "#engine/pool.ts";
import type { RoomSet } from "#gauntlet/content/floors/rooms.ts";
import type { Conditions, NamedChange } from "#gauntlet/content/night/conditions.ts";
import type { HouseRuleId } from "#gauntlet/content/night/house-rules.ts";
import type { FeatId } from "#gauntlet/content/night/lock-ins.ts";
import type { Rank } from "#gauntlet/content/night/powers.ts";
import type { BagRecord, NightRecord, SceneId, SleeveWords } from "#gauntlet/content/night/records.ts";
import type { Going } from "#gauntlet/content/night/twists.ts";
import type { Offer } from "./offers.ts";
import type { DjSet } from "./set.ts";
import type { NightTotals } from "./totals.ts";

export interface NightOptions {
  /** Every record that may be offered. Its order is part of the run. */
  readonly catalogue: readonly NightRecord[];
  /** What its floors are dealt from. Without them, it is played on the run's levels. */
  readonly rooms?: RoomSet;
  /** For the view alone. It comes with the catalogue, so that the title need not wait for the pools and their notes. */
  readonly sleeveOf?: (record: NightRecord) => SleeveWords;
  /** Each player starts with these, and there is no first pick. */
  readonly bag?: readonly NightRecord[] | undefined;
  /** Choices are against the clock while more than one player is there. */
  readonly isParty?: boolean;
  /** From 0 to `TOP_PITCH`. */
  readonly pitch?: number | undefined;
  readonly houseRule?: HouseRuleId | undefined;
}

/** How far the night has come. It survives JSON. */
export interface NightProgress {
  /** The floor that is being played or, once its booth is filled, the next. A player's own level counts each time. */
  readonly floor: number;
  /** How many picks there have been to make: the opening one, and one for each booth. */
  readonly picks: number;
  /** Which of the stairs to that floor were taken. The first, until someone says. */
  readonly stairs?: number;
  /** The player who has yet to say. */
  readonly chooser?: number | null;
  /** The latest pick has a grail among its offers. */
  readonly hasGrail?: boolean;
}

/** One way down to a floor. */
export interface Stairs {
  readonly name: string;
  readonly going: Going;
  /** The pick that follows offers a record of each: one that is at home on that floor, and a stranger. */
  readonly scenes: readonly [SceneId, SceneId];
  readonly twist: NamedChange;
  readonly prize: NamedChange;
}

/** What a numbered level has in the All-Nighter, besides its plan. */
export interface Floor {
  readonly conditions: Conditions;
  /** Those that led here. */
  readonly stairs: Stairs | null;
  /** What would earn a lock-in. Null when there is none, or no longer. */
  feat: FeatId | null;
  /** Counts down to last orders, and on below 0. */
  ordersTicks: number;
  /** The cells where a moving booth has yet to be, in turn. */
  readonly boothCells: number[];
  /** How long it has been where it is. */
  boothTicks: number;
}

/** It survives JSON. */
export interface NightBelongings {
  bag: readonly BagRecord[];
  /** How many picks have been made or passed. */
  picks: number;
  /** The last record dug up since the last pick, which the next offers as well. */
  found: NightRecord | null;
  /** How many posers a wrong call has set on this player, to come in on the next floor. */
  hecklers: number;
  readonly totals?: NightTotals | undefined;
  /** Of one who left in mid-floor: the powers' counters, which hold again if they come back to that same `place`. */
  readonly left?: { readonly place: string; readonly charges: Readonly<Charges> };
}

/** A question that one player has open. */
export type OpenChoice = PickChoice | CallChoice | StairsChoice;

/** One player makes it for everyone. */
export interface StairsChoice {
  readonly kind: "stairs";
  readonly stairs: readonly Stairs[];
  ticksLeft: number | null;
}

export interface PickChoice {
  readonly kind: "pick";
  readonly offers: readonly Offer[];
  /** How many records the bag may hold. */
  readonly bagSize: number;
  /** The offers of any other are not for the notebook. */
  readonly occasion: "opening" | "booth" | "missed";
  /** Null when there is no hurry. */
  ticksLeft: number | null;
}

/** The record is in the bag already. */
export interface CallChoice {
  readonly kind: "call";
  readonly pick: PickChoice;
  readonly record: NightRecord;
  readonly names: readonly string[];
  ticksLeft: number | null;
}

/** How a pick came out. */
export interface Outcome {
  readonly pick: PickChoice;
  readonly kept: NightRecord | null;
  readonly call: "right" | "wrong" | null;
}

export interface HeldPower<Scene extends SceneId = SceneId> {
  readonly scene: Scene;
  readonly rank: Rank<Scene>;
}

export interface NightPlayer extends NightBelongings {
  /** What `bag` adds up to, and the powers in that. `fillBag` keeps the three in step. */
  set: DjSet;
  powers: readonly HeldPower[];
  readonly totals: NightTotals;
  /** Those of the level that the player is on. */
  conditions: Conditions;
  choice: OpenChoice | null;
  outcome: Outcome | null;
  /** What scoring kills are multiplied by. */
  hype: number;
  /** Scoring kills toward the next step of hype, and the time left before it drops one. */
  hypeKills: number;
  hypeTicks: number;
  readonly extras: Pool<Shot>;
  readonly bursts: Pool<Burst>;
  readonly plates: Pool<Plate>;
  /** Replaced on each level. */
  charges: Charges;
}

/** The powers' counters. Ticks count down to 0. */
export interface Charges {
  shots: number;
  glances: number;
  /** Vibe that Keep the Faith has given on this floor. */
  healed: number;
  /** At 0, the next hit is On the One. */
  oneTicks: number;
  /** At 0, Four to the Floor is ready. */
  kickTicks: number;
  rush: number;
  rushTicks: number;
  rushKills: number;
  plateTicks: number;
  /** Sunday Service will block the next hit. */
  isBlessed: boolean;
  blessingTicks: number;
  hasRewound: boolean;
  /** Until Soundclash sounds the airhorn again. */
  hornTicks: number;
}

/** Vinyl or an extra. Arcade's vinyl has no scene, and every count at 0. */
export interface Shot extends Point {
  direction: Direction;
  /** In tiles a second. */
  speed: number;
  ageTicks: number;
  lifeTicks: number;
  /** The power that made an extra, or that has most changed a vinyl. */
  scene: SceneId | null;
  isExtra: boolean;
  /** An echo is neither seen nor felt while this counts down. */
  waitTicks: number;
  /** It has not hit, turned or glanced, so it can break an espresso or open a secret wall. */
  isFresh: boolean;
  isWide: boolean;
  passesFronts: boolean;
  /** How many more times it can go through an enemy, turn to one, glance off a wall, split, and burst. */
  pierces: number;
  turns: number;
  glances: number;
  splits: number;
  bursts: number;
  /** The enemies that it has gone through and left alive. */
  readonly struck: Point[];
}

export interface Burst extends Point {
  scene: SceneId;
  radius: number;
  /** It does its harm at 0, and is gone at `BURST_TICKS`. Below 0 it is still to come. */
  ageTicks: number;
  /** It kills whatever the airhorn would, but for the Sound Guy, and walls do not stop it. */
  isAirhorn: boolean;
}

export interface Plate extends Point {
  radius: number;
  ticksLeft: number;
}

import { seconds } from "#engine/tick.ts";

// The numbers behind each enemy's behaviour. Distances are in tiles, and speeds in tiles a second.

/** Something done again and again while a player is in range, with a warning before each time. */
export interface PeriodicAction {
  readonly range: number;
  readonly everyTicks: number;
  readonly windUpTicks: number;
}

/** He waits for an audience, so that nothing is stolen unseen. */
export const PIRATE_RANGE = 11;
export const PIRATE_FLEE_TICKS: number = seconds(2);
/** How long he takes to squeeze into the wall: the last chance to shoot him. */
export const PIRATE_VANISH_TICKS: number = seconds(2);
/** What he drops is safe for this long from the rest of the volley that killed him. */
export const DROPPED_SAFE_TICKS: number = seconds(2);

/** For each eighth of a turn. */
export const GATEKEEPER_TURN_TICKS: number = seconds(1);
/** He goes for a player who is this near his post. */
export const GATEKEEPER_RANGE = 2.5;

export const SHAZAM: PeriodicAction = { range: 10, everyTicks: seconds(5), windUpTicks: seconds(0.75) };
export const LOB_FLIGHT_TICKS: number = seconds(1.5);
export const LOB_DAMAGE = 50;
export const MOST_LOBS = 64;

export const GHOUL_FIRST_LEVEL = 10;
export const GHOUL_SHARE = 0.3;

export const MITE_PACK = 5;
export const CRACK_HATCHING: PeriodicAction = { range: 10, everyTicks: seconds(8), windUpTicks: seconds(1.5) };
/** Of each crack and each queen. */
export const MITE_SCORING_SPAWNS = 15;

export const QUEEN: PeriodicAction = { range: 12, everyTicks: seconds(5), windUpTicks: seconds(0.5) };
/** On losing so many hit points she curls up, and her next pack comes within this long. */
export const QUEEN_HP_PER_PACK = 4;
export const QUEEN_CURL_TICKS: number = seconds(1.5);
/** A new pack clings to her for this long before it charges. */
export const QUEEN_CLING_TICKS: number = seconds(2.5);

export const EGG_HATCHING: PeriodicAction = { range: 25, everyTicks: seconds(5), windUpTicks: seconds(1.5) };
export const EGG_MITES = 3;

export const CONDUCTOR_BIN_FACTOR = 2;
export const CONDUCTOR_SPEED_FACTOR = 1.5;
export const CONDUCTOR_HITS_PER_JUMP = 5;
export const CONDUCTOR_SHIELD_TICKS: number = seconds(2);

/** From one stop to the next. */
export const SIDE_TICKS: number = seconds(10);
export const SIDE_CHANGE_TICKS: number = seconds(3);
export const SHARDS: PeriodicAction = { range: 20, everyTicks: seconds(2.5), windUpTicks: seconds(0.5) };
/** This far into a stop, it aims a shard at each player. */
export const AIMED_SHARD_TICKS: number = seconds(0.5);
export const SHARD_SPEED = 4.5;
export const SHARD_DAMAGE = 20;
export const SHARD_REACH = 0.5;
export const SHARD_LIFE_TICKS: number = seconds(3);
export const MOST_SHARDS = 64;

/** A boss is met by a player who enters its room, hits it, or comes within this many steps. */
export const BOSS_MEETING_STEPS = 7;
export const SPLASH_TICKS: number = seconds(2.5);

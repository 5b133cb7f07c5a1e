import { seconds } from "#engine/tick.ts";

// The All-Nighter's numbers. Distances are in tiles. Each power's own are in its row.

export const MODES = ["arcade", "all-nighter"] as const;
export type Mode = (typeof MODES)[number];

export const SMALLEST_BAG = 3;
export const LARGEST_BAG = 6;
/** The bag gains a place after every so many floors. */
export const FLOORS_PER_BAG_PLACE = 3;
export const TOP_RANK = 3;

export const GRAIL_OFFER_CHANCE = 0.02;
/** The offer that follows on is a label mate this often, when it could be either. */
export const LABEL_MATE_CHANCE = 0.4;
export const PARTY_PICK_TICKS: number = seconds(15);
export const PARTY_STAIRS_TICKS: number = seconds(10);
/** For each pick that a late joiner has missed. */
export const MISSED_PICK_TICKS: number = seconds(6);

export const CALL_NAMES = 3;
export const CALL_TICKS: number = seconds(8);
export const RIGHT_CALL_VIBE = 200;
export const RIGHT_CALL_SCORE = 1000;
export const WRONG_CALL_POSERS = 12;

/** They give the caller a start. */
export const HECKLERS_DELAY_TICKS: number = seconds(3);

export const JOIN_POINTS = { label: 2, artist: 2, era: 1 } as const;
export const ERA_YEARS = 2;
export const MOST_JOIN_POINTS = 8;
export const JOIN_FIRE_PERCENT = 3;
export const JOIN_SCORE_PERCENT = 5;
export const MOST_BLENDS = 3;

export const MOST_FIRE_PERCENT = 50;
export const MOST_EXTRAS = 24;
export const MOST_BURSTS = 16;
export const MOST_PLATES = 3;
/** How long a burst stays in the state, to be drawn. Its harm is done at once. */
export const BURST_TICKS: number = seconds(0.3);

/** How far a player with Darkside sees in the Archive. */
export const DARKSIDE_SIGHT = 7;

/** How long the airhorn stuns those whom it does not clear. */
export const STUN_TICKS: number = seconds(5);

export const MOST_HYPE = 8;
export const KILLS_PER_HYPE = 5;
/** Hype drops a step after this long without a scoring kill. */
export const HYPE_TICKS: number = seconds(4);

/** What each floor after the first adds to the crowd, whatever is in the bag. A bin's hit points and a pack are rounded down. */
export const CROWD_GROWTH = { densityPercent: 24, mostEnemies: 2, binHp: 0.5, pack: 1.5 } as const;
/** Each later floor adds this much more again, since by then a bag has its ranks and blends. */
export const LATE_GROWTH = { afterFloor: 6, extraShare: 1 } as const;
/** The door lets a pack of the queue in this often. */
export const DOOR_TICKS: number = seconds(8);
/** The crowd is no bigger below this floor than on it. */
export const LAST_FLOOR = 12;

export const LAST_ORDERS_SECONDS = 120;
/** However many things bring them forward. */
export const EARLIEST_ORDERS_SECONDS = 40;
export const ORDERS_WARNING_TICKS: number = seconds(10);
/** After last orders a Sound Guy comes this often, this far from a player at most, until there are this many. */
export const CLOSING_STAFF = { everyTicks: seconds(15) as number, range: 12, most: 3 };

/** A moving booth takes turns at so many places, each between these many steps from the first. */
export const MOVING_BOOTH = { everyTicks: seconds(9) as number, places: 3, nearest: 7, farthest: 16 };
/** The share of a bin's spawns that each kind in a floor's `spills` takes. */
export const SPILL_SHARE = 0.2;
/** Nothing that a twist adds is nearer the start. */
export const TWIST_CLEARANCE_STEPS = 12;
/** When a floor's lock-in is announced, and when its feat begins to count. */
export const LOCK_IN_HINT_TICKS: number = seconds(0.5);
export const LOCK_IN_GRACE_TICKS: number = seconds(3);

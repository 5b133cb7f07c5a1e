import { seconds } from "#engine/tick.ts";

// Distances are in tiles, and speeds in tiles a second.

/** Goes up when a change to the rules makes old scores or checkpoints mean something else. */
export const RULES_VERSION = 2;

export const MAX_VIBE = 2000;
/** Peak Time is above this. */
export const PEAK_VIBE = 1500;
/** Burning Out is below this. */
export const LOW_VIBE = 500;
export const CRITICAL_VIBE = 200;
export const DRAIN_TICKS: number = seconds(1);

export const PLAYER_SPEED = 5.625;
export const BURNING_OUT_SPEED_FACTOR = 0.85;
/** A player touches what is nearer than this, both across and down. */
export const TOUCH_REACH = 0.75;
export const HURT_FLASH_TICKS: number = seconds(0.1);

export const FIRE_EVERY_MS = 180;
export const VINYL_SPEED = 12.5;
export const PEAK_TIME_VINYL_FACTOR = 1.2;
export const VINYL_LIFE_TICKS: number = seconds(1.2);
export const VINYL_PER_PLAYER = 30;
/** More than half a tile, so no shot slips between two rows of enemies; too little to reach round a wall's corner. */
export const VINYL_ENEMY_REACH = 0.65;
/** Mean, so that a near miss spares the espresso. */
export const VINYL_PICKUP_REACH = 0.45;
export const HIT_FLASH_TICKS: number = seconds(0.1);

export const BIN_HP = 3;
export const BIN_RANGE = 21.875;
export const BIN_SPAWN_TICKS: number = seconds(2.5);
export const BIN_POSER_SHARE = 0.7;
export const BIN_SCORING_SPAWNS = 40;

export const DENSITY_RISE_TICKS: number = seconds(10);
export const DENSITY_RISE_PERCENT = 5;
export const DENSITY_LOOP_PERCENT = 50;

/** Steps count side to side, so this is about 12 tiles for a walker who also takes diagonals. */
export const CHASE_RANGE_STEPS = 14;
export const RETHINK_TICKS: number = seconds(0.4);

export const AIRHORN_FLASH_TICKS: number = seconds(0.2);
export const BOOTH_TICKS: number = seconds(3);
export const LEVEL_CLEAR_TICKS: number = seconds(1.5);

export const LEVELS_PER_TREASURE_ROOM = 3;
export const TREASURE_TICKS: number = seconds(20);
export const TREASURE_WARNING_TICKS: number = seconds(5);
export const MORP_SQUEAK_TICKS: number = seconds(3);

export const MOST_PLAYERS = 4;
export const REVIVE_TICKS: number = seconds(3);
export const COMEBACK_VIBE = 800;

export const TREASURE_EXIT_SCORE = 1000;
export const KILL_SCORE = 10;
export const LEVEL_CLEAR_SCORE = 500;

import { seconds } from "#engine/tick.ts";

// The numbers behind lifts, lasers, rolling stacks, flight cases, cardboard booths and the Requester.

export const MOST_LIFTS = 16;
/** No lift takes a player again so soon, or one who arrives facing it would be sent on before they had looked up. */
export const LIFT_REST_TICKS: number = seconds(0.75);
/** An enemy who has come by lift stands for this long. */
export const LIFT_DAZE_TICKS: number = seconds(0.5);

/** Dark for this long, and then lit for as long. */
export const LASER_TICKS: number = seconds(2);
export const LASER_DAMAGE = 25;
export const LASER_EVERY_TICKS: number = seconds(0.25);

/** The letter of each group of stacks, in the order that they shut. */
export const STACK_LETTERS = "567";
export const STACK_TICKS: number = seconds(2);

/** A laser flickers, and a stack's track shows yellow, for this long first. */
export const WARNING_TICKS: number = seconds(0.6);
/** Lasers and stacks are heard from this many tiles away. */
export const HEARING_RANGE = 7;

/** Enough to outlast a stray volley, since without key releases fire stays on. */
export const CASE_HP = 16;
/** From one push to the next. */
export const CASE_PUSH_TICKS: number = seconds(0.3);

export const CARDBOARD_TICKS: number = seconds(1);
export const CARDBOARD_POSERS = 4;
/** They stand for this long, since they come out at arm's length. */
export const CARDBOARD_DAZE_TICKS: number = seconds(0.9);

export const TAG_TICKS: number = seconds(15);
export const TAG_SPEED_FACTOR = 1.25;

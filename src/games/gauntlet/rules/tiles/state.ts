import { NOBODY } from "#engine/events.ts";
import type { Point } from "#engine/grid.ts";

/** What a level remembers of its lifts, lasers, stacks, pedals, cases, cardboard booths and Requesters. */
export interface LivingMaze {
  readonly lasers: Readonly<Point>[];
  /** Whether one is shut is in the level's `grid`. */
  readonly stacks: Stack[];
  /** Every stack stood as it should while this group was shut, when the level's `wayChanges` was this. */
  settledGroup: number;
  settledWayChanges: number;
  /** Empty once one has been trodden on. */
  readonly pedals: Readonly<Point>[];
  readonly cases: FlightCase[];
  readonly cardboard: CardboardBooth[];
  /** By player: the level's tick from which a laser may burn them again, and a lift take them. */
  readonly burnsFromTick: number[];
  readonly ridesFromTick: number[];
  readonly tag: Tag;
}

export interface Stack extends Readonly<Point> {
  /** From 0 to 2. */
  readonly group: number;
}

export interface FlightCase extends Point {
  hp: number;
  /** The level's tick until which the white flash shows, and from which it can be pushed again. */
  flashesUntilTick: number;
  movesFromTick: number;
}

export interface CardboardBooth extends Readonly<Point> {
  isFlat: boolean;
}

/** The Requester's mark. */
export interface Tag {
  /** Whom every chaser wants, or `NOBODY`. */
  player: number;
  ticksLeft: number;
  /** They have stood clear of their friends since they got it, so the next touch passes it on. */
  isPassable: boolean;
}

export function createLivingMaze(): LivingMaze {
  const tag = { player: NOBODY, ticksLeft: 0, isPassable: false };
  return {
    lasers: [],
    stacks: [],
    settledGroup: -1,
    settledWayChanges: -1,
    pedals: [],
    cases: [],
    cardboard: [],
    burnsFromTick: [],
    ridesFromTick: [],
    tag,
  };
}

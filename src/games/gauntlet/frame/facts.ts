import type { Direction } from "#engine/direction.ts";

/** A thing's centre, in tiles: the top-left tile's is (0.5, 0.5). */
export interface Position {
  x: number;
  y: number;
}

export interface RecordFacts {
  id: string;
  artist: string;
  title: string;
  label: string;
  year: number | null;
  genre: string;
  grail: boolean;
}

export interface NightPlayerFacts {
  /** In the set's order. */
  bag: RecordFacts[];
  /** From 1 to 3, for each scene in the bag. */
  ranks: Record<string, number>;
  /** Their names, such as `Chicago to Detroit`. */
  blends: string[];
  joinPoints: number;
  hype: number;
}

export interface MazeFacts {
  lifts: Position[];
  lasers: (Position & { lit: boolean })[];
  /** `group` is the letter: 5, 6 or 7. */
  stacks: (Position & { group: number; shut: boolean })[];
  pedals: Position[];
  shutters: Position[];
  cases: (Position & { hp: number })[];
  cardboardBooths: (Position & { flat: boolean })[];
  /** Whom the Requester has tagged, by their place in `players`. */
  tag: { player: number; secondsLeft: number } | null;
}

/** What `frame --format json` prints. Other programs read it: a release may add fields, and never drops one. */
export interface Facts {
  /** How many ticks have run. */
  tick: number;
  state: "playing" | "choosing" | "level-clear" | "game-over" | "ending";
  /** The level's number. A map of your own begins as 1. */
  level: number;
  score: number;
  /** What the bins' rate is multiplied by. */
  density: number;
  players: (Position & { vibe: number; lanyards: number; airhorns: number } & Partial<NightPlayerFacts>)[];
  /** In no set order. `kind` is the name in lower case with hyphens, such as `gear-nerd`. */
  enemies: (Position & { kind: string; hp: number; facing: Direction; shielded: boolean })[];
  bins: (Position & { hp: number })[];
  pickups: (Position & { kind: string })[];
  vinyl: Position[];
  /** The booth's bar, from 0 to 1. */
  booth: number;
  /** A boss keeps the booth from filling. */
  boothDead: boolean;
  lobs: Position[];
  shards: Position[];
  /** How many crates have been dug on this level. */
  digs: number;
  treasureRoom: { secondsLeft: number } | null;
  /** How many times the run has come round to level 1. */
  loop: number;
  /** Every announcer line of the run, in order. */
  said: string[];
  /** Only on a level that has any of these. */
  maze?: MazeFacts;
  /** This and the rest are only in the All-Nighter, as is each player's bag. */
  mode?: "all-nighter";
  pitch?: number;
  /** A daily's, by name. */
  houseRule?: string | null;
  /** Each is empty unless that choice is open. */
  offers?: RecordFacts[];
  stairs?: { name: string; twist: string; prize: string; scenes: string[] }[];
  /** A boss's fight, or null on a floor without one. `marks` are the tiles that it is about to strike. */
  fight?: {
    stage: "waiting" | "sealed" | "won";
    /** From 1 to 3. */
    phase: number;
    /** What the boss's `hp` is a part of. */
    wholeHp: number;
    marks: (Position & { ticksLeft: number })[];
  } | null;
  extras?: Position[];
  bursts?: (Position & { radius: number })[];
  plates?: (Position & { radius: number })[];
}

import type { Crowd, Walker } from "#engine/crowd.ts";
import type { Direction } from "#engine/direction.ts";
import type { FlowField } from "#engine/flow-field.ts";
import type { Grid, Point } from "#engine/grid.ts";
import type { Pool } from "#engine/pool.ts";
import type { Random } from "#engine/random.ts";
import type { ClassId } from "../content/classes.ts";
import type { EnemyId, EnemyKind } from "../content/enemies.ts";
import type { HurtCause } from "../content/hurt-causes.ts";
import type { LevelPlan } from "../content/level-plan.ts";
import type { Conditions } from "../content/night/conditions.ts";
import type { PickupId } from "../content/pickups.ts";
import type { TileId } from "../content/tiles.ts";
import type { EventKind } from "./events.ts";
import type { Fight } from "./night/bosses/state.ts";
import type { Floor, NightBelongings, NightOptions, NightPlayer, NightProgress, Shot } from "./night/state.ts";
import type { LivingMaze } from "./tiles/state.ts";

/** With the controls of each tick and its commands, this is the whole of a run. */
export interface GameOptions {
  readonly seed: string;
  /** One for each player. */
  readonly classes: readonly ClassId[];
  /** Level 1 first. The ending follows the last, and beyond it lie the mazes. */
  readonly levels: readonly LevelPlan[];
  /** Taken in turn, one after every third level. */
  readonly treasureRooms?: readonly LevelPlan[];
  readonly firstLevel?: number;
  /** The levels are the player's own: they come round again unchanged. */
  readonly custom?: boolean;
  readonly vibe?: number;
  /** Makes the run an All-Nighter. */
  readonly night?: NightOptions;
  /** Takes the place of `classes`, `firstLevel` and `vibe`. */
  readonly resume?: Checkpoint;
}

/** A run as it stood at the start of a numbered level. It survives JSON. */
export interface Checkpoint {
  readonly rulesVersion: number;
  readonly level: number;
  readonly loop: number;
  readonly deepestLevel: number;
  readonly players: readonly Belongings[];
  readonly night?: NightProgress;
}

/** What a player takes from level to level, and away from a game that they leave. */
export interface Belongings {
  readonly class: ClassId;
  /** A whole number. At 0 the player is a wreck. */
  vibe: number;
  lanyards: number;
  airhorns: number;
  score: number;
  /** The part of the score that was awarded from outside the rules, which shared tables leave out. */
  bonus: number;
  /** Only in the All-Nighter. */
  readonly night?: NightBelongings | undefined;
}

/** `level-clear` is also the freeze that ends a treasure room. `ending` lasts until `choose` is called. */
export type Phase = "playing" | "choosing" | "level-clear" | "game-over" | "ending";

export interface GameState {
  readonly options: GameOptions;
  readonly random: Random;
  /** One who leaves stays in the list, absent, until a newcomer takes the place. */
  readonly players: Player[];
  /** What commands have done since the last tick, for the next one to report. */
  readonly notices: {
    readonly kind: EventKind;
    readonly player: number;
    readonly subject?: string;
    readonly amount?: number;
  }[];
  /** How many ticks have run, frozen ones too. */
  tick: number;
  phase: Phase;
  /** How many ticks have run in this phase. */
  phaseTicks: number;
  /** How many times the run has come round to level 1. */
  loop: number;
  deepestLevel: number;
  /** Null in Arcade. */
  night: NightProgress | null;
  /** Replaced at the start of each numbered level. */
  checkpoint: Checkpoint;
  /** Replaced whole by the next, so that nothing of it survives. */
  level: Level;
}

export interface Level {
  /** A treasure room keeps the number of the level before it. */
  readonly number: number;
  readonly plan: LevelPlan;
  readonly grid: Grid;
  /** Row by row. Change one with `setTile`, which keeps `grid` and `openable` in step. */
  readonly tiles: TileId[];
  /** The cells that vinyl, a lanyard or a pedal would clear. */
  readonly openable: Set<number>;
  readonly start: Readonly<Point>;
  booths: readonly Readonly<Point>[];
  readonly bins: Bin[];
  /** What each bin began with. */
  readonly binHp: number;
  /** Change it with `addPickup` and `removePickup`, which keep the next two in step. */
  readonly pickups: Pickup[];
  /** 1 for each cell that has any. */
  readonly pickupCells: Uint8Array;
  /** The cell of each that is fragile. */
  readonly fragileCells: number[];
  readonly enemies: Pool<Enemy>;
  /** Those of `enemies` that hold no tile, so that `crowd` knows nothing of them. */
  readonly drifters: Enemy[];
  /** The living bosses, which are among `enemies` too. */
  readonly bosses: Enemy[];
  /** Only in the All-Nighter. */
  fight: Fight | null;
  readonly cracks: (Nest & Point)[];
  readonly maze: LivingMaze;
  readonly lobs: Pool<Lob>;
  readonly shards: Pool<Shard>;
  /** Null in Arcade, and in a treasure room. */
  readonly floor: Floor | null;
  /** Its floor's, or else the plain ones. */
  readonly conditions: Conditions;
  /** Null on a numbered level. */
  treasure: Treasure | null;
  /** 1 for each crate that has been dug. */
  readonly dug: Uint8Array;
  digs: number;
  /** For each player, how many posers have heard them dig and are still to come in. */
  readonly posersOwed: number[];
  /** A boss lives that the party can get at. */
  boothIsDead: boolean;
  /** A tile, the bosses or the party have changed since `boothIsDead` was worked out. */
  boothIsStale: boolean;
  readonly crowd: Crowd;
  /** The way to the nearest player. */
  readonly flow: FlowField;
  /** A tile has changed, or a player has changed tile, since `flow` was filled. */
  flowIsStale: boolean;
  /** The ways across the whole level: to each player who is hunted, by index, and to what a pirate wants. */
  readonly playerFields: (CachedField | undefined)[];
  lootField: CachedField | null;
  /** These count changes, so that a cached field can tell that it is out of date. */
  tileChanges: number;
  /** Unlike `tileChanges`, this counts a stack that rolls and a case that moves. */
  wayChanges: number;
  pickupChanges: number;
  /** How many ticks have been played on it. */
  ticks: number;
  /** 100 is a density of 1. Whole numbers keep the bins' rate exact. */
  densityPercent: number;
}

export interface CachedField {
  readonly field: FlowField;
  /** Stands for the goals that it was filled from. */
  goals: number;
  wayChanges: number;
}

export interface Treasure {
  /** The clock starts with the first move. */
  isRunning: boolean;
  ticksLeft: number;
  hasEscaped: boolean;
  readonly morp: Point;
}

/** A player's body is one tile square, so in a corridor it is exactly on the centre line. */
export interface Player extends Point, Belongings {
  readonly index: number;
  /** Has left the game: neither drawn nor hurt. */
  isAbsent: boolean;
  /** Has joined in mid-floor, and is out of harm's way until the picks that they missed are made. */
  isCatchingUp: boolean;
  readonly night: NightPlayer | undefined;
  readonly vinyl: Pool<Vinyl>;
  /** The way it last fired or, when not firing, moved. */
  facing: Direction;
  /** Null before the first hurt, and when dust or the steady drain took the last of the vibe. */
  lastHurtBy: HurtCause | null;
  /** The crate being dug, or `OUTSIDE`. */
  digCell: number;
  digTicks: number;
  /** How long a friend has stood on this wreck. */
  reviveTicks: number;
  /** How long it has stood on the booth unhurt. */
  boothTicks: number;
  /** Counts down while the red flash shows. */
  hurtTicks: number;
  /** Counts up to the next point of drain. */
  drainTicks: number;
  reloadMilliticks: number;
}

export type Vinyl = Shot;

/** The clock of something with a `PeriodicAction`. */
export interface Timer {
  /** Counts down to the next time. */
  actionTicks: number;
  /** It is about to act, and should look it. */
  isWindingUp: boolean;
}

/** Where mites come from: a crack or a queen. */
export interface Nest extends Timer {
  /** How many of the present pack are still to come out. */
  owed: number;
  spawned: number;
}

/** A boss's room: the centres of its outermost tiles, and the cell that is farthest into each corner. */
export interface Arena {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly corners: readonly number[];
}

export interface Enemy<Own extends Special = Special> extends Walker {
  kind: EnemyId;
  /** Its kind's row in the table, and the overhang in that: a tick asks too often to look them up. */
  traits: EnemyKind;
  overhang: number;
  hp: number;
  /** What killing it scores. */
  points: number;
  /** Where it last saw the nearest player. */
  readonly goal: Point;
  rethinkTicks: number;
  /** The way it walks. For a gatekeeper, the way his front is turned. */
  facing: Direction;
  /** Counts down while it stands still, newly arrived. */
  waitTicks: number;
  /** Counts down while a night's airhorn has it out cold: it does nothing, and has no front. */
  stunTicks: number;
  /** Heading straight for a far player has failed it, so it takes the long way. */
  isDetouring: boolean;
  /** The player whom it hunts across the whole level, or `NOBODY`. */
  quarry: number;
  /** Counts down while a bootleg drives it. */
  rageTicks: number;
  /** It leaves the level at the end of its turn, and nobody scores. */
  isGone: boolean;
  touchCooldownTicks: number;
  /** Counts down while the white flash shows. */
  flashTicks: number;
  special: Own;
}

/** What only special kinds need, as far as others may read it. A behaviour makes it, with any fields of its own. */
export interface Special extends Timer {
  /** Where it was put. */
  readonly post: Readonly<Point>;
  /** A pirate who has seen a player. A boss that a player has met, whose health bar shows from then on. */
  isRoused: boolean;
  /** What it is carrying off. */
  loot: PickupId | null;
  /** Vinyl bounces off it from every side. */
  isShielded: boolean;
  /** Counts down while a boss's card shows. Play goes on beneath it. */
  splashTicks: number;
  arena: Arena | null;
  /** It is the boss of the level's `fight`, which runs it in place of its behaviour. */
  isHeadliner: boolean;
}

/** A Shazam shot in the air. Its place is the centre of the marked tile. */
export interface Lob extends Point {
  readonly from: Point;
  /** It lands at `LOB_FLIGHT_TICKS`. */
  ageTicks: number;
}

export interface Shard extends Point {
  /** One tile long. */
  readonly course: Point;
  /** It bends a little each tick, and does not last. Any other flies straight until it hits. */
  isWarped: boolean;
  ageTicks: number;
}

export interface Bin extends Readonly<Point> {
  readonly cell: number;
  hp: number;
  /** Counts down while the white flash shows. */
  flashTicks: number;
  /** Gains the level's `densityPercent` each tick, toward the next spawn. */
  charge: number;
  spawned: number;
}

export interface Pickup extends Readonly<Point> {
  readonly kind: PickupId;
  /** Vinyl passes over it until the level has run this many ticks. */
  readonly safeUntilTick: number;
}

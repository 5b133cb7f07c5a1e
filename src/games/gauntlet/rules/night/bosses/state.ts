import type { Point } from "#engine/grid.ts";
import type { EnemyId } from "#gauntlet/content/enemies.ts";
import type { AttackId, BossFight } from "#gauntlet/content/night/bosses.ts";
import type { TileId } from "#gauntlet/content/tiles.ts";

/** A night's fight with the boss of a level. Its ticks are the level's. */
export interface Fight {
  readonly plan: BossFight;
  stage: "waiting" | "sealed" | "won";
  /** The room's floor, its middle, and half its width and height. */
  readonly cells: ReadonlySet<number>;
  readonly middle: Readonly<Point>;
  readonly reach: Readonly<Point>;
  /** The ways in, with what they were before they were shut. */
  readonly doors: Map<number, TileId>;
  /** From 0. */
  phase: number;
  /** What the boss's hit points are a part of. It follows the size of the party. */
  wholeHp: number;
  shieldedUntilTick: number;
  /** The latest, and how many this phase has had. */
  attack: AttackId | null;
  attacks: number;
  nextAttackTick: number;
  /** For each cell of the level, when it is struck or last was: 0 for never. */
  readonly strikeTicks: Int32Array;
  /** When the latest attack first strikes, and who comes then. */
  landingTick: number;
  readonly arrivals: { readonly kind: EnemyId; readonly cell: number }[];
  arrived: number;
  /** The cell that the boss lands on then, or `OUTSIDE`. */
  leapCell: number;
  /** Where the boss stood as each phase ended. */
  readonly husks: Point[];
  /** How far the platter has turned, in radians, and how far from its middle the needle is and is going. */
  turned: number;
  needleRadius: number;
  grooveRadius: number;
}

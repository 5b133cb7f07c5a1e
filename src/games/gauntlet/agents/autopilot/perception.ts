import { axisShare, type Direction, STEPS } from "#engine/direction.ts";
import { centreOf, type Point } from "#engine/grid.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import type { EnemyKind } from "#gauntlet/content/enemies.ts";
import { SHARD_SPEED } from "#gauntlet/content/enemy-numbers.ts";
import { DARKSIDE_SIGHT } from "#gauntlet/content/night/numbers.ts";
import { POWERS } from "#gauntlet/content/night/powers.ts";
import { TILES } from "#gauntlet/content/tiles.ts";
import { isMarked, isRoomSealed } from "#gauntlet/rules/night/bosses/sealed.ts";
import { isDark } from "#gauntlet/rules/night/last-orders.ts";
import { isTouching, isWithin } from "#gauntlet/rules/proximity.ts";
import type { Bin, Enemy, Level, Pickup, Player } from "#gauntlet/rules/state.ts";
import type { KnownMap } from "./known-map.ts";

/** The autopilot observes and decides this often. */
export const OBSERVE_TICKS = 3;

/** Half of the playfield of an 80×24 terminal. */
const SCREEN_TILES = { across: 15, down: 11 };
const DARK_SIGHT_TILES = 5;
const LAMP_TILES = 3;
/** Anything that seems to go faster than this has jumped, or is someone new. */
const FASTEST_SPEED = 12;

const NOTHING_YET: Observation = { enemies: [], shards: [], marks: [], bossMarks: new Set(), bins: [], pickups: [] };

/** Sees one level as it was a reaction time ago, and supposes that whatever was moving has kept straight on. */
export class Perception {
  readonly #level: Level;
  readonly #lamps: readonly Point[];
  readonly #lateObservations: number;
  #onTheWay: Observation[] = [];
  readonly #lastSeen = new Map<Enemy, Point>();

  constructor(level: Level, reactionTicks: number) {
    this.#level = level;
    this.#lamps = level.tiles.flatMap((tile, cell) => (TILES[tile].isLamp ? centreOf(level.grid, cell) : []));
    this.#lateObservations = Math.ceil(reactionTicks / OBSERVE_TICKS);
  }

  /** Call every `OBSERVE_TICKS`. */
  observe(player: Player): Observation {
    const { enemies, shards, lobs, bins, pickups } = this.#level;
    const last = this.#onTheWay.at(-1);
    // Nobody waits to see that what they are standing on has been picked up.
    if (last && last.pickups.length !== pickups.length) {
      this.#onTheWay = this.#onTheWay.map((observed) => ({
        ...observed,
        pickups: observed.pickups.filter((pickup) => !isTouching(player, pickup, 0.4)),
      }));
    }
    this.#onTheWay.push({
      enemies: enemies.live.filter((enemy) => this.#isInView(player, enemy)).map((enemy) => this.#track(enemy)),
      shards: shards.live.map((shard) =>
        this.#reckon(shard, shard.course.x * SHARD_SPEED, shard.course.y * SHARD_SPEED),
      ),
      marks: lobs.live.map(({ x, y }) => ({ x, y })),
      bossMarks: markedCells(this.#level),
      bins: [...bins],
      pickups: [...pickups],
    });
    return (this.#onTheWay.length > this.#lateObservations && this.#onTheWay.shift()) || NOTHING_YET;
  }

  /** Bosses and whatever never moves are part of the map, which it knows. */
  #isInView(player: Player, enemy: Enemy): boolean {
    if (enemy.traits.speed === 0 || enemy.traits.boss) return true;
    if (Math.abs(enemy.x - player.x) > SCREEN_TILES.across || Math.abs(enemy.y - player.y) > SCREEN_TILES.down)
      return false;
    const sight = player.night?.set.blends.includes("darkside") ? DARKSIDE_SIGHT : DARK_SIGHT_TILES;
    if (!isDark(this.#level) || isRoomSealed(this.#level) || isWithin(sight, player, enemy)) return true;
    return this.#lamps.some((lamp) => isWithin(LAMP_TILES, lamp, enemy));
  }

  #track(enemy: Enemy): Sighting {
    const last = this.#lastSeen.get(enemy) ?? enemy;
    const seenAt = { x: enemy.x, y: enemy.y };
    this.#lastSeen.set(enemy, seenAt);
    const { x, y, speedX, speedY } = this.#reckon(seenAt, speedOver(seenAt.x - last.x), speedOver(seenAt.y - last.y));
    const { traits, facing, special } = enemy;
    return { x, y, speedX, speedY, traits, seenAt, facing, isShielded: special.isShielded };
  }

  #reckon({ x, y }: Readonly<Point>, speedX: number, speedY: number): Mover {
    const lateSeconds = (this.#lateObservations * OBSERVE_TICKS) / TICKS_PER_SECOND;
    return { x: x + speedX * lateSeconds, y: y + speedY * lateSeconds, speedX, speedY };
  }
}

const NO_CELLS: ReadonlySet<number> = new Set();

function markedCells(level: Level): ReadonlySet<number> {
  if (!level.fight || !isRoomSealed(level)) return NO_CELLS;
  return new Set([...level.fight.cells].filter((cell) => isMarked(level, cell)));
}

function speedOver(tiles: number): number {
  const speed = (tiles * TICKS_PER_SECOND) / OBSERVE_TICKS;
  return Math.abs(speed) > FASTEST_SPEED ? 0 : speed;
}

/** Something in motion, where it is reckoned to be by now. Speeds are in tiles a second. */
export interface Mover extends Readonly<Point> {
  readonly speedX: number;
  readonly speedY: number;
}

export interface Sighting extends Mover {
  readonly traits: EnemyKind;
  /** Where it really was, which for a walker is never inside a wall. */
  readonly seenAt: Readonly<Point>;
  readonly facing: Direction;
  readonly isShielded: boolean;
}

/** All that the autopilot knows of what can change without its doing. */
interface Observation {
  readonly enemies: readonly Sighting[];
  readonly shards: readonly Mover[];
  /** The tiles that Shazam shots will land on. */
  readonly marks: readonly Readonly<Point>[];
  /** The cells that a night's boss is about to strike. */
  readonly bossMarks: ReadonlySet<number>;
  readonly bins: readonly Bin[];
  readonly pickups: readonly Pickup[];
}

/** What the autopilot decides by. It reads `level` for the map alone: whatever moves comes late, through `observed`. */
export interface Situation {
  readonly level: Level;
  readonly player: Player;
  readonly friends: readonly Player[];
  readonly map: KnownMap;
  readonly observed: Observation;
  /** Cells that it has stood and fired from to no effect. */
  readonly fruitless: readonly number[];
}

/** Locked Groove lets all this player's vinyl through a gatekeeper's front. */
export function passesFronts({ night }: Player): boolean {
  return night !== undefined && POWERS.techno.ranks[(night.set.ranks.techno ?? 0) - 1]?.passesFronts === true;
}

/** Vinyl flying this way would meet the enemy's front. */
export function meetsFront({ traits, facing }: Sighting, flight: Direction): boolean {
  if (!traits.hasFront) return false;
  const front = STEPS[facing];
  const way = STEPS[flight];
  return (front.x * way.x + front.y * way.y) * axisShare(front) * axisShare(way) < -0.5;
}

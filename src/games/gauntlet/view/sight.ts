import type { Point } from "#engine/grid.ts";
import { cellAt } from "#engine/grid.ts";
import { type Memo, memoFor } from "#engine/memo.ts";
import { isDark } from "../rules/night/last-orders.ts";
import type { Enemy, GameState, Level, Pickup, Player } from "../rules/state.ts";
import type { LivingMaze } from "../rules/tiles/state.ts";
import type { Figure } from "./art/figure.ts";
import { PICKUP_ART } from "./art/pickups.ts";
import { type Brightness, brightnessOf, isWithinArmsLength } from "./scenery/darkness.ts";
import type { Feature } from "./scenery/scenery.ts";
import { type Scenery, sceneryOf } from "./scenery/scenery.ts";

/** No enemy of a swarm comes further in a second. */
const THREAT_TILES = 5;

/** The things of a level that seldom move. */
export interface Furnishings extends Pick<LivingMaze, "cardboard" | "stacks" | "cases" | "lasers"> {
  readonly pickups: readonly Pickup[];
  /** Their figures, and the x and y of each in turn, packed so that a frame need not fetch each pickup from memory. */
  readonly pickupFigures: readonly Figure[];
  readonly pickupPlaces: readonly number[];
  readonly features: readonly Feature[];
}

const furnishings = new WeakMap<Level, Memo<Furnishings>>();

/** What the party can see of a level, wherever the camera is. It sorts the enemies once, for one frame. */
export class Sight {
  readonly level: Level;
  readonly scenery: Scenery;
  /** Null where it is not dark. */
  readonly brightness: Brightness | null;
  /** All who show. Each is also in one of the next three. */
  readonly enemies: Enemy[] = [];
  /** Bosses and Sound Guys, who must not be lost in a crowd. */
  readonly prominent: Enemy[] = [];
  /** Those who could hurt a player within a second or so, and those who could not. */
  readonly threats: Enemy[] = [];
  readonly distant: Enemy[] = [];
  /** Whether they show or not. */
  readonly snipers: Enemy[] = [];
  /** All that may show while each player is on the same tile, which in the dark is little. Ask `shows` of each. */
  readonly furnishings: Furnishings;
  readonly #state: GameState;
  readonly #hidesAny: boolean;

  constructor(state: GameState) {
    const { level } = state;
    this.#state = state;
    this.level = level;
    this.scenery = sceneryOf(level);
    this.brightness = isDark(level) ? brightnessOf(state, this.scenery) : null;
    this.#hidesAny = this.brightness !== null || this.scenery.reach.secrets !== null;
    const facts = [this.scenery, this.brightness, level.pickupChanges, level.wayChanges];
    this.furnishings = memoFor(furnishings, level).of(facts, () => this.#furnishingsNow());
    this.#sort(level.enemies.live);
  }

  #sort(live: readonly Enemy[]): void {
    const gaps = gapsOf(live, this.#state.players);
    let index = 0;
    for (const enemy of live) {
      const gap = gaps[index++] ?? 0;
      const { passesWalls, boss, snipingRange } = enemy.traits;
      if (snipingRange !== undefined) this.snipers.push(enemy);
      if (!this.shows(enemy.x, enemy.y) && !showsAnywhere(enemy)) continue;
      const reach = snipingRange ?? THREAT_TILES;
      this.enemies.push(enemy);
      if (passesWalls === true || boss !== undefined) this.prominent.push(enemy);
      else if (gap <= reach * reach) this.threats.push(enemy);
      else this.distant.push(enemy);
    }
  }

  #furnishingsNow(): Furnishings {
    const { level } = this;
    const { maze } = level;
    // A player can go as far as a diagonal without leaving their tile.
    const mayShow = ({ x, y }: Readonly<Point>): boolean =>
      this.isLit(x, y) || isWithinArmsLength(this.#state, x, y, Math.SQRT2);
    const pickups = level.pickups.filter(mayShow);
    const pickupPlaces: number[] = [];
    for (const { x, y } of pickups) pickupPlaces.push(x, y);
    return {
      cardboard: maze.cardboard.filter(mayShow),
      stacks: maze.stacks.filter(mayShow),
      cases: maze.cases.filter(mayShow),
      lasers: maze.lasers.filter(mayShow),
      pickups,
      pickupFigures: pickups.map(({ kind }) => PICKUP_ART[kind]),
      pickupPlaces,
      features: this.scenery.features.filter(mayShow),
    };
  }

  /** It shows, however near the players are. */
  isLit(x: number, y: number): boolean {
    const cell = cellAt(this.level.grid, x, y);
    return !this.#isSecret(cell) && (this.brightness === null || this.brightness[cell] !== 0);
  }

  /** The place is neither dark nor part of a secret room. */
  shows(x: number, y: number): boolean {
    return !this.#hidesAny || this.isLit(x, y) || this.#isAtHand(x, y);
  }

  #isAtHand(x: number, y: number): boolean {
    return isWithinArmsLength(this.#state, x, y) && !this.#isSecret(cellAt(this.level.grid, x, y));
  }

  #isSecret(cell: number): boolean {
    const { secrets } = this.scenery.reach;
    return secrets !== null && secrets[cell] === 1;
  }
}

/** Neither walls nor the dark stop these from hurting, so neither hides them. */
function showsAnywhere({ traits: { passesWalls, boss, snipingRange }, special }: Enemy): boolean {
  return (
    passesWalls === true ||
    (boss !== undefined && special.isRoused) ||
    (snipingRange !== undefined && special.isWindingUp)
  );
}

let scratch = new Float64Array(0);

/**
 * The square of each enemy's distance from the nearest player, until the next call. On a server the enemies have left
 * the processor's cache by now, and it fetches many at once only in a short loop that branches on none of them.
 */
function gapsOf(enemies: readonly Enemy[], players: readonly Player[]): Float64Array {
  if (scratch.length < enemies.length) scratch = new Float64Array(enemies.length * 2);
  const gaps = scratch;
  let index = 0;
  for (const { x, y } of enemies) {
    let gap = Number.POSITIVE_INFINITY;
    for (const player of players)
      if (!player.isAbsent) gap = Math.min(gap, (player.x - x) * (player.x - x) + (player.y - y) * (player.y - y));
    gaps[index++] = gap;
  }
  return gaps;
}

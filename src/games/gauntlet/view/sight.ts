import { cellAt } from "#engine/grid.ts";
import { ENEMIES, ENEMY_IDS, type EnemyId } from "../content/enemies.ts";
import { isDark } from "../rules/night/last-orders.ts";
import type { Enemy, GameState } from "../rules/state.ts";
import { type Brightness, brightnessOf, isWithinArmsLength } from "./scenery/darkness.ts";
import { type Scenery, sceneryOf } from "./scenery/scenery.ts";

/** No enemy of a swarm comes further in a second. */
const THREAT_TILES = 5;

/** The rest are only ever one of a crowd. */
const UNUSUAL: ReadonlySet<EnemyId> = new Set(
  ENEMY_IDS.filter((id) => ENEMIES[id].boss || ENEMIES[id].passesWalls || ENEMIES[id].snipingRange),
);

/** What the party can see of a level, wherever the camera is. It is good for one frame, and sorts the enemies once for it. */
export class Sight {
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
  readonly #state: GameState;

  constructor(state: GameState) {
    const { level } = state;
    this.#state = state;
    this.scenery = sceneryOf(level);
    this.brightness = isDark(level) ? brightnessOf(state, this.scenery) : null;
    for (const enemy of level.enemies.live) {
      if (UNUSUAL.has(enemy.kind)) this.#sortUnusual(enemy);
      else if (this.shows(enemy.x, enemy.y)) this.#joinCrowd(enemy, THREAT_TILES);
    }
  }

  /** The place is neither dark nor part of a secret room. */
  shows(x: number, y: number): boolean {
    const cell = cellAt(this.#state.level.grid, x, y);
    if (this.scenery.reach.secrets?.[cell] === 1) return false;
    return this.brightness?.[cell] !== 0 || isWithinArmsLength(this.#state, x, y);
  }

  /** Neither walls nor the dark stop these from hurting, so neither hides them while they can. */
  #sortUnusual(enemy: Enemy): void {
    const { passesWalls, boss, snipingRange } = ENEMIES[enemy.kind];
    const { isRoused, isWindingUp } = enemy.special;
    if (snipingRange) this.snipers.push(enemy);
    if (!(passesWalls || (boss ? isRoused : isWindingUp) || this.shows(enemy.x, enemy.y))) return;
    if (snipingRange) this.#joinCrowd(enemy, snipingRange);
    else {
      this.enemies.push(enemy);
      this.prominent.push(enemy);
    }
  }

  #joinCrowd(enemy: Enemy, reach: number): void {
    let isThreat = false;
    for (const { isAbsent, x, y } of this.#state.players)
      isThreat ||= !isAbsent && (enemy.x - x) * (enemy.x - x) + (enemy.y - y) * (enemy.y - y) <= reach * reach;
    this.enemies.push(enemy);
    if (isThreat) this.threats.push(enemy);
    else this.distant.push(enemy);
  }
}

import { wake } from "#engine/crowd.ts";
import { NOBODY } from "#engine/events.ts";
import { seconds, TICKS_PER_SECOND } from "#engine/tick.ts";
import type { EnemyKind } from "../content/enemies.ts";
import { CONDUCTOR_SPEED_FACTOR } from "../content/enemy-numbers.ts";
import { BOOTLEG_SPEED_FACTOR } from "../content/finds.ts";
import { TAG_SPEED_FACTOR } from "../content/living-maze.ts";
import { raised } from "../content/night/conditions.ts";
import { RETHINK_TICKS } from "../content/numbers.ts";
import { chase } from "./behaviours/chase.ts";
import { behaviourOf } from "./behaviours/table.ts";
import { isConducted } from "./bosses.ts";
import type { Events } from "./events.ts";
import { plateFactor } from "./night/powers/dubplate.ts";
import { isTouching, nearestPlayer } from "./proximity.ts";
import { removeEnemy } from "./spawn.ts";
import type { Enemy, GameState, Level, Player } from "./state.ts";
import { statsOf } from "./stats.ts";
import { taggedFor, tagPlayer } from "./tag.ts";
import { hurtPlayer, isInPlay } from "./vibe.ts";

export function runEnemies(state: GameState, events: Events): void {
  const { level, players } = state;
  const { live } = level.enemies;
  const isHurried = isConducted(level);
  countDown(live);
  for (let index = live.length - 1; index >= 0; index--) {
    const enemy = live[index];
    if (!enemy) continue;
    if (enemy.waitTicks > 0) enemy.waitTicks--;
    if (enemy.rethinkTicks <= 0) rethink(level, enemy, players);
    if (enemy.stunTicks > 0 && --enemy.stunTicks > 0) continue;
    // Half of a crowd is often shut in behind a rope. `chase` says who may be skipped, and until when.
    if (enemy.isStuck && !level.flowIsStale && players.some(isInPlay)) continue;
    takeTurn(state, enemy, isHurried, events);
    if (enemy.isGone) removeEnemy(level, index, enemy);
  }
}

function takeTurn(state: GameState, enemy: Enemy, isHurried: boolean, events: Events): void {
  const { level, players } = state;
  const { traits } = enemy;
  const haste =
    (isHurried ? CONDUCTOR_SPEED_FACTOR : 1) *
    (enemy.rageTicks > 0 ? BOOTLEG_SPEED_FACTOR : 1) *
    (taggedFor(level, enemy) === NOBODY ? 1 : TAG_SPEED_FACTOR);
  const drag = state.night
    ? raised(plateFactor(players, enemy), traits.boss ? 0 : level.conditions.enemySpeedPercent)
    : 1;
  enemy.stride = enemy.waitTicks > 0 ? 0 : (traits.speed * haste * drag) / TICKS_PER_SECOND;
  // Most are chasers, and are spared the table. A walker with a quarry drops whatever else it was doing.
  if (traits.behaviour === "chase") chase.act(state, enemy, events);
  else
    behaviourOf(enemy, enemy.quarry === NOBODY || traits.drifts ? traits.behaviour : "chase").act(state, enemy, events);
  if (traits.touchDamage > 0 || traits.tags) touch(state, enemy, traits, events);
}

/** The clocks that no other enemy reads. In a loop this short, the processor fetches many enemies from memory at once. */
function countDown(enemies: readonly Enemy[]): void {
  for (const enemy of enemies) {
    if (enemy.flashTicks > 0) enemy.flashTicks--;
    if (enemy.rageTicks > 0 && --enemy.rageTicks === 0) enemy.quarry = NOBODY;
    enemy.rethinkTicks--;
  }
}

function rethink(level: Level, enemy: Enemy, players: readonly Player[]): void {
  const tagged = taggedFor(level, enemy);
  const wanted = tagged === NOBODY ? enemy.quarry : tagged;
  let target = wanted === NOBODY ? undefined : players[wanted];
  if (!target || !isInPlay(target)) {
    enemy.quarry = NOBODY;
    target = nearestPlayer(players, enemy);
  }
  const { x, y } = target ?? enemy;
  if (x !== enemy.goal.x || y !== enemy.goal.y) wake(level.crowd, enemy);
  enemy.goal.x = x;
  enemy.goal.y = y;
  enemy.rethinkTicks = RETHINK_TICKS;
}

function touch({ level, players }: GameState, enemy: Enemy, kind: EnemyKind, events: Events): void {
  if (enemy.touchCooldownTicks > 0 && --enemy.touchCooldownTicks > 0) return;
  for (const player of players) {
    if (!isInPlay(player) || !isTouching(player, enemy, enemy.overhang)) continue;
    const share = kind.hurtsBySound ? statsOf(player).soundDamageFactor : 1;
    if (kind.tags) tagPlayer(level, player, events);
    else hurtPlayer(player, Math.ceil(kind.touchDamage * share), enemy.kind, events);
    if (kind.touchEveryMs === undefined) {
      events.emitAt("enemy-spent", player.index, enemy, 0, enemy.kind);
      enemy.isGone = true;
      return;
    }
    enemy.touchCooldownTicks = seconds(kind.touchEveryMs / 1000);
  }
}

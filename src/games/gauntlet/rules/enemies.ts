import { NOBODY } from "#engine/events.ts";
import { seconds, TICKS_PER_SECOND } from "#engine/tick.ts";
import { ENEMIES, type EnemyKind } from "../content/enemies.ts";
import { CONDUCTOR_SPEED_FACTOR } from "../content/enemy-numbers.ts";
import { BOOTLEG_SPEED_FACTOR } from "../content/finds.ts";
import { TAG_SPEED_FACTOR } from "../content/living-maze.ts";
import { raised } from "../content/night/conditions.ts";
import { RETHINK_TICKS } from "../content/numbers.ts";
import { behaviourOf } from "./behaviours/table.ts";
import { isConducted } from "./bosses.ts";
import type { Events } from "./events.ts";
import { plateFactor } from "./night/powers/dubplate.ts";
import { isTouching, nearestPlayer } from "./proximity.ts";
import { removeEnemy } from "./spawn.ts";
import type { Enemy, GameState, Player } from "./state.ts";
import { statsOf } from "./stats.ts";
import { taggedFor, tagPlayer } from "./tag.ts";
import { hurtPlayer, isInPlay } from "./vibe.ts";

export function runEnemies(state: GameState, events: Events): void {
  const { level, players } = state;
  const isHurried = isConducted(level);
  for (let index = level.enemies.live.length - 1; index >= 0; index--) {
    const enemy = level.enemies.live[index];
    if (!enemy) continue;
    const kind = ENEMIES[enemy.kind];
    const tagged = taggedFor(level, enemy);
    countDown(enemy, players, tagged);
    if (enemy.stunTicks > 0 && --enemy.stunTicks > 0) continue;
    const haste =
      (isHurried ? CONDUCTOR_SPEED_FACTOR : 1) *
      (enemy.rageTicks > 0 ? BOOTLEG_SPEED_FACTOR : 1) *
      (tagged === NOBODY ? 1 : TAG_SPEED_FACTOR);
    const drag = state.night
      ? raised(plateFactor(players, enemy), kind.boss ? 0 : level.conditions.enemySpeedPercent)
      : 1;
    enemy.stride = enemy.waitTicks > 0 ? 0 : (kind.speed * haste * drag) / TICKS_PER_SECOND;
    // A walker with a quarry drops whatever else it was doing.
    behaviourOf(enemy, enemy.quarry === NOBODY || kind.drifts ? kind.behaviour : "chase").act(state, enemy, events);
    if (kind.touchDamage > 0 || kind.tags) touch(state, enemy, kind, events);
    if (enemy.isGone) removeEnemy(level, index, enemy);
  }
}

function countDown(enemy: Enemy, players: readonly Player[], tagged: number): void {
  if (enemy.flashTicks > 0) enemy.flashTicks--;
  if (enemy.waitTicks > 0) enemy.waitTicks--;
  if (enemy.rageTicks > 0 && --enemy.rageTicks === 0) enemy.quarry = NOBODY;
  if (--enemy.rethinkTicks <= 0) rethink(enemy, players, tagged);
}

function rethink(enemy: Enemy, players: readonly Player[], tagged: number): void {
  const wanted = tagged === NOBODY ? enemy.quarry : tagged;
  let target = wanted === NOBODY ? undefined : players[wanted];
  if (!target || !isInPlay(target)) {
    enemy.quarry = NOBODY;
    target = nearestPlayer(players, enemy);
  }
  enemy.goal.x = target ? target.x : enemy.x;
  enemy.goal.y = target ? target.y : enemy.y;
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
      events.emit("enemy-spent", player.index, enemy.x, enemy.y, 0, enemy.kind);
      enemy.isGone = true;
      return;
    }
    enemy.touchCooldownTicks = seconds(kind.touchEveryMs / 1000);
  }
}

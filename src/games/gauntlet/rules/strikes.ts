import { NOBODY } from "#engine/events.ts";
import { STUN_TICKS } from "../content/night/numbers.ts";
import { HIT_FLASH_TICKS } from "../content/numbers.ts";
import { behaviourOf } from "./behaviours/table.ts";
import { defeatBoss, meetBoss } from "./bosses.ts";
import type { Events } from "./events.ts";
import { scoreKill } from "./night/hype.ts";
import type { Kill } from "./night/powers/hooks.ts";
import { eachPower } from "./night/powers/table.ts";
import type { NightPlayer, Shot } from "./night/state.ts";
import { removeEnemy } from "./spawn.ts";
import type { Enemy, GameState, Level, Player } from "./state.ts";

/** Says whether the enemy died of it. `shot` is null for a burst. */
export function harmEnemy(
  state: GameState,
  enemy: Enemy,
  damage: number,
  player: Player,
  shot: Shot | null,
  events: Events,
): boolean {
  const { behaviour, boss } = enemy.traits;
  if (boss) meetBoss(enemy, player, events);
  enemy.hp -= damage;
  if (enemy.hp <= 0) {
    killEnemy(state, enemy, player, shot, events);
    return true;
  }
  // Enemies run after vinyl, and take one tick off before anyone has seen it.
  enemy.flashTicks = HIT_FLASH_TICKS + 1;
  events.emitAt("enemy-hit", player.index, enemy, 0, enemy.kind);
  behaviourOf(enemy, behaviour).onHit?.(state, enemy, events);
  return false;
}

export function killEnemy(state: GameState, enemy: Enemy, player: Player, shot: Shot | null, events: Events): void {
  const { level } = state;
  const { behaviour, boss } = enemy.traits;
  const points = player.night ? scoreKill(player, player.night, enemy.points, events) : enemy.points;
  player.score += points;
  events.emitAt("enemy-killed", player.index, enemy, points, enemy.kind);
  behaviourOf(enemy, behaviour).onKilled?.(state, enemy, events);
  if (boss) defeatBoss(level, enemy, player, events);
  removeEnemy(level, level.enemies.live.indexOf(enemy), enemy);
  if (player.night) countKill(level, { place: enemy, isScoring: points > 0, shot }, player, player.night, events);
}

function countKill(level: Level, kill: Kill, player: Player, { totals, hype }: NightPlayer, events: Events): void {
  totals.kills++;
  totals.bestHype = Math.max(totals.bestHype, hype);
  eachPower(level, player, events, (hooks, use) => hooks.onKill?.(use, kill));
}

/** What a night's airhorn does to one who stands it. Says whether this is one. */
export function stun({ night }: GameState, enemy: Enemy, events: Events): boolean {
  if (!night || !enemy.traits.standsAirhorn) return false;
  enemy.stunTicks = STUN_TICKS;
  events.emit("enemy-stunned", NOBODY, enemy.x, enemy.y, 0, enemy.kind);
  return true;
}

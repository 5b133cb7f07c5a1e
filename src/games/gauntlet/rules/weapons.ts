import { isPinched } from "#engine/collision.ts";
import { axisShare, type Direction, stepOf } from "#engine/direction.ts";
import type { Grid } from "#engine/grid.ts";
import { cellAt, OUTSIDE } from "#engine/grid.ts";
import { type Pool, release, releaseAll } from "#engine/pool.ts";
import { MILLITICKS_PER_TICK, milliticks, TICKS_PER_SECOND } from "#engine/tick.ts";
import { HOOVER } from "../content/night/blends.ts";
import { VINYL_ENEMY_REACH } from "../content/numbers.ts";
import { TILES } from "../content/tiles.ts";
import { behaviourOf } from "./behaviours/table.ts";
import { meetBoss } from "./bosses.ts";
import type { Events } from "./events.ts";
import { eachPower } from "./night/powers/table.ts";
import { launchShot } from "./night/shots.ts";
import type { NightPlayer, Shot } from "./night/state.ts";
import { shootPickup } from "./pickups.ts";
import { mayBeTargetNear } from "./proximity.ts";
import type { Enemy, GameState, Level, Player } from "./state.ts";
import { statsOf } from "./stats.ts";
import { harmEnemy, killEnemy, stun } from "./strikes.ts";
import { tileOn } from "./tile-map.ts";
import { TILE_HOOKS } from "./tiles/table.ts";

/** Runs every tick, firing or not. The remainder of the period carries only while fire is held. */
export function fireVinyl(level: Level, player: Player, direction: Direction | null, events: Events): void {
  if (player.reloadMilliticks <= 0) {
    const vinyl = direction && launchShot(player.vinyl, player, direction);
    if (vinyl) {
      vinyl.speed = statsOf(player).vinylSpeed;
      events.emitAt("vinyl-fired", player.index, player);
      if (player.night) empower(level, vinyl, player, player.night, events);
    }
    player.reloadMilliticks = direction ? player.reloadMilliticks + milliticks(statsOf(player).fireEveryMs) : 0;
  }
  if (player.reloadMilliticks > 0) player.reloadMilliticks -= MILLITICKS_PER_TICK;
}

/** One tick of a player's vinyl, or of their extras. */
export function flyShots(state: GameState, player: Player, shots: Pool<Shot>, events: Events): void {
  const { level } = state;
  for (let index = shots.live.length - 1; index >= 0; index--) {
    const shot = shots.live[index];
    if (!shot || (shot.waitTicks > 0 && --shot.waitTicks > 0)) continue;
    if (shot.turns > 0) steer(level, shot, player, events);
    const isGone =
      flyOrStrikeWall(level, shot, player, events) ||
      strikeEnemy(state, shot, player, events) ||
      (shot.isFresh && shootPickup(level, shot, player, events)) ||
      ++shot.ageTicks === shot.lifeTicks;
    if (isGone) release(shots, index);
  }
}

export function soundAirhorn(state: GameState, player: Player, events: Events): void {
  if (player.airhorns === 0) return;
  const { enemies, lobs, shards } = state.level;
  player.airhorns--;
  events.emit("airhorn", player.index, player.x, player.y);
  for (let index = enemies.live.length - 1; index >= 0; index--) {
    const enemy = enemies.live[index];
    if (enemy && !enemy.traits.boss && !stun(state, enemy, events)) killEnemy(state, enemy, player, null, events);
  }
  releaseAll(lobs);
  releaseAll(shards);
  eachPower(state.level, player, events, (hooks, use) => hooks.onAirhorn?.(use));
}

// A function allocates what its closures capture whether or not it makes them, so the powers' are kept out of Arcade's way.

function empower(level: Level, vinyl: Shot, player: Player, night: NightPlayer, events: Events): void {
  night.charges.shots++;
  eachPower(level, player, events, (hooks, use) => hooks.onFire?.(use, vinyl));
}

function steer(level: Level, shot: Shot, player: Player, events: Events): void {
  eachPower(level, player, events, (hooks, use) => shot.turns > 0 && hooks.steer?.(use, shot));
}

function glance(level: Level, shot: Shot, player: Player, events: Events): void {
  eachPower(level, player, events, (hooks, use) => hooks.onWall?.(use, shot));
}

/** Moves the shot on, unless something solid stops it. A tick's flight is a quarter tile at most, so it skips nothing. */
function flyOrStrikeWall(level: Level, shot: Shot, player: Player, events: Events): boolean {
  const cell = fly(level.grid, shot);
  if (cell !== null) strikeWall(level, cell, shot, player, events);
  return cell !== null;
}

/** Returns the cell that has stopped it, which is `OUTSIDE` between two corners. */
function fly(grid: Grid, shot: Shot): number | null {
  const step = stepOf(shot.direction);
  const distance = (shot.speed * axisShare(step)) / TICKS_PER_SECOND;
  const x = shot.x + step.x * distance;
  const y = shot.y + step.y * distance;
  // Whole numbers can be passed on without being allocated.
  const column = Math.floor(x) | 0;
  const row = Math.floor(y) | 0;
  if (isPinched(grid, shot, column, row)) return OUTSIDE;
  const cell = cellAt(grid, column, row);
  if (cell === OUTSIDE || grid.solid[cell] === 1) return cell;
  shot.x = x;
  shot.y = y;
  return null;
}

function strikeWall(level: Level, cell: number, shot: Shot, player: Player, events: Events): void {
  const tile = tileOn(level, cell);
  const onShot = TILES[tile].isSecret && !shot.isFresh ? undefined : TILE_HOOKS[tile]?.onShot;
  if (onShot) onShot(level, cell, player, events, damageOf(level, shot, player, tile === "bin", events));
  else if (shot.glances > 0) glance(level, shot, player, events);
  else if (!shot.isExtra) events.emitAt("vinyl-shattered", player.index, shot);
}

/** Says whether an enemy has stopped the shot. */
function strikeEnemy(state: GameState, shot: Shot, player: Player, events: Events): boolean {
  const { level } = state;
  const reach = shot.isWide ? HOOVER.reach : VINYL_ENEMY_REACH;
  if (!mayBeTargetNear(level, shot, reach)) return false;
  for (const enemy of level.enemies.live) {
    if (meets(shot, enemy, reach) && !shot.struck.includes(enemy)) return hitEnemy(state, enemy, shot, player, events);
  }
  return false;
}

function meets(shot: Shot, enemy: Enemy, ownReach: number): boolean {
  const reach = ownReach + enemy.overhang;
  // `distanceSquared` is called with too many shapes of thing to be quick here.
  const across = enemy.x - shot.x;
  const down = enemy.y - shot.y;
  return across * across + down * down < reach * reach && enemy.traits.hp !== null;
}

function hitEnemy(state: GameState, enemy: Enemy, shot: Shot, player: Player, events: Events): boolean {
  const { behaviour, boss } = enemy.traits;
  if (boss) meetBoss(enemy, player, events);
  if (
    enemy.special.isShielded ||
    (!shot.passesFronts && behaviourOf(enemy, behaviour).deflects?.(enemy, shot.direction))
  ) {
    events.emit("vinyl-bounced", player.index, enemy.x, enemy.y, 0, enemy.kind);
    return true;
  }
  const hasDied = harmEnemy(state, enemy, damageOf(state.level, shot, player, false, events), player, shot, events);
  if (shot.pierces === 0) return true;
  shot.pierces--;
  shot.isFresh = false;
  if (!hasDied) shot.struck.push(enemy);
  return false;
}

function damageOf(level: Level, shot: Shot, player: Player, isBin: boolean, events: Events): number {
  if (shot.isExtra) return 1;
  return statsOf(player).vinylDamage + (player.night ? addedDamage(level, shot, player, isBin, events) : 0);
}

function addedDamage(level: Level, shot: Shot, player: Player, isBin: boolean, events: Events): number {
  let damage = 0;
  eachPower(level, player, events, (hooks, use) => {
    damage += hooks.onStrike?.(use, shot, isBin) ?? 0;
  });
  return damage;
}

import { NOBODY } from "#engine/events.ts";
import { cellAt, distance } from "#engine/grid.ts";
import { ENEMIES } from "#gauntlet/content/enemies.ts";
import { CLOSING_STAFF, ORDERS_WARNING_TICKS } from "#gauntlet/content/night/numbers.ts";
import type { Events } from "../events.ts";
import { removeEnemy, spawnEnemy } from "../spawn.ts";
import type { GameState, Level } from "../state.ts";
import { isInPlay } from "../vibe.ts";
import type { Floor } from "./state.ts";

export function areLightsUp({ floor }: Level): boolean {
  return floor !== null && floor.ordersTicks <= 0;
}

export function isDark(level: Level): boolean {
  if (level.treasure || areLightsUp(level)) return false;
  return level.plan.theme === "archive" || level.conditions.isDark;
}

export function runLastOrders(state: GameState, floor: Floor, events: Events): void {
  const left = --floor.ordersTicks;
  if (left === ORDERS_WARNING_TICKS) events.emit("last-orders-near");
  if (left === 0) events.emit("last-orders");
  if (left <= 0 && left % CLOSING_STAFF.everyTicks === 0) sendSoundGuy(state, events);
}

/** He comes from the way in, and is never so far off that a player could wait him out. */
function sendSoundGuy({ level, players }: GameState, events: Events): void {
  const { enemies, start, grid } = level;
  const player = players.find(isInPlay);
  if (!player || enemies.live.filter(({ kind }) => kind === "sound-guy").length >= CLOSING_STAFF.most) return;
  // One of the crowd makes room for him on a full floor.
  const extra =
    enemies.spare.length > 0 ? undefined : enemies.live.find(({ kind }) => ENEMIES[kind].behaviour === "chase");
  if (extra) removeEnemy(level, enemies.live.indexOf(extra), extra);
  const [from = start] = [start, ...level.booths].filter((place) => distance(player, place) > CLOSING_STAFF.range / 2);
  const share = CLOSING_STAFF.range / Math.max(CLOSING_STAFF.range, distance(player, from));
  const cell = cellAt(grid, player.x + (from.x - player.x) * share, player.y + (from.y - player.y) * share);
  const guy = spawnEnemy(level, "sound-guy", cell, 0);
  if (guy) events.emit("enemy-spawned", NOBODY, guy.x, guy.y, 0, guy.kind);
}

import { cellAt, centreOf, distanceSquared, isAnySetNear, type Point } from "#engine/grid.ts";
import { removeAt } from "#engine/pool.ts";
import { DROPPED_SAFE_TICKS } from "../content/enemy-numbers.ts";
import { TOUCH_REACH, VINYL_PICKUP_REACH } from "../content/numbers.ts";
import { PICKUPS, type PickupId } from "../content/pickups.ts";
import type { Events } from "./events.ts";
import { isTouching } from "./proximity.ts";
import type { Level, Player } from "./state.ts";
import { changeVibe } from "./vibe.ts";

export function takePickups(level: Level, player: Player, events: Events): void {
  const { pickups } = level;
  if (!isAnySetNear(level.grid, level.pickupCells, player, TOUCH_REACH)) return;
  for (let index = pickups.length - 1; index >= 0; index--) {
    const pickup = pickups[index];
    if (!pickup || !isTouching(player, pickup)) continue;
    const { vibe = 0, lanyards = 0, airhorns = 0, score = 0 } = PICKUPS[pickup.kind];
    removePickup(level, index);
    events.emit("pickup-taken", player.index, pickup.x, pickup.y, 0, pickup.kind);
    player.lanyards += lanyards;
    player.airhorns += airhorns;
    player.score += score;
    changeVibe(player, vibe, events);
  }
}

/** Destroys a fragile pickup at the vinyl's place, and says whether there was one. */
export function shootPickup(level: Level, vinyl: Readonly<Point>, player: Player, events: Events): boolean {
  const { pickups } = level;
  if (!isAnySetNear(level.grid, level.pickupCells, vinyl, VINYL_PICKUP_REACH)) return false;
  for (let index = 0; index < pickups.length; index++) {
    const pickup = pickups[index];
    if (!pickup || distanceSquared(vinyl, pickup) >= VINYL_PICKUP_REACH * VINYL_PICKUP_REACH) continue;
    if (!PICKUPS[pickup.kind].fragile || level.ticks < pickup.safeUntilTick) continue;
    removePickup(level, index);
    events.emit("pickup-shot", player.index, pickup.x, pickup.y, 0, pickup.kind);
    return true;
  }
  return false;
}

export function dropPickup(level: Level, kind: PickupId, cell: number): void {
  addPickup(level, kind, cell, level.ticks + DROPPED_SAFE_TICKS);
}

export function addPickup(level: Level, kind: PickupId, cell: number, safeUntilTick: number): void {
  const { x, y } = centreOf(level.grid, cell);
  level.pickups.push({ x, y, kind, safeUntilTick });
  level.pickupCells[cell] = 1;
  if (PICKUPS[kind].fragile) level.fragileCells.push(cell);
  level.pickupChanges++;
}

export function removePickup(level: Level, index: number): void {
  const { pickups, fragileCells, grid } = level;
  const pickup = pickups[index];
  if (!pickup) return;
  const cell = cellAt(grid, pickup.x, pickup.y);
  removeAt(pickups, index);
  level.pickupCells[cell] = Number(pickups.some(({ x, y }) => x === pickup.x && y === pickup.y));
  if (PICKUPS[pickup.kind].fragile) removeAt(fragileCells, fragileCells.indexOf(cell));
  level.pickupChanges++;
}

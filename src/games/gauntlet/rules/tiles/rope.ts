import { isOnCentreLine, SLIP_REACH } from "#engine/collision.ts";
import { type Direction, stepOf } from "#engine/direction.ts";
import { cellAt, centreX, centreY, joinedCells } from "#engine/grid.ts";
import type { Events } from "../events.ts";
import type { Level, Player } from "../state.ts";
import { setTile, tileKindOf } from "../tile-map.ts";

/** A rope opens to a player who is near enough to its line to slip into the gap that it leaves. */
const SHOULDER = SLIP_REACH - 0.5;

/** Opens a rope that the player is pushing against. Walking along one spends nothing. */
export function openRopes(level: Level, player: Player, direction: Direction, events: Events): void {
  if (player.lanyards === 0) return;
  const { x, y } = stepOf(direction);
  for (let side = -SHOULDER; side <= SHOULDER; side += 2 * SHOULDER) {
    if (x !== 0 && isOnCentreLine(player.x))
      open(level, player, cellAt(level.grid, player.x + x, player.y + side), events);
    if (y !== 0 && isOnCentreLine(player.y))
      open(level, player, cellAt(level.grid, player.x + side, player.y + y), events);
  }
}

function open(level: Level, player: Player, cell: number, events: Events): void {
  if (player.lanyards === 0 || !isRope(level, cell)) return;
  player.lanyards--;
  for (const part of joinedCells(level.grid, [cell], (next) => isRope(level, next))) setTile(level, part, "floor");
  events.emit("rope-opened", player.index, centreX(level.grid, cell), centreY(level.grid, cell));
}

export function isRope(level: Level, cell: number): boolean {
  return tileKindOf(level, cell).opensTo === "lanyard";
}

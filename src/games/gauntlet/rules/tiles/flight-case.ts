import { isOnCentreLine } from "#engine/collision.ts";
import { type Direction, STEPS } from "#engine/direction.ts";
import type { Point } from "#engine/grid.ts";
import { cellAt, exitsOf } from "#engine/grid.ts";
import { removeAt } from "#engine/pool.ts";
import { CASE_HP, CASE_PUSH_TICKS } from "#gauntlet/content/living-maze.ts";
import { HIT_FLASH_TICKS } from "#gauntlet/content/numbers.ts";
import type { Events } from "../events.ts";
import type { GameState, Level, Player } from "../state.ts";
import { setTile } from "../tile-map.ts";
import type { TileHooks } from "./hooks.ts";
import { isVacant } from "./machinery.ts";
import type { FlightCase } from "./state.ts";

export const flightCase: TileHooks = {
  onPlace(level, { x, y }): void {
    level.maze.cases.push({ x, y, hp: CASE_HP, flashesUntilTick: 0, movesFromTick: 0 });
  },
  onShot(level, cell, player, events, damage): void {
    const hit = caseOn(level, cell);
    if (!hit) return;
    hit.hp -= damage;
    hit.flashesUntilTick = level.ticks + HIT_FLASH_TICKS;
    events.emit(hit.hp > 0 ? "case-hit" : "case-broken", player.index, hit.x, hit.y);
    if (hit.hp > 0) return;
    removeAt(level.maze.cases, level.maze.cases.indexOf(hit));
    setTile(level, cell, "floor");
  },
};

/** Pushes the case that the player is walking squarely into, if there is bare floor behind it. */
export function pushCase(state: GameState, player: Player, direction: Direction, events: Events): void {
  const { level } = state;
  if (level.maze.cases.length === 0) return;
  const { x, y } = STEPS[direction];
  if ((x !== 0 && y !== 0) || !isOnCentreLine(x === 0 ? player.y : player.x)) return;
  const from = cellAt(level.grid, player.x + x, player.y + y);
  const pushed = caseOn(level, from);
  if (!pushed || level.ticks < pushed.movesFromTick) return;
  const to = cellAt(level.grid, pushed.x + x, pushed.y + y);
  if (!takesCase(state, to)) return;
  setTile(level, from, "floor");
  setTile(level, to, "flight-case");
  pushed.x += x;
  pushed.y += y;
  pushed.movesFromTick = level.ticks + CASE_PUSH_TICKS;
  events.emit("case-pushed", player.index, pushed.x, pushed.y);
}

function caseOn({ tiles, grid, maze }: Level, cell: number): FlightCase | undefined {
  return tiles[cell] === "flight-case" ? maze.cases.find(({ x, y }) => cellAt(grid, x, y) === cell) : undefined;
}

/** It covers nothing that anyone needs, nor anywhere that they arrive: the start, or beside a lift. */
function takesCase(state: GameState, cell: number): boolean {
  const { tiles, grid, pickups, start } = state.level;
  const isHere = ({ x, y }: Readonly<Point>): boolean => cellAt(grid, x, y) === cell;
  const isBesideLift = exitsOf(grid, cell) !== undefined;
  return tiles[cell] === "floor" && !isBesideLift && !isHere(start) && !pickups.some(isHere) && isVacant(state, cell);
}

/** The case two tiles ahead of a player came there on the last tick. */
export function hasJustPushed(level: Level, player: Player, direction: Direction): boolean {
  if (level.maze.cases.length === 0) return false;
  const { x, y } = STEPS[direction];
  const ahead = caseOn(level, cellAt(level.grid, player.x + 2 * x, player.y + 2 * y));
  return ahead?.movesFromTick === level.ticks - 1 + CASE_PUSH_TICKS;
}

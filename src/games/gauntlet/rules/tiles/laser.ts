import { cellAt } from "#engine/grid.ts";
import { LASER_DAMAGE, LASER_EVERY_TICKS, LASER_TICKS, WARNING_TICKS } from "#gauntlet/content/living-maze.ts";
import type { Events } from "../events.ts";
import type { GameState, Level } from "../state.ts";
import { hurtPlayer, isInPlay } from "../vibe.ts";
import type { TileHooks } from "./hooks.ts";
import { reportIfHeard } from "./machinery.ts";

export const laser: TileHooks = {
  onPlace(level, centre): void {
    level.maze.lasers.push(centre);
  },
  tick,
};

export type LaserPhase = "dark" | "flickering" | "lit";

/** All of a level's lasers keep time together, by its ticks. */
export function laserPhaseAt(ticks: number): LaserPhase {
  const time = ticks % (2 * LASER_TICKS);
  return time >= LASER_TICKS ? "lit" : time >= LASER_TICKS - WARNING_TICKS ? "flickering" : "dark";
}

export function isLitLaser(level: Level, cell: number): boolean {
  return level.tiles[cell] === "laser" && laserPhaseAt(level.ticks) === "lit";
}

function tick({ level, players }: GameState, events: Events): void {
  const { lasers, burnsFromTick } = level.maze;
  if (lasers.length === 0) return;
  if (level.ticks % (2 * LASER_TICKS) === LASER_TICKS - WARNING_TICKS)
    reportIfHeard("laser-flickered", lasers, players, events);
  for (const player of players) {
    if (!isInPlay(player) || !isLitLaser(level, cellAt(level.grid, player.x, player.y))) continue;
    if (level.ticks < (burnsFromTick[player.index] ?? 0)) continue;
    burnsFromTick[player.index] = level.ticks + LASER_EVERY_TICKS;
    hurtPlayer(player, LASER_DAMAGE, "laser", events);
  }
}

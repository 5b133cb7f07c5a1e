import { type Direction, STEPS } from "#engine/direction.ts";
import type { Point } from "#engine/grid.ts";
import { isSolid, tileCentre } from "#engine/grid.ts";
import { seconds } from "#engine/tick.ts";
import { TILES } from "../content/tiles.ts";
import type { Level } from "../rules/state.ts";
import { tileAt } from "../rules/tile-map.ts";
import { laserPhaseAt } from "../rules/tiles/laser.ts";

// What the living maze asks of move assist, for a player who cannot stop by letting go.

/** From coming to the tile before a laser: until the player is in the beam, and until they are safely out of it. */
const CROSSING_TICKS = [seconds(0.18), seconds(0.45)];

/** A player who has just come to this tile would be burnt if they ran on. */
export function isRunningIntoBeam(level: Level, { x, y }: Readonly<Point>, direction: Direction): boolean {
  if (level.maze.lasers.length === 0) return false;
  const step = STEPS[direction];
  if (tileAt(level, x, y) === "laser") return false;
  const isAhead = tileAt(level, x + step.x, y) === "laser" || tileAt(level, x, y + step.y) === "laser";
  return isAhead && CROSSING_TICKS.some((ticks) => laserPhaseAt(level.ticks + ticks) === "lit");
}

/** The tile to go on to, for a player whose run has given out in a beam's path. */
export function wayOffLaser(level: Level, player: Readonly<Point>, direction: Direction): Point | null {
  if (tileAt(level, player.x, player.y) !== "laser") return null;
  const next = tileCentre({ x: player.x + STEPS[direction].x, y: player.y + STEPS[direction].y });
  return isSolid(level.grid, next.x, next.y) || isHazard(level, next) ? null : next;
}

/** Move assist takes nobody over this on its way to somewhere else. */
export function isHazard(level: Level, { x, y }: Readonly<Point>): boolean {
  const tile = tileAt(level, x, y);
  return tile === "lift" || tile === "pedal" || (tile === "laser" && laserPhaseAt(level.ticks) !== "dark");
}

/** It is solid for now, but a player who turns toward it means to wait for it, or to push it. */
export function givesWay(level: Level, { x, y }: Readonly<Point>): boolean {
  return TILES[tileAt(level, x, y)].isMobile === true;
}

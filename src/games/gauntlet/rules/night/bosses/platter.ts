import { moveBody } from "#engine/collision.ts";
import { cellAt } from "#engine/grid.ts";
import { clamp } from "#engine/maths.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { PLATTER_GEARING, TONEARM_SPEED } from "#gauntlet/content/night/bosses.ts";
import { isTouching } from "#gauntlet/rules/proximity.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { isInPlay } from "#gauntlet/rules/vibe.ts";
import { isMarked } from "./sealed.ts";
import type { Fight } from "./state.ts";

/**
 * Carries the players clockwise, but never on a mark or on to one: a dodge must hold without a key release, and standing
 * still must not be one. A wreck stays where it fell, and so does a friend who is reviving it.
 */
export function turnPlatter({ level, players }: GameState, fight: Fight, rpm: number): void {
  const { grid } = level;
  const angle = (rpm * PLATTER_GEARING) / TICKS_PER_SECOND;
  const stride = TONEARM_SPEED / TICKS_PER_SECOND;
  fight.turned += angle;
  fight.needleRadius += clamp(fight.grooveRadius - fight.needleRadius, -stride, stride);
  for (const player of players) {
    const { x, y } = player;
    const cell = cellAt(grid, x, y);
    if (!isInPlay(player) || isMarked(level, cell)) continue;
    if (players.some((wreck) => wreck.reviveTicks > 0 && isTouching(player, wreck))) continue;
    const east = (fight.middle.y - y) * angle;
    const south = (x - fight.middle.x) * angle;
    moveBody(grid, player, east < 0 ? "w" : "e", Math.abs(east));
    moveBody(grid, player, south < 0 ? "n" : "s", Math.abs(south));
    const entered = cellAt(grid, player.x, player.y);
    if (entered === cell) continue;
    if (isMarked(level, entered)) Object.assign(player, { x, y });
    else level.flowIsStale = true;
  }
}

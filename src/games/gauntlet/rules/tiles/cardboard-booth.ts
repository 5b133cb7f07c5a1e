import type { Point } from "#engine/grid.ts";
import { cellAt } from "#engine/grid.ts";
import { CARDBOARD_DAZE_TICKS, CARDBOARD_POSERS, CARDBOARD_TICKS } from "#gauntlet/content/living-maze.ts";
import { KILL_SCORE } from "#gauntlet/content/numbers.ts";
import type { Events } from "../events.ts";
import { spawnNear } from "../spawn.ts";
import type { GameState, Level, Player } from "../state.ts";
import { setTile, tileAt } from "../tile-map.ts";
import { booth } from "./booth.ts";
import type { TileHooks } from "./hooks.ts";

/** Until it falls it does all that a booth does, and fills the same bar. */
export const cardboardBooth: TileHooks = {
  onEnter: booth.onEnter,
  onPlace(level, { x, y }): void {
    level.maze.cardboard.push({ x, y, isFlat: false });
  },
  tick(state, events): void {
    const { level, players } = state;
    for (const player of players) {
      if (player.boothTicks >= CARDBOARD_TICKS && tileAt(level, player.x, player.y) === "cardboard-booth")
        fall(state, player, events);
    }
  },
};

/** The booths, and the cardboard ones that still stand. Whatever guides a player goes by these. */
export function seemingBooths({ booths, maze }: Level): readonly Readonly<Point>[] {
  return maze.cardboard.length === 0 ? booths : [...booths, ...maze.cardboard.filter(({ isFlat }) => !isFlat)];
}

function fall(state: GameState, player: Player, events: Events): void {
  const { level } = state;
  const cell = cellAt(level.grid, player.x, player.y);
  const fallen = level.maze.cardboard.find(({ x, y }) => cellAt(level.grid, x, y) === cell);
  if (!fallen) return;
  fallen.isFlat = true;
  setTile(level, cell, "floor");
  events.emit("cardboard-fell", player.index, fallen.x, fallen.y);
  for (let count = 0; count < CARDBOARD_POSERS; count++) {
    const poser = spawnNear(state, fallen, "poser", KILL_SCORE, events);
    if (poser) poser.waitTicks = CARDBOARD_DAZE_TICKS;
  }
}

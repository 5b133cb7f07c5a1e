import { centreX, centreY } from "#engine/grid.ts";
import { setTile } from "../tile-map.ts";
import type { TileHooks } from "./hooks.ts";

export const pedal: TileHooks = {
  onPlace(level, centre): void {
    level.maze.pedals.push(centre);
  },
  /** The other pedals go with the shutters, having nothing left to do. */
  onEnter(level, _cell, player, events): void {
    events.emit("pedal-trodden", player.index, player.x, player.y);
    level.maze.pedals.length = 0;
    for (const [cell, tile] of level.tiles.entries()) {
      if (tile === "shutter")
        events.emit("shutter-opened", player.index, centreX(level.grid, cell), centreY(level.grid, cell));
      if (tile === "shutter" || tile === "pedal") setTile(level, cell, "floor");
    }
  },
};

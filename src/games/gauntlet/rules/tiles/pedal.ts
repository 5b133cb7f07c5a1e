import { centreX, centreY } from "#engine/grid.ts";
import { setTile } from "../tile-map.ts";
import type { TileHooks } from "./hooks.ts";

export const pedal: TileHooks = {
  /** The other pedals go with the shutters, having nothing left to do. */
  onEnter(level, _cell, player, events): void {
    events.emit("pedal-trodden", player.index, player.x, player.y);
    for (const [cell, tile] of level.tiles.entries()) {
      if (tile === "shutter")
        events.emit("shutter-opened", player.index, centreX(level.grid, cell), centreY(level.grid, cell));
      if (tile === "shutter" || tile === "pedal") setTile(level, cell, "floor");
    }
  },
};

import type { TileId } from "#gauntlet/content/tiles.ts";
import type { Events } from "../events.ts";
import type { GameState } from "../state.ts";
import { bin } from "./bin.ts";
import { booth } from "./booth.ts";
import { cardboardBooth } from "./cardboard-booth.ts";
import { crack } from "./crack.ts";
import { flightCase } from "./flight-case.ts";
import type { TileHooks } from "./hooks.ts";
import { laser } from "./laser.ts";
import { pedal } from "./pedal.ts";
import { secretWall } from "./secret-wall.ts";
import { stack } from "./stack.ts";

/** Tiles tick in this order. */
export const TILE_HOOKS: Readonly<Partial<Record<TileId, TileHooks>>> = {
  bin,
  crack,
  booth,
  "secret-wall": secretWall,
  laser,
  stack,
  pedal,
  "flight-case": flightCase,
  "cardboard-booth": cardboardBooth,
};

const TICKS = Object.values(TILE_HOOKS).flatMap(({ tick }) => tick ?? []);

export function runTiles(state: GameState, events: Events): void {
  for (const tick of TICKS) tick(state, events);
}

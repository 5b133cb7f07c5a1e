import type { Point } from "#engine/grid.ts";
import { ENEMIES } from "../content/enemies.ts";
import { isDark } from "../rules/night/last-orders.ts";
import type { Enemy, GameState } from "../rules/state.ts";
import { type Brightness, brightnessOf, isLit } from "./scenery/darkness.ts";
import { reachOf } from "./scenery/reach.ts";
import { sceneryOf } from "./scenery/scenery.ts";

/** What the party can see of a level, wherever the camera is. It is good for one frame. */
export interface Sight {
  /** Null where it is not dark. */
  readonly brightness: Brightness | null;
  /** The place is neither dark nor part of a secret room. */
  readonly shows: (place: Readonly<Point>) => boolean;
  readonly enemies: readonly Enemy[];
}

/** Neither walls nor the dark stop these from hurting, so neither hides them. */
function showsAnywhere({ kind, special }: Enemy): boolean {
  const { passesWalls, boss, snipingRange } = ENEMIES[kind];
  return (
    passesWalls === true ||
    (boss !== undefined && special.isRoused) ||
    (snipingRange !== undefined && special.isWindingUp)
  );
}

export function sightOf(state: GameState): Sight {
  const { level } = state;
  const brightness = isDark(level) ? brightnessOf(state, sceneryOf(level)) : null;
  const { isSecret } = reachOf(level);
  const shows = (place: Readonly<Point>): boolean => !isSecret(place) && isLit(state, brightness, place);
  return { brightness, shows, enemies: level.enemies.live.filter((enemy) => shows(enemy) || showsAnywhere(enemy)) };
}

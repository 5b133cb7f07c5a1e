import { screenColumnOf, screenRowOf, type Viewport } from "#arcade/playfield/viewport.ts";
import type { Point } from "#engine/grid.ts";
import { contains } from "#screen/canvas.ts";
import { TILES } from "../content/tiles.ts";
import { phaseOf } from "../rules/night/bosses/attacks.ts";
import type { GameState } from "../rules/state.ts";
import { seemingBooths } from "../rules/tiles/cardboard-booth.ts";
import { THINGS, type Thing, type ThingId } from "./legend.ts";
import { sceneryOf } from "./scenery/scenery.ts";
import type { Sight } from "./sight.ts";

export interface ThingInView {
  readonly thing: Thing;
  readonly count: number;
}

/** The kinds of thing that these viewports show, the most dangerous first. */
export function sightingsIn(viewports: readonly Viewport[], { level }: GameState, sight: Sight): ThingInView[] {
  const counts = new Map<ThingId, number>();
  const count = (id: ThingId): void => void counts.set(id, (counts.get(id) ?? 0) + 1);
  const isShown = ({ x, y }: Readonly<Point>): boolean => {
    for (const viewport of viewports)
      if (contains(viewport.area, screenColumnOf(viewport, x, 1), screenRowOf(viewport, y))) return true;
    return false;
  };
  for (const enemy of sight.enemies) if (isShown(enemy)) count(enemy.kind);
  for (const pickup of level.pickups) if (isShown(pickup) && sight.shows(pickup)) count(pickup.kind);
  if (level.fight?.stage === "sealed") {
    count("marks");
    if (phaseOf(level.fight).rpm) count("tonearm");
  }
  for (const feature of sceneryOf(level).features)
    if (isShown(feature) && sight.shows(feature)) count(TILES[feature.tile].isFalseExit ? "booth" : feature.tile);
  for (const one of level.maze.cases) if (isShown(one) && sight.shows(one)) count("flight-case");
  for (const one of level.maze.stacks) if (isShown(one) && sight.shows(one)) count("stack");
  for (const one of level.maze.cardboard) if (one.isFlat && isShown(one) && sight.shows(one)) count("cardboard-booth");
  // One that is out of sight has its marker at the edge.
  if (!seemingBooths(level).every(isShown)) count("booth");
  if (level.boothIsDead) counts.delete("booth");
  return THINGS.filter(({ id }) => counts.has(id)).map((thing) => ({ thing, count: counts.get(thing.id) ?? 0 }));
}

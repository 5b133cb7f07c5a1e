import { screenColumnOf, screenRowOf } from "#arcade/playfield/viewport.ts";
import { contains } from "#screen/canvas.ts";
import { TILES } from "../content/tiles.ts";
import { phaseOf } from "../rules/night/bosses/attacks.ts";
import type { GameState } from "../rules/state.ts";
import { seemingBooths } from "../rules/tiles/cardboard-booth.ts";
import { THINGS, type Thing, type ThingId } from "./legend.ts";
import type { Sight } from "./sight.ts";
import type { Window } from "./windows.ts";

export interface ThingInView {
  readonly thing: Thing;
  readonly count: number;
}

/** For each of `THINGS`, how many are in view. Where the number does not matter it stops at 1. */
export type Tally = readonly number[];

const PLACES = new Map(THINGS.map(({ id }, place) => [id, place]));
const NOTHING: Tally = THINGS.map(() => 0);

export function tallyInView(windows: readonly Window[], { level }: GameState, sight: Sight): Tally {
  const tally = NOTHING.slice();
  const countIfSeen = (id: ThingId, x: number, y: number): void => {
    if (isInView(windows, x, y) && sight.shows(x, y)) count(tally, id);
  };
  for (const { kind, x, y } of sight.enemies) if (isInView(windows, x, y)) count(tally, kind);
  for (const { kind, x, y } of level.pickups) countIfSeen(kind, x, y);
  if (level.fight?.stage === "sealed") {
    count(tally, "marks");
    if (phaseOf(level.fight).rpm) count(tally, "tonearm");
  }
  for (const { tile, x, y } of sight.scenery.features) countIfSeen(TILES[tile].isFalseExit ? "booth" : tile, x, y);
  for (const { x, y } of level.maze.cases) countIfSeen("flight-case", x, y);
  for (const { x, y } of level.maze.stacks) countIfSeen("stack", x, y);
  for (const { isFlat, x, y } of level.maze.cardboard) if (isFlat) countIfSeen("cardboard-booth", x, y);
  // One that is out of sight has its marker at the edge.
  for (const { x, y } of seemingBooths(level)) if (!isInView(windows, x, y)) count(tally, "booth");
  if (level.boothIsDead) tally[PLACES.get("booth") ?? 0] = 0;
  return tally;
}

function count(tally: number[], id: ThingId): void {
  const place = PLACES.get(id);
  if (place !== undefined) tally[place] = THINGS[place]?.isCounted ? (tally[place] ?? 0) + 1 : 1;
}

function isInView(windows: readonly Window[], x: number, y: number): boolean {
  for (const { viewport } of windows)
    if (contains(viewport.area, screenColumnOf(viewport, x, 1), screenRowOf(viewport, y))) return true;
  return false;
}

/** The kinds of thing that are in view, the most dangerous first. */
export function thingsIn(tally: Tally): ThingInView[] {
  const things: ThingInView[] = [];
  THINGS.forEach((thing, place) => {
    const count = tally[place];
    if (count) things.push({ thing, count });
  });
  return things;
}

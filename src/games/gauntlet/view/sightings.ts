import { screenColumnOf, screenRowOf, showsCell } from "#arcade/playfield/viewport.ts";
import { Memo } from "#engine/memo.ts";
import { TILES } from "../content/tiles.ts";
import { phaseOf } from "../rules/night/bosses/attacks.ts";
import type { GameState, Level } from "../rules/state.ts";
import { seemingBooths } from "../rules/tiles/cardboard-booth.ts";
import { THINGS, type Thing, type ThingId } from "./legend.ts";
import type { Sight } from "./sight.ts";
import type { Window } from "./windows.ts";

export interface ThingInView {
  readonly thing: Thing;
  readonly count: number;
}

/** For each of `THINGS`, how many are in view. Where the number does not matter it stops at 1. */
type Tally = number[];

const PLACES = new Map(THINGS.map(({ id }, place) => [id, place]));
const NOTHING: Readonly<Tally> = THINGS.map(() => 0);

/** What seldom moves: those that show, and those in the dark that a player may come within arm's length of. */
interface Fixtures {
  readonly tally: Readonly<Tally>;
  readonly unlit: readonly { readonly id: ThingId; readonly x: number; readonly y: number }[];
}

/** What one viewer has in view. */
export class Sightings {
  /** The kinds of thing in the last frame, the most dangerous first: the same list for as long as it holds. */
  things: readonly ThingInView[] = [];
  /** The last frame's. While one lives, a full collection spares the compiled code that draws from it. */
  sight: Sight | null = null;
  readonly #fixtures = new Memo<Fixtures>();
  #tally = NOTHING;

  update(windows: readonly Window[], state: GameState, sight: Sight): void {
    this.sight = sight;
    const facts: unknown[] = [sight.furnishings];
    for (const { viewport } of windows) facts.push(viewport.area, viewport.originColumn, viewport.originRow);
    const fixtures = this.#fixtures.of(facts, () => fixturesIn(windows, state.level, sight));
    const tally = tallyOf(windows, state.level, sight, fixtures);
    const known = this.#tally;
    if (tally.every((count, place) => count === known[place])) return;
    this.#tally = tally;
    this.things = thingsIn(tally);
  }
}

function tallyOf(windows: readonly Window[], { fight }: Level, sight: Sight, fixtures: Fixtures): Tally {
  const tally = fixtures.tally.slice();
  for (const { id, x, y } of fixtures.unlit) if (sight.shows(x, y)) count(tally, id);
  for (const { kind, x, y } of sight.enemies) if (isInView(windows, x, y)) count(tally, kind);
  if (fight?.stage === "sealed") {
    count(tally, "marks");
    if (phaseOf(fight).rpm) count(tally, "tonearm");
  }
  return tally;
}

function fixturesIn(windows: readonly Window[], level: Level, sight: Sight): Fixtures {
  const { pickups, features, cases, stacks, cardboard } = sight.furnishings;
  const tally = NOTHING.slice();
  const unlit: Fixtures["unlit"][number][] = [];
  const note = (id: ThingId, x: number, y: number): void => {
    if (!isInView(windows, x, y) || (id === "booth" && level.boothIsDead)) return;
    if (sight.isLit(x, y)) count(tally, id);
    else unlit.push({ id, x, y });
  };
  for (const { kind, x, y } of pickups) note(kind, x, y);
  for (const { tile, x, y } of features) note(TILES[tile].isFalseExit ? "booth" : tile, x, y);
  for (const { x, y } of cases) note("flight-case", x, y);
  for (const { x, y } of stacks) note("stack", x, y);
  for (const { isFlat, x, y } of cardboard) if (isFlat) note("cardboard-booth", x, y);
  // One that is out of sight has its marker at the edge.
  if (!level.boothIsDead && seemingBooths(level).some(({ x, y }) => !isInView(windows, x, y))) count(tally, "booth");
  return { tally, unlit };
}

function count(tally: Tally, id: ThingId): void {
  const place = PLACES.get(id);
  if (place !== undefined) tally[place] = THINGS[place]?.isCounted ? (tally[place] ?? 0) + 1 : 1;
}

function isInView(windows: readonly Window[], x: number, y: number): boolean {
  for (const { viewport } of windows)
    if (showsCell(viewport, screenColumnOf(viewport, x, 1), screenRowOf(viewport, y))) return true;
  return false;
}

function thingsIn(tally: Tally): ThingInView[] {
  const things: ThingInView[] = [];
  THINGS.forEach((thing, place) => {
    const count = tally[place];
    if (count) things.push({ thing, count });
  });
  return things;
}

import { cellBeside, type Grid, joinedCells, neighbours } from "#engine/grid.ts";
import { ENEMIES } from "../content/enemies.ts";
import { gridOf, type LevelPlan, type Square, squaresOf, startCellOf } from "../content/level-plan.ts";
import type { TileId } from "../content/tiles.ts";
import { isPassable, TILES } from "../content/tiles.ts";
import { cellsReached } from "./passage.ts";

/** Why a level may not be won, and the booth, boss, rope or step onto a lift to blame. */
export interface DeadEnd {
  readonly cause:
    | "no-booth"
    | "walled-off"
    | "boss-walled-off"
    | "no-pedal"
    | "no-lanyard"
    | "stranded"
    | "no-way-back";
  readonly cell: number;
}

/** What a player can get to without a lanyard. A set of ropes is a number with one bit for each. */
interface Room {
  /** The ropes of which any one lets a player in: none for the start's room. */
  readonly behind: number;
  ropes: number;
  lanyards: number;
  bosses: number;
  booths: number;
  pedals: number;
}

interface Layout {
  readonly grid: Grid;
  readonly squares: readonly Square[];
  readonly tiles: readonly TileId[];
  readonly ropes: readonly Set<number>[];
  readonly knowsSecrets: boolean;
}

const emptyRoom = (behind: number): Room => ({ behind, ropes: 0, lanyards: 0, bosses: 0, booths: 0, pedals: 0 });

/** The cells of each rope, in reading order. */
export function ropesOf(plan: LevelPlan): Set<number>[] {
  const grid = gridOf(plan);
  const unseen = squaresOf(plan).map(({ tile }) => TILES[tile].opensTo === "lanyard");
  return unseen.flatMap((_, cell) => {
    if (!unseen[cell]) return [];
    const rope = joinedCells(grid, [cell], (next) => unseen[next] === true);
    for (const part of rope) unseen[part] = false;
    return [rope];
  });
}

/** A level must be winnable from its start and, as if it began there, from the end of any ride that cannot be undone. */
export function findDeadEnd(plan: LevelPlan): DeadEnd | undefined {
  const layout = layoutOf(plan);
  const start = startCellOf(plan);
  const deadEnd = deadEndFrom(layout, start);
  if (deadEnd) return deadEnd;
  const ride = oneWayRides(layout, start).find(({ arrival }) => deadEndFrom(layout, arrival));
  return ride && { cause: "no-way-back", cell: ride.lift };
}

/** The check for a level that nobody has looked over: nor may it need a secret wall found, or have a one-way ride. */
export function findStrictDeadEnd(plan: LevelPlan): DeadEnd | undefined {
  const start = startCellOf(plan);
  const layout = layoutOf(plan);
  const [ride] = oneWayRides(layout, start);
  const deadEnd = deadEndFrom(layout, start) ?? deadEndFrom({ ...layout, knowsSecrets: false }, start);
  return deadEnd ?? (ride && { cause: "no-way-back", cell: ride.lift });
}

function layoutOf(plan: LevelPlan): Layout {
  const squares = squaresOf(plan);
  return {
    grid: gridOf(plan),
    squares,
    tiles: squares.map(({ tile }) => tile),
    ropes: ropesOf(plan),
    knowsSecrets: true,
  };
}

/** The rides that a player could take, and not come back from without a lanyard or a pedal. */
function oneWayRides(layout: Layout, start: number): { lift: number; arrival: number }[] {
  const { grid, tiles } = layout;
  if (!grid.links) return [];
  const everything = cellsReached(grid, tiles, start, true, true);
  const reaches = new Map<number, Set<number>>();
  const leadsBack = (arrival: number, from: number): boolean => {
    // Whoever stepped on from a rope or a shutter had opened it.
    const isShut = !isPassable(tiles[from], false, true);
    const reach = reaches.get(arrival) ?? reachFrom(layout, [arrival], false);
    reaches.set(arrival, reach);
    return isShut ? [...reach].some((cell) => neighbours(grid, cell, "out").includes(from)) : reach.has(from);
  };
  return [...grid.links.out].flatMap(([from, ends]) =>
    ends.flatMap((arrival, side) => {
      const lift = cellBeside(grid, from, side);
      return arrival === lift || !everything.has(from) || leadsBack(arrival, from) ? [] : { lift, arrival };
    }),
  );
}

/**
 * Tries every set of ropes that a player could open, for a player who arrives with no lanyard and must get to every
 * boss and a booth. One who arrives with some is never worse off: any dead end of theirs lies beyond one of these.
 */
function deadEndFrom(layout: Layout, start: number): DeadEnd | undefined {
  const { grid, squares, tiles, ropes, knowsSecrets } = layout;
  const booth = squares.findIndex(isBooth);
  if (booth < 0) return { cause: "no-booth", cell: 0 };
  const everything = cellsReached(grid, tiles, start, true, knowsSecrets);
  if (![...everything].some((cell) => isBooth(squares[cell]))) return whyWalledOff(layout, start, booth);
  const boss = squares.findIndex((square, cell) => hasBoss(square) && !everything.has(cell));
  if (boss >= 0) return { cause: "boss-walled-off", cell: boss };

  const rooms = roomsOf(layout, start, false);
  const unshuttered = tiles.includes("shutter") ? roomsOf(layout, start, true) : rooms;
  const bosses = squares.filter(hasBoss).length;
  const ropeCell = (bit: number): number => ropes[31 - Math.clz32(bit)]?.values().next().value ?? 0;
  // A map is walked in the order it was filled, so the shortest way to be stranded is found first.
  const tried = new Map([[0, { spent: 0, last: 0 }]]);
  for (const [opened, { spent, last }] of tried) {
    const near = reachWith(opened, rooms);
    const reach = near.pedals > 0 ? reachWith(opened, unshuttered) : near;
    if (reach.booths > 0 && reach.bosses === bosses) continue;
    if (reach.lanyards === 0) return { cause: "no-lanyard", cell: ropeCell(reach.ropes) };
    if (reach.lanyards <= spent) return { cause: "stranded", cell: ropeCell(last) };
    for (let bit = 1; bit <= reach.ropes; bit <<= 1) {
      if (reach.ropes & bit && !tried.has(opened | bit)) tried.set(opened | bit, { spent: spent + 1, last: bit });
    }
  }
  return undefined;
}

function whyWalledOff({ grid, squares, tiles, knowsSecrets }: Layout, start: number, booth: number): DeadEnd {
  const beyond = [...joinedCells(grid, [start], (cell) => isPassable(tiles[cell], true, knowsSecrets, true))];
  return { cause: beyond.some((cell) => isBooth(squares[cell])) ? "no-pedal" : "walled-off", cell: booth };
}

/** All that is within reach once these ropes are open, as one room. */
function reachWith(opened: number, rooms: readonly Room[]): Room {
  const reach = emptyRoom(0);
  for (const room of rooms) {
    if (room.behind !== 0 && (room.behind & opened) === 0) continue;
    reach.ropes |= room.ropes;
    reach.lanyards += room.lanyards;
    reach.bosses += room.bosses;
    reach.booths += room.booths;
    reach.pedals += room.pedals;
  }
  return reach;
}

/** Rooms behind the same ropes open together, so they are merged: thousands of cupboards cost no more than one. */
function roomsOf(layout: Layout, start: number, hasPedal: boolean): Room[] {
  const { grid, squares, ropes } = layout;
  const ropeBits = new Map(ropes.flatMap((rope, index) => Array.from(rope, (cell) => [cell, 1 << index] as const)));
  const behind = new Map<number, number>();
  for (const [index, rope] of ropes.entries()) {
    for (const cell of reachFrom(layout, rope, hasPedal)) behind.set(cell, (behind.get(cell) ?? 0) | (1 << index));
  }
  for (const cell of reachFrom(layout, [start], hasPedal)) behind.set(cell, 0);
  const rooms = new Map<number, Room>();
  for (const [cell, key] of behind) {
    const room = rooms.get(key) ?? emptyRoom(key);
    rooms.set(key, room);
    for (const next of neighbours(grid, cell, "out")) room.ropes |= ropeBits.get(next) ?? 0;
    if (squares[cell]?.pickup === "lanyard") room.lanyards++;
    if (hasBoss(squares[cell])) room.bosses++;
    if (isBooth(squares[cell])) room.booths++;
    if (squares[cell]?.tile === "pedal") room.pedals++;
  }
  return [...rooms.values()];
}

/** With every rope shut. */
function reachFrom({ grid, tiles, knowsSecrets }: Layout, cells: Iterable<number>, hasPedal: boolean): Set<number> {
  return joinedCells(grid, cells, (cell) => isPassable(tiles[cell], false, knowsSecrets, hasPedal));
}

function hasBoss(square: Square | undefined): boolean {
  return square?.enemy !== undefined && ENEMIES[square.enemy].boss !== undefined;
}

function isBooth(square: Square | undefined): boolean {
  return square !== undefined && TILES[square.tile].isExit === true;
}

import { pick, type Random, randomBelow, shuffled } from "#engine/random.ts";
import type { Hand } from "./hand.ts";
import type { Outline } from "./outlines.ts";
import {
  build,
  doorsOf,
  fitBehind,
  isAcross,
  type Joined,
  leadsOn,
  type Placement,
  type Plot,
  placementsAnywhere,
  plotOf,
} from "./plot.ts";
import { type FloorRecipe, passageBlocksOf } from "./recipes.ts";
import type { Room, RoomDoor } from "./rooms.ts";

/** A room as it is met. Ropes lie one beyond another and each has a lanyard on its near side, so none can be wasted. */
export interface LaidRoom extends Placement {
  readonly role: "start" | "way" | "booth" | "wing" | "lanyard" | "side" | "secret";
  /** The room before it on the way from the start, and the door between them. */
  readonly entry: { readonly from: LaidRoom; readonly door: RoomDoor } | null;
  readonly doors: readonly RoomDoor[];
  /** How many ropes lie between it and the start. */
  readonly ropes: number;
}

/** A hall, or an arena, which is also where the way ends. */
export interface Centrepiece {
  readonly room: Room;
  readonly hasBooth: boolean;
}

interface Job {
  readonly random: Random;
  readonly hand: Hand;
  readonly recipe: FloorRecipe;
  readonly plot: Plot;
  /** The rooms of the hand that may yet be placed. */
  unused: readonly Room[];
}

const TRIES_AN_OUTLINE = 6;

/**
 * The rooms of a floor, each after the one that leads to it: of many tries, the one that comes nearest to filling
 * its outline with a way of the full length. Undefined if the hand fits none of these outlines.
 */
export function layRooms(
  random: Random,
  hand: Hand,
  recipe: FloorRecipe,
  centrepiece: Centrepiece,
  outlines: readonly Outline[],
): LaidRoom[] | undefined {
  // Rooms are tried in the order of `unused`. The first passage may bring something new, so it keeps its place.
  const first = [...hand.passages.slice(0, 1), ...hand.starts, ...hand.secrets, ...hand.booths];
  const spare = [...hand.passages.slice(1), ...hand.sides];
  let best: LaidRoom[] | undefined;
  let fewestFaults = Number.POSITIVE_INFINITY;
  for (const [index, outline] of outlines.entries()) {
    // The longer it takes, the less exact the fit need be.
    if (fewestFaults <= index) break;
    const empty = plotOf(random, outline, !centrepiece.hasBooth);
    const centres = placementsAnywhere(empty, centrepiece.room);
    for (let tries = 0; tries < TRIES_AN_OUTLINE && centres.length > 0; tries++) {
      const plot = { columns: empty.columns, rows: empty.rows, isFree: empty.isFree.slice() };
      const job = { random, hand, recipe, plot, unused: [...first, ...shuffled(random, spare)] };
      const rooms = layWay(job, pick(random, centres), centrepiece.hasBooth);
      if (!rooms || !laySides(job, rooms)) continue;
      const faults = plot.isFree.filter(Boolean).length + lengthMissing(rooms, job);
      if (faults === 0) return rooms;
      if (faults < fewestFaults) [best, fewestFaults] = [rooms, faults];
    }
  }
  return best;
}

/** How many blocks of passage the way and the wings lack. */
function lengthMissing(rooms: readonly LaidRoom[], { hand, recipe }: Job): number {
  const walked = rooms.filter(({ room, role }) => role !== "side" && hand.passages.includes(room));
  return Math.max(0, passageBlocksOf(recipe) - walked.reduce((sum, { room }) => sum + room.blocks, 0));
}

/** Grows the way from the centrepiece: back to the start, and on to the booth. */
function layWay(job: Job, centre: Placement, hasBooth: boolean): LaidRoom[] | undefined {
  const { random, hand, recipe } = job;
  for (const room of [centre.room, ...hand.booths]) dropClashes(job, room);
  build(job.plot, centre);
  const blocksBack = hasBooth ? recipe.way : randomBelow(random, recipe.way + 1);
  const back = layChain(job, doorsOf(centre), blocksBack, hand.starts);
  if (!back?.[0]) return undefined;
  const blocksOn = recipe.way - back.slice(0, -1).reduce((sum, { room }) => sum + room.blocks, 0);
  const on = hasBooth ? [] : layChain(job, exitsOf(centre, back[0].door), blocksOn, hand.booths);
  if (!on || back.length + on.length < recipe.ropes) return undefined;

  const placements = [...back.reverse(), centre, ...on];
  const doors = [...back, ...on].map(({ door }) => door);
  const way: LaidRoom[] = [];
  for (const [index, placement] of placements.entries()) {
    const [from, door] = [way[index - 1], doors[index - 1]];
    const role = index === 0 ? "start" : index === doors.length ? "booth" : "way";
    const ropes = Math.floor((index * recipe.ropes) / doors.length);
    way.push(laidRoom(placement, role, ropes, from && door ? { from, door } : null));
  }
  return way;
}

/** From one of these doors: passages that add up to so many blocks or as many as fit, and then the last room. */
function layChain(job: Job, doors: readonly RoomDoor[], blocks: number, last: readonly Room[]): Joined[] | undefined {
  const chain: Joined[] = [];
  let exits = doors;
  for (let left = blocks; left > 0; ) {
    const next = join(job, exits, unusedOf(job, job.hand.passages), true);
    if (!next) break;
    chain.push(next);
    exits = exitsOf(next, next.door);
    left -= next.room.blocks;
  }
  const end = join(job, exits, unusedOf(job, last), false);
  return end && [...chain, end];
}

/** Adds a wing for each lanyard, a secret, and whatever else fits. False if a lanyard or the secret finds no place. */
function laySides(job: Job, laid: LaidRoom[]): boolean {
  const { hand, recipe } = job;
  const add = (role: LaidRoom["role"], hosts: readonly LaidRoom[], blocks: number, last: readonly Room[]): boolean => {
    const doors: RoomDoor[] = [];
    for (const host of hosts) if (host.role !== "booth" && host.role !== "secret") doors.push(...host.doors);
    const chain = layChain(job, doors, blocks, last) ?? [];
    let from = hosts.find((host) => chain[0] && host.doors.includes(chain[0].door));
    if (!from) return false;
    for (const joined of chain) {
      from = laidRoom(joined, joined === chain.at(-1) ? role : "wing", from.ropes, { from, door: joined.door });
      laid.push(from);
    }
    return true;
  };
  for (let ropes = 0; ropes < recipe.ropes; ropes++) {
    const nearSide = laid.filter((host) => host.ropes === ropes);
    if (!add("lanyard", nearSide, recipe.wing, hand.sides)) return false;
  }
  if (!add("secret", laid, 0, hand.secrets)) return false;
  while (add("side", laid, 0, [...hand.sides, ...hand.passages]));
  return true;
}

function exitsOf(placement: Placement, entrance: RoomDoor): RoomDoor[] {
  return doorsOf(placement).filter((door) => isAcross(placement.pose, entrance, door));
}

function unusedOf({ unused }: Job, rooms: readonly Room[]): Room[] {
  return unused.filter((room) => rooms.includes(room));
}

function laidRoom(placement: Placement, role: LaidRoom["role"], ropes: number, entry: LaidRoom["entry"]): LaidRoom {
  const { room, pose, x, y } = placement;
  return { room, pose, x, y, doors: doorsOf(placement), role, ropes, entry };
}

/** Places the first of these rooms that fits behind one of the doors. */
function join(job: Job, doors: readonly RoomDoor[], rooms: readonly Room[], goesOn: boolean): Joined | undefined {
  const open = doors.filter((door) => leadsOn(job.plot, door));
  for (const room of rooms) {
    const joined = fitBehind(job.random, job.plot, open, room, goesOn);
    if (!joined) continue;
    build(job.plot, joined);
    job.unused = job.unused.filter((other) => other !== room);
    dropClashes(job, room);
    return joined;
  }
  return undefined;
}

/** The booth's room is never dropped, since a floor has no other. */
function dropClashes(job: Job, { soleLetters }: Room): void {
  for (const letter of soleLetters) {
    job.unused = job.unused.filter((other) => !other.soleLetters.includes(letter) || job.hand.booths.includes(other));
  }
}

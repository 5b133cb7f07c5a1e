import { pick, type Random, randomBelow, shuffled } from "#engine/random.ts";
import type { Hand } from "./hand.ts";
import type { Outline } from "./outlines.ts";
import type { FloorRecipe } from "./recipes.ts";
import type { Door, Room } from "./rooms.ts";
import {
  build,
  doorsOf,
  fitBehind,
  isAcross,
  type Joined,
  leadsOn,
  type Placement,
  placementsAnywhere,
  type Site,
  siteOf,
} from "./site.ts";

/** A room as it is met. Ropes lie one beyond another and each has a lanyard on its near side, so none can be wasted. */
export interface LaidRoom extends Placement {
  readonly role: "start" | "way" | "booth" | "lanyard" | "side" | "secret";
  /** The room before it on the way from the start, and the door between them. */
  readonly entry: { readonly from: LaidRoom; readonly door: Door } | null;
  readonly doors: readonly Door[];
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
  readonly site: Site;
  /** The rooms of the hand that may yet be placed. */
  unused: readonly Room[];
}

const TRIES_AN_OUTLINE = 10;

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
  // The first passage may bring something new, and is always tried first.
  const spare = [...hand.passages.slice(1), ...hand.sides];
  let best: LaidRoom[] | undefined;
  let fewestFaults = Number.POSITIVE_INFINITY;
  for (const [index, outline] of outlines.entries()) {
    // The longer it takes, the less exact the fit need be.
    if (fewestFaults < index) break;
    const empty = siteOf(random, outline, !centrepiece.hasBooth);
    const centres = placementsAnywhere(empty, centrepiece.room);
    for (let tries = 0; tries < TRIES_AN_OUTLINE && centres.length > 0; tries++) {
      const site = { columns: empty.columns, rows: empty.rows, isFree: empty.isFree.slice() };
      const job = { random, hand, recipe, site, unused: [...hand.passages.slice(0, 1), ...shuffled(random, spare)] };
      const rooms = layWay(job, pick(random, centres), centrepiece.hasBooth);
      if (!rooms || !laySides(job, rooms)) continue;
      const faults = site.isFree.filter(Boolean).length + Math.max(0, recipe.way - wayOf(rooms, hand));
      if (faults === 0) return rooms;
      if (faults < fewestFaults) [best, fewestFaults] = [rooms, faults];
    }
  }
  return best;
}

/** How many blocks of passage lie between the start and the booth. */
function wayOf(rooms: readonly LaidRoom[], { passages }: Hand): number {
  return rooms.reduce((sum, { room, role }) => sum + (role === "way" && passages.includes(room) ? room.blocks : 0), 0);
}

/** Grows the way from the centrepiece: back to the start, and on to the booth. */
function layWay(job: Job, centre: Placement, hasBooth: boolean): LaidRoom[] | undefined {
  const { random, hand, recipe } = job;
  // The booth's room cannot be passed over, so the rooms that would clash with it are.
  for (const room of hand.booths) use(job, room);
  use(job, centre.room);
  build(job.site, centre);
  const blocksBack = hasBooth ? recipe.way : randomBelow(random, recipe.way + 1);
  const back = layChain(job, centre, undefined, blocksBack, hand.starts);
  if (!back) return undefined;
  const blocksOn = recipe.way - back.slice(0, -1).reduce((sum, { room }) => sum + room.blocks, 0);
  const on = hasBooth ? [] : layChain(job, centre, back[0]?.door, blocksOn, hand.booths);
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

/** Passages that add up to so many blocks or as many as fit, and then the last room. */
function layChain(
  job: Job,
  centre: Placement,
  otherDoor: Door | undefined,
  blocks: number,
  last: readonly Room[],
): Joined[] | undefined {
  const chain: Joined[] = [];
  const extend = (rooms: readonly Room[], goesOn: boolean): Joined | undefined => {
    const end = chain.at(-1) ?? centre;
    const used = chain.at(-1)?.door ?? otherDoor;
    const exits = doorsOf(end).filter((door) => !used || isAcross(end.pose, used, door));
    const next = join(job, exits, rooms, goesOn);
    if (next) chain.push(next);
    return next;
  };
  for (let left = blocks; left > 0; ) {
    const next = extend(unusedOf(job, job.hand.passages), true);
    if (!next) break;
    left -= next.room.blocks;
  }
  return extend(last, false) && chain;
}

/** Adds a room for each lanyard, a secret, and whatever else fits. False if a lanyard or the secret finds no place. */
function laySides(job: Job, laid: LaidRoom[]): boolean {
  const { hand, recipe } = job;
  const add = (role: LaidRoom["role"], rooms: readonly Room[], hosts: readonly LaidRoom[]): boolean => {
    const doors: Door[] = [];
    for (const host of hosts) if (host.role !== "booth" && host.role !== "secret") doors.push(...host.doors);
    const joined = join(job, doors, rooms, false);
    const from = joined && hosts.find((host) => host.doors.includes(joined.door));
    if (from) laid.push(laidRoom(joined, role, from.ropes, { from, door: joined.door }));
    return from !== undefined;
  };
  for (let ropes = 0; ropes < recipe.ropes; ropes++) {
    const nearSide = laid.filter((host) => host.ropes === ropes);
    if (!add("lanyard", unusedOf(job, hand.sides), nearSide)) return false;
  }
  if (!add("secret", hand.secrets, laid)) return false;
  while (add("side", job.unused, laid));
  return true;
}

function unusedOf({ unused }: Job, rooms: readonly Room[]): Room[] {
  return unused.filter((room) => rooms.includes(room));
}

function laidRoom(placement: Placement, role: LaidRoom["role"], ropes: number, entry: LaidRoom["entry"]): LaidRoom {
  const { room, pose, x, y } = placement;
  return { room, pose, x, y, doors: doorsOf(placement), role, ropes, entry };
}

/** Places the first of these rooms that fits behind one of the doors. */
function join(job: Job, doors: readonly Door[], rooms: readonly Room[], goesOn: boolean): Joined | undefined {
  const open = doors.filter((door) => leadsOn(job.site, door));
  for (const room of rooms) {
    const joined = fitBehind(job.random, job.site, open, room, goesOn);
    if (!joined) continue;
    build(job.site, joined);
    use(job, room);
    return joined;
  }
  return undefined;
}

function use(job: Job, room: Room): void {
  job.unused = job.unused.filter((other) => other !== room);
  for (const letter of room.soleLetters) job.unused = job.unused.filter((other) => !other.soleLetters.includes(letter));
}

import type { Point } from "#engine/grid.ts";
import { pick, type Random, randomBelow, shuffled } from "#engine/random.ts";
import type { Hand } from "./hand.ts";
import type { Outline } from "./outlines.ts";
import { type FloorRecipe, SOLE_LETTERS } from "./recipes.ts";
import { hasLetter, type Room } from "./rooms.ts";
import {
  build,
  doorsOf,
  leadsOn,
  type Placement,
  placementsAnywhere,
  placementsAt,
  type Site,
  siteOf,
} from "./site.ts";

/** A room as it is met. Ropes lie one beyond another and each has a lanyard on its near side, so none can be wasted. */
export interface LaidRoom extends Placement {
  readonly role: "start" | "way" | "booth" | "lanyard" | "side" | "secret";
  /** The room before it on the way from the start, and the door between them. */
  readonly entry: { readonly from: LaidRoom; readonly door: Point } | null;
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
  readonly unused: Set<Room>;
}

/** A placement, and the door by which it hangs from another. */
interface Joined extends Placement {
  readonly door: Point;
}

const TRIES_AN_OUTLINE = 12;
const OUTLINES_TRIED = 4;

/**
 * The rooms of a floor, each after the one that leads to it: of many tries, the one that leaves least of its outline
 * empty. Undefined if the hand fits none of these outlines.
 */
export function layRooms(
  random: Random,
  hand: Hand,
  recipe: FloorRecipe,
  centrepiece: Centrepiece,
  outlines: readonly Outline[],
): LaidRoom[] | undefined {
  let best: LaidRoom[] | undefined;
  let fewestGaps = Number.POSITIVE_INFINITY;
  for (const [index, outline] of outlines.entries()) {
    if (best && index >= OUTLINES_TRIED) break;
    const empty = siteOf(random, outline, !centrepiece.hasBooth);
    const centres = placementsAnywhere(empty, centrepiece.room);
    for (let tries = 0; tries < TRIES_AN_OUTLINE && centres.length > 0; tries++) {
      const site = { ...empty, isFree: [...empty.isFree] };
      const job = { random, hand, recipe, site, unused: new Set([...hand.passages, ...hand.sides]) };
      const rooms = layWay(job, pick(random, centres), centrepiece.hasBooth);
      if (!rooms || !laySides(job, rooms)) continue;
      const gaps = site.isFree.filter(Boolean).length;
      if (gaps === 0) return rooms;
      if (gaps < fewestGaps) [best, fewestGaps] = [rooms, gaps];
    }
  }
  return best;
}

/** Grows the way from the centrepiece: back to the start, and on to the booth. */
function layWay(job: Job, centre: Placement, hasBooth: boolean): LaidRoom[] | undefined {
  const { random, hand, recipe } = job;
  // The booth's room cannot be passed over, so the rooms that would clash with it are.
  for (const room of hand.booths) use(job, room);
  place(job, centre);
  const blocksBack = hasBooth ? recipe.way : randomBelow(random, recipe.way + 1);
  const back = layChain(job, centre, undefined, blocksBack, hand.starts);
  if (!back) return undefined;
  const blocksOn = recipe.way - back.slice(0, -1).reduce((sum, { room }) => sum + room.blocks, 0);
  const on = hasBooth ? [] : layChain(job, centre, back[0]?.door, blocksOn, hand.booths);
  if (!on) return undefined;

  const placements = [...back.reverse(), centre, ...on];
  const doors = [...back, ...on].map(({ door }) => door);
  const way: LaidRoom[] = [];
  for (const [index, { room, pose, x, y }] of placements.entries()) {
    const [from, door] = [way[index - 1], doors[index - 1]];
    const role = index === 0 ? "start" : index === doors.length ? "booth" : "way";
    const ropes = Math.floor((index * recipe.ropes) / doors.length);
    way.push({ room, pose, x, y, role, ropes, entry: from && door ? { from, door } : null });
  }
  return way;
}

/** Passages that add up to about so many blocks, and then the last room. */
function layChain(
  job: Job,
  centre: Placement,
  otherDoor: Point | undefined,
  blocks: number,
  last: readonly Room[],
): Joined[] | undefined {
  const chain: Joined[] = [];
  const extend = (rooms: readonly Room[], goesOn: boolean): Joined | undefined => {
    const end = chain.at(-1);
    const doors = exitsOf(end ?? centre, end?.door ?? otherDoor);
    const next = join(job, doors, rooms, (placement) => !goesOn || hasWayOn(job.site, placement));
    if (next) chain.push(next);
    return next;
  };
  for (let left = blocks; left > 0; ) {
    const next = extend(unusedOf(job, job.hand.passages), true);
    if (!next) return undefined;
    left -= next.room.blocks;
  }
  return extend(last, false) && chain;
}

/** Adds a room for each lanyard, a secret, and whatever else fits. False if a lanyard or the secret finds no place. */
function laySides(job: Job, laid: LaidRoom[]): boolean {
  const { random, hand, recipe } = job;
  const add = (role: LaidRoom["role"], rooms: readonly Room[], hosts: readonly LaidRoom[]): boolean =>
    hosts.some((from) => {
      const joined = from.role === "booth" || from.role === "secret" ? undefined : join(job, doorsOf(from), rooms);
      if (!joined) return false;
      const { door, ...placement } = joined;
      laid.push({ ...placement, role, ropes: from.ropes, entry: { from, door } });
      return true;
    });
  for (let ropes = 0; ropes < recipe.ropes; ropes++) {
    const hosts = shuffled(random, laid).filter((host) => host.ropes === ropes);
    if (!add("lanyard", unusedOf(job, hand.sides), hosts)) return false;
  }
  for (const room of unusedOf(job, [...hand.passages, ...hand.sides])) {
    const blocksLeft = job.site.isFree.filter(Boolean).length;
    if (room.blocks < blocksLeft && job.unused.has(room)) add("side", [room], shuffled(random, laid));
  }
  return add("secret", hand.secrets, shuffled(random, laid));
}

/** Places the first of these rooms that fits behind one of the doors. */
function join(
  job: Job,
  doors: readonly Point[],
  rooms: readonly Room[],
  isWanted: (placement: Joined) => boolean = (): boolean => true,
): Joined | undefined {
  const open = doors.filter((door) => leadsOn(job.site, door));
  for (const room of rooms) {
    const all = open.flatMap((door) => placementsAt(job.site, room, door).map((each) => ({ ...each, door })));
    const wanted = all.filter(isWanted);
    if (wanted.length > 0) return place(job, pick(job.random, wanted));
  }
  return undefined;
}

/** The doors that are well across the room from the one that is in use, so that the way meets the room's idea. */
function exitsOf(placement: Placement, used: Point | undefined): Point[] {
  const least = (placement.pose.width + placement.pose.height) / 2;
  return doorsOf(placement).filter(({ x, y }) => !used || Math.abs(x - used.x) + Math.abs(y - used.y) >= least);
}

function hasWayOn(site: Site, placement: Joined): boolean {
  const after = { ...site, isFree: [...site.isFree] };
  build(after, placement);
  return exitsOf(placement, placement.door).some((door) => leadsOn(after, door));
}

function place<Placed extends Placement>(job: Job, placement: Placed): Placed {
  build(job.site, placement);
  use(job, placement.room);
  return placement;
}

function use({ unused }: Job, room: Room): void {
  unused.delete(room);
  for (const letter of SOLE_LETTERS.filter((sole) => hasLetter(room, sole))) {
    for (const other of unused) if (hasLetter(other, letter)) unused.delete(other);
  }
}

function unusedOf({ unused }: Job, rooms: readonly Room[]): Room[] {
  return rooms.filter((room) => unused.has(room));
}

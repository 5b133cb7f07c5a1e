import { sameShape } from "#engine/same-shape.ts";
import type { ThemeId } from "./themes.ts";

export type TileId =
  | "floor"
  | "wall"
  | "crate"
  | "secret-wall"
  | "rope"
  | "bin"
  | "booth"
  | "lamp"
  | "turntable"
  | "crack"
  | "laser"
  | "stack"
  | "lift"
  | "pedal"
  | "shutter"
  | "flight-case"
  | "cardboard-booth";

/** What a tile does beyond these columns is in `rules/tiles/`, and its look is in `view/art/tiles.ts`. */
export interface TileKind {
  readonly name: string;
  /** Stands for it in a level file. */
  readonly letter: string;
  /** What it is and, where there is anything to do about it, what: each in a line for a player. */
  readonly about: string;
  readonly answer?: string;
  /** A player who first comes near one is told those lines: before any pickup's, or last and not on level 1. */
  readonly tip?: "urgent" | "later";
  /** Stops players, vinyl and whatever walks. */
  readonly solid?: boolean;
  /** What clears a solid tile away, so that it shuts nobody out. */
  readonly opensTo?: "vinyl" | "lanyard" | "pedal";
  /** It passes for a wall. */
  readonly isSecret?: boolean;
  /** It stands in a room, and does not make the room narrow. */
  readonly isFurniture?: boolean;
  readonly isExit?: boolean;
  /** It passes for an exit, with everything but the level check. */
  readonly isFalseExit?: boolean;
  /** It comes and goes, or moves, so the scenery is painted and lit as if it were floor. */
  readonly isMobile?: boolean;
  readonly isLamp?: boolean;
  /** In every theme, or in one. */
  readonly diggable?: true | ThemeId;
  /** Who may be put on it. */
  readonly takesPlayers?: boolean;
  readonly takesEnemies?: boolean;
}

/** Tips come in this order. */
export const TILES: Readonly<Record<TileId, TileKind>> = sameShape({
  floor: { name: "Floor", letter: ".", about: "Sticky.", takesPlayers: true, takesEnemies: true },
  wall: {
    name: "Wall",
    letter: "W",
    about: "In the Record Shop, every wall is a crate.",
    solid: true,
    diggable: "record-shop",
  },
  crate: {
    name: "Crate",
    letter: "C",
    about: "Holds one find, mostly vibe.",
    answer: "Dig it, but posers will hear.",
    tip: "later",
    solid: true,
    diggable: true,
  },
  "secret-wall": {
    name: "Secret Wall",
    letter: "?",
    about: "Split, and hiding a room.",
    answer: "Shoot it.",
    solid: true,
    opensTo: "vinyl",
    isSecret: true,
  },
  bin: {
    name: "Discount Bin",
    letter: "G",
    about: "Spills enemies, faster and faster.",
    answer: "Shoot it to pieces.",
    tip: "urgent",
    solid: true,
    opensTo: "vinyl",
    isFurniture: true,
  },
  booth: {
    name: "DJ Booth",
    letter: "X",
    about: "The way down.",
    answer: "Stand on it for 3 seconds, unhurt.",
    tip: "urgent",
    isExit: true,
  },
  rope: {
    name: "Velvet Rope",
    letter: "D",
    about: "You are not on the list.",
    answer: "Walk into it with a lanyard.",
    tip: "urgent",
    solid: true,
    opensTo: "lanyard",
  },
  lamp: { name: "Lamp", letter: "L", about: "Shows what is coming.", isLamp: true },
  turntable: { name: "Turntable", letter: "O", about: "Stops you, them and vinyl.", solid: true, isFurniture: true },
  crack: {
    name: "Mite Crack",
    letter: "M",
    about: "Mites pour out of it.",
    answer: "It cannot be shut: move on.",
    tip: "urgent",
    takesEnemies: true,
  },
  laser: {
    name: "Laser",
    letter: "=",
    about: "Burns while it is lit.",
    answer: "Cross before it flickers.",
    tip: "urgent",
  },
  stack: {
    name: "Rolling Stack",
    letter: "5",
    about: "Shuts for 2 seconds in 6.",
    answer: "Wait: it never crushes.",
    tip: "urgent",
    isMobile: true,
  },
  lift: {
    name: "Goods Lift",
    letter: "V",
    about: "Goes to the next lift.",
    answer: "Step on. They can follow you.",
    tip: "urgent",
  },
  pedal: {
    name: "Pedal",
    letter: "^",
    about: "Opens every shutter, for good.",
    answer: "Look behind them first.",
    tip: "urgent",
  },
  shutter: {
    name: "Shutter",
    letter: "%",
    about: "Keeps you out, and them in.",
    answer: "Tread on a pedal.",
    tip: "urgent",
    solid: true,
    opensTo: "pedal",
  },
  "flight-case": {
    name: "Flight Case",
    letter: "B",
    about: "A wall on wheels.",
    answer: "Push it, or shoot it to pieces.",
    tip: "urgent",
    solid: true,
    opensTo: "vinyl",
    isFurniture: true,
    isMobile: true,
  },
  "cardboard-booth": {
    name: "Cardboard",
    letter: "F",
    about: "A false booth, full of posers.",
    answer: "A real one pulses.",
    tip: "urgent",
    isFalseExit: true,
  },
});

export const TILE_IDS = Object.keys(TILES) as readonly TileId[];

/**
 * Whether a player can get through it, by walking, waiting, shooting, spending a lanyard or treading on a pedal. Beyond
 * the edge there is none.
 */
export function isPassable(
  tile: TileId | undefined,
  hasLanyard: boolean,
  knowsSecrets: boolean,
  hasPedal = false,
): boolean {
  const { solid, opensTo, isSecret } = TILES[tile ?? "wall"];
  if (opensTo === "vinyl") return knowsSecrets || !isSecret;
  return !solid || (opensTo === "lanyard" ? hasLanyard : opensTo === "pedal" && hasPedal);
}

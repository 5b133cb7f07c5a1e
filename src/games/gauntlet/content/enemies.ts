import { sameShape } from "#engine/same-shape.ts";
import { SHAZAM } from "./enemy-numbers.ts";

/** In the order that a player meets them. */
export const ENEMY_IDS = [
  "poser",
  "gear-nerd",
  "sound-guy",
  "record-pirate",
  "gatekeeper",
  "dust-mite",
  "mite-queen",
  "mite-egg",
  "shazam-zombie",
  "spectral-conductor",
  "crate-ghoul",
  "requester",
  "monstrous-78-rpm",
] as const;

export type EnemyId = (typeof ENEMY_IDS)[number];

/** Each is a file in `rules/behaviours`. */
export type BehaviourId = "chase" | "haunt" | "steal" | "guard" | "lob" | "brood" | "conduct" | "spin" | "hatch";

export interface EnemyKind {
  readonly name: string;
  /** Stands for it in a level file. */
  readonly letter: string;
  /** What it does and what to do about it, each in a line for a player who has just met it. */
  readonly about: string;
  readonly answer: string;
  readonly behaviour: BehaviourId;
  /** In tiles a second. */
  readonly speed: number;
  /** Null for one that vinyl passes through. */
  readonly hp: number | null;
  readonly touchDamage: number;
  /** With this it stays after a touch and hurts again so often. Without, it hurts once and is gone. */
  readonly touchEveryMs?: number;
  readonly hurtsBySound?: boolean;
  /** Its touch tags a player, and does no other harm. */
  readonly tags?: boolean;
  /** It holds no tile, so it neither waits for the crowd nor holds it up. */
  readonly drifts?: boolean;
  readonly passesWalls?: boolean;
  /** Vinyl bounces off the side that it faces. It keeps to its place, so it must be gone round. */
  readonly hasFront?: boolean;
  /** It hurts from this many tiles away, over walls. */
  readonly snipingRange?: number;
  /** In the All-Nighter the airhorn only stuns it. */
  readonly standsAirhorn?: boolean;
  /** While this boss lives, bins and enemies go faster. */
  readonly hurriesOthers?: boolean;
  /** Left for players to find: the attract mode does not show it. */
  readonly isSurprise?: boolean;
  /** How many tiles it sticks out beyond its own, all round. */
  readonly overhang?: number;
  /** A boss survives the airhorn and keeps the booth dead. The billing goes under its name on its card. */
  readonly boss?: { readonly billing: string };
}

export const ENEMIES: Readonly<Record<EnemyId, EnemyKind>> = sameShape({
  poser: {
    name: "Poser",
    letter: "1",
    about: "Quick, and never alone.",
    answer: "Shoot the bin that they come from.",
    behaviour: "chase",
    speed: 3.75,
    hp: 1,
    touchDamage: 30,
  },
  "gear-nerd": {
    name: "Gear Nerd",
    letter: "2",
    about: "Slow, and a heavy talker.",
    answer: "Shoot him before he gets started.",
    behaviour: "chase",
    speed: 2.1875,
    hp: 1,
    touchDamage: 80,
  },
  "sound-guy": {
    name: "Sound Guy",
    letter: "S",
    about: "Walks through walls and vinyl.",
    answer: "Keep moving, or sound the airhorn.",
    behaviour: "haunt",
    speed: 1.71875,
    hp: null,
    touchDamage: 10,
    touchEveryMs: 250,
    hurtsBySound: true,
    passesWalls: true,
    drifts: true,
  },
  "record-pirate": {
    name: "Record Pirate",
    letter: "R",
    about: "Steals a pickup and runs for a wall.",
    answer: "Shoot him to get it back, with gold.",
    behaviour: "steal",
    speed: 4.5,
    hp: 1,
    touchDamage: 0,
  },
  gatekeeper: {
    name: "Gatekeeper",
    letter: "T",
    about: "Vinyl bounces off his front.",
    answer: "He turns slowly: go round and flank him.",
    behaviour: "guard",
    speed: 2,
    hp: 2,
    touchDamage: 60,
    hasFront: true,
    standsAirhorn: true,
  },
  "shazam-zombie": {
    name: "Shazam Zombie",
    letter: "Z",
    about: "Lobs questions over walls.",
    answer: "Step off the marked tile.",
    behaviour: "lob",
    speed: 0,
    hp: 2,
    touchDamage: 30,
    snipingRange: SHAZAM.range,
    standsAirhorn: true,
  },
  "crate-ghoul": {
    name: "Crate Ghoul",
    letter: "3",
    about: "Slow, tough and ruinous to touch.",
    answer: "Back away, and keep firing.",
    behaviour: "chase",
    speed: 1.5,
    hp: 3,
    touchDamage: 120,
  },
  requester: {
    name: "Requester",
    letter: "I",
    about: "His touch sets the crowd on you.",
    answer: "Shoot him, or tag a friend.",
    behaviour: "chase",
    speed: 4.25,
    hp: 3,
    touchDamage: 0,
    tags: true,
  },
  "dust-mite": {
    name: "Dust Mite",
    letter: "4",
    about: "Tiny, fast, and five to a pack.",
    answer: "Meet them in a corridor.",
    behaviour: "chase",
    speed: 5,
    hp: 1,
    touchDamage: 10,
  },
  "mite-queen": {
    name: "Mite Queen",
    letter: "Q",
    about: "Spits mites, which shield her.",
    answer: "Strike when her pack is gone.",
    behaviour: "brood",
    speed: 1,
    hp: 12,
    touchDamage: 15,
    touchEveryMs: 250,
    boss: { billing: "Mother of all surface noise" },
  },
  "mite-egg": {
    name: "Mite Egg",
    letter: "0",
    about: "Three mites, in five seconds.",
    answer: "Shoot it before it hatches.",
    behaviour: "hatch",
    speed: 0,
    hp: 1,
    touchDamage: 0,
    isSurprise: true,
  },
  "spectral-conductor": {
    name: "Spectral Conductor",
    letter: "N",
    about: "Drives bins and enemies faster.",
    answer: "Chase him from corner to corner.",
    behaviour: "conduct",
    speed: 0,
    hp: 20,
    touchDamage: 0,
    hurriesOthers: true,
    boss: { billing: "He founded the shop, and never clocked off" },
  },
  "monstrous-78-rpm": {
    name: "Monstrous 78 RPM",
    letter: "8",
    about: "Bounces round its room, spitting shards.",
    answer: "Fire when it stops to change sides.",
    behaviour: "spin",
    speed: 7,
    hp: 100,
    touchDamage: 25,
    touchEveryMs: 250,
    drifts: true,
    overhang: 1,
    isSurprise: true,
    boss: { billing: "The White Label defends itself" },
  },
});

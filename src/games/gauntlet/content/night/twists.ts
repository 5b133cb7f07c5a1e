import type { NamedChange } from "./conditions.ts";

export interface Twist extends NamedChange {
  /** It waits until a player has met what it brings. */
  readonly firstFloor?: number;
}

/** One of a booth's two stairs is easy going, and the other is rough and pays better. */
export type Going = "easy" | "rough";

export const TWISTS: Readonly<Record<Going, readonly Twist[]>> = {
  easy: [
    { name: "Pirates' fair", says: "pirates are after the stock", change: { adds: "RRRR$$$$" } },
    { name: "Guest DJ", says: "the booth keeps moving", change: { movesBooth: true } },
    { name: "Gear swap", says: "bins spill more gear nerds", change: { spills: ["gear-nerd", "gear-nerd"] } },
    { name: "Stocktake", says: "bins take twice the vinyl", change: { binHpPercent: 100 } },
    { name: "Early closing", says: "last orders come a minute sooner", change: { earlySeconds: 60 } },
    { name: "Heatwave", says: "vibe drains twice as fast", change: { drainPercent: 100 } },
    { name: "Damp", says: "mites are in the floor", change: { adds: "MM" }, firstFloor: 5 },
  ],
  rough: [
    { name: "Lights out", says: "you see only what is near", change: { isDark: true, removes: "L" } },
    { name: "Machine's broken", says: "there is no espresso", change: { removes: "E" } },
    { name: "Record Store Day", says: "bins spill far faster", change: { densityPercent: 60 } },
    { name: "Soundcheck", says: "two more Sound Guys are about", change: { adds: "SS" }, firstFloor: 3 },
    { name: "Forty-five", says: "enemies move faster", change: { enemySpeedPercent: 20 } },
    { name: "Free entry", says: "the queue is twice as long", change: { packPercent: 100 }, firstFloor: 3 },
    { name: "What's this one?", says: "Shazam zombies are everywhere", change: { adds: "ZZZZ" }, firstFloor: 7 },
    { name: "House clearance", says: "bins spill crate ghouls", change: { spills: ["crate-ghoul"] }, firstFloor: 5 },
  ],
};

export const PRIZES: Readonly<Record<Going, readonly NamedChange[]>> = {
  easy: [
    { name: "Gold records", says: "eight more lie about", change: { adds: "$$$$$$$$" } },
    { name: "A tip jar", says: "the booth gives 100 vibe", change: { boothVibe: 100 } },
    { name: "A good crowd", says: "kills score 50% more", change: { killScorePercent: 50 } },
  ],
  rough: [
    {
      name: "A grail in a crate",
      says: "dig once, and the booth offers it",
      change: { hidesGrail: true, adds: "CCC" },
    },
    { name: "The rider", says: "the booth gives 400 vibe", change: { boothVibe: 400 } },
    { name: "Two airhorns", says: "they lie somewhere on the floor", change: { adds: "AA" } },
    { name: "Fresh needles", says: "you fire a quarter faster there", change: { firePercent: 25 } },
    { name: "A live broadcast", says: "kills score treble", change: { killScorePercent: 200 } },
  ],
};

/** What stairs lead to, after the name of a scene. */
export const PLACES: readonly string[] = ["cellar", "annexe", "vault", "den", "alcove", "store", "dive", "crypt"];

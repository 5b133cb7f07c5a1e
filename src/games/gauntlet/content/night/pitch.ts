import type { NamedChange } from "./conditions.ts";

/** Pitch +1 first. A pitch has its own hardship and all those below it. */
export const NOTCHES: readonly NamedChange[] = [
  { name: "Wrong speed", says: "enemies move faster", change: { enemySpeedPercent: 20 } },
  { name: "Round the block", says: "the queue comes in bigger packs", change: { packPercent: 75 } },
  { name: "Licensing laws", says: "last orders come a minute sooner", change: { earlySeconds: 60 } },
  { name: "The old crowd", says: "bins spill ghouls on every floor", change: { spills: ["crate-ghoul"] } },
  { name: "Full house", says: "bins spill faster", change: { densityPercent: 50 } },
  { name: "No air", says: "vibe drains twice as fast", change: { drainPercent: 100 } },
  { name: "Blunt needles", says: "you fire more slowly", change: { firePercent: -15 } },
  { name: "Sharp elbows", says: "every hit costs more", change: { hurtPercent: 35 } },
];

export const TOP_PITCH: number = NOTCHES.length;

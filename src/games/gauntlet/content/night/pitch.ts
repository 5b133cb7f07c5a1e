import type { NamedChange } from "./conditions.ts";

/** Pitch +1 first. A pitch has its own hardship and all those below it. */
export const NOTCHES: readonly NamedChange[] = [
  { name: "Full house", says: "bins spill faster", change: { densityPercent: 25 } },
  { name: "No air", says: "vibe drains half as fast again", change: { drainPercent: 50 } },
  { name: "Round the block", says: "the queue comes in bigger packs", change: { packPercent: 40 } },
  { name: "Sharp elbows", says: "every hit costs more", change: { hurtPercent: 15 } },
  { name: "Licensing laws", says: "last orders come a minute sooner", change: { earlySeconds: 60 } },
  { name: "Steel bins", says: "bins take twice the vinyl", change: { binHpPercent: 100 } },
  { name: "Wrong speed", says: "enemies move faster", change: { enemySpeedPercent: 10 } },
  { name: "The old crowd", says: "bins spill ghouls on every floor", change: { spills: ["crate-ghoul"] } },
];

export const TOP_PITCH: number = NOTCHES.length;

export type PickupId = "espresso" | "lanyard" | "airhorn" | "gold-record";

/** What a pickup gives. */
export interface PickupKind {
  readonly name: string;
  /** What it gives and how to use it, each in a line for a player. */
  readonly about: string;
  readonly answer: string;
  readonly vibe?: number;
  readonly lanyards?: number;
  readonly airhorns?: number;
  readonly score?: number;
  /** Vinyl destroys it, and flies over the others. */
  readonly fragile?: boolean;
  /** A level may be unwinnable without it, so pirates leave it alone. */
  readonly essential?: boolean;
}

export const PICKUPS: Readonly<Record<PickupId, PickupKind>> = {
  espresso: {
    name: "Espresso",
    about: "Gives 500 vibe.",
    answer: "Drink it. Do not shoot it.",
    vibe: 500,
    fragile: true,
  },
  lanyard: {
    name: "Lanyard",
    about: "Opens one velvet rope.",
    answer: "Carry it to the rope.",
    lanyards: 1,
    essential: true,
  },
  airhorn: {
    name: "Airhorn",
    about: "Clears the level of nearly every enemy.",
    answer: "Save it for trouble.",
    airhorns: 1,
  },
  "gold-record": {
    name: "Gold Record",
    about: "Worth 100 points.",
    answer: "Take it if you have the time.",
    score: 100,
  },
};

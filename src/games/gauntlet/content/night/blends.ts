import { seconds } from "#engine/tick.ts";
import type { SceneId } from "./records.ts";

export const BLEND_IDS = [
  "the-warehouse",
  "philly-sound",
  "sunday-service",
  "cover-up",
  "the-break",
  "fusion",
  "hi-tech-funk",
  "jazz-rap",
  "chicago-to-detroit",
  "hoover",
  "darkside",
  "rewind",
  "sound-system",
  "soundclash",
] as const;

export type BlendId = (typeof BLEND_IDS)[number];

/** It is on while its two scenes are neighbours in the bag. What it does is in the file of the power that it changes. */
export interface Blend {
  readonly name: string;
  readonly scenes: readonly [SceneId, SceneId];
  /** Its effect, in 56 characters at most. */
  readonly says: string;
  /** What the two scenes have to do with each other. */
  readonly story: string;
}

export const BLENDS: Readonly<Record<BlendId, Blend>> = {
  "the-warehouse": {
    name: "The Warehouse",
    scenes: ["disco", "house"],
    says: "your close burst throws four diagonal shots",
    story: "House is named for the Chicago club where Frankie Knuckles kept disco going.",
  },
  "philly-sound": {
    name: "Philly Sound",
    scenes: ["disco", "soul"],
    says: "small shots' kills heal double; 100 more vibe a floor",
    story: "Philadelphia's soul drummers gave disco its beat.",
  },
  "sunday-service": {
    name: "Sunday Service",
    scenes: ["soul", "house"],
    says: "a burst that kills two blocks a hit, once in 20 s",
    story: "Soul and house both took their voices from church.",
  },
  "cover-up": {
    name: "Cover-Up",
    scenes: ["soul", "white labels"],
    says: "on a plate, zombies lose you and gatekeepers can't block",
    story: "Northern soul DJs hid their labels so that rivals could not read them.",
  },
  "the-break": {
    name: "The Break",
    scenes: ["funk", "hip hop"],
    says: "the heavy hit bursts a second time",
    story: "Kool Herc stretched funk's drum breaks with two copies of one record.",
  },
  fusion: {
    name: "Fusion",
    scenes: ["funk", "jazz"],
    says: "the heavy shot steers to a bin or the toughest enemy",
    story: "Around 1970, jazz plugged in and borrowed funk's rhythm section.",
  },
  "hi-tech-funk": {
    name: "Hi-Tech Funk",
    scenes: ["funk", "techno"],
    says: "the heavy shot bursts on three enemies in a row",
    story: "Detroit's techno producers grew up on Parliament and Funkadelic.",
  },
  "jazz-rap": {
    name: "Jazz Rap",
    scenes: ["jazz", "hip hop"],
    says: "shots fired behind you swerve twice, and fly farther",
    story: "Around 1990, hip hop's producers got into their parents' jazz records.",
  },
  "chicago-to-detroit": {
    name: "Chicago to Detroit",
    scenes: ["house", "techno"],
    says: "your close burst sends piercing shots four ways",
    story: "Detroit's first techno records were driven to Chicago to be sold.",
  },
  hoover: {
    name: "Hoover",
    scenes: ["techno", "hardcore"],
    says: "at full Rush, shots are a tile wider",
    story: "One synth sound from Mentasm ran through all of hardcore.",
  },
  darkside: {
    name: "Darkside",
    scenes: ["hardcore", "jungle"],
    says: "small shots' kills give double Rush; see far in the dark",
    story: "In 1993 hardcore turned dark, and came out as jungle.",
  },
  rewind: {
    name: "Rewind",
    scenes: ["jungle", "white labels"],
    says: "once a floor, a hit on the booth is undone",
    story: "When a dubplate brings the house down, the DJ spins it back to the start.",
  },
  "sound-system": {
    name: "Sound System",
    scenes: ["reggae", "hip hop"],
    says: "shots fired behind you repeat too",
    story: "Kool Herc brought Kingston's sound systems to the Bronx.",
  },
  soundclash: {
    name: "Soundclash",
    scenes: ["reggae", "jungle"],
    says: "your airhorn sounds again 5 s later, near you",
    story: "Jungle took its bass, its MCs and its airhorns from the dancehall.",
  },
};

type Numbers<Name extends string> = Readonly<Record<Name, number>>;

// Ranges, reaches and radii are in tiles.
export const THE_WAREHOUSE: Numbers<"range"> = { range: 6 };
export const PHILLY_SOUND: Numbers<"factor" | "floorLimit"> = { factor: 2, floorLimit: 100 };
export const SUNDAY_SERVICE: Numbers<"kills" | "everyTicks"> = { kills: 2, everyTicks: seconds(20) };
export const THE_BREAK: Numbers<"waitTicks"> = { waitTicks: seconds(0.5) };
export const FUSION: Numbers<"reach" | "turns"> = { reach: 6, turns: 2 };
export const HI_TECH_FUNK: Numbers<"bursts"> = { bursts: 3 };
export const JAZZ_RAP: Numbers<"turns" | "range"> = { turns: 2, range: 10 };
export const CHICAGO_TO_DETROIT: Numbers<"range" | "pierces"> = { range: 8, pierces: 99 };
/** Half a tile more than vinyl's on each side, and still too little to reach through a wall. */
export const HOOVER: Numbers<"reach"> = { reach: 1.15 };
export const DARKSIDE: Numbers<"rush"> = { rush: 2 };
export const SOUNDCLASH: Numbers<"waitTicks" | "radius"> = { waitTicks: seconds(5), radius: 8 };

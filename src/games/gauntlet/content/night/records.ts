import type { ThemeId } from "../themes.ts";

export const SCENE_IDS = [
  "disco",
  "soul",
  "funk",
  "hip hop",
  "jazz",
  "house",
  "techno",
  "jungle",
  "hardcore",
  "white labels",
  "reggae",
] as const;

export type SceneId = (typeof SCENE_IDS)[number];

/** A tune, with the scene whose power it gives. Only an import's scene can differ from its genre. */
export interface NightRecord {
  readonly id: string;
  readonly artist: string;
  readonly title: string;
  readonly label: string;
  readonly year: number | null;
  readonly genre: SceneId | "your crate";
  readonly grail: boolean;
  readonly scene: SceneId;
}

/** What a sleeve says besides the record's details. Either may be empty. */
export interface SleeveWords {
  readonly note: string;
  /** Which of the details are from memory. */
  readonly caveat: string;
}

export interface BagRecord extends NightRecord {
  /** Counts up with each record that goes into one bag, so the lowest is the oldest. */
  readonly serial: number;
}

/** Arcade names its records from these, in this order: a change would give a seed other records. */
export const GENRES_BY_THEME: Readonly<Record<ThemeId, readonly SceneId[]>> = {
  "record-shop": ["disco", "soul", "funk"],
  "record-fair": ["hip hop", "jazz"],
  "club-night": ["house", "techno"],
  archive: ["jungle", "hardcore", "white labels"],
};

export const SCENES_BY_THEME: Readonly<Record<ThemeId, readonly SceneId[]>> = {
  ...GENRES_BY_THEME,
  "record-fair": [...GENRES_BY_THEME["record-fair"], "reggae"],
};

/** Labels that count as one. */
export const LABEL_FAMILIES: readonly (readonly string[])[] = [
  ["Motown", "Tamla", "Gordy", "Soul", "V.I.P.", "MoWest", "Tamla Motown"],
  ["Stax", "Volt", "Enterprise"],
  ["Atlantic", "Atco", "Cotillion"],
  ["Chess", "Checker", "Cadet", "Argo"],
  ["RCA", "RCA Victor", "Bluebird"],
  ["Salsoul", "Gold Mind"],
  ["T.K.", "T.K. Disco", "Alston", "Glades"],
  ["Prestige", "New Jazz", "Moodsville"],
  ["CTI", "Kudu"],
  ["4th & Broadway", "4th & B'way"],
  ["R&S", "Apollo"],
  ["Transmat", "Fragile"],
  ["Axis", "Purpose Maker"],
  ["Basic Channel", "Maurizio", "Chain Reaction", "Main Street"],
  ["FFRR", "Ffrreedom"],
  ["Good Looking", "Looking Good"],
  ["V", "Philly Blunt"],
  ["Studio One", "Coxsone"],
];

/** What stands in for a label or an artist that is not known, and so makes no join. */
export const NO_NAMES: readonly string[] = [
  "",
  "white label",
  "not on label",
  "various",
  "unknown artist",
  "no artist",
];

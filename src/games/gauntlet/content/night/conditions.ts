import type { EnemyId } from "../enemies.ts";

/** How a floor departs from the plain rules. Those of the pitch, the house rule, the twist and the prize add up. */
export interface Conditions {
  /** Each of these adds that percentage: to the bins' rate, a bin's hit points, a pack of the queue, and so on. */
  readonly densityPercent: number;
  readonly binHpPercent: number;
  readonly packPercent: number;
  readonly enemySpeedPercent: number;
  readonly hurtPercent: number;
  readonly drainPercent: number;
  readonly firePercent: number;
  readonly killScorePercent: number;
  /** Last orders are called this much sooner. */
  readonly earlySeconds: number;
  /** For everyone in play when the booth is filled. */
  readonly boothVibe: number;
  readonly bagPlaces: number;
  readonly isDark: boolean;
  readonly movesBooth: boolean;
  /** The floor's first dig finds a grail to put in the bag. */
  readonly hidesGrail: boolean;
  /** Bins spill these besides their usual kinds. */
  readonly spills: readonly EnemyId[];
  /** Letters of a level file: a dealt floor loses all of the first, and gains one for each of the second. */
  readonly removes: string;
  readonly adds: string;
}

export const PLAIN_CONDITIONS: Conditions = {
  densityPercent: 0,
  binHpPercent: 0,
  packPercent: 0,
  enemySpeedPercent: 0,
  hurtPercent: 0,
  drainPercent: 0,
  firePercent: 0,
  killScorePercent: 0,
  earlySeconds: 0,
  boothVibe: 0,
  bagPlaces: 0,
  isDark: false,
  movesBooth: false,
  hidesGrail: false,
  spills: [],
  removes: "",
  adds: "",
};

/** A change to the rules, as a player is told of it. */
export interface NamedChange {
  readonly name: string;
  /** Its effect, in 44 characters at most. */
  readonly says: string;
  readonly change: Partial<Conditions>;
}

export function conditionsOf(changes: readonly (NamedChange | undefined)[]): Conditions {
  const all = changes.map((named) => ({ ...PLAIN_CONDITIONS, ...named?.change }));
  const sums = Object.entries(PLAIN_CONDITIONS).map(([key, plain]) => {
    const values = all.map((each) => each[key as keyof Conditions]);
    if (typeof plain === "number") return [key, values.reduce((sum: number, value) => sum + Number(value), 0)];
    if (typeof plain === "boolean") return [key, values.includes(true)];
    return [key, typeof plain === "string" ? values.join("") : values.flat()];
  });
  return Object.fromEntries(sums) as Conditions;
}

/** `value`, with a percentage added. */
export function raised(value: number, percent: number): number {
  return percent === 0 ? value : (value * (100 + percent)) / 100;
}

/** As in `Lights out: you see only what is near`. */
export function sentenceOf({ name, says }: NamedChange): string {
  return `${name}${name.endsWith("?") ? "" : ":"} ${says}`;
}

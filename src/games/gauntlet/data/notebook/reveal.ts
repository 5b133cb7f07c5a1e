import { type Random, seedRandom } from "#engine/random.ts";
import { GENRES_BY_THEME } from "#gauntlet/content/night/records.ts";
import type { ThemeId } from "#gauntlet/content/themes.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import type { Store } from "#store/store.ts";
import { caveatOn } from "#tunes/notes/notes.ts";
import { shippedTunes } from "#tunes/pools/shipped.ts";
import { randomTune } from "#tunes/random-tune.ts";
import { isImported, type Tune, WHITE_LABEL } from "#tunes/tune.ts";
import { NOTEBOOK, type NotebookEntry } from "./entries.ts";
import { milestoneOf } from "./milestone.ts";
import { type Notebook, openNotebook, tally } from "./notebook.ts";

/** A record being named to one player. */
export interface Reveal {
  readonly tune: Tune;
  /** It has just gone into the notebook. */
  readonly isFirst: boolean;
  /** It is new, and the save has failed or still waits. */
  readonly isUnsaved?: boolean;
  /** The points that it earns. */
  readonly bonus: number;
  /** How far the notebook has come, or empty on a run that does not write in it. */
  readonly tally: string;
  /** Which of the record's details are from memory. Empty if none. */
  readonly caveat: string;
  /** For a new one, as in "Your third on Transmat." */
  readonly milestone?: string;
}

const FIRST_TUNE_SCORE = 1000;

/** `frame` and real play must draw from the same stream, so that a seed names the same records in both. */
function tuneStream(seed: string): Random {
  return seedRandom(`${seed}/tunes`);
}

function tuneFor(random: Random, { tunes, entries }: Notebook, theme: ThemeId): Tune {
  return randomTune(random, tunes, GENRES_BY_THEME[theme], new Set(entries.keys()));
}

/** Writes the tune into the notebook in memory. Returns the entry if it is a new one. */
function noteDown(notebook: Notebook, tune: Tune, level: Level, found: string): NotebookEntry | null {
  if (notebook.entries.has(tune.id)) return null;
  const entry = { tune, found, level: level.number, place: level.plan.name };
  notebook.entries.set(tune.id, entry);
  return entry;
}

function revealOf(notebook: Notebook, tune: Tune, isFirst: boolean): Reveal {
  const pool = isImported(tune) ? "imported" : "shipped";
  const milestone = isFirst ? milestoneOf(notebook, tune) : "";
  const bonus = isFirst ? FIRST_TUNE_SCORE : 0;
  return { ...passingReveal(tune), isFirst, bonus, tally: tally(notebook, pool), milestone };
}

/** For a run that writes nothing down. */
export function passingReveal(tune: Tune): Reveal {
  return { tune, isFirst: false, bonus: 0, tally: "", caveat: caveatOn(tune) };
}

/** Names each cleared level's record from a notebook that starts empty and is never saved, as `frame` does. */
export function unsavedReveals(seed: string, writes: boolean): (level: Level, isFinale: boolean) => Reveal {
  const random = tuneStream(seed);
  const notebook: Notebook = { tunes: shippedTunes(), entries: new Map() };
  return (level: Level, isFinale: boolean): Reveal => {
    const tune = isFinale ? WHITE_LABEL : tuneFor(random, notebook, level.plan.theme);
    return writes ? revealOf(notebook, tune, noteDown(notebook, tune, level, "") !== null) : passingReveal(tune);
  };
}

/** Keeps one player's notebook through one run. */
export class NotebookWriter {
  /** Null on a run that writes nothing: a custom level, or the autopilot's. */
  readonly #store: Store | null;
  readonly #notebook: Promise<Notebook>;
  readonly #random: Random;

  constructor(store: Store, seed: string, writes: boolean) {
    this.#store = writes ? store : null;
    this.#notebook = openNotebook(store);
    this.#random = tuneStream(seed);
  }

  /** The record for a level that has just been cleared. In a party one player draws it, and all identify it. */
  async draw(level: Level): Promise<Tune> {
    return tuneFor(this.#random, await this.#notebook, level.plan.theme);
  }

  /** Resolves only once a new entry is on the disk, so that what a player has seen is never lost. */
  async identify(tune: Tune, level: Level): Promise<Reveal> {
    if (!this.#store) return passingReveal(tune);
    const notebook = await this.#notebook;
    const entry = noteDown(notebook, tune, level, new Date().toISOString());
    if (!entry) return revealOf(notebook, tune, false);
    const isKept = await this.#store.append(NOTEBOOK, [entry]);
    return { ...revealOf(notebook, tune, true), isUnsaved: !isKept || this.#store.isDelayed };
  }
}

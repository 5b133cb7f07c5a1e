import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import type { Format } from "#store/format.ts";
import { type Schema, verbatim, wholeNumberIn } from "#store/schemas.ts";
import type { Store } from "#store/store.ts";
import { CLASS_IDS } from "../content/classes.ts";
import { MOST_EXTRA_PLACES } from "../content/night/house-rules.ts";
import type { Mode } from "../content/night/numbers.ts";
import { LARGEST_BAG } from "../content/night/numbers.ts";
import { TOP_PITCH } from "../content/night/pitch.ts";
import { SCENE_IDS } from "../content/night/records.ts";
import { RULES_VERSION } from "../content/numbers.ts";
import { isFinale } from "../rules/descent.ts";
import type { Checkpoint, GameState } from "../rules/state.ts";
import { SAVED_TUNE } from "./notebook/entries.ts";

/** A run as it stood at the start of its level. */
export interface SavedRun {
  readonly seed: string;
  /** The score table that it counts for, or null. */
  readonly table: string | null;
  /** The records named so far. */
  readonly tunes: readonly string[];
  readonly checkpoint: Checkpoint;
  /** It has yet to leave the level that it began on. */
  readonly isFresh?: boolean;
  /** A night whose offers are the player's own records. */
  readonly isFromCrate?: boolean;
  readonly pitch?: number;
  /** What lets a daily night's first try be ranked. */
  readonly dailyToken?: string;
}

const COUNT = wholeNumberIn(0);
const LEVEL = wholeNumberIn(1);

const BELONGINGS = v.object({
  class: v.picklist(CLASS_IDS),
  vibe: COUNT,
  lanyards: COUNT,
  airhorns: COUNT,
  score: COUNT,
  bonus: COUNT,
});

const CHECKPOINT = v.object({
  rulesVersion: COUNT,
  level: LEVEL,
  loop: COUNT,
  deepestLevel: LEVEL,
  players: v.pipe(v.array(BELONGINGS), v.minLength(1), v.maxLength(2)),
});

const SAVED_RUN = v.object({
  seed: v.string(),
  table: v.nullable(v.string()),
  tunes: v.array(v.string()),
  checkpoint: CHECKPOINT,
});

/** One mode's file: the run that was saved last, with any unfinished ones beneath it. */
type Slot = SavedRun & { readonly earlier?: readonly SavedRun[] };
export type RunSlot = Format<Slot>;

/** Fields that `run` does not name are saved and loaded as they are. */
function runSlot(file: string, run: Schema<SavedRun> = SAVED_RUN): RunSlot {
  const earlier = v.object({ earlier: v.optional(v.array(run)) });
  return { file, version: 1, schema: verbatim(v.intersect([run, earlier])) };
}

const RECORD = v.intersect([SAVED_TUNE, v.object({ scene: v.picklist(SCENE_IDS) })]);

const NIGHT_BELONGINGS = v.object({
  bag: v.pipe(
    v.array(v.intersect([RECORD, v.object({ serial: COUNT })])),
    v.maxLength(LARGEST_BAG + MOST_EXTRA_PLACES),
  ),
  picks: COUNT,
  found: v.nullable(RECORD),
  hecklers: COUNT,
  totals: v.optional(v.object({ ticks: COUNT, kills: COUNT, bestHype: COUNT, harm: v.record(v.string(), v.number()) })),
});

const SAVED_NIGHT = v.object({
  ...SAVED_RUN.entries,
  isFromCrate: v.optional(v.boolean()),
  pitch: v.optional(wholeNumberIn(0, TOP_PITCH)),
  dailyToken: v.optional(v.string()),
  checkpoint: v.object({
    ...CHECKPOINT.entries,
    night: v.object({
      floor: LEVEL,
      picks: COUNT,
      stairs: v.optional(v.picklist([0, 1])),
      chooser: v.optional(v.nullable(COUNT)),
      hasGrail: v.optional(v.boolean()),
    }),
    players: v.pipe(
      v.array(v.object({ ...BELONGINGS.entries, night: NIGHT_BELONGINGS })),
      v.minLength(1),
      v.maxLength(2),
    ),
  }),
});

export const RUN_SLOTS: Readonly<Record<Mode, RunSlot>> = {
  arcade: runSlot("gauntlet-run.json"),
  "all-nighter": runSlot("all-nighter-run.json", SAVED_NIGHT),
};

/** Past this the oldest goes, so that abandoned runs do not pile up. */
const MOST_RUNS = 10;

/** Whether a run that is left now resumes on the next level: one that has been won is not played again. */
export function isLevelWon(state: GameState): boolean {
  const { phase, level } = state;
  return level.treasure !== null || phase === "ending" || (phase === "level-clear" && !isFinale(state));
}

/** A run begun under other rules can be finished, but its score would not compare. */
export async function loadRun(store: Store, slot: RunSlot = RUN_SLOTS.arcade): Promise<SavedRun | null> {
  const [run = null] = runsIn(await store.load(slot));
  return run && run.checkpoint.rulesVersion !== RULES_VERSION ? { ...run, table: null } : run;
}

/** Keeps one run in a slot, and leaves alone the others there, which another window may be playing. */
export class RunSaver {
  readonly #store: Store;
  readonly #slot: RunSlot;
  /** Each form in which the slot may have this run: after a write that failed, there is no knowing which. */
  #written: readonly SavedRun[];

  constructor(store: Store, resumed: SavedRun | null = null, slot: RunSlot = RUN_SLOTS.arcade) {
    this.#store = store;
    this.#slot = slot;
    this.#written = resumed ? [asSaved(resumed)] : [];
  }

  save(run: SavedRun): Promise<boolean> {
    return this.#replace(asSaved(run));
  }

  /** Makes this the run that is offered next, unless another window has taken it further or ended it. */
  offerFirst(): Promise<boolean> {
    return this.#store.update(this.#slot, (kept) => {
      const isOwn = (run: SavedRun): boolean => this.#written.some((own) => isSameRun(own, run));
      return slotOf(runsIn(kept).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a))));
    });
  }

  /** The run is over, and cannot be resumed. */
  end(): Promise<boolean> {
    return this.#replace(null);
  }

  async #replace(run: SavedRun | null): Promise<boolean> {
    const replaced = this.#written;
    if (run) this.#written = [...replaced, run];
    const isSaved = await this.#store.update(this.#slot, (kept) => {
      const others = runsIn(kept).filter((other) => !replaced.some((own) => isSameRun(own, other)));
      return slotOf(run ? [run, ...others] : others);
    });
    if (isSaved) this.#written = this.#written.filter((each) => each === run || !replaced.includes(each));
    return isSaved;
  }
}

/** A game begun by a stray key must not hide the run that was saved, so of the fresh ones only the deepest stays, last. */
function slotOf(runs: readonly SavedRun[]): Slot | null {
  const fresh = runs.filter(({ isFresh }) => isFresh).sort((a, b) => b.checkpoint.level - a.checkpoint.level);
  const [last, ...earlier] = [...runs.filter(({ isFresh }) => !isFresh).slice(0, MOST_RUNS), ...fresh.slice(0, 1)];
  return last ? { ...last, ...(earlier.length > 0 && { earlier }) } : null;
}

function runsIn(kept: Slot | null): SavedRun[] {
  if (!kept) return [];
  const { earlier = [], ...last } = kept;
  return [last, ...earlier];
}

/** As it will read back, and out of the game's reach, so that it is known again in the slot. */
function asSaved(run: SavedRun): SavedRun {
  return JSON.parse(JSON.stringify(run));
}

function isSameRun(a: SavedRun, b: SavedRun): boolean {
  return a.seed === b.seed && a.dailyToken === b.dailyToken && isDeepStrictEqual(a.checkpoint, b.checkpoint);
}

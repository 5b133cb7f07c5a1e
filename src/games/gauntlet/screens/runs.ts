import type { Session } from "#arcade/session.ts";
import type { Tune } from "#tunes/tune.ts";
import { isImported } from "#tunes/tune.ts";
import type { ClassId } from "../content/classes.ts";
import type { Mode } from "../content/night/numbers.ts";
import type { NightRecord } from "../content/night/records.ts";
import { chooseLevels, type LevelChoice } from "../data/level-files/load.ts";
import type { Profile } from "../data/profile.ts";
import { isPitchOpen, setPitch } from "../data/profile.ts";
import { ALL_TIME, dailyTable, tableIn } from "../data/ranking.ts";
import { RUN_SLOTS, RunSaver, type SavedRun } from "../data/saved-run.ts";
import type { NightOptions } from "../rules/night/state.ts";
import { Match, newSeed } from "./match.ts";
import { beginDaily } from "./night/daily.ts";
import type { PlayResult } from "./play/end-screens.ts";
import { playSeat } from "./play/play.ts";

/** What holds for every run of one session. */
export interface RunContext {
  readonly session: Session;
  readonly profile: Profile;
  /** Without these, the ones that ship. */
  readonly levels?: LevelChoice | undefined;
  /** The player's own, if they gave one. */
  readonly seed: string | undefined;
  /** The records that each night starts with, if they named any. */
  readonly bag?: readonly NightRecord[] | undefined;
  /** False if they chose the seed, the level or the bag. */
  readonly isRanked: boolean;
}

export interface Start {
  readonly mode: Mode;
  /** A night whose offers are the player's own records. */
  readonly isFromCrate?: boolean;
  readonly classes: readonly ClassId[];
  readonly level?: number;
  readonly isDaily?: boolean;
  /** Of a night. Without it, the one that the player has chosen. */
  readonly pitch?: number;
  readonly resumes?: SavedRun;
}

/** Plays a run, and as many more from level 1 as the player asks for. */
export async function playRuns(context: RunContext, first: Start): Promise<"title" | "quit"> {
  for (let start = first; ; start = { ...start, level: 1, resumes: undefined }) {
    const result = await playRun(context, start);
    if (result === "title" || result === "quit") return result;
    if (result === "restart") continue;
    setPitch(context.profile, pitchOf(context, start) + 1);
    start = { ...start, isDaily: false, pitch: context.profile.pitch };
  }
}

function pitchOf({ profile }: RunContext, { mode, isDaily, pitch = profile.pitch }: Start): number {
  return mode === "all-nighter" && !isDaily ? pitch : 0;
}

function seedAndTableOf(context: RunContext, start: Start): Pick<SavedRun, "seed" | "table"> {
  const { seed, isRanked, profile } = context;
  const { mode, level = 1, isDaily, isFromCrate } = start;
  if (isDaily) return { seed: dailyTable(), table: tableIn(mode, dailyTable()) };
  const counts = isRanked && level === 1 && !isFromCrate && isPitchOpen(profile, pitchOf(context, start));
  return { seed: seed ?? newSeed(), table: counts ? tableIn(mode, ALL_TIME) : null };
}

/** The pools are loaded only now, so that the title does not wait for them. A daily takes no bag, since it is ranked. */
async function nightOf(context: RunContext, start: Start, seed: string): Promise<NightOptions> {
  const { crateCatalogue, nightOptionsFor } = await import("../data/catalogue.ts");
  const crate = start.isFromCrate && { catalogue: crateCatalogue(await ownTunes(context.session)) };
  const bag = start.isDaily ? undefined : context.bag;
  return nightOptionsFor(seed, { ...crate, bag, pitch: pitchOf(context, start) });
}

export async function ownTunes({ seat: { store } }: Session): Promise<Tune[]> {
  const { tunesInUse } = await import("../data/notebook/imports.ts");
  return (await tunesInUse(store)).filter(isImported);
}

async function playRun(context: RunContext, start: Start): Promise<PlayResult> {
  const { session, profile, levels = chooseLevels() } = context;
  const { store } = session.seat;
  const { mode, classes, level: firstLevel = 1, resumes, isFromCrate } = start;
  const { seed, table } = resumes ?? seedAndTableOf(context, start);
  const night = mode === "all-nighter" ? await nightOf(context, start, seed) : undefined;
  const standing = night?.houseRule ? await beginDaily(session, night, { seed, table }, resumes) : { table };
  if (!standing) return "title";
  const match = new Match(session.loop, { ...levels, firstLevel, seed, classes, night, resume: resumes?.checkpoint });
  const players = classes.map((_, index) => index);
  const keeping = levels.custom
    ? { keepsNotebook: false }
    : { keepsNotebook: true, saver: new RunSaver(store, resumes, RUN_SLOTS[mode]) };
  return playSeat(session, match, { players, ...standing, resumes, isFromCrate, ...keeping }, profile);
}

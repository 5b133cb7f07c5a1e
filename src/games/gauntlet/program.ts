import type { Cabinet } from "#arcade/cabinet.ts";
import type { Program, Session } from "#arcade/session.ts";
import type { MoveStyle } from "#input/move-stick.ts";
import type { ClassId } from "./content/classes.ts";
import type { Mode } from "./content/night/numbers.ts";
import type { NightRecord } from "./content/night/records.ts";
import { chooseLevels, firstPlan, ownLevel } from "./data/level-files/load.ts";
import { openProfile } from "./data/profile.ts";
import { loadRun, RUN_SLOTS } from "./data/saved-run.ts";
import { newGame } from "./rules/game.ts";
import { IDLE, untilIdle } from "./screens/attract/idle.ts";
import { newSeed } from "./screens/match.ts";
import type { RunContext } from "./screens/runs.ts";
import { playRuns } from "./screens/runs.ts";
import { type TitlePlace, titleScreen } from "./screens/title.ts";
import { type TitleContext, titleMenu, usualStart } from "./screens/title-menu.ts";

export interface GauntletFlags {
  readonly mode?: Mode;
  readonly bag?: readonly NightRecord[] | undefined;
  readonly pitch?: number;
  readonly class?: ClassId;
  readonly level?: string;
  readonly seed?: string;
  readonly daily?: boolean;
  readonly players?: number;
  readonly movement?: MoveStyle;
}

const TITLE_MS = 20_000;
/** On a server the demo costs someone else's processor and link. */
const ATTRACT_ROUNDS_ONLINE = 2;

/** A level that is asked for is read here and now, so that a broken one is refused before the terminal is touched. */
export function gauntletProgram(options: GauntletFlags, backRoom: readonly Cabinet[] = []): Program {
  const { seed, level, bag, players = 1, daily: isDaily = false } = options;
  const levels = level === undefined ? undefined : chooseLevels(level);

  return async (session: Session): Promise<void> => {
    const profile = await openProfile(session);
    profile.movement = options.movement ?? profile.movement;
    const isRanked = seed === undefined && level === undefined && !bag;
    const runs: RunContext = { session, profile, levels, seed, bag, isRanked };
    // A run that flags describe means the same whatever was played last.
    const mode = options.mode ?? (isRanked && !isDaily ? profile.progress.value.mode : "arcade");
    profile.pitch = options.pitch ?? (isRanked ? profile.pitch : 0);
    const context = { ...runs, backRoom, mode, players, isDaily, class: options.class ?? profile.progress.value.class };
    if (!levels) return showTitle(context);
    if ((await playRuns(context, { ...usualStart(context), level: levels.firstLevel })) === "quit") return;
    await showTitle({ ...context, levels: undefined, isRanked: seed === undefined && !bag });
  };
}

async function showTitle(context: TitleContext): Promise<void> {
  const { session, profile, seed = newSeed() } = context;
  const { store, online } = session.seat;
  const backdrop = newGame({ ...ownLevel(firstPlan()), seed, classes: [context.class] });
  let place: TitlePlace = {};
  for (let round = 0; ; ) {
    const title = titleScreen(backdrop, titleMenu(context, await loadRun(store, RUN_SLOTS[context.mode])), place);
    const attracts = !online || round < ATTRACT_ROUNDS_ONLINE;
    const action = await (attracts
      ? session.show(untilIdle(session.loop.clock, TITLE_MS, title))
      : session.show(title));
    if (action === IDLE) place = {};
    if (action === IDLE) await (await import("./screens/attract/attract.ts")).attract(session, profile, round++, seed);
    else if ((await action()) === "quit") return;
  }
}

import type { Placing } from "#arcade/ranking.ts";
import { rankScores } from "#arcade/ranking.ts";
import { newScore } from "#arcade/scores.ts";
import type { Session } from "#arcade/session.ts";
import type { Mode } from "../content/night/numbers.ts";
import { RULES_VERSION } from "../content/numbers.ts";
import type { GameState } from "../rules/state.ts";

/** Whose scores these are, in the log that all cabinets share. */
export const GAME_ID = "vinyl-gauntlet";

export const ALL_TIME = "all-time";
/** For parties on a server, whose runs with friends or bots are no match for runs alone. */
export const TOGETHER = "together";

/** Today's table, and the seed of its runs. The day is UTC's, so that it is the same run everywhere. */
export function dailyTable(): string {
  return `daily-${new Date().toISOString().slice(0, "2000-01-01".length)}`;
}

export interface PlayerPlacing extends Placing {
  readonly player: number;
}

interface RankedRun {
  readonly state: GameState;
  /** Those at one seat. */
  readonly players: readonly number[];
  readonly table: string;
  readonly initials: string;
  /** For a score that replaces an earlier one of the same run. */
  readonly scoreId?: string;
}

/**
 * Returns the scores that made the player's own table. The bonus for new tunes depends on whose notebook it is, so it
 * counts only there, and not in a daily run.
 */
export async function rankRun(
  session: Session,
  { state, players, table, initials, scoreId }: RankedRun,
): Promise<PlayerPlacing[]> {
  const seated = state.players.filter(({ index }) => players.includes(index));
  const results = seated.map(({ score: points, bonus, class: id }) => {
    const facts = { game: GAME_ID, table, name: initials, rulesVersion: RULES_VERSION };
    const pitch = state.night && { pitch: state.options.night?.pitch ?? 0 };
    const details = { class: id, level: state.deepestLevel, loop: state.loop, ...pitch };
    const fresh = newScore({ ...facts, points: points - bonus, details });
    const shared = { ...fresh, id: scoreId ?? fresh.id };
    return { shared, own: table === ALL_TIME ? { ...shared, points } : shared };
  });
  const placings = await rankScores(session, results);
  return seated.flatMap(({ index }, nth) => (placings[nth] ? { ...placings[nth], player: index } : []));
}

/** Arcade's tables keep their plain names. */
export function tableIn(mode: Mode, table: string): string {
  if (mode === "arcade") return table;
  return table === ALL_TIME ? mode : `${mode}-${table}`;
}

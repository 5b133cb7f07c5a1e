import type { Cabinet } from "./cabinet.ts";
import type { Score } from "./scores.ts";

// A score that was made under a cabinet's earlier rules keeps its place, and every board marks it.

export const EARLIER_RULES_NOTE = "* under earlier rules";

/** An asterisk or nothing. */
export function rulesMark(score: Score, rulesVersion = 0): string {
  return score.rulesVersion < rulesVersion ? "*" : "";
}

/** The same, on a board of several cabinets' scores. */
export function rulesMarkAmong(cabinets: readonly Cabinet[], score: Score): string {
  return rulesMark(score, cabinets.find(({ id }) => id === score.game)?.rulesVersion);
}

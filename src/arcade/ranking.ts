import type { Score } from "./scores.ts";
import type { Session } from "./session.ts";
export interface Placing {
  readonly score: Score;
  /** From 1. */
  readonly place: number;
}

/** A player's own table may count points that a server's does not. */
interface Result {
  readonly own: Score;
  readonly shared: Score;
}

const UNPUBLISHED = "this server could not save your score to its leaderboard";

/**
 * Saves at once the scores of those who played at one seat, and on a server publishes them. Returns each one's place on
 * the player's own table, or null if it is not among the best. A score of nothing is not kept.
 */
export async function rankScores(
  { scoreboard, seat }: Session,
  results: readonly Result[],
): Promise<(Placing | null)[]> {
  async function publish(score: Score): Promise<void> {
    if ((await seat.online?.publish(score)) === "failed")
      seat.store.problems.reportUnsaved("the leaderboard", "publish", UNPUBLISHED);
  }
  await Promise.all(
    results.flatMap(({ own, shared }) => [
      own.points > 0 && scoreboard.submit(own),
      shared.points > 0 && publish(shared),
    ]),
  );
  // Those who played at one seat played for one table.
  const [first] = results;
  const table = first ? await scoreboard.top(first.own.game, first.own.table) : [];
  return results.map(({ own: score }) => {
    const place = table.findIndex(({ id }) => id === score.id) + 1;
    return place > 0 ? { score, place } : null;
  });
}

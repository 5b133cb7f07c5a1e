import { isLevelWon, type RunSaver } from "#gauntlet/data/saved-run.ts";
import { isRunOver } from "#gauntlet/rules/descent.ts";
import type { Checkpoint, GameState } from "#gauntlet/rules/state.ts";
import type { PlayContext } from "./context.ts";

/** A ranked daily is saved again whenever its vibe has moved by this much. */
const DAILY_VIBE_STEP = 100;

/** Keeps a run on the disk from each level's start until it ends, so that a crash costs no more than quitting. */
export class Autosave {
  readonly #context: PlayContext;
  readonly #tunes: readonly string[];
  /** Where a run that has got nowhere yet stands. */
  readonly #beginning: Checkpoint | null;
  /** What was last handed to the saver: null once the run has ended. */
  #latest: Checkpoint | null | undefined;
  /** The vibe in that save, by player. Empty unless it is a ranked daily's. */
  #vibes: readonly number[] = [];
  #hasFailed = false;
  #isEnded = false;

  /** `tunes` grows as the run goes on. */
  constructor(context: PlayContext, tunes: readonly string[]) {
    const { match, resumes, dailyToken } = context;
    const { checkpoint } = match.simulation.state;
    this.#context = context;
    this.#tunes = tunes;
    // The day's one try was meant, so no other run displaces it; and when it is resumed, it has a new token to save.
    this.#beginning = !dailyToken && (!resumes || resumes.isFresh) ? checkpoint : null;
    this.#latest = dailyToken ? undefined : resumes && checkpoint;
    this.follow();
  }

  /** Call after every tick. */
  follow(): void {
    const { match, saver, dailyToken } = this.#context;
    const { state } = match.simulation;
    const due = this.#isEnded || isRunOver(state) ? null : state.checkpoint;
    if (saver && (due !== this.#latest || (due && dailyToken && this.#hasVibeMoved(state))))
      this.#save(saver, state, due);
  }

  #save(saver: RunSaver, state: GameState, due: Checkpoint | null): void {
    const { table, isFromCrate, dailyToken } = this.#context;
    const { options, checkpoint } = state;
    this.#latest = due;
    if (dailyToken) this.#vibes = state.players.map(({ vibe }) => vibe);
    const pitch = options.night?.pitch;
    const run = {
      seed: options.seed,
      table,
      tunes: [...this.#tunes],
      checkpoint: withNoMoreVibe(checkpoint, this.#vibes),
      ...(isFromCrate && { isFromCrate }),
      ...(pitch && { pitch }),
      ...(dailyToken && { dailyToken }),
    };
    // A night's opening pick makes a new checkpoint on the same level.
    const isFresh = checkpoint.level === this.#beginning?.level && checkpoint.loop === this.#beginning.loop;
    const write = due ? saver.save(isFresh ? { ...run, isFresh } : run) : saver.end();
    void write.then((isSaved) => {
      this.#hasFailed = !isSaved;
    });
  }

  /** The score is being banked, so the run must not be resumed, even if it could have gone on. */
  end(): void {
    this.#isEnded = true;
    this.follow();
  }

  /** Call when the run is left, however it is left. A save that failed is tried once more. */
  leave(): void {
    const { match, saver, dailyToken } = this.#context;
    const { state } = match.simulation;
    if (saver && !this.#isEnded && !isRunOver(state) && isLevelWon(state))
      match.simulation.command({ type: "start-level", level: state.level.number + 1 });
    if (this.#hasFailed || (dailyToken && this.#latest)) this.#latest = undefined;
    else if (this.#latest === state.checkpoint) void saver?.offerFirst();
    this.follow();
  }

  #hasVibeMoved({ players }: GameState): boolean {
    for (let index = 0; index < this.#vibes.length; index++) {
      if (Math.abs((this.#vibes[index] ?? 0) - (players[index]?.vibe ?? 0)) >= DAILY_VIBE_STEP) return true;
    }
    return false;
  }
}

/** The floor starts again, but what it has cost stays lost: otherwise quitting before a trainwreck would be a second try. */
function withNoMoreVibe(checkpoint: Checkpoint, vibes: readonly number[]): Checkpoint {
  const players = checkpoint.players.map((own, index) => ({
    ...own,
    vibe: Math.min(own.vibe, vibes[index] ?? own.vibe),
  }));
  return { ...checkpoint, players };
}

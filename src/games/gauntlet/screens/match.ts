import type { Loop } from "#arcade/loop.ts";
import type { Session } from "#arcade/session.ts";
import { Simulation } from "#arcade/simulation.ts";
import type { Tune } from "#tunes/tune.ts";
import { announce, createAnnouncer } from "../agents/announcer/announcer.ts";
import type { Profile } from "../data/profile.ts";
import { apply, type Command } from "../rules/commands.ts";
import { type Controls, NO_INPUT } from "../rules/controls.ts";
import { isRunOver } from "../rules/descent.ts";
import type { EventKind, Events } from "../rules/events.ts";
import { newGame, step } from "../rules/game.ts";
import type { GameOptions, GameState, Level } from "../rules/state.ts";
import type { NightSummary } from "../view/night/dawn/summary.ts";
import { summaryOf } from "../view/night/dawn/summary.ts";
import { advanceViewer, showCaption, type Viewer } from "../view/viewer.ts";

const RULES = { step, apply, noInput: NO_INPUT, pairsTicks: true };

export function newSeed(): string {
  return Math.random().toString(36).slice(2);
}

/** One run in real time, with what all who see it share. */
export class Match {
  readonly simulation: Simulation<GameState, Controls, EventKind, Command>;
  /** What the announcer began to say on this tick. */
  line: string | null = null;
  /** Set on the tick that ends a night, while all who played it are still there. */
  summary: NightSummary | null = null;
  /** By player index, where the players have any. */
  names: () => readonly string[] = () => [];
  readonly #tunes = new WeakMap<Level, Promise<Tune>>();

  constructor(loop: Loop, options: GameOptions) {
    const announcer = createAnnouncer();
    this.simulation = new Simulation(loop, RULES, newGame(options));
    this.simulation.watch({
      react: (events): void => {
        const { state } = this.simulation;
        this.line = announce(announcer, state, events);
        if (state.night && isRunOver(state)) this.summary ??= summaryOf(state, this.names());
      },
    });
  }

  /** Everyone gets the same record for a level: the one drawn by the first to ask. */
  tuneOf(level: Level, draw: () => Promise<Tune>): Promise<Tune> {
    const tune = this.#tunes.get(level) ?? draw();
    this.#tunes.set(level, tune);
    return tune;
  }
}

export function applySettings(viewer: Viewer, { settings: shared, seat }: Session, { settings }: Profile): void {
  viewer.flashes = shared.value.flashes;
  viewer.colourBlind = shared.value.colourBlind;
  viewer.isLocal = !seat.terminal.isRemote;
  viewer.zoom = settings.value.zoom;
}

/** Call after every tick. */
export function followMatch(viewer: Viewer, match: Match, events: Events): void {
  advanceViewer(viewer, match.simulation.state, events);
  if (match.line !== null) showCaption(viewer, match.line);
}

/** For those who only watch: keeps a viewer up with a match, and the screen too. Returns the function that stops. */
export function attachViewer(session: Session, match: Match, viewer: Viewer): () => void {
  return match.simulation.watch({
    react(events: Events): void {
      followMatch(viewer, match, events);
      session.redraw();
    },
    fail: (error): void => session.fail(error),
  });
}

import { type Loop, TICK_MS, type Ticker } from "#arcade/loop.ts";
import type { Session } from "#arcade/session.ts";
import { Simulation } from "#arcade/simulation.ts";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { percentile } from "../ssh-arcade/rig.ts";
import { mean } from "../statistics.ts";

export type Reading = ReturnType<Gauge["read"]>;

interface Game {
  readonly state: GameState;
  /** When each tick ended. */
  readonly ticksMs: number[];
  /** When each frame was ready, and the index of the tick that it shows. */
  readonly frames: { atMs: number; tick: number }[];
  enemies: number;
}

/** Watches the games of a process from inside it. It sets no timer of its own. */
export class Gauge {
  readonly #games: Game[] = [];
  readonly #tend: (state: GameState) => void;
  #startMs = 0;
  #startCpu = process.cpuUsage();

  /** `tend` is called after every tick of every game. */
  constructor(tend: (state: GameState) => void) {
    this.#tend = tend;
  }

  /** Measures the next game that this session starts. An autopilot may take the place of the player's keys. */
  watch(session: Session, isFlown = false): Session {
    const start = (ticker: Ticker) => {
      if (ticker instanceof Simulation && !this.#games.some(({ state }) => state === ticker.state)) {
        this.#join(session, ticker);
        if (isFlown) ticker.setPilot(0, createAutopilot({ seed: "bench", reactionMs: 250 }));
      }
      loop.start(ticker);
    };
    const { loop } = session;
    const tapped = { clock: loop.clock, start, stop: (ticker) => loop.stop(ticker) } as Loop;
    return Object.assign(session, { loop: tapped });
  }

  start() {
    for (const game of this.#games) Object.assign(game, { ticksMs: [], frames: [], enemies: 0 });
    this.#startMs = performance.now();
    this.#startCpu = process.cpuUsage();
  }

  /** Since `start`. */
  read() {
    const games = this.#games;
    const seconds = (performance.now() - this.#startMs) / 1000;
    const { user, system } = process.cpuUsage(this.#startCpu);
    return {
      seconds,
      games: games.length,
      cpuPercent: (user + system) / seconds / 10_000,
      ticksPerSecond: Math.min(...games.map(({ ticksMs }) => ticksMs.length)) / seconds,
      framesPerSecond: mean(games.map(({ frames }) => frames.length)) / seconds,
      leastFramesPerSecond: Math.min(...games.map(({ frames }) => frames.length)) / seconds,
      lateMs: percentile(games.flatMap(latenesses), 0.99),
      frameLateMs: percentile(games.flatMap(frameLatenesses), 0.99),
      enemies: mean(games.map(({ enemies, ticksMs }) => enemies / ticksMs.length)),
      timers: process.getActiveResourcesInfo().filter((kind) => kind === "Timeout" || kind === "Immediate").length,
      phase: games.at(-1)?.state.phase,
    };
  }

  #join(session: Session, room: Simulation<GameState, unknown, string>) {
    const game: Game = { state: room.state, ticksMs: [], frames: [], enemies: 0 };
    this.#games.push(game);
    session.seat.terminal.record = () =>
      void game.frames.push({ atMs: performance.now(), tick: game.ticksMs.length - 1 });
    room.watch({
      react: () => {
        game.ticksMs.push(performance.now());
        game.enemies += game.state.level.enemies.live.length;
        this.#tend(game.state);
      },
    });
  }
}

/** Against an even beat through the most punctual tick. After a dropped tick, every later one counts as late. */
function latenessIn({ ticksMs }: Game) {
  const firstBeatMs = Math.min(...ticksMs.map((atMs, tick) => atMs - tick * TICK_MS));
  return (atMs: number, tick: number) => atMs - firstBeatMs - tick * TICK_MS;
}

function latenesses(game: Game) {
  return game.ticksMs.map(latenessIn(game));
}

function frameLatenesses(game: Game) {
  const lateness = latenessIn(game);
  return game.frames.map(({ atMs, tick }) => lateness(atMs, tick));
}

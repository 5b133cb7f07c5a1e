import { EventBuffer } from "#engine/events.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import type { Canvas } from "#screen/canvas.ts";
import { announce, createAnnouncer } from "../agents/announcer/announcer.ts";
import { unsavedReveals } from "../data/notebook/reveal.ts";
import { award } from "../rules/commands.ts";
import type { Controls } from "../rules/controls.ts";
import type { Events } from "../rules/events.ts";
import { newGame, step } from "../rules/game.ts";
import type { Answer } from "../rules/night/preview.ts";
import type { GameOptions, GameState } from "../rules/state.ts";
import { boothBar } from "../rules/tiles/booth.ts";
import { draw } from "../view/draw.ts";
import { advanceViewer, createViewer, showCaption, showReveal, showSticks } from "../view/viewer.ts";
import type { Facts } from "./facts.ts";
import { mazeFactsOf } from "./maze-facts.ts";
import { bagFactsOf, nightFactsOf } from "./night-facts.ts";

/** The buttons that answer a pick, in a script and in the API. */
export const ANSWER_BUTTONS: ReadonlyMap<string, Answer> = new Map([
  ["pick1", { offer: 0 }],
  ["pick2", { offer: 1 }],
  ["pick3", { offer: 2 }],
  ["pick4", { offer: 3 }],
  ["pass", { offer: null }],
]);

/** A game for one with no terminal, clock, sound or saved data. `frame` and the package's API both step one. */
interface HeadlessRun {
  readonly state: GameState;
  step(controls: Readonly<Controls>): void;
  draw(canvas: Canvas): void;
  facts(): Facts;
}

export function startRun(options: GameOptions, isAutopilot = false): HeadlessRun {
  const state = newGame(options);
  const events: Events = new EventBuffer();
  const announcer = createAnnouncer();
  const viewer = createViewer(state);
  const revealNext = unsavedReveals(options.seed, !options.custom && !isAutopilot);
  const said: string[] = [];
  return {
    state,
    step(controls: Readonly<Controls>): void {
      step(state, [controls], events);
      advanceViewer(viewer, state, events);
      const cleared = events.find("level-cleared");
      if (cleared && (!state.night || cleared.subject === "white-label")) {
        const reveal = revealNext(state.level, cleared.subject === "white-label");
        showReveal(viewer, reveal);
        award(state, 0, reveal.bonus);
      }
      showSticks(viewer, controls.move, controls.fire);
      const line = announce(announcer, state, events);
      if (line === null) return;
      said.push(line);
      showCaption(viewer, line);
    },
    draw: (canvas: Canvas): void => draw(state, viewer, canvas),
    facts: (): Facts => reportOf(state, said),
  };
}

export function reportOf(state: GameState, said: readonly string[]): Facts {
  const { level, players } = state;
  return {
    tick: state.tick,
    state: state.phase,
    level: level.number,
    score: players.reduce((sum, player) => sum + player.score, 0),
    density: level.densityPercent / 100,
    players: players.map(({ x, y, vibe, lanyards, airhorns, night }) => ({
      x,
      y,
      vibe,
      lanyards,
      airhorns,
      ...(night && bagFactsOf(night)),
    })),
    enemies: level.enemies.live.map(({ kind, x, y, hp, facing, special }) => ({
      kind,
      x,
      y,
      hp,
      facing,
      shielded: special.isShielded,
    })),
    bins: level.bins.map(({ x, y, hp }) => ({ x, y, hp })),
    pickups: level.pickups.map(({ kind, x, y }) => ({ kind, x, y })),
    vinyl: players.flatMap((player) => player.vinyl.live.map(({ x, y }) => ({ x, y }))),
    booth: Math.max(...players.map(boothBar)),
    boothDead: level.boothIsDead,
    lobs: level.lobs.live.map(({ x, y }) => ({ x, y })),
    shards: level.shards.live.map(({ x, y }) => ({ x, y })),
    digs: level.digs,
    treasureRoom: level.treasure && { secondsLeft: level.treasure.ticksLeft / TICKS_PER_SECOND },
    loop: state.loop,
    said: [...said],
    ...mazeFactsOf(level),
    ...(state.night && nightFactsOf(state)),
  };
}

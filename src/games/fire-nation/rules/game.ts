import { NOBODY } from "#engine/events.ts";
import type { FireLevel } from "../content/level.ts";
import { DIFFICULTIES, type DifficultyId, FIELD, LEAD_IN, RAIN, TANK, WELL, WELL_POINTS } from "../content/numbers.ts";
import { moveEnemies, spawnDue, spawnsOf } from "./enemies.ts";
import { type Controls, type Events, type GameState, isOver, levelOf, NO_INPUT, ticksOf } from "./state.ts";
import { moveDrops, workPump } from "./water.ts";

export interface GameOptions {
  readonly levels: readonly FireLevel[];
  readonly difficulty: DifficultyId;
  readonly firstLevelIndex?: number;
  /** Starts this far into the first level, without the creatures that came before. */
  readonly fromMs?: number;
  readonly hasLeadIn?: boolean;
}

export function newGame({ levels, difficulty, firstLevelIndex = 0, fromMs = 0, hasLeadIn }: GameOptions): GameState {
  const state: GameState = {
    levels,
    difficulty,
    tick: 0,
    phase: hasLeadIn ? "lead-in" : "wave",
    ticksLeft: hasLeadIn ? LEAD_IN.ticks : 0,
    levelIndex: firstLevelIndex,
    levelTicks: ticksOf(fromMs),
    waiting: [],
    enemies: [],
    drops: [],
    aim: { x: FIELD.width * 0.6, y: FIELD.height / 2 },
    action: "rest",
    tank: TANK.capacity,
    well: WELL.capacity,
    score: 0,
    waterUsed: 0,
    spawnCount: 0,
  };
  state.waiting = spawnsOf(levelOf(state), difficulty).filter(({ timeMs }) => timeMs >= fromMs);
  return state;
}

export function step(state: GameState, [controls = NO_INPUT]: readonly Controls[], events: Events): void {
  events.clear();
  state.tick++;
  if (state.phase !== "lead-in") state.levelTicks++;
  workPump(state, isOver(state) ? NO_INPUT : controls, events);
  if (state.phase === "wave") moveEnemies(state, events);
  moveDrops(state, events);
  if (isOver(state)) return;
  if (state.phase === "wave") spawnDue(state, events);
  if (state.well <= 0) runDry(state, events);
  else if (state.phase === "wave") endWaveIfBeaten(state, events);
  else waitForWave(state, events);
}

/** What can happen to a game between ticks. */
export type Command = { readonly type: "give-up" };

/** The run ends as it stands, with water still in the well. */
export function apply(state: GameState, { type }: Command): void {
  if (type !== "give-up" || isOver(state)) return;
  state.phase = "game-over";
  state.drops = [];
}

function runDry(state: GameState, events: Events): void {
  state.phase = "game-over";
  state.drops = [];
  events.emit("well-dry");
}

function endWaveIfBeaten(state: GameState, events: Events): void {
  if (state.levelTicks < ticksOf(levelOf(state).durationMs) || state.enemies.length > 0) return;
  const points = Math.ceil(state.well) * WELL_POINTS * DIFFICULTIES[state.difficulty].score;
  state.score += points;
  state.phase = "rain";
  state.ticksLeft = RAIN.ticks;
  events.emit("wave-cleared", NOBODY, 0, 0, points);
}

function waitForWave(state: GameState, events: Events): void {
  const isRaining = state.phase === "rain";
  if (isRaining) state.well = Math.min(WELL.capacity, state.well + RAIN.wellGain / RAIN.ticks);
  // The lead-in's water is free too, so that a player can try the jet out.
  state.tank = Math.min(TANK.capacity, state.tank + TANK.capacity / TANK.refillTicks / 2);
  if (--state.ticksLeft > 0) return;
  if (isRaining && state.levelIndex === state.levels.length - 1) {
    state.phase = "won";
    events.emit("won");
    return;
  }
  if (isRaining) {
    state.levelIndex++;
    state.levelTicks = 0;
    state.waiting = spawnsOf(levelOf(state), state.difficulty);
  }
  state.phase = "wave";
  events.emit("level-started");
}

import { NOBODY } from "#engine/events.ts";
import { seedRandom } from "#engine/random.ts";
import {
  DENSITY_RISE_PERCENT,
  DENSITY_RISE_TICKS,
  LEVEL_CLEAR_SCORE,
  LEVEL_CLEAR_TICKS,
  MAX_VIBE,
  RULES_VERSION,
} from "../content/numbers.ts";
import { runBosses, settleBooth } from "./bosses.ts";
import { type Controls, NO_INPUT } from "./controls.ts";
import { descend, enterPhase, isFinale, levelOf } from "./descent.ts";
import { letPosersIn, stopDigging } from "./digging.ts";
import { runEnemies } from "./enemies.ts";
import { refillFlow } from "./enemy-movement.ts";
import { runShots } from "./enemy-shots.ts";
import type { Events } from "./events.ts";
import { runFight } from "./night/bosses/fight.ts";
import { runChoices, settleChoices } from "./night/choosing.ts";
import { leaveFloor, runFloor } from "./night/floor-events.ts";
import { placeParty, runParty } from "./party.ts";
import { createPlayer, runPlayer, startingBelongings } from "./player.ts";
import type { Checkpoint, GameOptions, GameState, Player } from "./state.ts";
import { runTag } from "./tag.ts";
import { fillBooth } from "./tiles/booth.ts";
import { runTiles } from "./tiles/table.ts";
import { runTreasure } from "./treasure.ts";
import { isInPlay, wasJustHurt } from "./vibe.ts";

export function newGame(options: GameOptions): GameState {
  const checkpoint = options.resume ?? firstCheckpoint(options);
  const level = levelOf(options, checkpoint.level, checkpoint.loop, checkpoint.night);
  const state: GameState = {
    options,
    random: seedRandom(`${options.seed}/rules`),
    players: checkpoint.players.map((belongings, index) => createPlayer(index, belongings, level.start)),
    notices: [],
    tick: 0,
    phase: "playing",
    phaseTicks: 0,
    loop: checkpoint.loop,
    deepestLevel: checkpoint.deepestLevel,
    night: checkpoint.night ?? null,
    checkpoint,
    level,
  };
  placeParty(level, state.players);
  settleBooth(state);
  settleChoices(state);
  return state;
}

/** Runs one tick in place, with one `Controls` for each player, and leaves in `events` what happened during it. */
export function step(state: GameState, controls: readonly Readonly<Controls>[], events: Events): void {
  events.clear();
  if (state.night) runChoices(state, controls);
  if (state.notices.length > 0) reportNotices(state, events);
  state.tick++;
  state.phaseTicks++;
  if (state.phase === "playing" && state.players.some(isPresent)) play(state, controls, events);
  else if (state.phase === "level-clear" && state.phaseTicks === LEVEL_CLEAR_TICKS) leaveClearedLevel(state, events);
}

function firstCheckpoint({ classes, firstLevel = 1, vibe = MAX_VIBE, night }: GameOptions): Checkpoint {
  const players = classes.map((id) => startingBelongings(id, Math.min(vibe, MAX_VIBE), night));
  const progress = night && { night: { floor: firstLevel, picks: 1 } };
  return { rulesVersion: RULES_VERSION, level: firstLevel, loop: 0, deepestLevel: firstLevel, players, ...progress };
}

function play(state: GameState, controls: readonly Readonly<Controls>[], events: Events): void {
  const { level, players } = state;
  if (level.ticks === 0) reportArrival(state, events);
  for (const player of players) runPlayer(state, player, controls[player.index] ?? NO_INPUT, events);
  if (level.flowIsStale) refillFlow(state);
  if (level.fight) runFight(state, level.fight, events);
  runBosses(state, events);
  runShots(state, events);
  runEnemies(state, events);
  runTiles(state, events);
  runTag(state, events);
  if (level.floor) runFloor(state, level.floor, events);
  letPosersIn(state, events);
  for (const player of players) if (wasJustHurt(player) || !isInPlay(player)) stopDigging(level, player, events);
  runParty(state, events);
  if (++level.ticks % DENSITY_RISE_TICKS === 0) level.densityPercent += DENSITY_RISE_PERCENT;
  endIfOver(state, events);
}

/** Ends the level or the run, if either is over. */
function endIfOver(state: GameState, events: Events): void {
  const { treasure } = state.level;
  const spotter = treasure ? undefined : fillBooth(state, events);
  if (spotter) clearLevel(state, spotter, events);
  else if (!state.players.some((player) => isInPlay(player) || player.isCatchingUp)) {
    enterPhase(state, "game-over");
    events.emit("game-over");
  } else if (treasure && runTreasure(state, treasure, events)) enterPhase(state, "level-clear");
}

function clearLevel(state: GameState, spotter: Player, events: Events): void {
  for (const player of state.players) if (isPresent(player)) player.score += LEVEL_CLEAR_SCORE;
  enterPhase(state, "level-clear");
  if (state.night && !isFinale(state)) state.night = leaveFloor(state, state.night, spotter, events);
  const tune = isFinale(state) ? "white-label" : "";
  events.emit("level-cleared", spotter.index, spotter.x, spotter.y, state.level.number, tune);
}

function leaveClearedLevel(state: GameState, events: Events): void {
  if (isFinale(state)) {
    enterPhase(state, "ending");
    events.emit("ending");
  } else descend(state);
  settleChoices(state);
}

function reportArrival({ level }: GameState, events: Events): void {
  const { start, treasure } = level;
  events.emit(treasure ? "treasure-entered" : "level-started", NOBODY, start.x, start.y, level.number);
  for (const enemy of level.enemies.live) events.emit("enemy-appeared", NOBODY, enemy.x, enemy.y, 0, enemy.kind);
}

function reportNotices({ notices, players, level }: GameState, events: Events): void {
  for (const { kind, player, subject, amount } of notices.splice(0)) {
    const { x, y } = players[player] ?? level.start;
    events.emit(kind, player, x, y, amount, subject);
  }
}

function isPresent(player: Player): boolean {
  return !player.isAbsent;
}

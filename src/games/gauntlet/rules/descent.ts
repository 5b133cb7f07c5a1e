import { dealFloor } from "../content/floors/deal-floor.ts";
import type { LevelPlan } from "../content/level-plan.ts";
import { mazePlan } from "../content/mazes/maze-plan.ts";
import { LOCK_IN_ROOM } from "../content/night/lock-ins.ts";
import { LAST_FLOOR } from "../content/night/numbers.ts";
import { LEVELS_PER_TREASURE_ROOM, RULES_VERSION } from "../content/numbers.ts";
import { settleBooth } from "./bosses.ts";
import { buildLevel, buildTreasureRoom } from "./level.ts";
import { prepareFloor } from "./night/floor.ts";
import type { NightProgress } from "./night/state.ts";
import { placeParty } from "./party.ts";
import { belongingsOf, enterLevel } from "./player.ts";
import type { Checkpoint, GameOptions, GameState, Level, Phase } from "./state.ts";

/** A night that has rooms deals a floor in place of each of the twelve levels. Any other levels are played as they are. */
export function planOfLevel({ seed, levels, custom, night }: GameOptions, number: number, stairs = 0): LevelPlan {
  const rooms = !custom && levels.length === LAST_FLOOR ? night?.rooms : undefined;
  if (rooms && number <= LAST_FLOOR) return dealFloor(rooms, seed, number, stairs);
  return levels[number - 1] ?? mazePlan(number);
}

/** A numbered level, as the run finds it. */
export function levelOf(options: GameOptions, number: number, loop: number, night?: NightProgress | null): Level {
  if (!night) return buildLevel(planOfLevel(options, number), number, loop);
  const taken = night.stairs ?? 0;
  const { plan, floor } = prepareFloor(options, number, taken, planOfLevel(options, number, taken));
  return buildLevel(plan, number, loop, floor);
}

/** The last authored level, where the White Label is. */
export function isFinale({ options, level }: GameState): boolean {
  return !options.custom && level.treasure === null && level.number === options.levels.length;
}

/** On to whatever lies below this level. A player's own levels come round again. */
export function descend(state: GameState): void {
  const { options, level } = state;
  const room = treasureRoomAfter(state);
  if (room) arrive(state, buildTreasureRoom(room, level.number));
  else startLevel(state, options.custom && level.number === options.levels.length ? 1 : level.number + 1);
}

export function startLevel(
  state: GameState,
  number: number,
  level: Level = levelOf(state.options, number, state.loop, state.night),
): void {
  arrive(state, level);
  state.deepestLevel = Math.max(state.deepestLevel, number);
  state.checkpoint = checkpointOf(state);
}

export function enterPhase(state: GameState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

export function checkpointOf({ level, loop, deepestLevel, players, night }: GameState): Checkpoint {
  const party = players.filter((player) => !player.isAbsent).map(belongingsOf);
  return {
    rulesVersion: RULES_VERSION,
    level: level.number,
    loop,
    deepestLevel,
    players: party,
    ...(night && { night }),
  };
}

function treasureRoomAfter({ options: { custom, treasureRooms = [] }, level }: GameState): LevelPlan | undefined {
  if (level.floor?.feat) return LOCK_IN_ROOM;
  if (custom || level.treasure || level.number % LEVELS_PER_TREASURE_ROOM !== 0) return undefined;
  return treasureRooms[(level.number / LEVELS_PER_TREASURE_ROOM - 1) % treasureRooms.length];
}

function arrive(state: GameState, level: Level): void {
  state.level = level;
  for (const player of state.players) enterLevel(player);
  placeParty(level, state.players);
  settleBooth(state);
  enterPhase(state, "playing");
}

/** Nothing follows: everyone is wrecked, or a night is won. */
export function isRunOver({ phase, night }: GameState): boolean {
  return phase === "game-over" || (phase === "ending" && night !== null);
}

import { NOBODY } from "#engine/events.ts";
import { releaseAll } from "#engine/pool.ts";
import type { ClassId } from "../content/classes.ts";
import { MAX_VIBE, MOST_PLAYERS } from "../content/numbers.ts";
import { descend, startLevel } from "./descent.ts";
import { resetPowers } from "./night/bag.ts";
import { answerCall, answerPick, answerStairs, reorder } from "./night/choices.ts";
import { settleChoices } from "./night/choosing.ts";
import type { Answer } from "./night/preview.ts";
import { freePlaceNear } from "./party.ts";
import { belongingsOf, createPlayer, startingBelongings } from "./player.ts";
import type { Belongings, GameState, Level, Player } from "./state.ts";
import { isInPlay } from "./vibe.ts";

// The rare ways into a game besides `Controls`. They come between ticks, and the next `step` reports what they did.

/** Down into the mazes, or round again to a denser level 1. */
export type WayOn = "deeper" | "again";

export type Command =
  | {
      readonly type: "join";
      readonly player: number;
      readonly who: ClassId | Readonly<Belongings>;
      readonly takesBag?: boolean;
    }
  | { readonly type: "leave"; readonly player: number }
  | { readonly type: "choose"; readonly way: WayOn }
  | { readonly type: "award"; readonly player: number; readonly points: number }
  | { readonly type: "start-level"; readonly level: number }
  | ({ readonly type: "pick"; readonly player: number } & Answer)
  | { readonly type: "stairs"; readonly player: number; readonly stairs: number }
  | { readonly type: "call"; readonly player: number; readonly name: number | null }
  | { readonly type: "reorder"; readonly player: number; readonly from: number; readonly to: number };

export function apply(state: GameState, command: Command): void {
  if (command.type === "join") join(state, command.who, command.player, command.takesBag);
  else if (command.type === "leave") leave(state, command.player);
  else if (command.type === "choose") choose(state, command.way);
  else if (command.type === "award") award(state, command.player, command.points);
  else if (command.type === "start-level") startLevel(state, command.level);
  else {
    const player = state.players[command.player];
    if (!player) return;
    if (command.type === "pick") answerPick(state, player, command, true);
    else if (command.type === "stairs") answerStairs(state, player, command.stairs);
    else if (command.type === "call") answerCall(state, player, command.name);
    else reorder(state, player, command.from, command.to);
  }
  settleChoices(state);
}

/**
 * Seats a newcomer of this class, or someone who brings back what `leave` gave them, beside a friend. Returns the
 * player's index, or null when the game is full or over. `seat` asks for one vacant index, or the next new one.
 * With `takesBag`, they have the bag of whoever left that seat.
 */
export function join(
  state: GameState,
  who: ClassId | Readonly<Belongings>,
  seat?: number,
  takesBag = false,
): number | null {
  const { level, players } = state;
  const vacant = players.find((player) => player.isAbsent && player.index === (seat ?? player.index));
  const index = vacant?.index ?? players.length;
  if (index === MOST_PLAYERS || state.phase === "game-over") return null;
  const friends = players.filter(isInPlay);
  const lowestVibe = Math.min(MAX_VIBE, ...friends.map((friend) => friend.vibe));
  const belongings = typeof who === "string" ? startingBelongings(who, lowestVibe, state.options.night) : who;
  const night = takesBag && vacant?.night ? { ...vacant.night, totals: undefined } : belongings.night;
  const player = createPlayer(
    index,
    { ...belongings, night },
    freePlaceNear(level, friends[0] ?? level.start, players),
  );
  player.isCatchingUp = state.phase === "playing" && level.ticks > 0 && (night?.picks ?? 0) < (state.night?.picks ?? 0);
  // Left when there was nobody to pass them to.
  player.lanyards += vacant?.lanyards ?? 0;
  // A game that stood still meanwhile has yet to report the call that leaving closed.
  if (player.night) player.night.outcome = vacant?.night?.outcome ?? null;
  if (player.night && night?.left?.place === placeOf(level)) player.night.charges = { ...night.left.charges };
  if (player.night) player.night.conditions = level.conditions;
  players[index] = player;
  level.flowIsStale = level.boothIsStale = true;
  state.notices.push({ kind: "player-joined", player: index });
  return index;
}

/** Lanyards stay with the party. What the powers have spent goes along, or leaving would renew a floor's limits. */
export function takenOnLeaving({ level }: GameState, player: Player): Belongings {
  const { night, ...belongings } = belongingsOf(player);
  const left = player.night && { place: placeOf(level), charges: { ...player.night.charges } };
  return { ...belongings, lanyards: 0, ...(night && left && { night: { ...night, left } }) };
}

function placeOf({ number, plan }: Level): string {
  return `${number} ${plan.name}`;
}

/** Returns what to `join` with on coming back. With nobody left, the game waits. */
export function leave(state: GameState, index: number): Belongings | null {
  const player = state.players[index];
  if (!player || player.isAbsent) return null;
  player.isAbsent = true;
  player.isCatchingUp = false;
  player.boothTicks = 0;
  const taken = takenOnLeaving(state, player);
  if (player.night) {
    answerCall(state, player, null);
    player.night.choice = null;
    resetPowers(player.night);
  }
  releaseAll(player.vinyl);
  state.level.flowIsStale = true;
  state.notices.push({ kind: "player-left", player: index });
  return taken;
}

/** Goes on from the ending. At any other time it does nothing, so the first of a party to choose decides. A night has no way on. */
export function choose(state: GameState, way: WayOn): void {
  if (state.phase !== "ending" || state.night) return;
  state.notices.push({ kind: "way-chosen", player: NOBODY, subject: way });
  if (way === "deeper") descend(state);
  else {
    state.loop++;
    startLevel(state, 1);
  }
}

/** Adds points that the rules cannot know of, such as for a tune identified for the first time. */
export function award(state: GameState, index: number, points: number): void {
  const player = state.players[index];
  if (!player) return;
  player.score += points;
  player.bonus += points;
}

import { PARTY_PICK_TICKS } from "#gauntlet/content/night/numbers.ts";
import { SCENES_BY_THEME } from "#gauntlet/content/night/records.ts";
import type { Controls } from "../controls.ts";
import { checkpointOf, enterPhase, planOfLevel } from "../descent.ts";
import { freePlaceNear } from "../party.ts";
import type { GameState, Player } from "../state.ts";
import { isInPlay } from "../vibe.ts";
import { answerCall, answerPick, answerStairs, openPick, openStairs } from "./choices.ts";
import { bestAnswer } from "./preview.ts";
import { bestStairs, stairsTo } from "./stairs.ts";

/**
 * Opens the stairs and then every pick that is owed, and stops or starts play to suit. Both are made on arriving at a level, so that the
 * first, a booth's and a resumed one are all alike. One who joins in mid-floor picks while the others play on.
 */
export function settleChoices(state: GameState): void {
  const { level, players, options, phase } = state;
  if (!state.night || (phase !== "playing" && phase !== "choosing")) return;
  const present = players.filter((player) => !player.isAbsent);
  const number = level.treasure ? level.number + 1 : level.number;
  const { chooser = null, stairs: taken = 0, hasGrail = false } = state.night;
  if (chooser !== null) {
    // Another takes over from one who has left.
    const player = present.find(isChoosing) ?? present.find(({ index }) => index === chooser) ?? present[0];
    if (player) openStairs(state, player, stairsTo(options, number));
    if (phase !== "choosing") enterPhase(state, "choosing");
    return;
  }
  const [local, stranger] = (level.treasure ? stairsTo(options, number)[taken] : level.floor?.stairs)?.scenes ?? [];
  const ahead = local ? [local] : SCENES_BY_THEME[(level.treasure ? planOfLevel(options, number) : level.plan).theme];
  for (const player of present) {
    openPick(state, player, { ahead, stranger, hasGrail });
    if (player.isCatchingUp && !isChoosing(player)) stepOntoFloor(state, player);
  }
  const isHeldUp = present.some((player) => isChoosing(player) && !(player.isCatchingUp && players.some(isInPlay)));
  if (isHeldUp === (phase === "choosing")) return;
  enterPhase(state, isHeldUp ? "choosing" : "playing");
  if (!isHeldUp && level.ticks === 0 && !level.treasure && present.length > 0) state.checkpoint = checkpointOf(state);
}

/** One tick of every open choice: an answer among the controls, or else the clock. */
export function runChoices(state: GameState, controls: readonly Readonly<Controls>[]): void {
  if (!state.players.some(isChoosing)) return;
  const wasOpen = state.players.map(({ night }) => night?.choice);
  const hasCompany = state.options.night?.isParty && state.players.filter(({ isAbsent }) => !isAbsent).length > 1;
  for (const player of state.players) {
    const { night } = player;
    const choice = night?.choice;
    if (!night || !choice) continue;
    choice.ticksLeft = hasCompany ? (choice.ticksLeft ?? PARTY_PICK_TICKS) - 1 : null;
    const answer = controls[player.index]?.answer;
    if (!answer && choice.ticksLeft !== 0) continue;
    if (choice.kind === "call") answerCall(state, player, null);
    else if (choice.kind === "stairs")
      answerStairs(
        state,
        player,
        choice.ticksLeft === 0 ? bestStairs(choice.stairs, night.set, player.vibe) : (answer?.offer ?? 0),
      );
    else {
      const offered = choice.offers.map(({ record }) => record);
      answerPick(
        state,
        player,
        (choice.ticksLeft !== 0 && answer) || bestAnswer(night.bag, choice.bagSize, offered),
        false,
      );
    }
  }
  if (!wasOpen.every((choice, index) => choice === state.players[index]?.night?.choice)) settleChoices(state);
}

function isChoosing({ night }: Player): boolean {
  return Boolean(night?.choice);
}

function stepOntoFloor({ level, players }: GameState, player: Player): void {
  const others = players.filter((other) => other !== player);
  Object.assign(player, freePlaceNear(level, others.find(isInPlay) ?? player, others));
  player.isCatchingUp = false;
  level.flowIsStale = true;
}

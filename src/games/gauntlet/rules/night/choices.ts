import { seedRandom } from "#engine/random.ts";
import {
  CALL_TICKS,
  MISSED_PICK_TICKS,
  PARTY_PICK_TICKS,
  PARTY_STAIRS_TICKS,
  RIGHT_CALL_SCORE,
  RIGHT_CALL_VIBE,
  WRONG_CALL_POSERS,
} from "#gauntlet/content/night/numbers.ts";
import type { NightRecord } from "#gauntlet/content/night/records.ts";
import { MAX_VIBE } from "#gauntlet/content/numbers.ts";
import { checkpointOf, startLevel } from "../descent.ts";
import type { EventKind } from "../events.ts";
import type { GameState, Player } from "../state.ts";
import { fillBag } from "./bag.ts";
import { conditionsOn } from "./floor.ts";
import type { Promises } from "./offers.ts";
import { drawOffers } from "./offers.ts";
import { type Answer, bagSizeOn, previewPick } from "./preview.ts";
import type { NightPlayer, Outcome, Stairs } from "./state.ts";

// One player's questions and answers. An answer that does not fit the open question does nothing.

export function bagSizeIn({ options, night: progress }: GameState, { bag }: NightPlayer): number {
  return Math.max(bagSizeOn(progress?.floor ?? 1) + conditionsOn(options, null).bagPlaces, bag.length);
}

export function openStairs(state: GameState, player: Player, stairs: readonly Stairs[]): void {
  if (!player.night || player.night.choice) return;
  player.night.choice = { kind: "stairs", stairs, ticksLeft: timeFor(state, PARTY_STAIRS_TICKS) };
  notify(state, player, "stairs-opened");
}

/** Unless a treasure room lies between, the party is already on the floor that the first stairs lead to. */
export function answerStairs(state: GameState, player: Player, index: number): void {
  const { night } = player;
  const taken = night?.choice?.kind === "stairs" ? night.choice.stairs[index] : undefined;
  if (!night || !taken || !state.night) return;
  const { level } = state;
  const isThere = index === (state.night.stairs ?? 0) && level.ticks === 0;
  night.choice = null;
  state.night = { ...state.night, stairs: index, chooser: null };
  notify(state, player, "stairs-taken", taken.going);
  if (!level.treasure) startLevel(state, level.number, isThere ? level : undefined);
}

/** Puts the next pick to a player who is owed one. The offers depend on the seed, the seat, the bag and nothing else. */
export function openPick(state: GameState, player: Player, promises: Promises): void {
  const { night, index } = player;
  const { seed, night: options } = state.options;
  if (!night || !options || !state.night || night.choice || night.picks >= state.night.picks) return;
  const bagSize = bagSizeIn(state, night);
  // More picks than would fill the bag would be a long wait for little.
  night.picks = Math.max(night.picks, state.night.picks - bagSize);
  const isLatest = night.picks === state.night.picks - 1;
  const isMissed = player.isCatchingUp || !isLatest;
  const due = { ...promises, hasGrail: promises.hasGrail && isLatest };
  const random = seedRandom(`${seed}/offers/${index}/${night.picks}`);
  night.choice = {
    kind: "pick",
    offers: drawOffers(random, options.catalogue, night.bag, due, night.found),
    bagSize,
    occasion: isMissed ? "missed" : night.picks === 0 ? "opening" : "booth",
    ticksLeft: timeFor(state, isMissed ? MISSED_PICK_TICKS : PARTY_PICK_TICKS),
  };
  notify(state, player, "pick-opened", night.choice.occasion);
}

/** With `mayCall`, keeping the record whose artist is rubbed off leads to a call. */
export function answerPick(state: GameState, player: Player, { offer, replace }: Answer, mayCall: boolean): void {
  const { night } = player;
  if (night?.choice?.kind !== "pick") return;
  const pick = night.choice;
  const chosen = offer === null ? null : pick.offers[offer];
  if (chosen === undefined) return;
  night.picks++;
  night.found = null;
  if (chosen) keep(state, player, night, chosen.record, pick.bagSize, replace);
  else notify(state, player, "offers-passed");
  if (chosen && chosen.names.length > 0 && mayCall) {
    const { record, names } = chosen;
    night.choice = { kind: "call", pick, record, names, ticksLeft: timeFor(state, CALL_TICKS) };
  } else close(state, player, night, { pick, kept: chosen?.record ?? null, call: null });
}

/** `name` is an index among the names, or null to decline. */
export function answerCall(state: GameState, player: Player, name: number | null): void {
  const { night } = player;
  if (night?.choice?.kind !== "call") return;
  const { pick, record, names } = night.choice;
  if (name !== null && names[name] === undefined) return;
  const call = name === null ? null : names[name] === record.artist ? "right" : "wrong";
  if (call === "right") {
    player.vibe = Math.min(MAX_VIBE, player.vibe + RIGHT_CALL_VIBE);
    player.score += RIGHT_CALL_SCORE;
  }
  if (call === "wrong") night.hecklers += WRONG_CALL_POSERS;
  if (call) notify(state, player, "artist-called", call);
  close(state, player, night, { pick, kept: record, call });
}

/** Moves a record to another place in the bag, at any time. */
export function reorder(state: GameState, player: Player, from: number, to: number): void {
  const { night } = player;
  const moved = night?.bag[from];
  if (!night || !moved || !night.bag[to]) return;
  const rest = night.bag.filter((record) => record !== moved);
  const { blends } = night.set;
  fillBag(night, [...rest.slice(0, to), moved, ...rest.slice(to)]);
  for (const blend of night.set.blends) if (!blends.includes(blend)) notify(state, player, "blend-made", blend);
}

function keep(
  state: GameState,
  player: Player,
  night: NightPlayer,
  record: NightRecord,
  size: number,
  replace: number | undefined,
): void {
  const { bag, rank, newBlends, joins, dropped } = previewPick(night.bag, size, record, replace);
  fillBag(night, bag);
  notify(state, player, "record-kept", record.scene, rank);
  if (record.grail) notify(state, player, "grail-kept", record.scene);
  if (dropped) notify(state, player, "record-dropped", dropped.grail ? "grail" : dropped.scene);
  for (const { join } of joins) notify(state, player, "join-made", join.kind, join.points);
  for (const blend of newBlends) notify(state, player, "blend-made", blend);
}

function close(state: GameState, player: Player, night: NightPlayer, outcome: Outcome): void {
  night.choice = null;
  night.outcome = outcome;
  // Another player may still be choosing, and quitting then must not undo this answer.
  if (state.level.ticks === 0 && !state.level.treasure) state.checkpoint = checkpointOf(state);
  notify(state, player, "pick-closed", outcome.pick.occasion);
}

function timeFor({ options, players }: GameState, ticks: number): number | null {
  return options.night?.isParty && players.filter(({ isAbsent }) => !isAbsent).length > 1 ? ticks : null;
}

function notify({ notices }: GameState, { index }: Player, kind: EventKind, subject = "", amount = 0): void {
  notices.push({ kind, player: index, subject, amount });
}

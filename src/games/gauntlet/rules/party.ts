import { cellAt, cellBeside, centreOf, type Point } from "#engine/grid.ts";
import { REVIVE_TICKS } from "../content/numbers.ts";
import type { Events } from "./events.ts";
import { isTouching, nearestPlayer } from "./proximity.ts";
import type { GameState, Level, Player } from "./state.ts";
import { tileKindOf } from "./tile-map.ts";
import { changeVibe, isInPlay } from "./vibe.ts";

/** Looks after those who are down or gone. */
export function runParty(state: GameState, events: Events): void {
  for (const player of state.players) {
    if (isInPlay(player) || player.isCatchingUp) continue;
    if (player.lanyards > 0) passLanyards(state, player, events);
    if (!player.isAbsent) revive(state, player, events);
  }
  const fall = events.find("player-wrecked");
  if (!fall) return;
  state.level.flowIsStale = true;
  if (state.players.some(isInPlay)) events.emit("friend-down", fall.player, fall.x, fall.y);
}

function passLanyards({ players }: GameState, from: Player, events: Events): void {
  const heir = nearestPlayer(players, from);
  if (!heir) return;
  events.emit("lanyards-passed", heir.index, heir.x, heir.y, from.lanyards);
  heir.lanyards += from.lanyards;
  from.lanyards = 0;
}

/** A friend who stands on the wreck long enough gives it half their vibe. */
function revive({ level, players }: GameState, wreck: Player, events: Events): void {
  const friend = nearestPlayer(players, wreck);
  wreck.reviveTicks = friend && friend.vibe > 1 && isTouching(friend, wreck) ? wreck.reviveTicks + 1 : 0;
  if (!friend || wreck.reviveTicks < REVIVE_TICKS) return;
  const share = Math.floor(friend.vibe / 2);
  changeVibe(friend, -share, events);
  wreck.vibe = share;
  wreck.reviveTicks = 0;
  level.flowIsStale = true;
  events.emit("player-revived", wreck.index, wreck.x, wreck.y, share);
}

/** The nearest place to `near`, over bare floor, where none of the others stands. With none, `near` is shared. */
export function freePlaceNear(level: Level, near: Readonly<Point>, others: readonly Player[]): Point {
  const { grid } = level;
  const taken = new Set(others.filter(({ isAbsent }) => !isAbsent).map(({ x, y }) => cellAt(grid, x, y)));
  const reached = new Set([cellAt(grid, near.x, near.y)]);
  for (const cell of reached) {
    if (!taken.has(cell)) return centreOf(grid, cell);
    for (const side of [1, 2, 3, 0]) {
      const next = cellBeside(grid, cell, side);
      if (tileKindOf(level, next).takesPlayers) reached.add(next);
    }
  }
  return { x: near.x, y: near.y };
}

/** Stands a party around the level's start, each on a tile of their own. */
export function placeParty(level: Level, players: readonly Player[]): void {
  for (const [index, player] of players.entries()) {
    if (player.night) player.night.conditions = level.conditions;
    Object.assign(player, freePlaceNear(level, level.start, players.slice(0, index)));
  }
}

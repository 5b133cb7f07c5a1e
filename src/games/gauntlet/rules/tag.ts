import { NOBODY } from "#engine/events.ts";
import { TAG_TICKS } from "../content/living-maze.ts";
import type { Events } from "./events.ts";
import { isTouching } from "./proximity.ts";
import type { Enemy, GameState, Level, Player } from "./state.ts";
import { isInPlay } from "./vibe.ts";

/** The Requester's touch. One player has the tag at a time. */
export function tagPlayer({ maze: { tag } }: Level, player: Player, events: Events): void {
  tag.player = player.index;
  tag.ticksLeft = TAG_TICKS;
  tag.isPassable = false;
  events.emit("player-tagged", player.index, player.x, player.y);
}

/** The player whom this enemy wants because they have the tag, or `NOBODY`. */
export function taggedFor({ maze: { tag } }: Level, enemy: Enemy): number {
  return tag.player !== NOBODY && enemy.traits.behaviour === "chase" ? tag.player : NOBODY;
}

/** Runs the tag's clock, which a friend who is touched takes over as it stands. */
export function runTag({ level, players }: GameState, events: Events): void {
  const { tag } = level.maze;
  const tagged = tag.player === NOBODY ? undefined : players[tag.player];
  if (!tagged) return;
  if (--tag.ticksLeft === 0 || !isInPlay(tagged)) {
    tag.player = NOBODY;
    events.emit("tag-ended", tagged.index, tagged.x, tagged.y);
    return;
  }
  for (const friend of players) {
    if (friend === tagged || !isInPlay(friend) || !isTouching(tagged, friend)) continue;
    if (!tag.isPassable) return;
    tag.player = friend.index;
    tag.isPassable = false;
    events.emit("tag-passed", friend.index, friend.x, friend.y);
    return;
  }
  tag.isPassable = true;
}

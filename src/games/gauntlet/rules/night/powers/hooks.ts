import type { Point } from "#engine/grid.ts";
import type { BlendId } from "#gauntlet/content/night/blends.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import type { Level, Player } from "#gauntlet/rules/state.ts";
import type { HeldPower, NightPlayer, Shot } from "../state.ts";

/** One player's use of one power, on one tick. */
export interface Use<Scene extends SceneId = SceneId> extends HeldPower<Scene> {
  readonly level: Level;
  readonly player: Player;
  readonly night: NightPlayer;
  readonly events: Events;
}

export interface Kill {
  readonly place: Readonly<Point>;
  readonly isScoring: boolean;
  /** Null for a burst or the airhorn. */
  readonly shot: Shot | null;
}

/** A hook harms nothing itself: it changes a shot, or makes an extra or a burst, which acts in its turn. */
export interface PowerHooks<Scene extends SceneId> {
  /** While the player is in play. */
  tick?(use: Use<Scene>): void;
  /** Vinyl has left the player's hand. */
  onFire?(use: Use<Scene>, vinyl: Shot): void;
  /** Every tick, for a shot that has `turns` left. */
  steer?(use: Use<Scene>, shot: Shot): void;
  /** Vinyl, never an extra, is about to harm an enemy or a bin. Returns the damage to add. */
  onStrike?(use: Use<Scene>, vinyl: Shot, isBin: boolean): number;
  /** A shot with `glances` left has met a wall, and is gone. */
  onWall?(use: Use<Scene>, shot: Shot): void;
  onKill?(use: Use<Scene>, kill: Kill): void;
  afterBurst?(use: Use<Scene>, kills: number): void;
  onAirhorn?(use: Use<Scene>): void;
}

export function hasBlend({ set }: NightPlayer, blend: BlendId): boolean {
  return set.blends.includes(blend);
}

export function reportPower({ scene, player, events }: Use, { x, y }: Readonly<Point>, amount = 0): void {
  events.emit("power-used", player.index, x, y, amount, scene);
}

/** Says whether the blend is on and, if it is, reports that it has acted. */
export function useBlend({ night, player, events }: Use, blend: BlendId, { x, y }: Readonly<Point>): boolean {
  if (hasBlend(night, blend)) events.emit("blend-used", player.index, x, y, 0, blend);
  return hasBlend(night, blend);
}

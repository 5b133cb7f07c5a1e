import type { Score, Scoreboard } from "../scores.ts";
export interface Identity {
  /** The same on every session with the same key. Never shown. */
  readonly id: string;
  /** Plain ASCII, and like no other player's. */
  readonly name: string;
  /** Nothing that a guest saves outlasts the session. */
  readonly isGuest: boolean;
  /** For a guest who has an account, in words that follow "a guest:". */
  readonly whyGuest?: string;
  /** The user name by which a player with no key is known again. Shown to nobody else. */
  readonly token?: string;
}

/** The browser that a player is in. */
export interface Browser {
  /** Stands for its cookie, and is never shown. Null if it keeps none. */
  readonly id: string | null;
  /** Such as "Chrome on Android". */
  readonly label: string;
  /** Where it got the page, and so where its cookie is good. */
  readonly origin: string;
}

export type Publication = "published" | "passed over" | "failed";

/**
 * What a cabinet knows of a player on a server. When their link drops, the whole session waits for them: its top scene
 * is interrupted, and either they come back to that very scene, or the session ends as if they had quit.
 */
export interface OnlinePlayer {
  readonly player: Identity;
  /** Unless they are on SSH just now. */
  readonly browser?: Browser;
  /** While the link is down, the moment on the loop's clock at which the slot is given up. */
  readonly awayUntilMs: number | null;
  /** The whole server's. */
  readonly scoreboard: Scoreboard;
  /** Puts a score on it under the player's name, unless it is a guest's or too low. */
  publish(score: Score): Promise<Publication>;
  /** The `ssh` command that reaches this server as this player: with no words it plays, or comes back after a drop. */
  command(words?: string): string;
}

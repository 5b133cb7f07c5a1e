import type { WebLink } from "./web-link.ts";

export const JOIN_CODE_LIFE_MS: number = 5 * 60_000;

export interface ListedBrowser {
  readonly id: string;
  /** Such as "Chrome on Android". */
  readonly label: string;
  /** ISO 8601. */
  readonly joined: string;
}

/** A browser that has typed a code, as its maker is shown it. */
export interface JoinClaim {
  readonly label: string;
  /** The name that it has played under. */
  readonly name: string;
}

/** A code, where it was made. */
export interface JoinOffer {
  readonly code: string;
  /** Null until it has been typed. */
  claim(): Promise<JoinClaim | null>;
  /** Joins that browser, and resolves to how many records its notebook added. */
  accept(): Promise<number>;
  /** Voids the code, and refuses a browser that has not been accepted. Call it however the offer ends. */
  close(): Promise<void>;
}

/** A code, where it was typed. */
export interface JoinRequest {
  /** Of the account that made it. */
  readonly name: string;
  /** Null until its maker has answered. */
  verdict(): Promise<"joined" | "refused" | null>;
  /** Withdraws it, if it is still unanswered. */
  close(): Promise<void>;
}

/** What one player can ask of the browser door. A refusal is a `UserError`, and no `close` rejects. */
export interface BrowserAccess {
  /** Plays this player's sound in any browser, and can do nothing else. */
  soundLink(): Promise<WebLink>;
  /** Those that open this account, oldest first. */
  browsers(): Promise<ListedBrowser[]>;
  /** It starts afresh, as a newcomer. If it is the one that the player is in, this session ends. */
  shutOut(browser: ListedBrowser): Promise<void>;
  offerCode(): Promise<JoinOffer>;
  /** Null if it opens nothing. */
  typeCode(typed: string): Promise<JoinRequest | null>;
  /** Ends this session, and has the page come back as whoever its cookie now stands for. */
  reconnect(): void;
}

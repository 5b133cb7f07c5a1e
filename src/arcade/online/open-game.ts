import type { Colour } from "#screen/colour.ts";
import { linkTo, type Paragraph } from "#screen/paragraphs.ts";
import type { Session } from "../session.ts";
import type { WebLink } from "./web-link.ts";

/** A game that others can join or watch, as its cabinet describes it to the directory. */
export interface OpenGame {
  /** The cabinet's name. */
  readonly cabinet: string;
  /** The lobby offers its slots to nobody: only the invitation does. It can still be watched. */
  readonly isByInvitation?: boolean;
  /** Who is playing and how far they are, for one line of the lobby. */
  title(): string;
  freeSlots(): number;
  /** Called only while a slot is free, which it takes before its first `await`. Settles when the player leaves. */
  join(session: Session): Promise<void>;
  /** Settles when the spectator has seen enough, or the game is over. */
  watch(session: Session): Promise<void>;
  /** A player here has dropped or come back: see `OnlinePlayer.awayUntilMs`. */
  presenceChanged?(): void;
}

/** An open game's place in the directory. */
export interface ListingHandle {
  /** The command that lets a friend in: `ssh -p 2222 CODE@host`. Codes expire, so ask for it each time that it is shown. */
  invitation(): string;
  /** The same invitation for a browser, if the server has that door. */
  link(): WebLink | undefined;
  /** Its title or its free slots have changed. */
  changed(): void;
  /** Takes it off the lobby's list and voids its invitations. */
  close(): void;
}

/** Lists a game that this player is in. Close the listing however the game ends. */
export type ListGame = (game: OpenGame) => ListingHandle;

/** Each way in that a friend has. */
export function invitationLines(listing: ListingHandle, ink: Colour): Paragraph[] {
  const link = listing.link();
  return [...(link ? [linkTo(link.url, ink)] : []), [listing.invitation(), ink]];
}

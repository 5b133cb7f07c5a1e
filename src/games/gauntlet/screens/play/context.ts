import type { PauseChoice } from "#arcade/screens/pause.ts";
import type { Session } from "#arcade/session.ts";
import type { Profile } from "#gauntlet/data/profile.ts";
import type { RunSaver, SavedRun } from "#gauntlet/data/saved-run.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import type { Match } from "../match.ts";

/** What a match that others are in adds to the screens. */
export interface PartyOptions {
  /** Lines and rows for the pause screen. */
  notes(): readonly Paragraph[];
  choices(): readonly PauseChoice[];
  /** By player index. */
  names(): readonly string[];
  /** The same each time that this player joins this run, so that they have one score for it. */
  readonly scoreId: string;
}

export interface PlayOptions {
  /** The one or two players of the match who are at this seat. */
  readonly players: readonly number[];
  /** The score table, or null for an unranked run. */
  readonly table: string | null;
  readonly keepsNotebook: boolean;
  /** With this the seat neither stops nor starts the match. */
  readonly party?: PartyOptions;
  /** A night whose offers are the player's own records. */
  readonly isFromCrate?: boolean;
  /** What lets a daily night's first try be ranked. */
  readonly dailyToken?: string | undefined;
  readonly resumes?: SavedRun;
  /** Without one, the run cannot be resumed. */
  readonly saver?: RunSaver;
}

/** One seat's part in one match. */
export interface PlayContext extends PlayOptions {
  readonly session: Session;
  readonly match: Match;
  readonly profile: Profile;
}

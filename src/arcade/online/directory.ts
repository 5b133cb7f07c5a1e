import { randomUUID } from "node:crypto";
import type { Clock } from "../clock.ts";
import { PUBLISHED_PLACES, type Score, type Scoreboard } from "../scores.ts";
import type { Session } from "../session.ts";
import { UserError } from "../user-error.ts";
import { ChangeEmitter } from "./change-emitter.ts";
import { newInvitationCode } from "./codes.ts";
import type { Browser, Identity, OnlinePlayer, Publication } from "./online-player.ts";
import type { ListGame, ListingHandle, OpenGame } from "./open-game.ts";
import { type GameEntry, type NodeEntry, OtherNodes } from "./other-nodes.ts";
import { type WebAddresses, type WebLink, webLinkTo } from "./web-link.ts";

export const INVITATION_LIFE_MS: number = 60 * 60_000;

/** What the directory knows of an open game. */
export class Listing {
  readonly id: string = randomUUID();
  readonly game: OpenGame;
  /** Who opened it. Null for the server itself. */
  readonly hostId: string | null;
  spectators = 0;
  readonly #clock: Clock;
  #codes: { readonly code: string; readonly issuedMs: number }[] = [];

  constructor(game: OpenGame, hostId: string | null, clock: Clock) {
    this.hostId = hostId;
    this.game = game;
    this.#clock = clock;
  }

  /** A code is replaced at half its life, so whichever one a player copies is good for a while yet. */
  get code(): string {
    const nowMs = this.#clock.nowMs();
    const [newest] = this.#codes;
    if (newest && nowMs - newest.issuedMs < INVITATION_LIFE_MS / 2) return newest.code;
    const code = newInvitationCode();
    this.#codes = [{ code, issuedMs: nowMs }, ...this.#codes.slice(0, 1)];
    return code;
  }

  /** Those that are still good. */
  get codes(): string[] {
    const nowMs = this.#clock.nowMs();
    return this.#codes.filter(({ issuedMs }) => nowMs - issuedMs < INVITATION_LIFE_MS).map(({ code }) => code);
  }

  get entry(): GameEntry {
    const { id, game, spectators } = this;
    const { cabinet, isByInvitation = false } = game;
    return { id, cabinet, title: game.title(), freeSlots: game.freeSlots(), isByInvitation, spectators };
  }
}

/** One player's entry in the directory. */
export class Presence implements OnlinePlayer {
  player: Identity;
  browser?: Browser;
  awayUntilMs: number | null = null;
  /** Whether they have left the lobby for a game. */
  isPlaying = false;
  hasPlayed = false;
  /** The game that they opened or joined. */
  listing: Listing | null = null;
  /** Settles when every score of theirs so far has reached the server's board, or failed to. */
  published: Promise<void> = Promise.resolve();
  readonly scoreboard: Scoreboard;
  readonly #server: Directory;

  constructor(server: Directory, player: Identity) {
    this.#server = server;
    this.scoreboard = server.scoreboard;
    this.player = player;
  }

  /** Whether a lost link would cost them anything: a game, or what a guest has gathered. */
  get hasStake(): boolean {
    return this.isPlaying || (this.hasPlayed && this.player.isGuest);
  }

  publish(score: Score): Promise<Publication> {
    const publication = this.#publish(score);
    this.published = Promise.allSettled([this.published, publication]).then(() => {});
    return publication;
  }

  async #publish(score: Score): Promise<Publication> {
    const { name, isGuest } = this.player;
    if (isGuest) return "passed over";
    const last = (await this.scoreboard.top(score.game, score.table, PUBLISHED_PLACES))[PUBLISHED_PLACES - 1];
    if (last && score.points <= last.points) return "passed over";
    return (await this.scoreboard.submit({ ...score, name })) ? "published" : "failed";
  }

  command(words = ""): string {
    return `${this.#server.sshCommand(this.player.token)} ${words}`.trimEnd();
  }

  setAway(untilMs: number | null): void {
    this.awayUntilMs = untilMs;
    this.listing?.game.presenceChanged?.();
  }
}

export interface DirectoryOptions {
  readonly clock: Clock;
  readonly scoreboard: Scoreboard;
  /** Where players reach the server. */
  readonly address: { readonly host: string; readonly port: number };
  readonly web?: WebAddresses;
  /** Games at once, alone or together. */
  readonly maxRooms: number;
  /** Of each game. */
  readonly maxSpectators: number;
  /** Whether the games that there are already take all the time that there is. */
  isBehind?(): boolean;
}

const USUAL_SSH_PORT = 22;

/** Who is on a server, and the games that they have opened. It knows no game and no network. */
export class Directory extends ChangeEmitter {
  readonly scoreboard: Scoreboard;
  /** Where browsers reach the server, if they can. */
  readonly web?: WebAddresses;
  readonly others: OtherNodes = new OtherNodes();
  /** This process is about to end, and takes no new game. */
  isDraining = false;
  readonly #options: DirectoryOptions;
  readonly #presences = new Set<Presence>();
  readonly #listings = new Set<Listing>();

  constructor(options: DirectoryOptions) {
    super();
    this.#options = options;
    this.scoreboard = options.scoreboard;
    this.web = options.web;
  }

  get presences(): ReadonlySet<Presence> {
    return this.#presences;
  }

  get listings(): ReadonlySet<Listing> {
    return this.#listings;
  }

  /** Games here, alone or together. */
  get rooms(): number {
    // A session that is kept for someone holds no connection, so this is its only bound.
    const occupants = [...this.#presences].filter(({ isPlaying, awayUntilMs }) => isPlaying || awayUntilMs !== null);
    return new Set(occupants.map((each) => each.listing ?? each)).size;
  }

  /** The share of `maxRooms` that is taken, or null if no new game can start here. */
  get load(): number | null {
    return this.#refusal() === null ? this.rooms / this.#options.maxRooms : null;
  }

  hearOf(nodes: readonly NodeEntry[]): void {
    if (this.others.update(nodes)) this.changed();
  }

  sshCommand(userName?: string): string {
    const { host, port } = this.#options.address;
    return `ssh ${port === USUAL_SSH_PORT ? "" : `-p ${port} `}${userName ? `${userName}@` : ""}${host}`;
  }

  enter(player: Identity): Presence {
    const presence = new Presence(this, player);
    this.#presences.add(presence);
    this.changed();
    return presence;
  }

  leave(presence: Presence): void {
    this.#presences.delete(presence);
    this.changed();
  }

  list(game: OpenGame, hostId: string | null = null): Listing {
    const listing = new Listing(game, hostId, this.#options.clock);
    this.#listings.add(listing);
    this.changed();
    return listing;
  }

  unlist(listing: Listing): void {
    this.#listings.delete(listing);
    for (const presence of this.#presences) if (presence.listing === listing) presence.listing = null;
    this.changed();
  }

  listingOf(id: string): Listing {
    const listing = [...this.#listings].find((each) => each.id === id);
    if (!listing) throw new UserError("That game has just ended.");
    return listing;
  }

  invitedTo(code: string): Listing | undefined {
    return [...this.#listings].find((listing) => listing.codes.includes(code));
  }

  /** Counts as one of `maxRooms` for as long as `game` takes. */
  async play(presence: Presence, game: (listGame: ListGame) => Promise<void>): Promise<void> {
    const refusal = this.#refusal();
    if (refusal) throw new UserError(refusal);
    await this.#occupy(presence, () => game((open) => this.#listFor(presence, open)));
  }

  async join(presence: Presence, listing: Listing, session: Session): Promise<void> {
    if (listing.game.freeSlots() < 1) throw new UserError("Every seat in that game is taken, but you can watch it.");
    presence.listing = listing;
    await this.#occupy(presence, () => listing.game.join(session));
  }

  async watch(listing: Listing, session: Session): Promise<void> {
    if (listing.spectators >= this.#options.maxSpectators) {
      throw new UserError("The crowd round that game is too thick to see over. Try again in a while.");
    }
    listing.spectators++;
    this.changed();
    try {
      await listing.game.watch(session);
    } finally {
      listing.spectators--;
      this.changed();
    }
  }

  #listFor(host: Presence, game: OpenGame): ListingHandle {
    const listing = this.list(game, host.player.id);
    host.listing = listing;
    let link: WebLink | undefined;
    return {
      invitation: (): string => this.sshCommand(listing.code),
      link: (): WebLink | undefined => {
        const url = this.web?.invitation(listing.code);
        if (url && url !== link?.url) link = webLinkTo(url);
        return link;
      },
      changed: (): void => this.changed(),
      close: (): void => this.unlist(listing),
    };
  }

  #refusal(): string | null {
    const { maxRooms, isBehind } = this.#options;
    if (this.isDraining) return "The arcade is about to restart, so no new game can begin. Try again in a minute.";
    if (this.rooms >= maxRooms) return "Every cabinet is taken just now. Join a game, or watch one while you wait.";
    return isBehind?.() ? "The arcade is too busy for another game just now. Join one, or try again in a while." : null;
  }

  async #occupy(presence: Presence, game: () => Promise<void>): Promise<void> {
    presence.isPlaying = true;
    presence.hasPlayed = true;
    this.changed();
    try {
      await game();
    } finally {
      presence.isPlaying = false;
      presence.listing = null;
      this.changed();
    }
  }
}

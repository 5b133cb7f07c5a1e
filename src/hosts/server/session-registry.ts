import { randomUUID } from "node:crypto";
import { type Arrival, lobbyProgram } from "#arcade/lobby/program.ts";
import type { Catalogue } from "#arcade/lobby/screen.ts";
import type { Loop } from "#arcade/loop.ts";
import { codeIn, newSecret } from "#arcade/online/codes.ts";
import type { Directory, Listing, Presence } from "#arcade/online/directory.ts";
import type { Identity } from "#arcade/online/online-player.ts";
import type { Account, Accounts } from "./accounts.ts";
import type { AudioStreams } from "./audio-streams.ts";
import type { ChannelRequest, TerminalChannel } from "./channel.ts";
import { holdInput, refuse } from "./channel.ts";
import { filesIn, type MovingPlayer } from "./handover.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import { traceOf } from "./log.ts";
import { PlayerBrowsers, type WebParts } from "./player-browsers.ts";
import { REPLACED, ResumableSession } from "./resumable-session.ts";
import { waitForAccounts } from "./waiting-room.ts";

/** No clean name can start with it, so a guest is never taken for a player with a key. */
const GUEST_MARK = "~";

const IN_USE = "is in use in another window, so here you are a guest.";
const GONE_TO_ANOTHER_GAME = "You have gone to another game.";

export interface ServerParts {
  readonly loop: Loop;
  readonly limits: Limits;
  readonly directory: Directory;
  readonly catalogue: Catalogue;
  readonly accounts: Accounts;
  readonly audio: AudioStreams;
  readonly web?: WebParts;
}

/** What a user name turned out to be. */
export interface CodeLookup {
  /** A guest's own session. */
  readonly session?: ResumableSession;
  readonly invitedTo?: Listing;
  /** Why a code opened nothing. */
  readonly refusal?: string;
}

/** How a caller came, and what they came for. */
type Entrance = Arrival & Pick<ChannelRequest, "network">;

interface Caller {
  /** Null for a guest. */
  readonly keyId: string | null;
  readonly wantedName: string;
  readonly whyGuest?: string;
  /** Who they were on the node that they come from. */
  readonly moving?: MovingPlayer;
}

/** Decides who each client is, and gives them a new session or the one that they had. */
export class SessionRegistry {
  readonly #parts: ServerParts;
  readonly #sessions = new Set<ResumableSession>();
  /** By player, while their account is being opened. None rejects. */
  readonly #entering = new Map<string, Promise<unknown>>();

  constructor(parts: ServerParts) {
    this.#parts = parts;
  }

  get all(): Iterable<ResumableSession> {
    return this.#sessions;
  }

  /** All that leads to this node: its players' ids, its guests' tokens and its games' codes. */
  keys(): Set<string> {
    const players = [...this.#sessions].map(({ presence }) => presence.player);
    // Asking for a game's code makes one, so the other nodes know it before any screen shows it.
    const codes = [...this.#parts.directory.listings].flatMap((each) =>
      each.hostId ? [each.code, ...each.codes] : [],
    );
    return new Set([...players.flatMap(({ id, token }) => (token ? [id, token] : id)), ...codes]);
  }

  sessionOf(playerId: string | null): ResumableSession | undefined {
    return this.#find(({ id }) => id === playerId);
  }

  lookUpCode(request: ChannelRequest): CodeLookup {
    const lookup = this.#lookUp(request);
    if (lookup.refusal) request.log(`was refused: ${lookup.refusal}`);
    return lookup;
  }

  #lookUp({ userName, codeRefusal }: ChannelRequest): CodeLookup {
    const code = codeIn(userName);
    if (code === null) return {};
    if (codeRefusal) return { refusal: codeRefusal };
    const session = this.#find(({ token }) => token === code);
    const invitedTo = this.#parts.directory.invitedTo(code);
    if (session || invitedTo) return { session, invitedTo };
    return { refusal: "That code opens nothing: its game has ended, or it has expired, or it was mistyped." };
  }

  connect(request: ChannelRequest, channel: TerminalChannel): void {
    this.#connect(request, channel).catch((error: unknown) => {
      request.log(`could not come in: ${traceOf(error)}`);
      refuse(channel, "Your account could not be opened. Sorry.");
    });
  }

  async #connect(request: ChannelRequest, channel: TerminalChannel): Promise<void> {
    const { keyId, userName, log, continues } = request;
    while (keyId && this.#entering.has(keyId)) await this.#entering.get(keyId);
    if (!channel.isOpen) return;
    if (continues && "player" in continues) return this.#receive(request, channel, continues);
    const lookup = this.lookUpCode(request);
    const own = lookup.session ?? (request.isUnchecked ? this.#sessionIn(request.browser) : this.sessionOf(keyId));
    if (own && isComingBack(own.presence, lookup.invitedTo)) {
      log(`${own.presence.player.name} is back`);
      own.presence.browser = request.browser;
      if (channel.cue) this.#parts.audio.add(own.presence.player.id, channel);
      void own.moveTo(channel);
      return;
    }
    const isSecondWindow = own !== undefined && own.presence.listing === lookup.invitedTo;
    if (!isSecondWindow) own?.end(GONE_TO_ANOTHER_GAME);
    const note = isSecondWindow ? `${request.browser ? "Your account" : "Your key"} ${IN_USE}` : lookup.refusal;
    const caller = {
      keyId: isSecondWindow ? null : keyId,
      wantedName: (!isSecondWindow && own?.presence.player.name) || (codeIn(userName) ? "" : userName),
    };
    const errand = lookup.invitedTo && ({ to: "join", listingId: lookup.invitedTo.id } as const);
    if (errand) log("follows an invitation");
    await this.#enterOrWait(request, channel, caller, { errand, note });
  }

  #receive(request: ChannelRequest, channel: TerminalChannel, moving: MovingPlayer): Promise<void> {
    const { id, name, token } = moving.player;
    const caller = { keyId: token ? null : id, wantedName: name, moving };
    this.sessionOf(id)?.end(GONE_TO_ANOTHER_GAME);
    return this.#enterOrWait(request, channel, caller, { errand: moving.errand });
  }

  async #enterOrWait(request: ChannelRequest, channel: TerminalChannel, caller: Caller, way: Arrival): Promise<void> {
    const { log, browser, network, note = way.note } = request;
    const arrival = { ...way, note, browser, network };
    if (!request.isUnchecked && (await this.#enter(caller, channel, arrival, log))) return;
    log("is waiting for the database");
    const outcome = await waitForAccounts(channel, { ...this.#parts, sound: this.#parts.audio.soundOf("") });
    // Only its door can look a browser up, and its page comes again by itself.
    if (outcome === "back" && request.isUnchecked) channel.close(1, true);
    else if (outcome === "back") await this.#connect(request, channel);
    else if (outcome === "guest")
      await this.#enter(
        { keyId: null, wantedName: caller.wantedName, whyGuest: "as the database was away" },
        channel,
        arrival,
        log,
      );
  }

  /** Ends the session of a player who has gone to a game on another node. Settles when it is saved. */
  async release(playerId: string): Promise<void> {
    const session = this.sessionOf(playerId);
    session?.end(GONE_TO_ANOTHER_GAME);
    await session?.over;
  }

  /** Settles when every terminal has been handed back and everything is saved. */
  async close(message: string): Promise<void> {
    await Promise.all(this.#entering.values());
    for (const session of this.#sessions) session.end(message);
    await Promise.all([...this.#sessions].map((session) => session.over));
  }

  #find(matches: (player: Identity) => boolean): ResumableSession | undefined {
    return [...this.#sessions].find((session) => !session.isOver && matches(session.presence.player));
  }

  /** The one that this browser was last in. */
  #sessionIn(browser: ChannelRequest["browser"]): ResumableSession | undefined {
    return [...this.#sessions].find(
      ({ isOver, presence }) => !isOver && browser?.id && presence.browser?.id === browser.id,
    );
  }

  /** Resolves to false if the accounts are away. */
  #enter(
    { keyId, wantedName, whyGuest, moving }: Caller,
    channel: TerminalChannel,
    arrival: Entrance,
    log: Log,
  ): Promise<boolean> {
    const id = keyId ?? moving?.player.id ?? randomUUID();
    const passInputOn = holdInput(channel);
    const onTakenOver = (): void => this.sessionOf(id)?.end(REPLACED);
    // The last saves of a visit that is ending belong to what this one reads.
    const ending = [...this.#sessions].filter(({ presence }) => presence.player.id === id);
    const entered = Promise.all(ending.map(({ over }) => over)).then(async () => {
      const account = await this.#parts.accounts.enter({ id, wantedName, isGuest: !keyId, log, onTakenOver });
      if (account?.isGuest)
        for (const [file, text] of moving?.files ?? []) await account.store.storage.replace(file, text);
      if (!channel.isOpen) await account?.leave();
      else if (!account) return false;
      else {
        const player = {
          id,
          name: nameOf(account),
          isGuest: account.isGuest,
          whyGuest: moving?.player.whyGuest ?? whyGuest,
        };
        if (keyId && player.isGuest) log(`${player.name} is a guest, since --max-players is reached`);
        const token = keyId ? undefined : (moving?.player.token ?? newSecret());
        const { presence } = this.#begin({ ...player, token }, account, channel, arrival, log);
        presence.hasPlayed ||= Boolean(moving?.files.length);
        passInputOn();
      }
      return true;
    });
    const forget = (): boolean => this.#entering.delete(id);
    this.#entering.set(id, entered.then(forget, forget));
    return entered;
  }

  #begin(player: Identity, account: Account, channel: TerminalChannel, arrival: Entrance, log: Log): ResumableSession {
    const { loop, limits, directory, catalogue, audio, web } = this.#parts;
    const presence = directory.enter(player);
    presence.browser = arrival.browser;
    const { store } = account;
    async function rename(name: string): Promise<boolean> {
      const isRenamed = await account.rename(name);
      presence.player = { ...presence.player, name: nameOf(account) };
      return isRenamed;
    }
    const onRefusal = (reason: string): void => log(`${presence.player.name} was refused: ${reason}`);
    const moveTo: Arrival["moveTo"] = (node, errand) =>
      session.handOver(async () => {
        const files = player.isGuest ? await filesIn(store.storage) : [];
        return { node, continues: { player: presence.player, files, errand } };
      });
    const restart = (message: string): void => session.restart(message);
    const visit = { presence, account, network: arrival.network, log, restart };
    const browserAccess = web && new PlayerBrowsers({ ...this.#parts, ...web, ...visit });
    const lobby = { directory, presence, catalogue, rename, browserAccess };
    const program = lobbyProgram(lobby, { ...arrival, onRefusal, moveTo });
    // This stays on the terminal's ordinary screen, where a guest can still find it after a drop.
    if (player.token && !presence.browser) channel.print(`If your link drops, come back with: ${presence.command()}`);
    if (channel.cue) audio.add(player.id, channel);
    const sound = audio.soundOf(player.id);
    const session: ResumableSession = new ResumableSession(channel, program, {
      loop,
      limits,
      presence,
      store,
      sound,
      log,
    });
    this.#sessions.add(session);
    log(`${player.name} came in`);
    void session.over.then(() => {
      this.#sessions.delete(session);
      directory.leave(presence);
      void account.leave();
      log(`${presence.player.name} left`);
    });
    return session;
  }
}

function nameOf({ name, isGuest }: Account): string {
  return (isGuest ? GUEST_MARK : "") + name;
}

/**
 * Someone who follows an invitation to another game wants that game. Someone who follows one to their own, while
 * they are still there, is either the friend who shares their computer or was invited and has lost their link.
 */
function isComingBack(presence: Presence, invitedTo: Listing | undefined): boolean {
  if (!invitedTo) return true;
  return presence.listing === invitedTo && (presence.awayUntilMs !== null || invitedTo.hostId !== presence.player.id);
}

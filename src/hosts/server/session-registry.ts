import { randomUUID } from "node:crypto";
import { lobbyProgram } from "#arcade/lobby/program.ts";
import type { Catalogue } from "#arcade/lobby/screen.ts";
import type { Loop } from "#arcade/loop.ts";
import { CodeAttempts } from "#arcade/online/code-attempts.ts";
import { codeIn, newGuestToken } from "#arcade/online/codes.ts";
import type { Directory, Listing, Presence } from "#arcade/online/directory.ts";
import type { Identity } from "#arcade/online/online-player.ts";
import type { Store } from "#store/store.ts";
import type { Accounts } from "./accounts.ts";
import type { AudioStreams } from "./audio-streams.ts";
import type { ChannelRequest, TerminalChannel } from "./channel.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import { ResumableSession } from "./resumable-session.ts";

/** No clean name can start with it, so a guest is never taken for a player with a key. */
const GUEST_MARK = "~";

export interface ServerParts {
  readonly loop: Loop;
  readonly limits: Limits;
  readonly directory: Directory;
  readonly catalogue: Catalogue;
  readonly accounts: Accounts;
  readonly audio: AudioStreams;
}

/** What a user name turned out to be. */
export interface CodeLookup {
  /** A guest's own session. */
  readonly session?: ResumableSession;
  readonly invitedTo?: Listing;
  /** Why a code opened nothing. */
  readonly refusal?: string;
}

/** Decides who each client is, and gives them a new session or the one that they had. */
export class SessionRegistry {
  readonly #parts: ServerParts;
  readonly #codeAttempts: CodeAttempts;
  readonly #sessions = new Set<ResumableSession>();

  constructor(parts: ServerParts) {
    this.#parts = parts;
    this.#codeAttempts = new CodeAttempts(parts.loop.clock);
  }

  sessionOf(playerId: string | null): ResumableSession | undefined {
    return this.#find(({ id }) => id === playerId);
  }

  lookUpCode(request: ChannelRequest): CodeLookup {
    const lookup = this.#lookUp(request);
    if (lookup.refusal) request.log(`was refused: ${lookup.refusal}`);
    return lookup;
  }

  #lookUp({ userName, network }: ChannelRequest): CodeLookup {
    const code = codeIn(userName);
    if (code === null) return {};
    if (!this.#codeAttempts.allows(network)) return { refusal: "Too many wrong codes. Please wait a minute." };
    const session = this.#find(({ token }) => token === code);
    const invitedTo = this.#parts.directory.invitedTo(code);
    if (session || invitedTo) return { session, invitedTo };
    this.#codeAttempts.missed(network);
    return { refusal: "That code opens nothing: its game has ended, or it has expired, or it was mistyped." };
  }

  connect(request: ChannelRequest, channel: TerminalChannel): void {
    const { keyId, userName, log } = request;
    const lookup = this.lookUpCode(request);
    const own = lookup.session ?? this.sessionOf(keyId);
    if (own && isComingBack(own.presence, lookup.invitedTo)) {
      log(`${own.presence.player.name} is back`);
      if (channel.cue) this.#parts.audio.add(own.presence.player.id, channel);
      void own.moveTo(channel);
      return;
    }
    const isSecondWindow = own !== undefined && own.presence.listing === lookup.invitedTo;
    if (!isSecondWindow) own?.end("You have gone to another game.");
    const player = this.#identify(isSecondWindow ? null : keyId, userName);
    if (player.isGuest && !player.token) log(`${player.name} is a guest, since --max-players is reached`);
    const note = isSecondWindow ? "Your key is in use in another window, so here you are a guest." : lookup.refusal;
    this.#begin(player, channel, { invitedTo: lookup.invitedTo, note }, log);
  }

  /** Settles when every terminal has been handed back and everything is saved. */
  async close(message: string): Promise<void> {
    for (const session of this.#sessions) session.end(message);
    await Promise.all([...this.#sessions].map((session) => session.over));
  }

  #find(matches: (player: Identity) => boolean): ResumableSession | undefined {
    return [...this.#sessions].find((session) => !session.isOver && matches(session.presence.player));
  }

  #identify(keyId: string | null, userName: string): Identity {
    const { accounts } = this.#parts;
    const id = keyId ?? randomUUID();
    const isGuest = keyId === null || !accounts.hasRoomFor(keyId);
    const name = accounts.names.of(id) ?? accounts.names.claim(id, codeIn(userName) ? "" : userName);
    return { id, name: (isGuest ? GUEST_MARK : "") + name, isGuest, token: keyId ? undefined : newGuestToken() };
  }

  #begin(player: Identity, channel: TerminalChannel, arrival: { invitedTo?: Listing; note?: string }, log: Log): void {
    const { loop, limits, directory, catalogue, accounts, audio } = this.#parts;
    const presence = directory.enter(player);
    const store = player.isGuest ? accounts.guestStore(log) : accounts.storeOf(player.id, log);
    const isFree = (name: string): boolean => accounts.names.isFree(player.id, name);
    const rename = (name: string): void => this.#rename(presence, store, name);
    const onRefusal = (reason: string): void => log(`${presence.player.name} was refused: ${reason}`);
    const program = lobbyProgram({ directory, presence, catalogue, isFree, rename }, { ...arrival, onRefusal });
    // This stays on the terminal's ordinary screen, where a guest can still find it after a drop.
    if (player.token) channel.print(`If your link drops, come back with: ${presence.command()}`);
    if (channel.cue) audio.add(player.id, channel);
    const sound = audio.soundOf(player.id);
    const session = new ResumableSession(channel, program, { loop, limits, presence, store, sound, log });
    this.#sessions.add(session);
    log(`${player.name} came in${arrival.invitedTo ? " by invitation" : ""}`);
    void session.over.then(() => {
      this.#sessions.delete(session);
      directory.leave(presence);
      if (!this.sessionOf(player.id)) accounts.leave(player.id);
      log(`${presence.player.name} left`);
    });
  }

  #rename(presence: Presence, store: Store, wanted: string): void {
    const { accounts } = this.#parts;
    const { id, isGuest } = presence.player;
    const name = accounts.names.claim(id, wanted);
    presence.player = { ...presence.player, name: (isGuest ? GUEST_MARK : "") + name };
    void accounts.saveName(store, name);
  }
}

/**
 * Someone who follows an invitation to another game wants that game. Someone who follows one to their own, while
 * they are still there, is either the friend who shares their computer or was invited and has lost their link.
 */
function isComingBack(presence: Presence, invitedTo: Listing | undefined): boolean {
  if (!invitedTo) return true;
  return presence.listing === invitedTo && (presence.awayUntilMs !== null || invitedTo.hostId !== presence.player.id);
}

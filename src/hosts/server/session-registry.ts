import { randomUUID } from "node:crypto";
import { type Arrival, lobbyProgram } from "#arcade/lobby/program.ts";
import type { Catalogue } from "#arcade/lobby/screen.ts";
import type { Loop } from "#arcade/loop.ts";
import { CodeAttempts } from "#arcade/online/code-attempts.ts";
import { codeIn, newGuestToken } from "#arcade/online/codes.ts";
import type { Directory, Listing, Presence } from "#arcade/online/directory.ts";
import type { Identity } from "#arcade/online/online-player.ts";
import type { Account, Accounts } from "./accounts.ts";
import type { AudioStreams } from "./audio-streams.ts";
import type { ChannelRequest, TerminalChannel } from "./channel.ts";
import { holdInput, refuse } from "./channel.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import { traceOf } from "./log.ts";
import { REPLACED, ResumableSession } from "./resumable-session.ts";
import { waitForAccounts } from "./waiting-room.ts";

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

interface Caller {
  /** Null for a guest. */
  readonly keyId: string | null;
  readonly wantedName: string;
}

/** Decides who each client is, and gives them a new session or the one that they had. */
export class SessionRegistry {
  readonly #parts: ServerParts;
  readonly #codeAttempts: CodeAttempts;
  readonly #sessions = new Set<ResumableSession>();
  /** By player, while their account is being opened. None rejects. */
  readonly #entering = new Map<string, Promise<unknown>>();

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
    this.#connect(request, channel).catch((error: unknown) => {
      request.log(`could not come in: ${traceOf(error)}`);
      refuse(channel, "Your account could not be opened. Sorry.");
    });
  }

  async #connect(request: ChannelRequest, channel: TerminalChannel): Promise<void> {
    const { keyId, userName, log } = request;
    while (keyId && this.#entering.has(keyId)) await this.#entering.get(keyId);
    if (!channel.isOpen) return;
    const lookup = this.lookUpCode(request);
    const own = lookup.session ?? this.sessionOf(keyId);
    if (own && isComingBack(own.presence, lookup.invitedTo)) {
      log(`${own.presence.player.name} is back`);
      own.presence.browser = request.browser;
      if (channel.cue) this.#parts.audio.add(own.presence.player.id, channel);
      void own.moveTo(channel);
      return;
    }
    const isSecondWindow = own !== undefined && own.presence.listing === lookup.invitedTo;
    if (!isSecondWindow) own?.end("You have gone to another game.");
    const note = isSecondWindow ? "Your key is in use in another window, so here you are a guest." : lookup.refusal;
    const caller = {
      keyId: isSecondWindow ? null : keyId,
      wantedName: (!isSecondWindow && own?.presence.player.name) || (codeIn(userName) ? "" : userName),
    };
    const arrival = { invitedTo: lookup.invitedTo, note, browser: request.browser };
    if (await this.#enter(caller, channel, arrival, log)) return;
    log("is waiting for the database");
    const outcome = await waitForAccounts(channel, { ...this.#parts, sound: this.#parts.audio.soundOf("") });
    if (outcome === "back") await this.#connect(request, channel);
    if (outcome === "guest") await this.#enter({ ...caller, keyId: null }, channel, arrival, log);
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

  /** Resolves to false if the accounts are away. */
  #enter({ keyId, wantedName }: Caller, channel: TerminalChannel, arrival: Arrival, log: Log): Promise<boolean> {
    const id = keyId ?? randomUUID();
    const passInputOn = holdInput(channel);
    const onTakenOver = (): void => this.sessionOf(id)?.end(REPLACED);
    // The last saves of a visit that is ending belong to what this one reads.
    const ending = [...this.#sessions].filter(({ presence }) => presence.player.id === id);
    const entered = Promise.all(ending.map(({ over }) => over)).then(async () => {
      const account = await this.#parts.accounts.enter({ id, wantedName, isGuest: !keyId, log, onTakenOver });
      if (!channel.isOpen) await account?.leave();
      else if (!account) return false;
      else {
        const player = { id, name: nameOf(account), isGuest: account.isGuest };
        if (keyId && player.isGuest) log(`${player.name} is a guest, since --max-players is reached`);
        this.#begin({ ...player, token: keyId ? undefined : newGuestToken() }, account, channel, arrival, log);
        passInputOn();
      }
      return true;
    });
    const forget = (): boolean => this.#entering.delete(id);
    this.#entering.set(id, entered.then(forget, forget));
    return entered;
  }

  #begin(player: Identity, account: Account, channel: TerminalChannel, arrival: Arrival, log: Log): void {
    const { loop, limits, directory, catalogue, audio } = this.#parts;
    const presence = directory.enter(player);
    presence.browser = arrival.browser;
    const { store } = account;
    async function rename(name: string): Promise<boolean> {
      const isRenamed = await account.rename(name);
      presence.player = { ...presence.player, name: nameOf(account) };
      return isRenamed;
    }
    const onRefusal = (reason: string): void => log(`${presence.player.name} was refused: ${reason}`);
    const program = lobbyProgram({ directory, presence, catalogue, rename }, { ...arrival, onRefusal });
    // This stays on the terminal's ordinary screen, where a guest can still find it after a drop.
    if (player.token && !presence.browser) channel.print(`If your link drops, come back with: ${presence.command()}`);
    if (channel.cue) audio.add(player.id, channel);
    const sound = audio.soundOf(player.id);
    const session = new ResumableSession(channel, program, { loop, limits, presence, store, sound, log });
    this.#sessions.add(session);
    log(`${player.name} came in${arrival.invitedTo ? " by invitation" : ""}`);
    void session.over.then(() => {
      this.#sessions.delete(session);
      directory.leave(presence);
      void account.leave();
      log(`${presence.player.name} left`);
    });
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

import type { Socket } from "node:net";
import type { ParsedKey, Session } from "ssh2";
import { Alarm } from "#arcade/clock.ts";
import { type Login, refuse } from "../server/channel.ts";
import type { Connection, ConnectionContext } from "../server/connection-registry.ts";
import type { DoorOptions } from "../server/door-options.ts";
import { FLOODED } from "../server/metered-socket.ts";
import { TokenBucket } from "../server/token-bucket.ts";
import { authenticator } from "./auth.ts";
import { SshChannel } from "./channel.ts";
import {
  compressQuickly,
  padFromPool,
  plainDisconnect,
  requireCompressedOutput,
  type SshPeer,
  startSsh,
  takesWholePackets,
} from "./protocol.ts";
import { onSessionRequest, type SessionRequest } from "./session-request.ts";
import { SshSocket } from "./socket.ts";

/** Long enough for a terminal to be handed back and for the last line to arrive. */
const DISCONNECT_GRACE_MS = 1500;

/** An honest client agrees new keys once an hour at most, and each agreement costs as much as ten frames. */
const REKEYS_PER_SECOND = 0.1;
const MOST_REKEYS_AT_ONCE = 5;

interface ConnectionOptions extends DoorOptions, ConnectionContext {
  readonly hostKey: ParsedKey;
  readonly compresses: boolean;
}

/** One client, from its first byte to the closing of its socket. */
export class SshConnection implements Connection {
  readonly closed: Promise<void>;
  readonly #socket: SshSocket;
  readonly #options: ConnectionOptions;
  readonly #channels = new Set<SshChannel>();
  /** Set whenever nothing is running on the connection. */
  readonly #idleTimeout: Alarm;
  readonly #destroyTimeout: Alarm;
  #peer: SshPeer | null = null;
  #hasKeys = false;
  #sessions = 0;

  constructor(socket: Socket, options: ConnectionOptions) {
    const { clock, limits, hostKey } = options;
    const stream = new SshSocket(socket, clock, limits);
    this.#socket = stream;
    this.#options = options;
    this.#idleTimeout = new Alarm(clock, () => this.dismiss("That took too long. Please try again."));
    this.#destroyTimeout = new Alarm(clock, () => socket.destroy());
    this.closed = new Promise((resolve) => socket.on("close", () => resolve(this.#cleanUp())));
    stream.onFlood = (): void => this.dismiss(FLOODED);
    // ssh2 ends its side on any fault, and would then wait for the client for ever.
    stream.on("finish", () => this.#destroySoon());
    startSsh(stream, hostKey, (peer) => this.#onPeer(peer, stream.opening.offersGcm));
    this.#resetIdleTimeout();
  }

  dismiss(message: string): void {
    if (this.#destroyTimeout.isSet || this.#socket.destroyed) return;
    this.#options.log(`dismissed: ${message}`);
    this.#destroySoon();
    if (this.#channels.size > 0) for (const channel of this.#channels) channel.onDismiss(message);
    else if (this.#hasKeys) this.#peer?.client.end();
    else this.#socket.end(plainDisconnect("by application", message));
  }

  #onPeer(peer: SshPeer, offersGcm: boolean): void {
    const { clock, limits, compresses, log } = this.#options;
    const { client } = peer;
    const rekeys = new TokenBucket(clock, REKEYS_PER_SECOND, MOST_REKEYS_AT_ONCE);
    this.#peer = peer;
    if (compresses && peer.isOpenSsh) requireCompressedOutput(client, offersGcm);
    client.on("error", (error) => {
      log(`protocol error: ${error.message}`);
      this.#socket.endThenDestroy();
      this.#destroySoon();
    });
    client.on("handshake", ({ sc }) => {
      this.#hasKeys = true;
      if (sc.cipher.includes("gcm")) padFromPool(client);
      compressQuickly(client);
      if (!rekeys.spend(1)) this.dismiss("Too many key exchanges.");
    });
    client.on("ready", () => compressQuickly(client));
    const admit = (login: Login): void => {
      client.on("session", (accept, reject) => {
        // Those just past the limit are let in to be told so.
        if (this.#sessions >= 2 * limits.maxChannels) reject();
        else this.#openSession(accept(), login);
      });
    };
    const giveUp = (): void => this.dismiss("Too many tries.");
    client.on("authentication", authenticator(limits.maxAuthTries, admit, giveUp));
  }

  #openSession(session: Session, login: Login): void {
    let channel: SshChannel | undefined;
    this.#sessions++;
    session.once("close", () => {
      this.#sessions--;
      channel?.markClosed();
    });
    onSessionRequest(session, (request) => {
      channel = this.#start(request, login);
    });
  }

  #start({ stream, command, window }: SessionRequest, login: Login): SshChannel | undefined {
    if (!takesWholePackets(stream) || this.#destroyTimeout.isSet) return void this.#socket.destroy();
    const { limits, serve } = this.#options;
    const channel = new SshChannel(stream, this.#socket, window, this.#peer?.isOpenSsh ?? false);
    if (this.#channels.size >= limits.maxChannels) {
      this.#options.log("was refused: too many sessions on one connection");
      refuse(channel, "Too many sessions on one connection. Please close one first.");
      return channel;
    }
    this.#channels.add(channel);
    this.#resetIdleTimeout();
    channel.onClose(() => {
      this.#channels.delete(channel);
      this.#resetIdleTimeout();
    });
    serve(channel, login, command);
    return channel;
  }

  #resetIdleTimeout(): void {
    const { clock, limits } = this.#options;
    if (this.#channels.size > 0) this.#idleTimeout.clear();
    else this.#idleTimeout.setFor(clock.nowMs() + limits.handshakeSeconds * 1000);
  }

  #destroySoon(): void {
    if (this.#destroyTimeout.isSet || this.#socket.destroyed) return;
    this.#destroyTimeout.setFor(this.#options.clock.nowMs() + DISCONNECT_GRACE_MS);
  }

  #cleanUp(): void {
    for (const channel of this.#channels) channel.markClosed();
    this.#idleTimeout.clear();
    this.#destroyTimeout.clear();
  }
}

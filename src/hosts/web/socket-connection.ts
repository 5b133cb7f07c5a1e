import * as v from "valibot";
import { Alarm } from "#arcade/clock.ts";
import type { ClientWindow } from "../server/channel.ts";
import type { Connection } from "../server/connection-registry.ts";
import type { DoorOptions } from "../server/door-options.ts";
import { FLOODED, floodBucket } from "../server/metered-socket.ts";
import type { TokenBucket } from "../server/token-bucket.ts";
import { HEARTBEAT_MS } from "./protocol.ts";
import { SocketChannel, type SocketLink, sendMessage } from "./socket-channel.ts";

const SIDE = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32));
export const WINDOW_SIZE: v.GenericSchema<ClientWindow["size"]> = v.object({ columns: SIDE, rows: SIDE });
const RESIZE = v.object({ type: v.literal("resize"), size: WINDOW_SIZE });

/** Long enough for a terminal to be handed back and for the last line to arrive. */
const DISCONNECT_GRACE_MS = 1500;
/** As over SSH, a link that has died is noticed within half a minute. */
const MOST_SILENT_HEARTBEATS = 5;

/** What a message counts as besides its bytes, so that empty ones are limited too. */
const MESSAGE_COST_BYTES = 128;

export interface SocketOptions<Opening> extends Pick<DoorOptions, "clock" | "limits" | "log"> {
  /** The shape of a client's first message. */
  readonly opening: v.GenericSchema<Opening>;
  /** Gets that message, and calls `openChannel` or `refuse`, now or later. */
  onOpening(opening: Opening, connection: SocketConnection<Opening>): void;
  /** Gets a later message that is not a resize. Without this, such a message is refused. */
  onOtherMessage?(text: string): void;
  /** The client has flooded, or broken the WebSocket protocol. */
  onAbuse?(): void;
}

/** One WebSocket, from its first message to its closing, kept within the limits. It carries one channel. */
export class SocketConnection<Opening> implements Connection {
  readonly closed: Promise<void>;
  readonly #link: SocketLink;
  readonly #options: SocketOptions<Opening>;
  /** It counts what has been inflated, which may be a thousand times what was sent. */
  readonly #bucket: TokenBucket;
  readonly #openingTimeout: Alarm;
  readonly #destroyTimeout: Alarm;
  readonly #heartbeat: Alarm;
  #channel: SocketChannel | null = null;
  #hasOpened = false;
  #silentHeartbeats = 0;

  constructor(link: SocketLink, options: SocketOptions<Opening>) {
    const { clock, limits, log } = options;
    const { webSocket } = link;
    this.#link = link;
    this.#options = options;
    this.#bucket = floodBucket(clock, limits);
    this.#openingTimeout = new Alarm(clock, () => this.refuse("That took too long. Please try again."));
    this.#destroyTimeout = new Alarm(clock, () => webSocket.terminate());
    this.#heartbeat = new Alarm(clock, () => this.#beat());
    this.#openingTimeout.setFor(clock.nowMs() + limits.handshakeSeconds * 1000);
    this.#heartbeat.setFor(clock.nowMs() + HEARTBEAT_MS);
    this.closed = new Promise((resolve) => webSocket.on("close", () => resolve(this.#cleanUp())));
    webSocket.on("error", (error) => {
      log(`protocol error: ${error.message}`);
      options.onAbuse?.();
      this.#destroySoon();
    });
    webSocket.on("message", (data: Buffer, isBinary) => this.#admits(data) && this.#receive(data, isBinary));
    for (const event of ["ping", "pong"]) webSocket.on(event, (data: Buffer) => this.#admits(data));
  }

  /** Null if the client has gone meanwhile. */
  openChannel(window: ClientWindow | null, takesCues: boolean): SocketChannel | null {
    return this.adopt(new SocketChannel(this.#link, window, takesCues));
  }

  /** As `openChannel`, for a channel of the caller's own making. */
  adopt<Own extends SocketChannel>(channel: Own): Own | null {
    const { webSocket } = this.#link;
    if (webSocket.readyState !== webSocket.OPEN) return null;
    this.#openingTimeout.clear();
    this.#channel = channel;
    channel.onClose(() => this.#destroySoon());
    return channel;
  }

  /** The server is closing. */
  dismiss(message: string): void {
    this.refuse(message, true);
  }

  refuse(message: string, mayRetry = false): void {
    if (this.#destroyTimeout.isSet) return;
    const channel = this.#channel ?? this.openChannel(null, false);
    this.#options.log(`dismissed: ${message}`);
    this.#destroySoon();
    if (!channel) return;
    channel.mayRetry = mayRetry;
    channel.onDismiss(message);
  }

  dropFlooder(): void {
    this.#link.webSocket.pause();
    this.#options.onAbuse?.();
    this.refuse(FLOODED);
  }

  #admits(data: Buffer): boolean {
    this.#silentHeartbeats = 0;
    if (this.#bucket.spend(data.length + MESSAGE_COST_BYTES)) return true;
    this.dropFlooder();
    return false;
  }

  #receive(data: Buffer, isBinary: boolean): void {
    const channel = this.#channel;
    if (isBinary) {
      if (channel?.isOpen && data.length > 0) channel.onData?.(data);
    } else if (this.#hasOpened) {
      const resize = this.#parse(RESIZE, data, this.#options.onOtherMessage);
      if (!resize || !channel?.window) return;
      channel.window.size = resize.size;
      channel.window.onResize();
    } else {
      this.#hasOpened = true;
      const opening = this.#parse(this.#options.opening, data);
      if (opening) this.#options.onOpening(opening, this);
    }
  }

  #parse<Message>(schema: v.GenericSchema<Message>, data: Buffer, onOther?: (text: string) => void): Message | null {
    const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), data.toString());
    if (result.success) return result.output;
    if (onOther) onOther(data.toString());
    else this.refuse("This page and the arcade do not understand each other. Please reload it.");
    return null;
  }

  /** A browser answers a ping by itself, but does not tell its page of one. */
  #beat(): void {
    const { webSocket } = this.#link;
    this.#heartbeat.setFor(this.#options.clock.nowMs() + HEARTBEAT_MS);
    if (++this.#silentHeartbeats > MOST_SILENT_HEARTBEATS) webSocket.terminate();
    else if (!this.#destroyTimeout.isSet) {
      webSocket.ping();
      sendMessage(webSocket, { type: "heartbeat" });
    }
  }

  #destroySoon(): void {
    const { webSocket } = this.#link;
    if (this.#destroyTimeout.isSet || webSocket.readyState === webSocket.CLOSED) return;
    this.#destroyTimeout.setFor(this.#options.clock.nowMs() + DISCONNECT_GRACE_MS);
  }

  #cleanUp(): void {
    for (const alarm of [this.#openingTimeout, this.#destroyTimeout, this.#heartbeat]) alarm.clear();
  }
}

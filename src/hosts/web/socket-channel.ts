import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import type { Cue } from "#audio/cue.ts";
import { PACKING_VERSION } from "#screen/packing/frame-format.ts";
import { type Channel, type ClientWindow, refuse } from "../server/channel.ts";
import { MOST_UNSENT_BYTES } from "../server/metered-socket.ts";
import type { ServerMessage } from "./protocol.ts";

/** A WebSocket, and the TCP socket under it. */
export interface SocketLink {
  readonly webSocket: WebSocket;
  readonly socket: Socket;
}

export function sendMessage(webSocket: WebSocket, message: ServerMessage): void {
  webSocket.send(JSON.stringify(message));
}

/** The channel of one WebSocket. It knows nothing of HTTP or of who the client is. */
export class SocketChannel implements Channel {
  readonly window: ClientWindow | null;
  readonly cue?: (cue: Cue) => void;
  isOpen = true;
  /** What the goodbye will say, unless `close` is told. */
  mayRetry = false;
  onData?: Channel["onData"];
  onDismiss: Channel["onDismiss"] = (message): void => refuse(this, message);
  readonly #link: SocketLink;
  readonly #closeListeners: (() => void)[] = [];
  /** What has been printed since the last of the picture. */
  #lastWords = "";
  #linkBytes = 0;

  constructor(link: SocketLink, window: ClientWindow | null, takesCues: boolean) {
    this.#link = link;
    this.window = window;
    if (takesCues) this.cue = (cue): void => this.#send(JSON.stringify(cue));
    link.webSocket.on("close", () => this.#markClosed());
  }

  get backlog(): number {
    return this.#link.webSocket.bufferedAmount + this.#link.socket.writableLength;
  }

  get linkBytes(): number {
    return this.#linkBytes;
  }

  get unconsumed(): number {
    return this.backlog;
  }

  onClose(listener: () => void): void {
    this.#closeListeners.push(listener);
  }

  write(bytes: Uint8Array): void {
    this.#lastWords = "";
    this.#linkBytes += bytes.length;
    this.#send(bytes);
  }

  print(text: string): void {
    this.#say("print", text);
  }

  warn(message: string): void {
    this.#say("warn", message);
  }

  close(status: number, mayRetry: boolean = this.mayRetry): void {
    if (!this.isOpen) return;
    const { webSocket } = this.#link;
    sendMessage(webSocket, { type: "goodbye", reason: this.#lastWords, status, mayRetry });
    webSocket.close();
    this.#markClosed();
  }

  #say(type: "print" | "warn", text: string): void {
    this.#lastWords = `${this.#lastWords} ${text}`.trim();
    this.#send(JSON.stringify({ type, text } satisfies ServerMessage));
  }

  #send(data: Uint8Array | string): void {
    if (!this.isOpen) return;
    // Deflate would only lengthen a packed frame.
    const compress = typeof data === "string" || this.window?.mode.packing !== PACKING_VERSION;
    if (this.backlog > MOST_UNSENT_BYTES) this.#link.webSocket.terminate();
    else this.#link.webSocket.send(data, { compress });
  }

  #markClosed(): void {
    this.isOpen = false;
    for (const listener of this.#closeListeners.splice(0)) listener();
  }
}

import type { ServerChannel } from "ssh2";
import { type Channel, type ClientWindow, refuse } from "../server/channel.ts";
import type { MeteredSocket } from "../server/metered-socket.ts";
import { sendWindowOf } from "./protocol.ts";

/** The channel of one SSH session. */
export class SshChannel implements Channel {
  readonly window: ClientWindow | null;
  isOpen = true;
  onData?: Channel["onData"];
  onDismiss: Channel["onDismiss"] = (message): void => refuse(this, message);
  readonly #stream: ServerChannel;
  readonly #socket: MeteredSocket;
  readonly #fullSendWindow: number;
  readonly #isOpenSsh: boolean;
  readonly #closeListeners: (() => void)[] = [];

  constructor(stream: ServerChannel, socket: MeteredSocket, window: ClientWindow | null, isOpenSsh: boolean) {
    this.#stream = stream;
    this.#socket = socket;
    this.window = window;
    this.#isOpenSsh = isOpenSsh;
    this.#fullSendWindow = sendWindowOf(stream);
    stream.on("data", (bytes: Buffer) => this.isOpen && this.onData?.(bytes));
    for (const each of [stream, stream.stderr]) each.on("error", () => this.markClosed());
  }

  get backlog(): number {
    return this.#stream.writableLength + this.#socket.backlog;
  }

  get linkBytes(): number {
    return this.#socket.bytesWritten;
  }

  /** Only OpenSSH says what it has passed on often enough to go by. */
  get unconsumed(): number {
    return this.#isOpenSsh ? this.#fullSendWindow - sendWindowOf(this.#stream) : this.backlog;
  }

  onClose(listener: () => void): void {
    this.#closeListeners.push(listener);
  }

  write(bytes: Uint8Array): void {
    if (this.isOpen) this.#stream.write(bytes);
  }

  print(text: string): void {
    this.write(this.#linesOf(text));
  }

  close(status: number): void {
    if (!this.isOpen) return;
    this.#stream.exit(status);
    this.#stream.end();
    this.markClosed();
  }

  warn(message: string): void {
    if (this.isOpen) this.#stream.stderr.write(this.#linesOf(message));
  }

  /** The client has gone. */
  markClosed(): void {
    this.isOpen = false;
    for (const listener of this.#closeListeners.splice(0)) listener();
  }

  /** With a pty the client's terminal is raw, and there is no line discipline on this side to add the returns. */
  #linesOf(text: string): Buffer {
    const whole = text.endsWith("\n") ? text : `${text}\n`;
    return Buffer.from(this.window ? whole.replace(/\r?\n/g, "\r\n") : whole);
  }
}

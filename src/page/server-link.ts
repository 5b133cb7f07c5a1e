import type { Cue } from "#audio/cue.ts";
import {
  type ClientMessage,
  type Goodbye,
  HEARTBEAT_MS,
  LARGEST_MESSAGE_BYTES,
  type Opening,
  type ServerMessage,
  SOCKET_PATH,
} from "#hosts/web/protocol.ts";
import { showWords } from "./notice.ts";

export interface LinkClient {
  /** What the button says that starts again after a goodbye. With none, a goodbye is final. */
  readonly againLabel?: string;
  /** A hidden page waits to be seen before it connects, or it would take the seat from the one that is in use. */
  readonly worksUnseen?: boolean;
  opening(): Opening;
  bytes?(bytes: Uint8Array): void;
  cue(cue: Cue): void;
  closed(): void;
}

const SILENCE_MS = 2.5 * HEARTBEAT_MS;
/** After each failure in a row. A seat is kept for only a minute, so the waits stay short. */
const RETRY_MS = [200, 1000, 2000];
const SLOWEST_RETRY_MS = 4000;
const REFUSED_RETRY_MS = 10_000;
/** For the line that says why the page is about to come back as someone else. */
const READING_MS = 1000;
/** A link must last this long to count as having worked, or a server that drops every caller would be hammered. */
const STEADY_MS = 5000;

/** The socket to the arcade. It connects again by itself, and meanwhile says what is wrong. */
export class ServerLink {
  readonly #client: LinkClient;
  readonly #encoder = new TextEncoder();
  #socket: WebSocket | null = null;
  /** Gives up on a silent socket or, with none, tries another. */
  #timer = 0;
  #openedMs: number | null = null;
  #failures = 0;
  #hasWorked = false;
  #isWanted = true;

  constructor(client: LinkClient) {
    this.#client = client;
    addEventListener("online", () => this.#retry());
    document.addEventListener("visibilitychange", () => this.#retry());
    this.#retry();
  }

  send(message: ClientMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Keys, and the terminal's replies. What there is no link for is dropped, since it would come too late. */
  type(text: string): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    const bytes = this.#encoder.encode(text);
    for (let from = 0; from < bytes.length; from += LARGEST_MESSAGE_BYTES)
      this.#socket.send(bytes.subarray(from, from + LARGEST_MESSAGE_BYTES));
  }

  #retry(): void {
    if (this.#socket || !this.#isWanted || (document.hidden && !this.#client.worksUnseen)) return;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${SOCKET_PATH}`);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = (): void => {
      this.#openedMs = performance.now();
      this.send(this.#client.opening());
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>): void => this.#receive(data);
    socket.onclose = (): void => this.#dropped();
    this.#after(SILENCE_MS, () => this.#dropped());
  }

  #receive(data: string | ArrayBuffer): void {
    this.#hasWorked = true;
    this.#after(SILENCE_MS, () => this.#dropped());
    if (typeof data !== "string") {
      this.#client.bytes?.(new Uint8Array(data));
      return;
    }
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "goodbye") this.#dismissed(message);
    else if (message.type !== "heartbeat" && !("text" in message)) this.#client.cue(message);
  }

  #dropped(): void {
    if (this.#openedMs !== null && performance.now() - this.#openedMs >= STEADY_MS) this.#failures = 0;
    const isLost = this.#hasWorked && this.#failures < RETRY_MS.length;
    this.#close();
    showWords(isLost ? "The link dropped. Connecting again…" : "The arcade cannot be reached. Trying again…");
    this.#after(RETRY_MS[this.#failures++] ?? SLOWEST_RETRY_MS, () => this.#retry());
  }

  #dismissed({ reason, status, mayRetry }: Goodbye): void {
    const label = mayRetry ? "Try now" : this.#client.againLabel;
    const run = (): void => {
      this.#isWanted = true;
      showWords("Connecting…");
      this.#retry();
    };
    this.#close();
    this.#isWanted = mayRetry;
    const words = reason.trim() || "Thanks for playing.";
    if (mayRetry && status === 0) {
      showWords(words);
      this.#after(READING_MS, () => this.#retry());
      return;
    }
    showWords(mayRetry ? `${words}\nThis page keeps trying.` : words, label ? { label, run } : undefined);
    // Not all at once: everyone whom a closing arcade sent away would come back in the same moment.
    this.#after(REFUSED_RETRY_MS * (0.5 + Math.random() / 2), () => this.#retry());
  }

  #close(): void {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    this.#socket = this.#openedMs = null;
    this.#client.closed();
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}

import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { connect, type Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { WebSocket } from "ws";
import type { Goodbye, ServerMessage } from "#hosts/web/protocol.ts";
import { PACKING_VERSION } from "#screen/packing/frame-format.ts";
import { FrameUnpacker } from "#screen/packing/unpacker.ts";
import { withDeadline } from "./deadline.ts";
import { LiveScreen } from "./live-screen.ts";

const SIZE = { columns: 80, rows: 24 };

/** What a browser does at the browser door on loopback, for what a real one cannot be made to do. */
export class WebClient {
  readonly port: number;
  /** Sent with every request. The cookie joins them at the first `get` of the page. */
  readonly headers: Record<string, string>;
  /** What a proxy would send first on each connection. */
  preamble: string | Buffer = "";
  /** Another of the loopback addresses, to call from. */
  localAddress?: string;

  constructor(port: number, headers: Record<string, string> = {}) {
    this.port = port;
    this.headers = { origin: `http://127.0.0.1:${port}`, ...headers };
  }

  /** The path is sent as it is written. */
  async get(path: string, headers: Record<string, string> = {}, method = "GET") {
    const sent = request({ ...this.#options(headers), host: "127.0.0.1", port: this.port, path, method }).end();
    const [response] = (await withDeadline(once(sent, "response"), () => `no answer to ${path}`)) as [IncomingMessage];
    const cookie = response.headers["set-cookie"]?.[0]?.split(";")[0];
    if (cookie) this.headers.cookie = cookie;
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: `${bytes}` };
  }

  /** Rejects if the socket is refused. */
  async socket(opening?: object, size = SIZE) {
    const webSocket = new WebSocket(`ws://127.0.0.1:${this.port}/socket`, this.#options());
    const screen = new SocketScreen(webSocket, size);
    await withDeadline(once(webSocket, "open"), () => "the socket never opened");
    if (opening) webSocket.send(JSON.stringify(opening));
    return screen;
  }

  /** Loads the page, and opens its socket. */
  async enter({ invitation, size = SIZE }: { invitation?: string; size?: typeof SIZE } = {}) {
    await this.get("/");
    return this.socket({ type: "play", size, invitation, packing: PACKING_VERSION }, size);
  }

  #options(headers = {}) {
    const createConnection = () => {
      const socket = connect({ host: "127.0.0.1", port: this.port, localAddress: this.localAddress, noDelay: true });
      socket.write(this.preamble);
      return socket;
    };
    return { headers: { ...this.headers, ...headers }, createConnection };
  }
}

export class SocketScreen extends LiveScreen {
  readonly webSocket: WebSocket;
  readonly messages: ServerMessage[] = [];
  readonly #closed: Promise<void>;
  #socket?: Socket;

  constructor(webSocket: WebSocket, size: typeof SIZE) {
    super(size);
    this.webSocket = webSocket;
    const frames = new FrameUnpacker();
    webSocket.on("message", (data: Buffer, isBinary) =>
      isBinary ? this.receive(Buffer.concat(frames.unpack(data))) : this.messages.push(JSON.parse(`${data}`)),
    );
    webSocket.on("error", () => {}).on("upgrade", ({ socket }) => (this.#socket = socket));
    this.#closed = new Promise((resolve) => webSocket.on("close", () => resolve(this.end())));
  }

  /** As they crossed the link. */
  get bytesRead() {
    return this.#socket?.bytesRead ?? 0;
  }

  /** Waits for the socket to close. Undefined if it only dropped. */
  async goodbye() {
    await this.waitFor(this.#closed, "it never closed, and stayed");
    return this.messages.find((message): message is Goodbye => message.type === "goodbye");
  }

  type(bytes: string) {
    if (this.webSocket.readyState === WebSocket.OPEN) this.webSocket.send(Buffer.from(bytes));
  }

  /** A press and its release, as the page sends them. */
  tap(key: string) {
    this.type(`\x1b[${key.codePointAt(0)}u\x1b[${key.codePointAt(0)};1:3u`);
  }
}

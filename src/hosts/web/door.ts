import { createServer, type IncomingMessage, STATUS_CODES } from "node:http";
import { isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { Alarm } from "#arcade/clock.ts";
import type { WebAddresses } from "#arcade/online/web-link.ts";
import type { OpenWebDoor, WebDoor, WebDoorParts } from "../server/arcade.ts";
import { networkOf, type PendingConnection } from "../server/connection-registry.ts";
import { type Caller, type ListenAddress, type Listener, listenOn } from "../server/listener.ts";
import { MeteredSocket } from "../server/metered-socket.ts";
import { KeyCookie } from "./cookie.ts";
import { PLAIN_TEXT } from "./download.ts";
import { pendingPage } from "./page-connection.ts";
import { type PageFiles, readPageFiles } from "./page-files.ts";
import { LARGEST_MESSAGE_BYTES, SOCKET_PATH } from "./protocol.ts";
import { RequestLimits } from "./request-limits.ts";
import { answerRequest, pathOf } from "./routes.ts";
import { addressesAt, isOwnOrigin, type Site } from "./site.ts";

export interface WebDoorOptions extends ListenAddress {
  /** Holds the built page. */
  readonly pageFolder: string;
  /** The origin at which players reach the page, if it is not this port of the public host. */
  readonly publicUrl?: string;
}

export function webDoor(options: WebDoorOptions): OpenWebDoor {
  return async (parts): Promise<WebDoor> => {
    const files = await readPageFiles(options.pageFolder);
    return new HttpDoor(await listenOn(options, parts), files, { ...parts, ...options });
  };
}

/** A connection that speaks HTTP, and is no WebSocket yet. */
interface HttpCaller extends Caller {
  readonly metered: MeteredSocket;
  readonly timeout: Alarm;
}

/** Keeps each caller within the limits, and hands it to the routes or to a WebSocket. */
class HttpDoor implements WebDoor {
  readonly port: number;
  readonly addresses: WebAddresses;
  readonly #listener: Listener;
  readonly #options: WebDoorOptions & WebDoorParts;
  readonly #site: Site;
  readonly #limits: RequestLimits;
  readonly #callers = new Map<Duplex, HttpCaller>();
  readonly #http = createServer();
  readonly #sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LARGEST_MESSAGE_BYTES,
    // Cues are small, and each is much like those before it.
    perMessageDeflate: { threshold: 0 },
  });

  constructor(listener: Listener, files: PageFiles, options: WebDoorOptions & WebDoorParts) {
    const { publicHost, publicUrl, clock, limits } = options;
    const host = isIPv6(publicHost) ? `[${publicHost}]` : publicHost;
    this.port = listener.port;
    this.addresses = addressesAt(publicUrl ?? `http://${host}:${listener.port}`);
    this.#listener = listener;
    this.#options = options;
    this.#limits = new RequestLimits(clock, limits);
    this.#site = {
      ...options,
      files,
      cookie: new KeyCookie(this.addresses.home.startsWith("https:")),
      admit(): void {},
    };
    this.#http.on("request", (request, response) => {
      const caller = this.#screen(request);
      if (caller) answerRequest(this.#site, caller.address, response);
    });
    this.#http.on("upgrade", (request, _stream, head) => this.#upgrade(request, head));
  }

  onConnection(listener: (pending: PendingConnection) => void): void {
    this.#site.admit = listener;
    this.#listener.onCaller((caller) => this.#add(caller));
  }

  close(): void {
    this.#listener.close();
    for (const { socket } of this.#callers.values()) socket.destroy();
  }

  #add(caller: Caller): void {
    const { clock, limits, proxies } = this.#options;
    const { socket, address } = caller;
    if (!proxies?.has(address) && !this.#limits.allowsSocket(networkOf(address), socket)) {
      socket.destroy();
      return;
    }
    const metered = new MeteredSocket(socket, clock, limits);
    const timeout = new Alarm(clock, () => socket.destroy());
    timeout.setFor(clock.nowMs() + limits.handshakeSeconds * 1000);
    this.#callers.set(metered, { ...caller, metered, timeout });
    socket.on("close", () => this.#forget(metered));
    this.#http.emit("connection", metered);
  }

  #forget(metered: Duplex): void {
    this.#callers.get(metered)?.timeout.clear();
    this.#callers.delete(metered);
  }

  /** Whose request this is, or null if it has been refused. */
  #screen({ socket: stream, headers }: IncomingMessage): HttpCaller | null {
    const { proxies, clock, limits, log } = this.#options;
    const caller = this.#callers.get(stream);
    if (!caller || stream.writableEnded) return null;
    const forwardedFor = headers["x-forwarded-for"]?.toString();
    const isRelayed = proxies && (caller.lacksProxyHeader || forwardedFor !== undefined);
    const address = isRelayed ? proxies.callerOf(caller.address, forwardedFor ?? "") : caller.address;
    if (address === null) {
      const reason = "This address is in --trust-proxy, so it must send a PROXY header or X-Forwarded-For.";
      log(`refused ${caller.address}: ${reason}`);
      return hangUp(caller, 400, reason);
    }
    if (!this.#limits.allowsRequest(networkOf(address), headers.upgrade !== undefined)) {
      return hangUp(caller, 429, "Too many requests from your address. Please wait a minute.");
    }
    caller.timeout.setFor(clock.nowMs() + limits.handshakeSeconds * 1000);
    return { ...caller, address };
  }

  #upgrade(request: IncomingMessage, head: Buffer): void {
    const { publicHost, publicUrl, log } = this.#options;
    const caller = this.#screen(request);
    if (!caller) return;
    const { metered, socket, address } = caller;
    if (pathOf(request) !== SOCKET_PATH) hangUp(caller, 404, "There is nothing here.");
    else if (!isOwnOrigin(request, publicHost, publicUrl)) {
      const origin = URL.parse(request.headers.origin ?? "")?.origin ?? "nowhere";
      log(`refused ${address}: its page is from ${origin}, which is not --public-url`);
      hangUp(caller, 403, "Only the arcade's own page may connect.");
    } else {
      this.#sockets.handleUpgrade(request, metered, head, (webSocket) => {
        this.#forget(metered);
        const onAbuse = (): void => this.#limits.bar(networkOf(address));
        this.#site.admit(pendingPage(this.#site, { request, address, metered, link: { webSocket, socket }, onAbuse }));
      });
    }
  }
}

/** Says why, and reads nothing more of whatever requests wait behind this one. */
function hangUp({ metered }: HttpCaller, status: number, words: string): null {
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, "Connection: close", `Content-Type: ${PLAIN_TEXT}`];
  metered.write(`${head.join("\r\n")}\r\n\r\n${words}\n`);
  metered.endThenDestroy();
  return null;
}

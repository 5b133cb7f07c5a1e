import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import * as v from "valibot";
import { WebSocketServer } from "ws";
import { PAGE_TERM } from "#arcade/terminal/terminal.ts";
import { UserError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";
import type { OpenDoor, ServerDoor } from "../server/arcade.ts";
import type { PendingConnection } from "../server/connection-registry.ts";
import { KeyCookie } from "./cookie.ts";
import { readPageFiles } from "./page-files.ts";
import { LARGEST_MESSAGE_BYTES, type Opening, SOCKET_PATH } from "./protocol.ts";
import { answerRequest, pathOf } from "./routes.ts";
import { SocketConnection, WINDOW_SIZE } from "./socket-connection.ts";

const OPENING: v.GenericSchema<Opening> = v.variant("type", [
  v.object({ type: v.literal("play"), size: WINDOW_SIZE, invitation: v.optional(v.string()) }),
  v.object({ type: v.literal("listen"), token: v.string() }),
]);

export interface WebDoorOptions {
  readonly host: string;
  /** 0 takes any that is free. */
  readonly port: number;
  /** Holds the built page. */
  readonly pageFolder: string;
}

export function webDoor({ host, port, pageFolder }: WebDoorOptions): OpenDoor {
  return async (options): Promise<ServerDoor> => {
    const site = { files: await readPageFiles(pageFolder), cookie: new KeyCookie(false) };
    const sockets = new WebSocketServer({
      noServer: true,
      maxPayload: LARGEST_MESSAGE_BYTES,
      perMessageDeflate: { threshold: 0 },
    });
    const server = createServer((request, response) => answerRequest(site, request, response)).listen(port, host);
    await once(server, "listening").catch((error: unknown) => {
      throw new UserError(`cannot listen on ${host} port ${port}: ${causeOf(error)}`);
    });
    let listener: (pending: PendingConnection) => void;
    server.on("upgrade", (request: IncomingMessage, socket: Socket, head: Buffer) => {
      const isOwn = URL.parse(request.headers.origin ?? "")?.host === request.headers.host;
      if (pathOf(request) !== SOCKET_PATH || !isOwn) return void socket.destroy();
      sockets.handleUpgrade(request, socket, head, (webSocket) => {
        const link = { webSocket, socket };
        listener({
          address: socket.remoteAddress,
          reject: (message): void =>
            new SocketConnection(link, { ...options, opening: OPENING, onOpening(): void {} }).dismiss(message),
          accept: ({ log, serve }): SocketConnection<Opening> =>
            new SocketConnection(link, {
              ...options,
              log,
              opening: OPENING,
              onOpening(opening, connection): void {
                if (opening.type !== "play") return void connection.refuse("That sound link has expired.");
                const mode = { depth: "24-bit", ascii: false } as const;
                const window = { term: PAGE_TERM, mode, size: opening.size, onResize(): void {} };
                const channel = connection.openChannel(window, true);
                const login = { keyId: site.cookie.browserIdOf(request), userName: opening.invitation ?? "" };
                if (channel) serve(channel, login, "");
              },
            }),
        });
      });
    });
    return {
      port: (server.address() as AddressInfo).port,
      onConnection(given): void {
        listener = given;
      },
      close(): void {
        server.close().closeAllConnections();
      },
    };
  };
}

import { once } from "node:events";
import { type AddressInfo, createServer, type ListenOptions, type Server, type Socket } from "node:net";
import type { Clock } from "#arcade/clock.ts";
import { UserError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import { readProxyHeader } from "./proxy-header.ts";
import type { TrustedProxies } from "./trusted-proxies.ts";

export interface ListenAddress {
  readonly host: string;
  /** 0 takes any that is free. */
  readonly port: number;
  readonly proxies?: TrustedProxies;
}

export interface Caller {
  readonly socket: Socket;
  /** The peer's, or the one that a trusted proxy's PROXY header gave. */
  readonly address: string;
  /** It is a trusted proxy that has not said whose connection this is. */
  readonly lacksProxyHeader: boolean;
}

export interface Listener {
  readonly port: number;
  onCaller(listener: (caller: Caller) => void): void;
  /** Takes no more connections. */
  close(): void;
}

interface ListenerParts {
  readonly limits: Limits;
  readonly clock: Clock;
  readonly log: Log;
}

/** Returns the port, which the system chooses if it is given as 0. */
export async function bind(server: Server, where: ListenOptions): Promise<number> {
  await once(server.listen(where), "listening").catch((error: unknown) => {
    throw new UserError(`cannot listen on ${where.host} port ${where.port}: ${causeOf(error)}`);
  });
  return (server.address() as AddressInfo).port;
}

/** Listens on a TCP port, and finds out where each caller is. */
export async function listenOn({ host, port, proxies }: ListenAddress, parts: ListenerParts): Promise<Listener> {
  const { limits, log } = parts;
  const server = createServer({ noDelay: true });
  // Past this there is not even a message, so that those being rejected cannot use up the process's files.
  server.maxConnections = 2 * limits.maxConnections + 100;
  const boundPort = await bind(server, { host, port });
  server.on("error", (error) => log(`cannot accept a connection: ${causeOf(error)}`));
  const unannounced = new Set<Socket>();
  let onCaller = ({ socket }: Caller): void => void socket.destroy();
  server.on("connection", (socket) => {
    const address = socket.remoteAddress ?? "nowhere";
    socket.on("error", () => socket.destroy());
    if (proxies?.has(address)) {
      unannounced.add(socket);
      awaitProxyHeader(socket, address, parts, (caller) => {
        unannounced.delete(socket);
        if (caller) onCaller(caller);
      });
    } else onCaller({ socket, address, lacksProxyHeader: false });
  });
  return {
    port: boundPort,
    onCaller(listener): void {
      onCaller = listener;
    },
    close(): void {
      server.close();
      for (const socket of unannounced) socket.destroy();
    },
  };
}

/** `done` is called once, with null if the socket closes first. What follows the header is left on the socket. */
function awaitProxyHeader(
  socket: Socket,
  peer: string,
  parts: ListenerParts,
  done: (caller: Caller | null) => void,
): void {
  const cancelTimeout = parts.clock.after(parts.limits.handshakeSeconds * 1000, () => socket.destroy());
  let bytes: Buffer = Buffer.alloc(0);

  function finish(caller: Caller | null): void {
    cancelTimeout();
    socket.off("data", read).off("close", giveUp);
    done(caller);
  }

  function giveUp(): void {
    finish(null);
  }

  function read(more: Buffer): void {
    bytes = Buffer.concat([bytes, more]);
    const header = readProxyHeader(bytes);
    if (header === "malformed") {
      parts.log(`refused ${peer}: its PROXY header is malformed`);
      socket.destroy();
    } else if (header !== "incomplete") {
      const { length, source } = header === "absent" ? { length: 0, source: null } : header;
      socket.pause().unshift(bytes.subarray(length));
      finish({ socket, address: source ?? peer, lacksProxyHeader: header === "absent" });
      socket.resume();
    }
  }

  socket.on("data", read).on("close", giveUp);
}

import ipaddr from "ipaddr.js";
import type { Channel, ChannelRequest, Login } from "./channel.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";

/** A client that a door has let in. It may carry several channels. */
export interface Connection {
  readonly closed: Promise<void>;
  /** Ends everything on it with this line, and does not wait long for the client to agree. */
  dismiss(message: string): void;
}

/** What the server gives each connection. */
export interface ConnectionContext {
  readonly log: Log;
  serve(channel: Channel, login: Login, command: string): void;
}

/** A client at a door, on whom nothing has been spent yet. */
export interface PendingConnection {
  readonly address: string | undefined;
  reject(message: string): void;
  accept(context: ConnectionContext): Connection;
}

/** Counts the connections of every door against the limits, and numbers them for the log. */
export class ConnectionRegistry {
  readonly #limits: Limits;
  readonly #log: Log;
  readonly #serve: (request: ChannelRequest) => void;
  readonly #networks = new Map<Connection, string>();
  #count = 0;

  constructor(limits: Limits, log: Log, serve: (request: ChannelRequest) => void) {
    this.#limits = limits;
    this.#log = log;
    this.#serve = serve;
  }

  get size(): number {
    return this.#networks.size;
  }

  add({ address, reject, accept }: PendingConnection): void {
    const number = ++this.#count;
    const log: Log = (event): void => this.#log(`#${number} ${event}`);
    const network = networkOf(address ?? "nowhere");
    const refusal = this.#refusalFor(network);
    if (refusal) {
      log(`refused ${address}: ${refusal}`);
      reject(refusal);
      return;
    }
    log(`connected from ${address}`);
    const connection = accept({
      log,
      serve: (channel, login, command): void => this.#serve({ ...login, channel, command, network, log }),
    });
    this.#networks.set(connection, network);
    void connection.closed.then(() => {
      this.#networks.delete(connection);
      log("disconnected");
    });
  }

  async close(message: string): Promise<void> {
    const connections = [...this.#networks.keys()];
    for (const connection of connections) connection.dismiss(message);
    await Promise.all(connections.map(({ closed }) => closed));
  }

  #refusalFor(network: string): string | null {
    const { maxConnections, maxPerAddress } = this.#limits;
    if (this.#networks.size >= maxConnections) return "The arcade is full. Please try again in a while.";
    const fromThere = [...this.#networks.values()].filter((other) => other === network).length;
    return fromThere >= maxPerAddress ? "Too many connections from your address. Please close one first." : null;
  }
}

const NETWORK_GROUPS = 4;

/** What the limits count by. One IPv6 customer holds a whole /64, so that counts as one address. */
export function networkOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const plain = ipaddr.process(address);
  if (plain instanceof ipaddr.IPv4) return plain.toString();
  const groups = plain.parts.slice(0, NETWORK_GROUPS).map((group) => group.toString(16));
  return `${groups.join(":")}::/64`;
}

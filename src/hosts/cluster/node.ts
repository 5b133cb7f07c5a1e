import { randomUUID } from "node:crypto";
import { isIPv6 } from "node:net";
import type { ChannelRequest } from "../server/channel.ts";
import type { ExpiringValues } from "../server/expiring-values.ts";
import type { Log } from "../server/log.ts";
import { EmbeddedDirectory } from "./embedded-directory.ts";
import { Lease } from "./lease.ts";
import { RelayDoor } from "./relay-door.ts";
import { Router, type RouterParts } from "./router.ts";
import type { SharedDirectory } from "./shared-directory.ts";
import { redeemTicket, type Ticket } from "./tickets.ts";

/** What makes a server one of several. */
export interface ClusterOptions {
  readonly shared: SharedDirectory;
  /** Where it listens for the others, and tells them so. Port 0 takes any that is free. */
  readonly advertise: { readonly host: string; readonly port: number };
}

/** A server's part in its arcade, of which it may be the whole. */
export class ClusterNode {
  readonly #id = randomUUID();
  readonly #context: RouterParts["context"];
  readonly #values: ExpiringValues;
  readonly #cluster: ClusterOptions | undefined;
  readonly #router: Router;
  #door: RelayDoor | null = null;
  #lease: Lease | null = null;

  constructor(context: RouterParts["context"], values: ExpiringValues, cluster?: ClusterOptions) {
    const shared = cluster?.shared ?? new EmbeddedDirectory(context.loop.clock);
    this.#context = context;
    this.#values = values;
    this.#cluster = cluster;
    this.#router = new Router({ nodeId: this.#id, context, shared, values });
  }

  get relaysOut(): number {
    return this.#router.relays.size;
  }

  get relaysIn(): number {
    return this.#door?.size ?? 0;
  }

  /** Everyone who plays on this node, or through it. */
  get players(): { notify(message: string): void }[] {
    return [...this.#context.sessions.all, ...[...this.#router.relays].filter((relay) => relay.isAdmitted)];
  }

  /** Opens the private port, and tells the others. A server on its own has nobody to tell. */
  async join(log: Log): Promise<void> {
    if (!this.#cluster) return;
    const { shared, advertise } = this.#cluster;
    const { loop, limits, directory, sessions, accounts } = this.#context;
    const { clock } = loop;
    this.#door = new RelayDoor({
      ...{ ...advertise, clock, limits, log },
      redeem: (secret): Promise<Ticket | null> => redeemTicket(this.#values, this.#id, secret),
      serve: (ticket, channel, its): void => this.#router.admit(ticket, channel, its),
    });
    const address = `${isIPv6(advertise.host) ? `[${advertise.host}]` : advertise.host}:${await this.#door.listen()}`;
    log(`other nodes reach this one at ${address}`);
    this.#lease = new Lease({
      self: { id: this.#id, address },
      shared,
      directory,
      clock,
      log,
      keys: (): Set<string> => sessions.keys(),
      afterGap: async (): Promise<void> => accounts.checkVisits?.(),
    });
    await this.#lease.renew();
  }

  serve(request: ChannelRequest): void {
    this.#router.serve(request);
  }

  /** Ends every session, and sends back those whom other nodes relay here. The lease outlasts their last saves. */
  async leave(message: string): Promise<void> {
    await Promise.all([this.#door?.close(message), this.#context.sessions.close(message)]);
    await this.#lease?.release();
  }
}

import { createServer, type Server } from "node:http";
import type { Socket } from "node:net";
import * as v from "valibot";
import { WebSocketServer } from "ws";
import { causeOf } from "#store/store.ts";
import type { Channel, ClientWindow } from "../server/channel.ts";
import type { DoorOptions } from "../server/door-options.ts";
import type { Handover } from "../server/handover.ts";
import { bind } from "../server/listener.ts";
import type { Log } from "../server/log.ts";
import { SocketChannel, type SocketLink } from "../web/socket-channel.ts";
import { SocketConnection } from "../web/socket-connection.ts";
import {
  ENTRY_MESSAGE,
  type EntryMessage,
  LARGEST_RELAYED_BYTES,
  type LinkReport,
  type OwnerMessage,
  RELAY_OPENING,
  type RelayOpening,
} from "./relay-protocol.ts";
import type { Ticket } from "./tickets.ts";

function tell({ webSocket }: SocketLink, message: OwnerMessage): void {
  webSocket.send(JSON.stringify(message));
}

/** The channel of a client who is connected to another node. */
class RelayedChannel extends SocketChannel {
  onNotice?: Channel["onNotice"];
  readonly #link: SocketLink;
  #report: LinkReport = { type: "link", backlog: 0, unconsumed: 0, byteCost: 1 };
  #linkBytes = 0;

  constructor(link: SocketLink, window: ClientWindow | null, takesCues: boolean) {
    super(link, window, takesCues);
    this.#link = link;
  }

  override get backlog(): number {
    return super.backlog + this.#report.backlog;
  }

  override get unconsumed(): number {
    return super.backlog + this.#report.unconsumed;
  }

  override get linkBytes(): number {
    return this.#linkBytes;
  }

  override write(bytes: Uint8Array): void {
    this.#linkBytes += Math.ceil(bytes.length * this.#report.byteCost);
    super.write(bytes);
  }

  take(message: EntryMessage): void {
    if (message.type === "link") this.#report = message;
    else this.onNotice?.(message.text);
  }

  handOver(handover: Handover): void {
    tell(this.#link, { type: "handover", ...handover });
    this.close(0);
  }
}

export interface RelayDoorOptions extends Pick<DoorOptions, "clock" | "limits" | "log"> {
  readonly host: string;
  /** 0 takes any that is free. */
  readonly port: number;
  redeem(secret: string): Promise<Ticket | null>;
  serve(ticket: Ticket, channel: Channel, log: Log): void;
}

const LATER_MESSAGE = v.pipe(v.string(), v.parseJson(), ENTRY_MESSAGE);

/** A node's private port. Only a ticket gets anything there. */
export class RelayDoor {
  readonly #connections = new Map<SocketConnection<RelayOpening>, SocketLink>();
  readonly #server: WebSocketServer;
  readonly #options: RelayDoorOptions;
  readonly #http: Server = createServer((_request, response) => response.writeHead(404).end());
  #count = 0;

  constructor(options: RelayDoorOptions) {
    this.#options = options;
    this.#server = new WebSocketServer({ noServer: true, maxPayload: LARGEST_RELAYED_BYTES });
    this.#http.maxConnections = options.limits.maxConnections * options.limits.maxChannels;
    this.#http.on("upgrade", (request, socket: Socket, head) =>
      this.#server.handleUpgrade(request, socket, head, (webSocket) => this.#accept({ webSocket, socket })),
    );
  }

  get size(): number {
    return this.#connections.size;
  }

  /** Returns the port. */
  async listen(): Promise<number> {
    const { host, port, log } = this.#options;
    // Workers share their public ports, but this one leads to one of them.
    const boundPort = await bind(this.#http, { host, port, exclusive: true });
    this.#http.on("error", (error) => log(`cannot accept a relay: ${causeOf(error)}`));
    return boundPort;
  }

  async close(message: string): Promise<void> {
    this.#http.close().closeAllConnections();
    for (const [connection, link] of this.#connections) {
      tell(link, { type: "closing" });
      connection.dismiss(message);
    }
    await Promise.all([...this.#connections.keys()].map(({ closed }) => closed));
  }

  #accept(link: SocketLink): void {
    const { clock, limits, redeem, serve } = this.#options;
    const number = ++this.#count;
    const log: Log = (event): void => this.#options.log(`#r${number} ${event}`);
    let channel: RelayedChannel | null = null;
    const connection = new SocketConnection(link, {
      ...{ clock, limits, log, opening: RELAY_OPENING },
      async onOpening({ ticket: secret, window, takesCues }): Promise<void> {
        const ticket = await redeem(secret).catch(() => null);
        if (!ticket) return connection.refuse("That ticket opens nothing.");
        channel = connection.adopt(new RelayedChannel(link, window && { ...window, onResize(): void {} }, takesCues));
        if (!channel) return;
        tell(link, { type: "admitted" });
        serve(ticket, channel, log);
      },
      onOtherMessage(text): void {
        const message = v.safeParse(LATER_MESSAGE, text);
        if (message.success) channel?.take(message.output);
      },
    });
    this.#connections.set(connection, link);
    void connection.closed.then(() => this.#connections.delete(connection));
  }
}

import { once } from "node:events";
import type { Clock } from "#arcade/clock.ts";
import { codeIn } from "#arcade/online/codes.ts";
import type { NodeAddress } from "#arcade/online/other-nodes.ts";
import { UserError } from "#arcade/user-error.ts";
import { type Channel, type ChannelRequest, holdInput, refuse } from "../server/channel.ts";
import { type CommandContext, runCommand } from "../server/commands.ts";
import { type ExpiringValues, memoryValues } from "../server/expiring-values.ts";
import { limitGuesses, TooManyGuesses } from "../server/guess-limit.ts";
import { type Log, traceOf } from "../server/log.ts";
import { LentChannel } from "./lent-channel.ts";
import { dial, Relay, type RelayEnd } from "./relay.ts";
import type { SharedDirectory } from "./shared-directory.ts";
import { issueTicket, type Ticket } from "./tickets.ts";

export interface RouterParts {
  readonly nodeId: string;
  readonly context: Omit<CommandContext, "holderOf">;
  readonly shared: SharedDirectory;
  readonly values: ExpiringValues;
}

/** A request, and the node that is to serve it: null for this one. */
type Stop = readonly [request: ChannelRequest, node: NodeAddress | null];

const CANNOT_LOOK_UP = "That code cannot be looked up just now. Please try again in a while.";
const UNREACHABLE = "That game cannot be reached just now. Please try again in a while.";
const LOST = "The server that you were playing on has stopped. A solo run carries on from the start of its level.";

/** Takes each client to the node that has what they came for, and on to any other that they move to. */
export class Router {
  readonly relays: Set<Relay> = new Set();
  readonly #parts: RouterParts;
  readonly #context: CommandContext;
  readonly #clock: Clock;
  /** Wrong codes are counted here while the database is away. */
  readonly #ownValues: ExpiringValues;

  constructor(parts: RouterParts) {
    this.#parts = parts;
    this.#context = { ...parts.context, holderOf: (id): Promise<NodeAddress | null> => this.#holderOf(id) };
    this.#clock = parts.context.loop.clock;
    this.#ownValues = memoryValues(this.#clock);
  }

  /** For a client at a public door. */
  serve(request: ChannelRequest): void {
    this.#guard(request, this.#route(request));
  }

  /** For one whom another node relays. They are never relayed again. */
  admit(ticket: Ticket, channel: Channel, log: Log): void {
    const work = async (): Promise<void> => {
      if (ticket.role === "release") {
        await this.#context.sessions.release(ticket.keyId);
        return channel.close(0);
      }
      log(`is relayed, from ${ticket.request.network}`);
      await this.#run({ ...ticket.request, channel, log });
    };
    this.#guard({ channel, log }, work());
  }

  #guard({ channel, log }: Pick<ChannelRequest, "channel" | "log">, work: Promise<void>): void {
    work.catch((error: unknown) => {
      log(`could not be served: ${traceOf(error)}`);
      refuse(channel, "The arcade could not let you in. Sorry.");
    });
  }

  async #route(first: ChannelRequest): Promise<void> {
    const { channel } = first;
    const dismiss = channel.onDismiss;
    let passInputOn = holdInput(channel);
    let stop: Stop | null = await this.#locate(first);
    while (stop && channel.isOpen) {
      const [request, node]: Stop = stop;
      const isHere = node === null || node.id === this.#parts.nodeId;
      const end = await (isHere ? this.#lend(request, passInputOn) : this.#relay(request, node, passInputOn));
      channel.onDismiss = dismiss;
      passInputOn = holdInput(channel);
      stop = await this.#after(end, request);
    }
  }

  /** A code leads to its game or its guest. Failing that, an account leads to the session that it has. */
  async #locate(request: ChannelRequest): Promise<Stop> {
    const code = codeIn(request.userName);
    let codeRefusal: string | undefined;
    if (code !== null) {
      const found = await this.#findCode(code, request.network);
      if (found && typeof found === "object") return [request, found.node];
      codeRefusal = found ?? undefined;
    }
    return [{ ...request, codeRefusal }, await this.#holderOfAccount(request)];
  }

  /** Null if it opens nothing, or the reason that it could not be tried. */
  async #findCode(code: string, network: string): Promise<{ node: NodeAddress | null } | string | null> {
    const { nodeId, shared, values } = this.#parts;
    const here = this.#context.sessions.keys().has(code) ? { node: null } : null;
    const elsewhere = (): Promise<{ node: NodeAddress } | null> =>
      shared.holderOf(code, nodeId).then((node) => node && { node });
    return limitGuesses(values, network, async () => here ?? (await elsewhere()))
      .catch(async (error: unknown) => {
        if (error instanceof TooManyGuesses || !(error instanceof UserError)) throw error;
        return (await limitGuesses(this.#ownValues, network, async () => here)) ?? CANNOT_LOOK_UP;
      })
      .catch((error: unknown) => (error instanceof TooManyGuesses ? error.message : Promise.reject(error)));
  }

  async #holderOfAccount({ keyId }: ChannelRequest): Promise<NodeAddress | null> {
    return keyId === null || this.#context.sessions.sessionOf(keyId) ? null : this.#holderOf(keyId);
  }

  #holderOf(key: string): Promise<NodeAddress | null> {
    return this.#parts.shared.holderOf(key, this.#parts.nodeId).catch(nullIfAway);
  }

  async #after(end: RelayEnd, request: ChannelRequest): Promise<Stop | null> {
    const { channel, keyId, command, continues } = request;
    if (end === "done") return null;
    const plain = { ...request, codeRefusal: undefined, note: undefined, continues: undefined };
    if (typeof end === "object") return [{ ...plain, continues: end.continues }, end.node];
    request.log(`found that node ${end}`);
    if (end === "unreachable") {
      const isMoving = continues && "player" in continues;
      return [
        isMoving ? { ...plain, continues: { ...continues, errand: undefined }, note: UNREACHABLE } : request,
        null,
      ];
    }
    if (channel.window && command === "") {
      // If only the link between the nodes broke, their seat is still there.
      const userName = codeIn(request.userName) ? "" : request.userName;
      return [{ ...plain, userName, note: LOST }, await this.#holderOfAccount(request)];
    }
    if (continues) return [request, null];
    if (command.trim() === "listen" && keyId !== null) {
      return [{ ...plain, continues: { listensTo: keyId, graceMs: this.#context.limits.idleSeconds * 1000 } }, null];
    }
    refuse(channel, "The server that was answering has stopped. Please try again.");
    return null;
  }

  async #lend(request: ChannelRequest, passInputOn: () => void): Promise<RelayEnd> {
    const channel = new LentChannel(request.channel);
    const running = this.#run({ ...request, channel });
    passInputOn();
    await running;
    return (await channel.returned) ?? "done";
  }

  async #relay(
    { channel, log, ...request }: ChannelRequest,
    node: NodeAddress,
    passInputOn: () => void,
  ): Promise<RelayEnd> {
    const ticket = await issueTicket(this.#parts.values, node.id, { role: "serve", request }).catch(nullIfAway);
    if (!channel.isOpen) return "done";
    if (ticket === null) return "unreachable";
    log(`is relayed to ${node.address}`);
    const relay = new Relay(channel, node.address, ticket, this.#clock);
    passInputOn();
    this.relays.add(relay);
    return relay.ended.finally(() => this.relays.delete(relay));
  }

  /** An invitation can bring a player here who has a session elsewhere, whose last saves must come first. */
  async #run(request: ChannelRequest): Promise<void> {
    const { channel, keyId, userName, command, continues, codeRefusal } = request;
    const isInvited = !continues && !codeRefusal && this.#context.directory.invitedTo(codeIn(userName) ?? "");
    const passInputOn = holdInput(channel);
    if (isInvited && keyId !== null && command === "") await this.#release(keyId, await this.#holderOfAccount(request));
    if (!channel.isOpen) return;
    runCommand(this.#context, request);
    passInputOn();
  }

  async #release(keyId: string, node: NodeAddress | null): Promise<void> {
    const ticket =
      node && (await issueTicket(this.#parts.values, node.id, { role: "release", keyId }).catch(nullIfAway));
    if (!ticket) return;
    const socket = dial(node.address, { type: "relay", ticket, window: null, takesCues: false }, this.#clock);
    await once(socket, "close").catch(() => {});
  }
}

/** While the database is away, each node serves whoever comes to it. */
function nullIfAway(error: unknown): null {
  if (error instanceof UserError) return null;
  throw error;
}

import type { IncomingMessage } from "node:http";
import * as v from "valibot";
import { codeIn } from "#arcade/online/codes.ts";
import { nicknameFor } from "#arcade/online/names.ts";
import { PAGE_TERM } from "#arcade/terminal/terminal.ts";
import { UserError } from "#arcade/user-error.ts";
import { causeOf } from "#store/store.ts";
import { refuse } from "../server/channel.ts";
import { type ConnectionContext, networkOf, type PendingConnection } from "../server/connection-registry.ts";
import { TooManyGuesses } from "../server/guess-limit.ts";
import type { MeteredSocket } from "../server/metered-socket.ts";
import type { Opening } from "./protocol.ts";
import { browserOf, loginOf, type Site } from "./site.ts";
import type { SocketLink } from "./socket-channel.ts";
import { SocketConnection, WINDOW_SIZE } from "./socket-connection.ts";

const CODE = v.pipe(v.string(), v.maxLength(100));
const OPENING: v.GenericSchema<Opening> = v.variant("type", [
  v.object({
    type: v.literal("play"),
    size: WINDOW_SIZE,
    invitation: v.optional(CODE),
    packing: v.optional(v.number()),
  }),
  v.object({ type: v.literal("listen"), token: CODE }),
]);

const PAGE_MODE = { depth: "24-bit", ascii: false, isMetered: true } as const;
const LINK_EXPIRED = "This sound link has expired, or was mistyped. N in the lobby shows a new one.";

/** A page that has opened its socket. */
export interface PageCaller {
  readonly request: IncomingMessage;
  readonly address: string;
  readonly link: SocketLink;
  readonly metered: MeteredSocket;
  /** It has flooded, broken the protocol, or guessed too often. */
  onAbuse(): void;
}

type Visit = PageCaller & ConnectionContext & { readonly connection: SocketConnection<Opening> };

export function pendingPage(site: Site, caller: PageCaller): PendingConnection {
  function connect(context: ConnectionContext | null): SocketConnection<Opening> {
    const connection = new SocketConnection(caller.link, {
      ...site,
      log: context?.log ?? ((): void => {}),
      opening: OPENING,
      onAbuse: caller.onAbuse,
      onOpening(opening): void {
        if (context) void open(site, { ...caller, ...context, connection }, opening);
      },
    });
    caller.metered.onFlood = (): void => connection.dropFlooder();
    return connection;
  }
  return { address: caller.address, reject: (message): void => connect(null).dismiss(message), accept: connect };
}

async function open(site: Site, visit: Visit, opening: Opening): Promise<void> {
  try {
    await (opening.type === "play" ? play(site, visit, opening) : listen(site, visit, opening.token));
  } catch (error) {
    if (error instanceof TooManyGuesses) visit.onAbuse();
    if (error instanceof UserError) visit.connection.refuse(error.message);
    else {
      visit.log(`could not be looked up: ${causeOf(error)}`);
      visit.connection.refuse("The arcade cannot find out who you are just now.", true);
    }
  }
}

async function play(site: Site, visit: Visit, opening: Opening & { type: "play" }): Promise<void> {
  const { size, invitation, packing } = opening;
  const login = await loginOf(site, visit.request).catch(async (error: unknown) => {
    if (!(error instanceof UserError)) throw error;
    // The database is away: they may go back to their seat here, wait for it, or be a guest.
    return { keyId: null, userName: "", browser: browserOf(site, visit.request), isUnchecked: true };
  });
  const mode = { ...PAGE_MODE, packing };
  const channel = visit.connection.openChannel({ term: PAGE_TERM, mode, size, onResize(): void {} }, true);
  // A link that ends a sentence is often sent with the full stop.
  const code = codeIn(invitation?.replace(/\W+$/, "") ?? "");
  const note = invitation && !code ? "That invitation is cut short, or was mistyped." : undefined;
  // Until a newcomer has saved anything, only this keeps their name the same from one reload to the next.
  const userName = code ?? (login.keyId ? nicknameFor(login.keyId) : "");
  if (channel) visit.serve(channel, { ...login, userName, note }, "");
}

/** The token stands for its player to this one command, which the page does not choose. */
async function listen({ soundLinks, clock }: Site, visit: Visit, token: string): Promise<void> {
  const link = await soundLinks.open(token, networkOf(visit.address));
  if (!link) throw new UserError(LINK_EXPIRED);
  const channel = visit.connection.openChannel(null, true);
  if (!channel) return;
  channel.onClose(clock.after(link.lifeMs, () => refuse(channel, LINK_EXPIRED)));
  visit.serve(channel, { keyId: link.playerId, userName: "" }, "listen");
}

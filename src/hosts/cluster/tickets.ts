import { randomBytes } from "node:crypto";
import type { ChannelRequest } from "../server/channel.ts";
import { type ExpiringValues, keyForSecret } from "../server/expiring-values.ts";

/** What one node asks of another. It is all that the other knows of who is calling, and for what. */
export type Ticket =
  /** Serve this client, whose bytes I relay. */
  | { readonly role: "serve"; readonly request: Omit<ChannelRequest, "channel" | "log"> }
  /** End this account's session and save it, since its player has come to a game of mine. */
  | { readonly role: "release"; readonly keyId: string };

export const TICKET_LIFE_MS = 10_000;

/** Returns the secret that stands for the ticket, once, on that node alone. */
export async function issueTicket(values: ExpiringValues, nodeId: string, ticket: Ticket): Promise<string> {
  const secret = randomBytes(32).toString("base64url");
  await values.put(keyForSecret(`ticket ${nodeId}`, secret), JSON.stringify(ticket), TICKET_LIFE_MS);
  return secret;
}

export async function redeemTicket(values: ExpiringValues, nodeId: string, secret: string): Promise<Ticket | null> {
  return JSON.parse((await values.take(keyForSecret(`ticket ${nodeId}`, secret))) ?? "null");
}

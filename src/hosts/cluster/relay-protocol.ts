import * as v from "valibot";
import type { DisplayMode, Size } from "#screen/canvas.ts";
import { COLOUR_DEPTHS } from "#screen/colour.ts";
import type { Handover } from "../server/handover.ts";
import type { ServerMessage } from "../web/protocol.ts";
import { WINDOW_SIZE } from "../web/socket-connection.ts";

// A relay speaks the browser door's protocol (web/protocol.ts) with these additions. The entry node, which the client
// is connected to, takes the page's part; the owner has the session. Both pass over a type of message that they do not
// know, so that nodes of two releases can run side by side.

/** Room for the largest packet that an SSH client sends. */
export const LARGEST_RELAYED_BYTES: number = 64 * 1024;

/** It says nothing of who the client is: the ticket does. */
export interface RelayOpening {
  readonly type: "relay";
  readonly ticket: string;
  readonly window: { readonly term: string; readonly mode: DisplayMode; readonly size: Size } | null;
  readonly takesCues: boolean;
}

const MODE = v.object({
  depth: v.picklist(COLOUR_DEPTHS),
  ascii: v.boolean(),
  isMetered: v.optional(v.boolean(), false),
  packing: v.optional(v.number()),
});

export const RELAY_OPENING: v.GenericSchema<RelayOpening> = v.object({
  type: v.literal("relay"),
  ticket: v.string(),
  window: v.nullable(v.object({ term: v.string(), mode: MODE, size: WINDOW_SIZE })),
  takesCues: v.boolean(),
});

/** How the client's own link is doing, which the owner paces by. */
export interface LinkReport {
  readonly type: "link";
  readonly backlog: number;
  readonly unconsumed: number;
  /** What a byte costs that link at most, after compression. */
  readonly byteCost: number;
}

/** From the entry node, after its opening. */
export type EntryMessage = LinkReport | { readonly type: "notice"; readonly text: string };

export const ENTRY_MESSAGE: v.GenericSchema<EntryMessage> = v.variant("type", [
  v.object({ type: v.literal("link"), backlog: v.number(), unconsumed: v.number(), byteCost: v.number() }),
  v.object({ type: v.literal("notice"), text: v.string() }),
]);

export type OwnerMessage =
  | ServerMessage
  /** The ticket was good. Nothing before this is for the client. */
  | { readonly type: "admitted" }
  /** The owner is stopping, so the goodbye that follows need not end the client's visit. */
  | { readonly type: "closing" }
  /** In place of a goodbye. The entry node takes the client there, so no relay ever crosses a third node. */
  | ({ readonly type: "handover" } & Handover);

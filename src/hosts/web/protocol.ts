import type { Cue } from "#audio/cue.ts";
import type { Size } from "#screen/canvas.ts";

// What the page and the server say to each other. Both import this file, so it uses nothing of Node's or a browser's.
//
//   GET /                  The page. It sets the cookie that is the browser's account.
//   GET /j/CODE            The page, which follows that invitation.
//   GET /listen#TOKEN      The page, which only plays the sound of a game in another window.
//   GET /notebook.csv      The notebook of the cookie's account, to download. The others are in download.ts.
//   GET /NAME              A file of `dist/page/`.
//   GET /socket            The WebSocket, for the page's own origin only.
//
// On the socket a binary message is a terminal's bytes, in either direction, and a text message is one of those below,
// as JSON. A socket that closes with no goodbye has dropped, and the next one with the same cookie gets its seat.

export const SOCKET_PATH = "/socket";
export const INVITATION_PATH = "/j/";
export const LISTEN_PATH = "/listen";

/** The server drops a client that sends more at once, so a long paste goes in pieces. */
export const LARGEST_MESSAGE_BYTES: number = 16 * 1024;

/** A link that has carried nothing for a few of these is dead. */
export const HEARTBEAT_MS = 5000;

/**
 * A client's first message. An invitation is sent once: a page that connects again leaves it out. If `packing` is the
 * server's `PACKING_VERSION`, the frames among the terminal's bytes come packed, each whole in one message.
 */
export type Opening =
  | { readonly type: "play"; readonly size: Size; readonly invitation?: string; readonly packing?: number }
  | { readonly type: "listen"; readonly token: string };

export type ClientMessage = Opening | { readonly type: "resize"; readonly size: Size };

/** The server's last message. */
export interface Goodbye {
  readonly type: "goodbye";
  /** Whole sentences for the player, in plain text. */
  readonly reason: string;
  /** 0 if all went well, as when the player chose to leave. */
  readonly status: number;
  /** The arcade is full or closing, so the client may try again by itself. With status 0, it is to do so at once. */
  readonly mayRetry: boolean;
}

export type ServerMessage =
  | Cue
  | { readonly type: "heartbeat" }
  /** Whole lines of plain text, apart from the picture. A page may ignore them: the goodbye repeats the last ones. */
  | { readonly type: "print" | "warn"; readonly text: string }
  | Goodbye;

import type { Browser } from "#arcade/online/online-player.ts";
import type { Cue } from "#audio/cue.ts";
import type { DisplayMode, Size } from "#screen/canvas.ts";
import type { Continuation, Handover } from "./handover.ts";
import type { Log } from "./log.ts";

/** A client's terminal, as it describes it. */
export interface ClientWindow {
  readonly term: string;
  readonly mode: DisplayMode;
  size: Size;
  onResize: () => void;
}

/** A stream of bytes to and from a client, whatever carries it. It is safe to write to and to close at any time. */
export interface Channel {
  /** Null where the output goes to a pipe. */
  readonly window: ClientWindow | null;
  readonly isOpen: boolean;
  /** Bytes that were written and have not yet left this process. */
  readonly backlog: number;
  /** A running count of what the connection has been given to send, after compression. */
  readonly linkBytes: number;
  /** Bytes that the client is known not to have passed on yet. */
  readonly unconsumed: number;
  /** Set by the server, to get what the client types. */
  onData?: (bytes: Buffer) => void;
  /** Ends what runs here with this line. It only refuses, until the server sets a way that ends in good order. */
  onDismiss: (message: string) => void;
  /** Set by the server, to show a line from the node that relays this channel. */
  onNotice?: (message: string) => void;
  /** The listener is called once, whichever side closes. */
  onClose(listener: () => void): void;
  write(bytes: Uint8Array): void;
  /** Whole lines of text. */
  print(text: string): void;
  /** One line, apart from the output where the client can keep them apart. */
  warn(message: string): void;
  /** Only where the client plays sound by itself. */
  cue?(cue: Cue): void;
  /** `mayRetry` tells a client that can connect again by itself to do so. */
  close(exitStatus: number, mayRetry?: boolean): void;
  /** Closes it on this node, for the client to carry on at another. */
  handOver?(handover: Handover): void;
}

export type TerminalChannel = Channel & { readonly window: ClientWindow };

export function hasWindow(channel: Channel): channel is TerminalChannel {
  return channel.window !== null;
}

export function refuse(channel: Channel, message: string, exitStatus = 1): void {
  channel.warn(message);
  channel.close(exitStatus);
}

const MOST_HELD_BYTES = 4096;

/** Keeps what a client types before there is a session to take it. Call the result once there is. */
export function holdInput(channel: Channel): () => void {
  let held = Buffer.alloc(0);
  channel.onData = (bytes): void => {
    if (held.length + bytes.length <= MOST_HELD_BYTES) held = Buffer.concat([held, bytes]);
  };
  return (): void => void (held.length > 0 && channel.onData?.(held));
}

/** Who a door has found a client to be. */
export interface Login {
  /** Stands for a key that the client has proved to hold, in 64 hexadecimal digits. Null for a guest. */
  readonly keyId: string | null;
  /** As typed: a name, an invitation's code, a guest's token, or anything at all. */
  readonly userName: string;
  /** For a client that came by the browser door. */
  readonly browser?: Browser;
  /** A browser whose account could not be looked up, since the database is away. */
  readonly isUnchecked?: boolean;
  /** What to tell a player as they come in. */
  readonly note?: string;
}

/** A new channel, and what its client wants of it. */
export interface ChannelRequest extends Login {
  readonly channel: Channel;
  /** Empty to play. */
  readonly command: string;
  /** The client's, as the limits count it. */
  readonly network: string;
  /** Why the code in the user name may not be tried. */
  readonly codeRefusal?: string;
  /** For a channel that another node has handed over. It stands in for the login. */
  readonly continues?: Continuation;
  readonly log: Log;
}

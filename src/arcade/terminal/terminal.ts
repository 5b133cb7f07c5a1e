import type { Canvas, DisplayMode, Size } from "#screen/canvas.ts";

/** The `term` of the browser door's page. */
export const PAGE_TERM = "xterm-page";

/** A host's end of a player's terminal. What the terminal sends, the host passes to `Session.receive`. */
export interface Terminal {
  readonly mode: DisplayMode;
  /** The value of TERM. Over SSH this is a stranger's text. */
  readonly term: string;
  /** Whether keys cross a network on their way here. */
  readonly isRemote: boolean;
  /** Releases would arrive as presses, so they must not be asked for. */
  readonly readsPressesOnly?: boolean;
  /** Its link is down, so no reply is worth waiting for. */
  readonly isGone?: boolean;
  readonly framesPerSecond: number;
  /** A larger window is drawn on only this far. */
  readonly largestSize?: Size;
  size(): Size;
  write(bytes: Uint8Array): void;
  /** Bytes that were written and have not yet left this process. */
  backlog(): number;
  /** A running count of the bytes put on a link that compresses them. */
  linkBytes?(): number;
  /** Is shown every frame, for a recording. */
  record?(canvas: Canvas): void;
  /** Ctrl+Z, where there is a shell to go back to. Settles when the player returns. */
  suspend?(): Promise<void>;
}

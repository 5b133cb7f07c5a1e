/** What a terminal is known to do right, beyond moving the cursor and writing in colour. */
export interface Capabilities {
  /** Holds a frame back until all of it has come (mode 2026). */
  readonly synchronises: boolean;
  /** Scrolls a range of rows, and inserts and deletes characters. */
  readonly scrolls: boolean;
  /** Scrolls between left and right margins (mode 69). */
  readonly hasMargins: boolean;
  /** Inserts and deletes whole columns (DECIC and DECDC). */
  readonly shiftsColumns: boolean;
  /** Erases to the current background colour. */
  readonly erasesInColour: boolean;
  /** Repeats an ASCII character (REP). */
  readonly repeats: boolean;
  /** Takes a vertical tab as one row down, which older versions of GNU screen do not. */
  readonly tabsDown: boolean;
  /** Shows hyperlinks (OSC 8), or at least swallows them. */
  readonly takesLinks: boolean;
}

/** What a terminal has said about itself so far. */
export interface TerminalReport {
  readonly term?: string | undefined;
  /** The reply to `CSI > q`. */
  readonly version?: string | undefined;
  /** The reply to `CSI c`. */
  readonly attributes?: readonly number[] | undefined;
  /** The private modes that it said it supports. */
  readonly modes?: readonly number[] | undefined;
}

const WELL_KNOWN = /^(xterm|kitty|tmux|foot|wezterm|ghostty|iterm2|vte|konsole)\b/i;
const XTERM_LIKE = /^(xterm|tmux|alacritty|foot|wezterm)/;
/** Windows Terminal gives no version and claims a mere VT100, but one with colour and rectangular editing. */
const WINDOWS_TERMINAL = [61, 22, 28];
const VT220 = 62;
const VT420 = 64;

/** Many terminals claim to be xterm, so TERM counts only once the terminal has answered a query. */
export function capabilitiesOf({ term = "", version = "", attributes = [], modes = [] }: TerminalReport): Capabilities {
  const level = attributes[0] ?? 0;
  const isWellKnown = WELL_KNOWN.test(version);
  const isWindowsTerminal =
    term === "ms-terminal" ? level > 0 : WINDOWS_TERMINAL.every((code) => attributes.includes(code));
  const isXtermLike = isWindowsTerminal || (XTERM_LIKE.test(term) && level > 0);
  const isModern = isWellKnown || isWindowsTerminal || (isXtermLike && (level >= VT220 || modes.includes(2026)));
  return {
    synchronises: modes.includes(2026),
    scrolls: isWellKnown || isXtermLike,
    hasMargins: isWellKnown && modes.includes(69),
    shiftsColumns: version.startsWith("XTerm(") && level >= VT420,
    erasesInColour: isModern,
    repeats: isWellKnown,
    tabsDown: isWellKnown,
    takesLinks: isModern,
  };
}

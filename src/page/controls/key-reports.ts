/** The kitty protocol's flags that the game asks for, all of which these reports honour. */
export const KEYBOARD_FLAGS = "\x1b[?15u";

const ACTIONS = { press: 1, repeat: 2, release: 3 };

/** The protocol's codes for the keys that the game has names for. */
const NAMED_CODES: Readonly<Record<string, number>> = {
  space: 32,
  enter: 13,
  tab: 9,
  escape: 27,
  backspace: 127,
  left: 57417,
  right: 57418,
  up: 57419,
  down: 57420,
  "page-up": 57421,
  "page-down": 57422,
  home: 57423,
  end: 57424,
  delete: 57426,
  shift: 57441,
};

const PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

export interface Keystroke {
  /** As in the game's `KeyEvent.key`. */
  readonly key: string;
  readonly text?: string;
  readonly shift?: boolean;
}

/** A browser's key, named for its place on a US keyboard. Null for one that the game has no use for. */
export function keystrokeOf(event: Pick<KeyboardEvent, "key" | "code" | "shiftKey">): Keystroke | null {
  const text = [...event.key].length === 1 ? event.key : "";
  const name = event.key.replace("Arrow", "").replace("Page", "page-").toLowerCase();
  const place = PUNCTUATION[event.code] ?? /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]?.toLowerCase();
  const key = Object.hasOwn(NAMED_CODES, name) ? name : (place ?? text.toLowerCase());
  return key ? { key, text, shift: event.shiftKey } : null;
}

/** `CSI code ; modifiers:action ; text u`. */
export function keyReport({ key, text = "", shift }: Keystroke, action: keyof typeof ACTIONS): string {
  const typed = text && action !== "release" ? `;${text.codePointAt(0)}` : "";
  return `\x1b[${NAMED_CODES[key] ?? key.codePointAt(0)};${shift ? 2 : 1}:${ACTIONS[action]}${typed}u`;
}

/** Text that came without keys, as from a phone's keyboard. */
export function typingReports(text: string): string {
  return Array.from(text, (letter) => strikeReports({ key: letter, text: letter })).join("");
}

export function strikeReports(stroke: Keystroke): string {
  return keyReport(stroke, "press") + keyReport(stroke, "release");
}

export function pasteReport(text: string): string {
  return `\x1b[200~${text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "")}\x1b[201~`;
}

import type { KeyEvent } from "../events.ts";
import { usKeyFor } from "../layouts.ts";

const NAMES: Readonly<Record<string, string>> = {
  " ": "space",
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x1b": "escape",
};

/** Control codes, private-use code points, halves of pairs and the mark of a broken byte. */
const UNPRINTABLE = /[\p{Cc}\p{Co}\p{Cs}\ufffd]/u;

export function printable(text: string): string {
  return UNPRINTABLE.test(text) ? "" : text;
}

/** The name of the key that types this character, or null if none does. */
export function keyNamed(character: string): string | null {
  const lower = printable(character).toLowerCase();
  return NAMES[character] ?? (lower === "" ? null : usKeyFor(lower));
}

export function keyPress(key: string, atMs: number, text = ""): KeyEvent {
  return { type: "key", key, text, action: "press", ctrl: false, alt: false, shift: false, atMs };
}

/** A key sent as the bare character that it types. */
export function plainKey(character: string, alt: boolean, atMs: number): KeyEvent | null {
  // Nearly all of play is held letters, which need none of Unicode's tables.
  if (!alt && character >= "a" && character <= "z") return keyPress(character, atMs, character);
  const key = keyNamed(character);
  if (key !== null) {
    const shift = character !== character.toLowerCase();
    return { ...keyPress(key, atMs), text: alt ? "" : printable(character), alt, shift };
  }
  const code = character.charCodeAt(0);
  return code >= 1 && code <= 26 ? { ...keyPress(String.fromCharCode(code + 96), atMs), ctrl: true } : null;
}

/** A sequence's parameters, split at `;` and then at `:`. An empty part is undefined. */
export type Fields = readonly (readonly (number | undefined)[])[];

/** `CSI A` and `SS3 A`. */
export const LETTER_KEYS: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
};

/** `CSI 3 ~`. */
const NUMBERED_KEYS: Readonly<Record<number, string>> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "page-up",
  6: "page-down",
  7: "home",
  8: "end",
};

/** The kitty protocol's codes for keys that type nothing. */
const KITTY_KEYS: Readonly<Record<number, string>> = {
  57414: "enter",
  57417: "left",
  57418: "right",
  57419: "up",
  57420: "down",
  57421: "page-up",
  57422: "page-down",
  57423: "home",
  57424: "end",
  57426: "delete",
  57441: "shift",
  57447: "shift",
};

const FIRST_KEYPAD_CODE = 57399;
const KEYPAD = "0123456789./*-+";
const ACTIONS: Readonly<Record<number, KeyEvent["action"]>> = { 1: "press", 2: "repeat", 3: "release" };
const MODIFIER = { shift: 1, alt: 2, ctrl: 4, command: 8 | 16 | 32, capsLock: 64 };
const MODIFY_OTHER_KEYS = 27;

function modifiersOf(fields: Fields): number {
  return Math.max(0, (fields[1]?.[0] ?? 1) - 1);
}

function characterOf(code: number | undefined): string {
  if (code === undefined || code > 0x10ffff) return "";
  return KEYPAD[code - FIRST_KEYPAD_CODE] ?? String.fromCodePoint(code);
}

/** The named key, with the modifiers and action of the second field. Super and Meta count as Alt. */
export function modifiedKey(key: string | undefined, fields: Fields, atMs: number): KeyEvent | null {
  const action = ACTIONS[fields[1]?.[1] ?? 1];
  if (key === undefined || action === undefined) return null;
  const modifiers = modifiersOf(fields);
  return {
    ...keyPress(key, atMs),
    action,
    shift: (modifiers & MODIFIER.shift) !== 0,
    alt: (modifiers & (MODIFIER.alt | MODIFIER.command)) !== 0,
    ctrl: (modifiers & MODIFIER.ctrl) !== 0,
  };
}

/** A shortcut goes by the letter on the key, not its place; Ctrl+C goes by either. */
export function asShortcut(event: KeyEvent, letter: string | null): KeyEvent {
  const goesByLetter = event.ctrl && event.action !== "release" && event.key !== "c";
  return goesByLetter && letter !== null && /^[a-z]$/.test(letter) ? { ...event, key: letter } : event;
}

function typedText(event: KeyEvent, fields: Fields): string {
  if (event.ctrl || event.alt || event.action === "release") return "";
  if (fields[2]?.[0] !== undefined) return printable(fields[2].map(characterOf).join(""));
  const [code, shifted] = fields[0] ?? [];
  const text = printable(characterOf(event.shift ? (shifted ?? code) : code));
  const capsLock = (modifiersOf(fields) & MODIFIER.capsLock) !== 0;
  return event.shift === capsLock ? text.toLowerCase() : text.toUpperCase();
}

/** `CSI code:shifted:base ; modifiers:action ; text u`. */
export function kittyKey(fields: Fields, atMs: number): KeyEvent | null {
  const [code, , base] = fields[0] ?? [];
  const key = KITTY_KEYS[code ?? 0] ?? keyNamed(characterOf(base ?? code));
  const event = modifiedKey(key ?? undefined, fields, atMs);
  return event && asShortcut({ ...event, text: typedText(event, fields) }, keyNamed(characterOf(code)));
}

/** `CSI number ; modifiers ~`, and xterm's `CSI 27 ; modifiers ; code ~`. */
export function numberedKey(fields: Fields, atMs: number): KeyEvent | null {
  const [[number] = [], modifiers = [], code = []] = fields;
  if (number === MODIFY_OTHER_KEYS) return kittyKey([code, modifiers], atMs);
  return modifiedKey(NUMBERED_KEYS[number ?? 0], fields, atMs);
}

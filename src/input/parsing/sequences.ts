import type { InputEvent, MouseEvent } from "../events.ts";
import { type Fields, keyPress, kittyKey, LETTER_KEYS, modifiedKey, numberedKey, plainKey, printable } from "./keys.ts";
import type { Token } from "./tokenizer.ts";
import { windowsKey } from "./windows-keys.ts";

type Reader = (fields: Fields, atMs: number) => InputEvent | null;

const BUTTONS: readonly MouseEvent["button"][] = ["left", "middle", "right"];
const WHEEL: readonly MouseEvent["action"][] = ["wheel-up", "wheel-down"];
const MOUSE = { button: 3, moving: 32, wheel: 64, extraButton: 128 };

function mouse(fields: Fields, action: "press" | "release", atMs: number): MouseEvent | null {
  const [code, x, y] = fields.map(([value]) => value);
  if (code === undefined || !x || !y || code >= MOUSE.extraButton) return null;
  const place = { type: "mouse", column: x - 1, row: y - 1, atMs } as const;
  if (code & MOUSE.wheel) {
    const turn = WHEEL[code & MOUSE.button];
    return turn && action === "press" ? { ...place, action: turn, button: "middle" } : null;
  }
  const button = BUTTONS[code & MOUSE.button];
  return button ? { ...place, action: code & MOUSE.moving && action === "press" ? "drag" : action, button } : null;
}

function modeReply(fields: Fields): InputEvent | null {
  const [mode, setting = 0] = fields.map(([value]) => value);
  // 0 is an unknown mode, and 4 one that can never be set.
  return mode === undefined ? null : { type: "reply", to: "mode", mode, supported: setting >= 1 && setting <= 3 };
}

function letterKey(key: string): Reader {
  return (fields, atMs) => ((fields[0]?.[0] ?? 1) === 1 ? modifiedKey(key, fields, atMs) : null);
}

/** Keyed by what is left of a CSI sequence without its numbers. */
const READERS: Readonly<Record<string, Reader>> = {
  ...Object.fromEntries(Object.entries(LETTER_KEYS).map(([final, key]) => [final, letterKey(key)])),
  u: kittyKey,
  "~": numberedKey,
  _: windowsKey,
  Z: (_, atMs) => ({ ...keyPress("tab", atMs), shift: true }),
  I: () => ({ type: "focus", focused: true }),
  O: () => ({ type: "focus", focused: false }),
  "<M": (fields, atMs) => mouse(fields, "press", atMs),
  "<m": (fields, atMs) => mouse(fields, "release", atMs),
  n: (fields) => (fields[0]?.[0] === 0 ? { type: "reply", to: "status" } : null),
  "?c": (fields) => ({ type: "reply", to: "attributes", attributes: fields.flatMap(([value]) => value ?? []) }),
  "?u": (fields) => ({ type: "reply", to: "keyboard-flags", flags: fields[0]?.[0] ?? 0 }),
  "?$y": modeReply,
  ">z": (fields) => ({ type: "reply", to: "pad", isInUse: fields[0]?.[0] === 1 }),
};

const PARAMETERS = /^([<=>?]?)([\d:;]*)([ -/]*)$/;
const VERSION_PREFIX = ">|";

export function fieldsOf(numbers: string): Fields {
  return numbers.split(";").map((field) => field.split(":").map((part) => (/^\d+$/.test(part) ? +part : undefined)));
}

function readCsi(parameters: string, final: string, atMs: number): InputEvent | null {
  const [, prefix, numbers, suffix] = PARAMETERS.exec(parameters) ?? [];
  if (numbers === undefined) return null;
  return READERS[`${prefix}${suffix}${final}`]?.(fieldsOf(numbers), atMs) ?? null;
}

/** In application mode the keypad sends, after `ESC O`, its usual character plus 64. */
function readSs3(final: string, atMs: number): InputEvent | null {
  if (/[Mj-y]/.test(final)) return plainKey(String.fromCharCode(final.charCodeAt(0) - 64), false, atMs);
  return modifiedKey(LETTER_KEYS[final], [], atMs);
}

/** What a token means, or null for one that is unknown. */
export function eventOf(token: Token, atMs: number): InputEvent | null {
  switch (token.kind) {
    case "character":
      return plainKey(token.character, token.alt, atMs);
    case "csi":
      return readCsi(token.parameters, token.final, atMs);
    case "ss3":
      return readSs3(token.final, atMs);
    case "string":
      if (!token.text.startsWith(VERSION_PREFIX)) return null;
      return { type: "reply", to: "version", version: printable(token.text.slice(VERSION_PREFIX.length)) };
  }
}

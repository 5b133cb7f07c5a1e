import { StringDecoder } from "node:string_decoder";
import type { InputEvent, KeyEvent } from "../events.ts";
import { eventOf, fieldsOf } from "./sequences.ts";
import { type Token, Tokenizer } from "./tokenizer.ts";
import { wrappedCharacter } from "./windows-keys.ts";

export const PASTE_START = "200~";
export const PASTE_END = "201~";
/** Room for a whole level file. */
export const LONGEST_PASTE = 65_536;
/**
 * A paste whose end never comes is given up after this long. Each character buys a millisecond more, so a long paste
 * on a slow link stays a paste, and a held key cannot keep a broken one alive.
 */
const PASTE_TIMEOUT_MS = 2000;
const PASTED_SPACING: Readonly<Record<string, string>> = { enter: "\n", tab: "\t" };

export function isCtrlC(event: InputEvent): boolean {
  return event.type === "key" && event.key === "c" && event.ctrl && event.action !== "release";
}

/** Turns one terminal's bytes into events, however the bytes are split between reads. */
export class InputParser {
  readonly #decoder = new StringDecoder();
  readonly #direct = new Tokenizer();
  /** For the characters that Windows wraps in key records. */
  readonly #wrapped = new Tokenizer();
  #firstHalf = "";
  #paste: { text: string; deadlineMs: number } | null = null;

  /** Whether a lone ESC waits long enough for the rest of an arrow to cross a slow link. */
  set isPatient(isPatient: boolean) {
    this.#direct.isPatient = isPatient;
  }

  /** When to call `expire` if no more bytes have come, or null if nothing is waiting. */
  get deadlineMs(): number | null {
    const never = Number.POSITIVE_INFINITY;
    const pasteMs = this.#paste?.deadlineMs ?? never;
    const soonestMs = Math.min(this.#direct.deadlineMs ?? never, this.#wrapped.deadlineMs ?? never, pasteMs);
    return soonestMs === never ? null : soonestMs;
  }

  feed(bytes: Uint8Array, nowMs: number): InputEvent[] {
    const events = this.deadlineMs === null ? [] : this.expire(nowMs);
    const text = this.#decoder.write(bytes);
    const escapeKey = this.#read(this.#direct.settleEscape(text, nowMs), nowMs);
    if (escapeKey) events.push(escapeKey);
    for (const character of text) {
      const event = this.#read(this.#unwrap(this.#direct.take(character, nowMs), nowMs), nowMs);
      if (event) events.push(event);
    }
    return events;
  }

  /** Settles whatever has waited too long: a lone ESC becomes the Escape key, and anything else is dropped. */
  expire(nowMs: number): InputEvent[] {
    const events = [this.#direct, this.#wrapped].flatMap((source) => this.#read(source.expire(nowMs), nowMs) ?? []);
    if (this.#paste && nowMs >= this.#paste.deadlineMs) this.#paste = null;
    return events;
  }

  #unwrap(token: Token | null, nowMs: number): Token | null {
    const character = token?.kind === "csi" && token.final === "_" && wrappedCharacter(fieldsOf(token.parameters));
    if (!character) return token;
    // An emoji comes as two records, a half of its surrogate pair in each.
    const whole = this.#firstHalf + character;
    this.#firstHalf = /^[\ud800-\udbff]$/.test(character) ? character : "";
    return this.#firstHalf ? null : this.#wrapped.take(/^.$/su.test(whole) ? whole : character, nowMs);
  }

  #read(token: Token | null, nowMs: number): InputEvent | null {
    if (token === null) return null;
    const marker = token.kind === "csi" ? token.parameters + token.final : "";
    if (marker === PASTE_START) this.#paste ??= { text: "", deadlineMs: nowMs + PASTE_TIMEOUT_MS };
    if (marker === PASTE_END) return this.#endPaste();
    const event = eventOf(token, nowMs);
    return event?.type === "key" ? this.#unlessPasted(event) : event;
  }

  #unlessPasted(event: KeyEvent): KeyEvent | null {
    const paste = this.#paste;
    if (paste === null || event.action === "release" || isCtrlC(event)) return event;
    if (paste.text.length < LONGEST_PASTE) paste.text += PASTED_SPACING[event.key] ?? event.text;
    paste.deadlineMs = Math.min(paste.deadlineMs + 1, event.atMs + PASTE_TIMEOUT_MS);
    return null;
  }

  #endPaste(): InputEvent | null {
    const paste = this.#paste;
    this.#paste = null;
    return paste && { type: "paste", text: paste.text };
  }
}

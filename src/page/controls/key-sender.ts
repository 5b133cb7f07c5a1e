import { type Keystroke, keyReport, strikeReports } from "./key-reports.ts";

const REPEAT_DELAY_MS = 300;
const REPEAT_MS = 90;

/** Keeps track of who holds which key: a finger, a stick or a real key. A key is down until the last lets go. */
export class KeySender {
  readonly #send: (text: string) => void;
  readonly #holds = new Map<unknown, { readonly stroke: Keystroke; timer?: number }>();

  constructor(send: (text: string) => void) {
    this.#send = send;
  }

  /** A holder has one key at a time. To hold it again is a repeat. */
  hold(holder: unknown, stroke: Keystroke): void {
    const held = this.#holds.get(holder);
    if (!held) this.#holds.set(holder, { stroke });
    this.#send(keyReport(held?.stroke ?? stroke, held ? "repeat" : "press"));
  }

  /** Makes this the holder's key, or with none lets go. One that `repeats` does so as a keyboard's would. */
  set(holder: unknown, key: string | undefined, repeats = false): void {
    if (key === this.#holds.get(holder)?.stroke.key) return;
    this.release(holder);
    if (key === undefined) return;
    const repeatAfter = (ms: number): void => {
      this.hold(holder, { key });
      const held = this.#holds.get(holder);
      if (held && repeats) held.timer = setTimeout(repeatAfter, ms, REPEAT_MS);
    };
    repeatAfter(REPEAT_DELAY_MS);
  }

  strike(key: string): void {
    this.#send(strikeReports({ key }));
  }

  release(holder: unknown): void {
    const held = this.#holds.get(holder);
    if (!held) return;
    this.#holds.delete(holder);
    clearTimeout(held.timer);
    const isStillHeld = [...this.#holds.values()].some(({ stroke }) => stroke.key === held.stroke.key);
    if (!isStillHeld) this.#send(keyReport(held.stroke, "release"));
  }

  releaseAll(): void {
    for (const holder of [...this.#holds.keys()]) this.release(holder);
  }
}

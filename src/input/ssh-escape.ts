import type { InputEvent } from "./events.ts";

const ESCAPE = ["enter", "~", "."];

/**
 * Watches for Enter, `~`, `.`, which leaves any other SSH session. The client misses it here, since the terminal's
 * replies come between the keys, and since a terminal that reports releases sends none of them as a plain byte.
 */
export class SshEscape {
  /** How many of its keys have just been typed. */
  #typed = 0;

  isCompletedBy(event: InputEvent): boolean {
    if (event.type !== "key" || event.action === "release" || event.key === "shift") return false;
    const key = event.text || event.key;
    this.#typed = key === ESCAPE[this.#typed] ? this.#typed + 1 : Number(key === ESCAPE[0]);
    return this.#typed === ESCAPE.length;
  }
}

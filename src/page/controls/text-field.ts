import { strikeReports, typingReports } from "./key-reports.ts";

/** Always in the field, so that Backspace has something to take when the game's answer came ready typed. */
const PADDING = " ".repeat(64);

/**
 * An unseen field that brings up a phone's keyboard, and takes dead keys and input methods. Those send no keys, and
 * rewrite a word as it is typed, so what the game gets is the difference that each change made.
 */
export class TextField {
  readonly #field: HTMLInputElement;
  #value: string[] = [];

  constructor(field: HTMLInputElement, send: (text: string) => void) {
    this.#field = field;
    field.addEventListener("input", () => {
      const value = [...field.value];
      const differs = this.#value.findIndex((letter, index) => letter !== value[index]);
      const kept = differs < 0 ? this.#value.length : differs;
      const erasures = strikeReports({ key: "backspace" }).repeat(this.#value.length - kept);
      this.#value = value;
      send(erasures + typingReports(value.slice(kept).join("")));
    });
  }

  /** Whether this key is to be left to the field, and heard of through its text. */
  takes({ target, key }: KeyboardEvent): boolean {
    return target === this.#field && !/^(Enter|Escape|Tab|Arrow.*|Page.*|Home|End)$/.test(key);
  }

  open(): void {
    // A keyboard that the player has put away comes back only for a fresh focus.
    this.close();
    this.#field.value = PADDING;
    this.#value = [...PADDING];
    this.#field.focus({ preventScroll: true });
  }

  close(): void {
    this.#field.blur();
  }
}

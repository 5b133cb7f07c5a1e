import type { InputEvent, KeyEvent } from "./events.ts";
import { ASSUMED_TIMING, KeyRepeat, type KeyTiming } from "./key-repeat.ts";
import { usKeyFor } from "./layouts.ts";

/** The kitty protocol's flags for "report event types" and "report all keys". */
const RELEASE_FLAGS = 2 | 8;
/** A key heard again after this long is pressed again, whatever became of its release. */
const LONGEST_REPEAT_DELAY_MS = 2000;

const LETTER = /\p{L}/u;

export interface KeyboardOptions {
  /** What `learntTiming` was in an earlier session. */
  readonly timing?: KeyTiming | null;
  /** Keys come over a network, which spreads those pressed together. */
  readonly remote?: boolean;
}

/** One terminal's keyboard: what it can report, how it repeats, and which keys are down. */
export class Keyboard {
  /** Two keys this close in time were pressed together. */
  readonly chordMs: number;
  readonly #repeat: KeyRepeat;
  readonly #down = new Map<string, KeyEvent>();
  #hasSeenPointer = false;
  #hasSeenKey = false;
  #reportsReleases = false;
  #usesPad = false;
  #lastLetter = "";

  constructor(options: KeyboardOptions = {}) {
    this.chordMs = options.remote ? 90 : 60;
    this.#repeat = new KeyRepeat(options.timing ?? null, options.remote ?? false);
  }

  get reportsReleases(): boolean {
    return this.#reportsReleases;
  }

  /** The keys are pressed by a page's sticks and buttons, so their names would mean nothing to the player. */
  get usesPad(): boolean {
    return this.#usesPad;
  }

  /** Null until a key has been held long enough to measure. */
  get learntTiming(): KeyTiming | null {
    return this.#repeat.learnt;
  }

  /** Starts from what an earlier session learnt, unless this one has learnt better. */
  recall(timing: KeyTiming | null): void {
    this.#repeat.learnt ??= timing;
  }

  forgetTiming(): void {
    this.#repeat.learnt = null;
  }

  /** The pointer has been used and no key has, as on a phone. */
  get isPointerOnly(): boolean {
    return this.#hasSeenPointer && !this.#hasSeenKey;
  }

  get timing(): KeyTiming {
    return this.#repeat.learnt ?? ASSUMED_TIMING;
  }

  /** Takes every parsed event, and returns the events to act on: keys with their true action, the rest unchanged. */
  take(event: InputEvent): InputEvent[] {
    if (event.type === "mouse") this.#hasSeenPointer = true;
    if (event.type === "key") {
      this.#hasSeenKey = true;
      const placed = this.#placed(event);
      return [{ ...placed, action: this.#actionOf(placed) }];
    }
    if (event.type === "focus" && !event.focused) return [...this.releaseAll(), event];
    if (event.type === "reply" && event.to === "pad") this.#usesPad = event.isInUse;
    if (event.type === "reply" && event.to === "keyboard-flags") {
      this.#reportsReleases = (event.flags & RELEASE_FLAGS) === RELEASE_FLAGS;
    }
    return [event];
  }

  /** For when releases may go unheard. Returns one for each key that was known to be down. */
  releaseAll(): KeyEvent[] {
    const down = [...this.#down.values()];
    this.#down.clear();
    this.#repeat.forgetKey();
    return down.map((event) => ({ ...event, action: "release", text: "" }));
  }

  /** For when the next key may come from another terminal. */
  forgetTerminal(): void {
    this.releaseAll();
    this.#reportsReleases = this.#usesPad = false;
  }

  /** Finds the place of punctuation by the last letter typed, unless the terminal has said where the key is. */
  #placed(event: KeyEvent): KeyEvent {
    const isLetter = LETTER.test(event.text);
    if (isLetter) this.#lastLetter = event.text;
    const isByCharacter = !isLetter && !this.#reportsReleases && event.key === event.text;
    return isByCharacter ? { ...event, key: usKeyFor(event.key, this.#lastLetter) } : event;
  }

  #actionOf(event: KeyEvent): KeyEvent["action"] {
    if (event.action !== "press") this.#reportsReleases = true;
    if (event.action === "release") {
      this.#down.delete(event.key);
      return "release";
    }
    if (event.ctrl) return event.action;
    if (!this.#reportsReleases) return this.#repeat.record(event.key, event.atMs) ? "repeat" : "press";
    const earlier = this.#down.get(event.key);
    this.#down.set(event.key, event);
    const isHeld = earlier && (event.action === "repeat" || event.atMs - earlier.atMs < LONGEST_REPEAT_DELAY_MS);
    return isHeld ? "repeat" : "press";
  }
}

import type { InputEvent } from "#input/events.ts";
import { PAD_OSC, type Pad } from "#input/pad.ts";
import { InputParser } from "#input/parsing/parser.ts";
import { Alarm, type Clock } from "../clock.ts";
import { PAGE_TERM, type Terminal } from "./terminal.ts";
import { enterModes, leaveModes, mouseMode, setClipboard } from "./terminal-modes.ts";

const CLOSE_TIMEOUT_MS = 1000;

/** Puts a terminal into the game's modes, reads its events, and hands it back as it was. */
export class TerminalLink {
  readonly #terminal: Terminal;
  readonly #clock: Clock;
  readonly #listener: (event: InputEvent) => void;
  readonly #parser = new InputParser();
  readonly #parserDeadline: Alarm;
  #isOpen = false;
  #shownPad: { pad: Pad; json: string } | null = null;
  #wantsMouse = true;
  /** Entering and leaving each end by asking for the terminal's attributes. */
  #pendingReplies = 0;
  #closed: Promise<void> = Promise.resolve();
  #finishClosing: (() => void) | null = null;

  constructor(terminal: Terminal, clock: Clock, listener: (event: InputEvent) => void) {
    this.#terminal = terminal;
    this.#clock = clock;
    this.#listener = listener;
    this.#parserDeadline = new Alarm(clock, () => this.#dispatch(this.#parser.expire(clock.nowMs())));
  }

  /** While this is set, a lone ESC waits for the rest of a sequence for as long as it does over a network. */
  set isInPlay(isInPlay: boolean) {
    this.#parser.isPatient = isInPlay || this.#terminal.isRemote;
  }

  set wantsMouse(wantsMouse: boolean) {
    if (this.#isOpen && wantsMouse !== this.#wantsMouse) this.#terminal.write(Buffer.from(mouseMode(wantsMouse)));
    this.#wantsMouse = wantsMouse;
  }

  copy(text: string): void {
    if (this.#isOpen) this.#terminal.write(Buffer.from(setClipboard(text)));
  }

  open(): void {
    if (this.#isOpen) return;
    this.#isOpen = true;
    this.#pendingReplies = 1;
    this.#shownPad = null;
    this.#terminal.write(Buffer.from(enterModes(!this.#terminal.readsPressesOnly)));
    if (!this.#wantsMouse) this.#terminal.write(Buffer.from(mouseMode(false)));
  }

  /** Settles once all that the terminal sent in the game's modes has been swallowed, so that none reaches the shell. */
  close(): Promise<void> {
    if (!this.#isOpen) return this.#closed;
    this.#isOpen = false;
    this.#pendingReplies++;
    this.#closed = new Promise((resolve) => {
      const cancel = this.#clock.after(this.#terminal.isGone ? 0 : CLOSE_TIMEOUT_MS, () => this.#finishClosing?.());
      this.#finishClosing = (): void => {
        this.#finishClosing = null;
        this.#parserDeadline.clear();
        cancel();
        resolve();
      };
    });
    this.#terminal.write(Buffer.from(leaveModes(!this.#terminal.readsPressesOnly)));
    return this.#closed;
  }

  /** Tells a browser's page which sticks and buttons to offer, if they have changed. */
  showPad(pad: Pad): void {
    if (this.#terminal.term !== PAGE_TERM || pad === this.#shownPad?.pad) return;
    const json = JSON.stringify(pad);
    if (json !== this.#shownPad?.json) this.#terminal.write(Buffer.from(`\x1b]${PAD_OSC};${json}\x1b\\`));
    this.#shownPad = { pad, json };
  }

  receive(bytes: Uint8Array): void {
    if (this.#isOpen || this.#finishClosing) this.#dispatch(this.#parser.feed(bytes, this.#clock.nowMs()));
  }

  #dispatch(events: readonly InputEvent[]): void {
    const { deadlineMs } = this.#parser;
    if (deadlineMs === null) this.#parserDeadline.clear();
    else this.#parserDeadline.setFor(deadlineMs);
    for (const event of events) {
      if (event.type === "reply" && event.to === "attributes" && --this.#pendingReplies <= 0) this.#finishClosing?.();
      if (this.#isOpen) this.#listener(event);
    }
  }
}

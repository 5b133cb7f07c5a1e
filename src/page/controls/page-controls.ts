import { MENU_PAD, type Pad, padReport } from "#input/pad.ts";
import { byId } from "../elements.ts";
import { areWordsShown } from "../notice.ts";
import type { TerminalView } from "../terminal-view.ts";
import { drawDeck } from "./deck.ts";
import { Gamepads, gamepadLegend } from "./gamepads.ts";
import { KEYBOARD_FLAGS, keystrokeOf, pasteReport } from "./key-reports.ts";
import { KeySender } from "./key-sender.ts";
import { TextField } from "./text-field.ts";
import { Touches } from "./touches.ts";

type Device = "keyboard" | "touch" | "gamepad";

const FOCUS_LOST = "\x1b[O";
/** With less than this share of the window in view, a phone's keyboard is up. */
const UNCOVERED = 0.8;

/** Turns keys, fingers and gamepads into what a terminal with true key releases would send. */
export class PageControls {
  readonly #send: (text: string) => void;
  readonly #cabinet = byId("cabinet");
  readonly #keys: KeySender;
  readonly #field: TextField;
  readonly #gamepads: Gamepads;
  #touches: Touches | null = null;
  #pad = MENU_PAD;
  /** Whichever was used last. */
  #device: Device = "keyboard";

  constructor(send: (text: string) => void) {
    this.#send = send;
    this.#keys = new KeySender(send);
    this.#field = new TextField(byId("field"), send);
    this.#gamepads = new Gamepads(
      this.#keys,
      () => this.#pad,
      () => this.#useGamepad(),
    );
    this.#use(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keys.release(event.code || event.key));
    addEventListener("paste", (event) => this.#paste(event));
    addEventListener("blur", () => this.#lookAway());
    document.addEventListener("visibilitychange", () => document.hidden && this.#lookAway());
    visualViewport?.addEventListener("resize", () => this.#keepInView());
  }

  watch(view: TerminalView): void {
    const touches = new Touches(view, this.#keys);
    this.#touches = touches;
    this.#cabinet.addEventListener("pointerdown", (event) => {
      if (event.pointerType === "mouse" && !(event.target instanceof HTMLButtonElement)) return;
      if (event.pointerType !== "mouse") this.#use("touch");
      touches.begin(event, this.#pad);
    });
    // Or a finger would also click, select, zoom, or bring up a menu. An iPhone heeds nothing less.
    for (const type of ["touchstart", "touchmove", "contextmenu", "mousedown", "wheel"])
      this.#cabinet.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }

  /** Answers the game's question about the keyboard. */
  introduce(): void {
    this.#send(KEYBOARD_FLAGS + padReport(this.#device !== "keyboard"));
  }

  /** A thumb that is down does nothing on the new pad until it has lifted. */
  offer(pad: Pad): void {
    this.#touches?.releaseAll();
    this.#gamepads.releaseAll();
    this.#pad = pad;
    drawDeck(pad, () => this.#field.open());
    byId("legend").textContent = gamepadLegend(pad);
    if (pad.typing === "needed") this.#field.open();
    else this.#field.close();
  }

  releaseAll(): void {
    this.#touches?.releaseAll();
    this.#gamepads.releaseAll();
    this.#keys.releaseAll();
  }

  #use(device: Device): void {
    const isChange = device !== this.#device;
    this.#device = device;
    this.#cabinet.dataset.device = device;
    if (isChange) this.#send(padReport(device !== "keyboard"));
  }

  #useGamepad(): void {
    this.#use("gamepad");
    // With no other device to hand, any button has to answer a notice.
    if (areWordsShown() && !byId("action").hidden) byId("action").click();
  }

  #keyDown(event: KeyboardEvent): void {
    // A Mac sends no release for a key that lifts while Command is down.
    if (event.metaKey) this.#keys.releaseAll();
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || event.isComposing || areWordsShown();
    const stroke = isBrowsers || this.#field.takes(event) ? null : keystrokeOf(event);
    if (!stroke) return;
    event.preventDefault();
    if (!(event.target instanceof HTMLInputElement)) this.#use("keyboard");
    this.#keys.hold(event.code || event.key, stroke);
  }

  #paste(event: ClipboardEvent): void {
    event.preventDefault();
    this.#send(pasteReport(event.clipboardData?.getData("text") ?? ""));
  }

  /** The game pauses, as it does in a terminal that loses the focus. */
  #lookAway(): void {
    this.releaseAll();
    this.#send(FOCUS_LOST);
  }

  /** A phone's keyboard takes the deck's place, and the picture shrinks to what it leaves. */
  #keepInView(): void {
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    const isCovered = height < innerHeight * UNCOVERED;
    this.#cabinet.classList.toggle("covered", isCovered);
    this.#cabinet.style.setProperty("--visible-height", isCovered ? `${height}px` : null);
  }
}

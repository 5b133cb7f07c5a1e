import type { Pad, PadStick } from "#input/pad.ts";
import { byId } from "../elements.ts";
import type { TerminalView } from "../terminal-view.ts";
import type { KeySender } from "./key-sender.ts";
import { ThumbStick } from "./thumb-stick.ts";

/** What one finger is doing, from when it comes down. */
interface Finger {
  move?(event: PointerEvent): void;
  /** The event is missing where the finger did not lift, but was taken off its job. */
  end(event?: PointerEvent): void;
}

/** In CSS pixels. A stick's centre trails the thumb by no more, so that turning back takes no longer drag. */
const REACH = 36;
/** A swipe turns the wheel once in this far, and anything shorter is a tap. */
const SWIPE = 32;
const TAP_MS = 250;
const DOUBLE_TAP_MS = 400;

/** Every finger on the glass, each with its own job: a button, a floating stick, the mouse, or a tap or swipe. */
export class Touches {
  readonly #view: TerminalView;
  readonly #keys: KeySender;
  readonly #fingers = new Map<number, Finger>();
  /** When each stick was last tapped. */
  readonly #tappedMs = new WeakMap<PadStick, number>();

  constructor(view: TerminalView, keys: KeySender) {
    this.#view = view;
    this.#keys = keys;
    addEventListener("pointermove", (event) => this.#fingers.get(event.pointerId)?.move?.(event));
    addEventListener("pointerup", (event) => this.#end(event.pointerId, event));
    addEventListener("pointercancel", (event) => this.#end(event.pointerId));
  }

  begin(event: PointerEvent, pad: Pad): void {
    const finger = this.#fingerFor(event, pad);
    if (finger) this.#fingers.set(event.pointerId, finger);
  }

  releaseAll(): void {
    for (const id of [...this.#fingers.keys()]) this.#end(id);
  }

  #end(id: number, event?: PointerEvent): void {
    this.#fingers.get(id)?.end(event);
    this.#fingers.delete(id);
  }

  #fingerFor(event: PointerEvent, pad: Pad): Finger | null {
    if (event.target instanceof HTMLButtonElement) return this.#onButton(event.target);
    const cell = this.#view.cellAt(event);
    const [firstRow, endRow] = pad.pointerRows ?? [0, 0];
    if (cell && cell.row >= firstRow && cell.row < endRow) return this.#asMouse(event);
    const side = event.clientX < innerWidth / 2 ? "left" : "right";
    const { stick } = pad[side];
    if (!stick) return cell && this.#onMenu(event, cell);
    const ring = byId(side).querySelector<HTMLElement>(".stick:not(.down)");
    return ring && this.#onStick(event, stick, ring, pad.takesTaps === true && cell !== null);
  }

  #onButton(button: HTMLElement): Finger {
    button.classList.add("down");
    this.#keys.set(button, button.dataset.key || undefined, "repeats" in button.dataset);
    return {
      end: (): void => {
        button.classList.remove("down");
        this.#keys.release(button);
      },
    };
  }

  #asMouse(down: PointerEvent): Finger {
    this.#view.point("down", down);
    return {
      move: (event): void => this.#view.point("move", event),
      end: (event = down): void => this.#view.point("up", event),
    };
  }

  #onMenu(down: PointerEvent, cell: { column: number; row: number }): Finger {
    let turnedAtY = down.clientY;
    let isTap = true;
    return {
      move: ({ clientX, clientY }): void => {
        isTap &&= Math.hypot(clientX - down.clientX, clientY - down.clientY) < SWIPE;
        for (; Math.abs(clientY - turnedAtY) >= SWIPE; turnedAtY += SWIPE * Math.sign(clientY - turnedAtY))
          this.#view.turnWheel(clientY > turnedAtY, cell);
      },
      end: (event): void => {
        if (event && isTap) this.#asMouse(down).end();
      },
    };
  }

  #onStick(down: PointerEvent, stick: PadStick, ring: HTMLElement, takesTap: boolean): Finger {
    const thumb = new ThumbStick(stick, this.#keys);
    let centre = { x: down.clientX, y: down.clientY };
    const move = ({ clientX, clientY }: PointerEvent): void => {
      const share = Math.min(1, REACH / Math.hypot(clientX - centre.x, clientY - centre.y));
      const [x, y] = [(clientX - centre.x) * share, (clientY - centre.y) * share];
      centre = { x: clientX - x, y: clientY - y };
      ring.style.setProperty("--centre", `${centre.x}px ${centre.y}px`);
      ring.style.setProperty("--push", `${x}px ${y}px`);
      thumb.push({ x: x / REACH, y: y / REACH });
    };
    ring.classList.add("down");
    move(down);
    return {
      move,
      end: (event): void => {
        ring.classList.remove("down");
        thumb.release();
        if (!event || thumb.hasMoved) return;
        if (takesTap) this.#asMouse(down).end();
        else if (event.timeStamp - down.timeStamp <= TAP_MS) this.#tap(stick, event.timeStamp);
      },
    };
  }

  /** The second tap counts only as it lifts, or a thumb that came down again to aim would waste an airhorn. */
  #tap(stick: PadStick, atMs: number): void {
    const isSecond = atMs - (this.#tappedMs.get(stick) ?? Number.NEGATIVE_INFINITY) <= DOUBLE_TAP_MS;
    if (isSecond) this.#tappedMs.delete(stick);
    else this.#tappedMs.set(stick, atMs);
    if (isSecond && stick.doubleTap) this.#keys.strike(stick.doubleTap);
  }
}

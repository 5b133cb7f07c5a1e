import type { KeyEvent, MouseEvent, PasteEvent } from "#input/events.ts";
import type { Pad } from "#input/pad.ts";
import type { Canvas } from "#screen/canvas.ts";

export type SceneInput = KeyEvent | MouseEvent | PasteEvent;

/** One screen of a session. Only the top scene gets input and ticks, and it is drawn again after either. */
export interface Scene {
  /** The scene beneath shows through. */
  readonly isOverlay?: boolean;
  /** A stray Esc would interrupt a game, so a lone ESC waits longer to show whether it begins an arrow. */
  readonly isPlay?: boolean;
  /** The mouse is left to the terminal, so that text can be selected. No click arrives. */
  readonly isSelectable?: boolean;
  /** It starts each frame with `clear` or `copyFrom`, so the canvas need not be cleared for it. */
  readonly isOpaque?: boolean;
  /** The canvas comes cleared unless the scene is opaque or an overlay, and is never smaller than `SMALLEST_SIZE`. */
  draw(canvas: Canvas): void;
  input?(event: SceneInput): void;
  /** The sticks and buttons that a browser offers, if not a menu's. It is asked after every frame. */
  pad?(): Pad;
  /** Returns whether the scene is still moving. One that is not gets no tick until the next input. */
  tick?(nowMs: number): boolean;
  /** The player cannot be playing: the window lost focus or shrank, the process stopped, or the link went quiet. */
  interrupt?(): void;
  close?(): void;
}

/** Makes a scene, which calls `finish` to close with its result. */
export type Screen<Result> = (finish: (result: Result) => void) => Scene;

/** The key's name if the event is a fresh press of it without Ctrl or Alt. */
export function pressedKey(event: SceneInput): string | null {
  return event.type === "key" && event.action === "press" && !event.ctrl && !event.alt ? event.key : null;
}

/** The event if it is a click or a tap. */
export function clickOf(event: SceneInput): MouseEvent | null {
  return event.type === "mouse" && event.action === "press" && event.button === "left" ? event : null;
}

/** Like `pressedKey`, but a repeat counts too: without releases, a quick second tap arrives as one. */
export function struckKey(event: SceneInput): string | null {
  return event.type === "key" && event.action !== "release" && !event.ctrl && !event.alt ? event.key : null;
}

/** A scene's `input` that answers any key, click or tap. */
export function onAnyKey(action: () => void): (event: SceneInput) => void {
  return (event): void => {
    if (pressedKey(event) !== null || clickOf(event)) action();
  };
}

/** Unwinds code that waits on a scene which was taken away. Whoever catches errors must let this one through. */
export class Dismissed extends Error {}

/** The stack of scenes that one player has open. */
export class SceneStack {
  readonly #stack: { readonly scene: Scene; readonly dismiss: (reason: Dismissed) => void }[] = [];
  readonly #changed: () => void;
  #top: Scene | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get top(): Scene | undefined {
    return this.#top;
  }

  show<Result>(screen: Screen<Result>): Promise<Result> {
    return new Promise((resolve, dismiss) => {
      const scene = screen((result) => {
        const depth = this.#stack.findIndex((showing) => showing.scene === scene);
        if (depth < 0) return;
        resolve(result);
        this.closeFrom(depth);
      });
      this.#stack.push({ scene, dismiss });
      this.#top = scene;
      this.#changed();
    });
  }

  /** Closes the scene at this depth and all above it, the top one first. */
  closeFrom(depth: number): void {
    const closing = this.#stack.splice(depth).reverse();
    this.#top = this.#stack.at(-1)?.scene;
    for (const { scene, dismiss } of closing) {
      dismiss(new Dismissed());
      scene.close?.();
    }
    this.#changed();
  }

  draw(canvas: Canvas): void {
    const stack = this.#stack;
    let lowest = stack.length - 1;
    while (lowest > 0 && stack[lowest]?.scene.isOverlay) lowest--;
    if (!stack[lowest]?.scene.isOpaque) canvas.clear();
    for (let depth = lowest; depth < stack.length; depth++) stack[depth]?.scene.draw(canvas);
  }
}

import type { Vector } from "#engine/direction.ts";
import type { GamepadName, Pad, PadStick } from "#input/pad.ts";
import type { KeySender } from "./key-sender.ts";
import { ThumbStick } from "./thumb-stick.ts";

/** In the order of the standard layout. */
const BUTTON_NAMES: readonly GamepadName[] = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start"];
/** Each trigger does what the bumper over it does. */
const SAME_AS: Partial<Record<GamepadName, GamepadName>> = { LT: "LB", RT: "RB" };
const CROSS = { up: 12, down: 13, left: 14, right: 15 };
/** Worn sticks do not come back to the very centre. */
const AT_REST = 0.3;
const MENU_STICK: PadStick = { label: "", keys: ["up", "left", "down", "right"], steps: "repeating" };

/** The left stick or the cross, and the right stick. */
function pushesOf({ axes, buttons }: Gamepad): Vector[] {
  const [x = 0, y = 0, rightX = 0, rightY = 0] = axes;
  const way = (less: number, more: number): number => (buttons[more]?.value ?? 0) - (buttons[less]?.value ?? 0);
  return [
    { x: way(CROSS.left, CROSS.right) || x, y: way(CROSS.up, CROSS.down) || y },
    { x: rightX, y: rightY },
  ];
}

/** What each control does, in a line. */
export function gamepadLegend({ left, right }: Pad): string {
  const sticks = [left.stick && `L ${left.stick.label}`, right.stick && `R ${right.stick.label}`];
  const buttons = [...right.buttons, ...left.buttons].map(({ gamepad, label }) => `${gamepad} ${label}`);
  return [...sticks, ...buttons].filter(Boolean).join("   ");
}

/** Reads every gamepad as one, once a frame, for as long as there is one. */
export class Gamepads {
  readonly #keys: KeySender;
  readonly #padNow: () => Pad;
  readonly #used: () => void;
  /** How to let go of each stick or button that is in use. It stays here, doing nothing, if the pad changes under it. */
  readonly #inUse = new Map<string, { push?(push: Vector): void; release(): void } | null>();
  #frame = 0;

  constructor(keys: KeySender, padNow: () => Pad, used: () => void) {
    this.#keys = keys;
    this.#padNow = padNow;
    this.#used = used;
    addEventListener("gamepadconnected", () => this.#poll());
  }

  releaseAll(): void {
    for (const [name, control] of this.#inUse) {
      control?.release();
      this.#inUse.set(name, null);
    }
  }

  #poll(): void {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    const { left, right } = this.#padNow();
    const pushes = gamepads.map(pushesOf);
    for (const [side, stick] of [left.stick ?? MENU_STICK, right.stick].entries()) {
      const push = pushes.map((both) => both[side]).find((one) => one && Math.hypot(one.x, one.y) > AT_REST);
      this.#follow(`stick ${side}`, push !== undefined, () => (stick ? new ThumbStick(stick, this.#keys) : null));
      if (push) this.#inUse.get(`stick ${side}`)?.push?.(push);
    }
    for (const [index, name] of BUTTON_NAMES.entries()) {
      const isDown = gamepads.some(({ buttons }) => buttons[index]?.pressed);
      this.#follow(name, isDown, () => this.#press(name));
    }
    cancelAnimationFrame(this.#frame);
    if (gamepads.length > 0) this.#frame = requestAnimationFrame(() => this.#poll());
  }

  #press(name: GamepadName): { release(): void } {
    const { left, right } = this.#padNow();
    const button = [...left.buttons, ...right.buttons].find(({ gamepad }) => gamepad === (SAME_AS[name] ?? name));
    // Start opened the menu, so it closes it too.
    this.#keys.set(name, button?.key ?? (name === "Start" ? "escape" : undefined));
    return { release: (): void => this.#keys.release(name) };
  }

  #follow(name: string, isInUse: boolean, take: () => { release(): void } | null): void {
    if (isInUse === this.#inUse.has(name)) return;
    if (isInUse) {
      this.#used();
      this.#inUse.set(name, take());
    } else {
      this.#inUse.get(name)?.release();
      this.#inUse.delete(name);
    }
  }
}

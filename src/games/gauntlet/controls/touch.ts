import type { HelpRow } from "#arcade/widgets/key-table.ts";
import type { Direction } from "#engine/direction.ts";
import type { InputEvent, MouseEvent } from "#input/events.ts";
import { directionOnPad, TouchStick } from "#input/touch-stick.ts";
import type { Size } from "#screen/canvas.ts";
import { type Controls, NO_INPUT } from "../rules/controls.ts";
import type { GameState, Level } from "../rules/state.ts";
import type { ControlScheme } from "./control-scheme.ts";
import { DigLatch } from "./dig-latch.ts";
import { sparesEspresso } from "./line-of-fire.ts";
import { MoveAssist, type Stick } from "./move-assist.ts";

type Side = "move" | "aim";

const DOUBLE_TAP_MS = 350;

const DRAG_HELP: HelpRow[] = [
  ["Drag on the left", "move; tap stops"],
  ["Drag on the right", "fire; tap ceases"],
  ["Double tap there", "airhorn"],
];

const TAP_HELP: HelpRow[] = [
  ["Tap the left half", "move that way"],
  ["Tap the right half", "fire that way"],
  ["Tap its middle", "stop"],
];

/** Points one way until it is told otherwise. */
class Latch implements Stick {
  readonly isStepping = false;
  direction: Direction | null = null;

  read(): Direction | null {
    return this.direction;
  }

  stop(): void {
    this.direction = null;
  }

  rest(): void {
    this.stop();
  }
}

/** Twin sticks on a touch screen. A terminal reports one finger at a time, so each stick latches. */
export class TouchControls implements ControlScheme {
  move: Direction | null = null;
  aim: Direction | null = null;
  /** Most seats are never touched, and need not be read. */
  hasBeenTouched = false;

  readonly #size: () => Size;
  readonly #latch = new Latch();
  readonly #moveAssist = new MoveAssist(this.#latch);
  #finger: { readonly stick: TouchStick; readonly side: Side } | null = null;
  /** Termux reports taps and never a drag, so until one is seen each half of the screen is also a pad of nine. */
  #hasDragged = false;
  /** The last tap on the aiming side, and the aim that it ended. */
  #tap: { readonly atMs: number; readonly aim: Direction | null } | null = null;
  #aimedAtMs = 0;
  #wantsAirhorn = false;
  readonly #dig = new DigLatch();
  #level: Level | null = null;

  constructor(size: () => Size) {
    this.#size = size;
  }

  input(event: InputEvent): void {
    if (event.type !== "mouse" || event.button !== "left") return;
    this.hasBeenTouched = true;
    if (event.action === "press") {
      this.#finger = { stick: new TouchStick(event), side: event.column < this.#size().columns / 2 ? "move" : "aim" };
    }
    // Some clients send no reports between a swipe's two ends.
    if (event.action === "drag" || event.action === "release") this.#drag(event);
    if (event.action === "release") this.#lift(event);
  }

  read({ level, players }: GameState, playerIndex: number, nowMs: number): Controls {
    const player = players[playerIndex];
    if (player === undefined) return { ...NO_INPUT };
    if (this.#level !== null && this.#level !== level) this.release();
    this.#level = level;
    this.move = this.#moveAssist.read(level, player, nowMs);
    const fire = sparesEspresso(level, player, this.aim, nowMs - this.#aimedAtMs) ? null : this.aim;
    const airhorn = this.#wantsAirhorn;
    this.#wantsAirhorn = false;
    return { move: this.move, fire, airhorn, dig: this.#dig.read(player) };
  }

  stop(): void {
    this.#moveAssist.halt();
    this.#dig.set(false);
  }

  dig(): void {
    this.hasBeenTouched = true;
    this.#moveAssist.halt();
    this.#dig.set(true);
  }

  airhorn(): void {
    this.hasBeenTouched = true;
    this.#wantsAirhorn = true;
  }

  release(): void {
    this.stop();
    this.move = null;
    this.aim = null;
    this.#finger = null;
    this.#wantsAirhorn = false;
  }

  help(): HelpRow[] {
    return this.#hasDragged ? DRAG_HELP : TAP_HELP;
  }

  hint(): string {
    return this.#hasDragged ? "Drag left to move, drag right to fire" : "Tap or drag: left moves, right fires";
  }

  #drag(event: MouseEvent): void {
    const direction = this.#finger?.stick.drag(event);
    if (!this.#finger || !direction) return;
    this.#hasDragged = true;
    this.#point(this.#finger.side, direction, event.atMs);
  }

  #point(side: Side, direction: Direction, atMs: number): void {
    this.#dig.set(false);
    if (side === "move") {
      this.#latch.direction = direction;
      this.#moveAssist.noteOrder();
    } else {
      this.aim = direction;
      this.#aimedAtMs = atMs;
    }
  }

  #lift(event: MouseEvent): void {
    const finger = this.#finger;
    this.#finger = null;
    if (!finger || finger.stick.pointing !== null) return;
    const { columns, rows } = this.#size();
    const pad = { left: finger.side === "move" ? 0 : columns / 2, columns: columns / 2, rows };
    const direction = this.#hasDragged ? null : directionOnPad(pad, event);
    if (direction) this.#point(finger.side, direction, event.atMs);
    else if (finger.side === "move") this.stop();
    else this.#tapAim(event.atMs);
  }

  #tapAim(atMs: number): void {
    const first = this.#tap && atMs - this.#tap.atMs <= DOUBLE_TAP_MS ? this.#tap : null;
    this.#tap = first ? null : { atMs, aim: this.aim };
    this.aim = first?.aim ?? null;
    if (first) this.airhorn();
  }
}

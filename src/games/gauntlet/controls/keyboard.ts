import type { HelpRow } from "#arcade/widgets/key-table.ts";
import { DIRECTIONS, type Direction } from "#engine/direction.ts";
import { AimStick } from "#input/aim-stick.ts";
import { Button } from "#input/button.ts";
import type { InputEvent, KeyEvent } from "#input/events.ts";
import type { Keyboard } from "#input/keyboard.ts";
import { actionsByKey, type Keymap, keysLabel } from "#input/keymap.ts";
import { MoveStick, type MoveStyle } from "#input/move-stick.ts";
import { type KeyAction, MOVES, WASD } from "../data/keymaps.ts";
import { type Controls, NO_INPUT } from "../rules/controls.ts";
import type { GameState, Level } from "../rules/state.ts";
import type { ControlScheme } from "./control-scheme.ts";
import { DigLatch } from "./dig-latch.ts";
import { sparesEspresso } from "./line-of-fire.ts";
import { MoveAssist } from "./move-assist.ts";

export interface KeyboardControlsOptions {
  readonly keymap?: Keymap<KeyAction>;
  /** Matters only where releases are not reported. */
  readonly style?: MoveStyle;
}

const actionsOf = (stick: string): Map<string, Direction> => new Map(DIRECTIONS.map((way) => [`${stick}-${way}`, way]));
const STICK_ACTIONS = { move: actionsOf("move"), fire: actionsOf("fire") };

export function directionIn(action: string, stick: "move" | "fire"): Direction | undefined {
  return STICK_ACTIONS[stick].get(action);
}

/** One player's keyboard controls: takes the events that the keyboard returns, and gives controls once a tick. */
export class KeyboardControls implements ControlScheme {
  move: Direction | null = null;
  aim: Direction | null = null;
  /** The way that was asked for at the last read, which move assist may be putting off. */
  heading: Direction | null = null;

  readonly #keyboard: Keyboard;
  readonly #keymap: Keymap<KeyAction>;
  readonly #actions: ReadonlyMap<string, KeyAction>;
  readonly #moveStick: MoveStick;
  readonly #moveAssist: MoveAssist;
  readonly #aimStick: AimStick;
  readonly #airhorn: Button;
  readonly #dig: Button;
  readonly #digLatch = new DigLatch();
  #aimedAtMs = Number.NEGATIVE_INFINITY;
  #level: Level | null = null;

  constructor(keyboard: Keyboard, options: KeyboardControlsOptions = {}) {
    this.#keyboard = keyboard;
    this.#keymap = options.keymap ?? WASD;
    this.#actions = actionsByKey(this.#keymap);
    this.#moveStick = new MoveStick(keyboard, options.style ?? "glide");
    this.#moveAssist = new MoveAssist(this.#moveStick);
    this.#aimStick = new AimStick(keyboard);
    this.#airhorn = new Button(keyboard);
    this.#dig = new Button(keyboard);
  }

  input(event: InputEvent): void {
    if (event.type === "focus" && !event.focused) this.release();
    if (event.type !== "key" || ((event.ctrl || event.alt) && event.action !== "release")) return;
    const action = this.#actions.get(event.key);
    if (action === undefined) return;
    const move = directionIn(action, "move");
    if (move) this.#moveKey(move, event);
    else this.#otherKey(action, event);
  }

  read({ level, players }: GameState, playerIndex: number, nowMs: number): Controls {
    const player = players[playerIndex];
    if (player === undefined) return { ...NO_INPUT };
    if (this.#level !== null && this.#level !== level) this.#unlatch();
    this.#level = level;
    const isExact = this.#keyboard.reportsReleases;
    this.move = isExact ? this.#moveStick.read(nowMs) : this.#moveAssist.read(level, player, nowMs);
    this.heading = isExact ? this.move : this.#moveStick.read(nowMs);
    this.aim = this.#aimStick.read();
    return {
      move: this.move,
      fire: isExact || !sparesEspresso(level, player, this.aim, nowMs - this.#aimedAtMs) ? this.aim : null,
      airhorn: this.#airhorn.takePress(),
      dig: isExact ? this.#dig.takePress() || this.#dig.isDown : this.#digLatch.read(player),
    };
  }

  halt(): void {
    this.#moveAssist.halt();
    this.heading = null;
  }

  release(): void {
    this.#unlatch();
    for (const control of [this.#moveStick, this.#aimStick, this.#airhorn, this.#dig]) control.release();
    this.move = null;
    this.aim = null;
  }

  help(): HelpRow[] {
    return helpRows(this.#keymap, this.#keyboard.reportsReleases ? null : this.#moveStick.style);
  }

  #moveKey(direction: Direction, event: KeyEvent): void {
    if (!this.#moveStick.key(direction, event)) return;
    this.#moveAssist.noteOrder();
    this.#digLatch.set(false);
  }

  #otherKey(action: KeyAction, event: KeyEvent): void {
    const aim = directionIn(action, "fire");
    if (aim) this.#aimStick.key(aim, event);
    if (action === "airhorn") this.#airhorn.key(event);
    if (action === "dig") this.#dig.key(event);
    if (event.action !== "press" || this.#keyboard.reportsReleases) return;
    this.#digLatch.set(action === "dig");
    if (aim) this.#aimedAtMs = event.atMs;
    if (action === "cease-fire") this.#aimStick.cease();
    if (action === "stop" || action === "dig") this.#moveAssist.halt();
    else this.#moveStick.coast(event.atMs);
  }

  #unlatch(): void {
    this.halt();
    this.#aimStick.cease();
    this.#digLatch.set(false);
  }
}

const MOVING: Readonly<Record<MoveStyle, string>> = {
  glide: "move; a tap glides",
  step: "step; hold to run",
  "until-stopped": "move until stopped",
};

/** The style is null where releases are reported, and keys simply act while they are held. */
export function helpRows(keymap: Keymap<KeyAction>, style: MoveStyle | null): HelpRow[] {
  const move = keysLabel(keymap, ...MOVES);
  const fire = keysLabel(keymap, "fire-n", "fire-w", "fire-s", "fire-e");
  const airhorn: HelpRow = [keysLabel(keymap, "airhorn"), "airhorn"];
  const dig: HelpRow = [keysLabel(keymap, "dig"), style === null ? "hold to dig a crate" : "dig a crate"];
  if (style === null) return [[move, "move"], [fire, "fire, or hold the mouse"], airhorn, dig];
  return [
    [move, MOVING[style]],
    [fire, "aim and keep firing"],
    ["Two at once", "diagonal"],
    [`${keysLabel(keymap, "stop")}, ${keysLabel(keymap, "cease-fire")}`, "stop, cease fire"],
    airhorn,
    dig,
  ];
}

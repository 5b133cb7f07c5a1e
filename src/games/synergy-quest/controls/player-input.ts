import type { HelpRow } from "#arcade/widgets/key-table.ts";
import { type Direction, STEPS, type Vector } from "#engine/direction.ts";
import { seconds } from "#engine/tick.ts";
import type { KeyEvent, MouseEvent } from "#input/events.ts";
import type { Keyboard } from "#input/keyboard.ts";
import { actionsByKey, type Keymap } from "#input/keymap.ts";
import { MoveStick } from "#input/move-stick.ts";
import { HeldKeys } from "#input/stick-keys.ts";
import { cutTarget } from "../rules/abilities.ts";
import { dot, unitOf, unitTo } from "../rules/geometry.ts";
import type { ButtonId, Controls, Quest } from "../rules/state.ts";

export type QuestAction = "n" | "e" | "s" | "w" | "stop" | Exclude<ButtonId, "up" | "down">;

export const KEYMAP: Keymap<QuestAction> = {
  n: ["w", "up"],
  w: ["a", "left"],
  s: ["s", "down"],
  e: ["d", "right"],
  stop: ["x"],
  cut: ["j"],
  surge: ["k"],
  dash: ["space", "shift"],
  hack: ["e", "enter"],
  brew: ["c"],
  tape: ["r"],
  inventory: ["tab"],
  back: ["escape"],
};

/** A pad's right stick turns a held cut by these. */
export const CUT_KEYS: ReadonlyMap<string, Direction> = new Map([
  ["8", "n"],
  ["4", "w"],
  ["2", "s"],
  ["6", "e"],
]);

export function helpRows(reportsReleases: boolean): HelpRow[] {
  return [
    ["WASD, arrows", reportsReleases ? "move" : "move (X stops)"],
    ["J, click", "Paper Cut"],
    ["K", "Synergy Surge"],
    [reportsReleases ? "Space, Shift" : "Space", "Deadline Dash"],
    ["E", "Hack, talk"],
    ["Tab", "inventory"],
  ];
}

/** A stick aims at a place this many tiles off, so that a step aside does not bend the cut. */
const FAR = 100;
const ACTIONS = actionsByKey(KEYMAP);
/** A press that comes this much too early for an ability's cooldown still counts. */
const EARLY_MS = 200;
/** Strokes of one key that are nearer than this are one bout of hammering. */
const HAMMERING_MS = 800;
/** Nobody has seen the card that says they are let go any sooner than this. */
const NOTICING_TICKS = seconds(0.5);
/** What keys do in a dialogue, in the inventory and on a card. */
const MENU_BUTTONS: Readonly<Partial<Record<QuestAction, ButtonId>>> = {
  n: "up",
  s: "down",
  hack: "hack",
  dash: "hack",
  inventory: "inventory",
  back: "back",
};

function isDirection(action: QuestAction): action is QuestAction & Direction {
  return action.length === 1;
}

/** Takes keys and the mouse as they come, and gives controls once a tick. */
export class PlayerInput {
  readonly #keyboard: Keyboard;
  readonly #quest: Quest;
  readonly #stick: MoveStick;
  readonly #cutStick = new HeldKeys();
  #pressed: Partial<Record<ButtonId, boolean>> = {};
  #wantedUntilMs = { cut: 0, surge: 0, dash: 0 };
  #holdsCut = false;
  #holdsMouse = false;
  #aim: Vector | undefined;
  /** When each key was last struck, if it has been hammered ever since a fight. */
  readonly #hammeredAtMs = new Map<string, number>();

  constructor(keyboard: Keyboard, quest: Quest) {
    this.#keyboard = keyboard;
    this.#quest = quest;
    this.#stick = new MoveStick(keyboard, "glide");
  }

  key(event: KeyEvent): void {
    const cutWay = CUT_KEYS.get(event.key);
    if (cutWay && this.#keyboard.reportsReleases) this.#cutStick.key(cutWay, event);
    const action = ACTIONS.get(event.key);
    if (!action || ((event.ctrl || event.alt) && event.action !== "release")) return;
    if (isDirection(action)) this.#stick.key(action, event);
    if (action === "cut") this.#holdsCut = this.#keyboard.reportsReleases && event.action !== "release";
    if (event.action === "release" || this.#isLeftFromFight(event.key, event.atMs)) return;
    if (event.action === "repeat" && action !== "cut") return;
    const menuButton = MENU_BUTTONS[action];
    if (this.#quest.phase === "playing") this.#act(action, event.atMs);
    else if (menuButton) this.#pressed[menuButton] = true;
  }

  /** `place` is where the pointer is in the world. The button cuts for as long as it is held. */
  mouse({ action, atMs }: MouseEvent, place: Vector): void {
    const isClick = action === "press" && !this.#isLeftFromFight("click", atMs);
    if (this.#quest.phase !== "playing") this.#pressed.hack ||= isClick;
    else if (isClick) this.#wantedUntilMs.cut = atMs + EARLY_MS;
    this.#holdsMouse = action === "press" || action === "drag";
    this.#aim = place;
  }

  read(nowMs: number): Controls {
    const pressed = this.#pressed;
    this.#pressed = {};
    // A glide must not outlast a dialogue, nor a key that chose a reply start one.
    if (this.#quest.phase !== "playing") this.#stick.stop();
    const { cut, surge, dash } = this.#wantedUntilMs;
    const { hero } = this.#quest;
    const cutWay = this.#cutStick.read();
    return {
      ...pressed,
      move: this.#stick.read(nowMs),
      cut: this.#holdsCut || this.#holdsMouse || nowMs < cut,
      surge: nowMs < surge,
      dash: nowMs < dash,
      aim: cutWay ? { x: hero.x + FAR * STEPS[cutWay].x, y: hero.y + FAR * STEPS[cutWay].y } : this.#aim,
    };
  }

  /** Lets go of everything, for when keys will go unheard. */
  release(): void {
    this.#stick.release();
    this.#cutStick.release();
    this.#pressed = {};
    this.#wantedUntilMs = { cut: 0, surge: 0, dash: 0 };
    this.#holdsCut = this.#holdsMouse = false;
  }

  /** Notes a stroke. The card after a lost fight waits for a fresh key, and not one that was being hammered in it. */
  #isLeftFromFight(key: string, atMs: number): boolean {
    const { phase, phaseTicks } = this.#quest;
    const goesOn = atMs - (this.#hammeredAtMs.get(key) ?? Number.NEGATIVE_INFINITY) < HAMMERING_MS;
    const isLeft = phase === "let-go" && (goesOn || phaseTicks < NOTICING_TICKS);
    if (isLeft || phase === "playing") this.#hammeredAtMs.set(key, atMs);
    return isLeft;
  }

  #act(action: QuestAction, atMs: number): void {
    if (isDirection(action)) return;
    if (action === "cut") this.#aim = undefined;
    if (action === "cut" || action === "surge" || action === "dash") this.#wantedUntilMs[action] = atMs + EARLY_MS;
    else if (action !== "stop") this.#pressed[action] = true;
    // Without releases this key has silenced any held move key, so the stick has to guess what the fingers want.
    if (action === "stop" || (action === "cut" && this.#isClosingIn(atMs))) this.#stick.stop();
    else this.#stick.coast(atMs);
  }

  /** Someone who cuts at what they are walking toward means to stand and fight. Someone walking away is dodging. */
  #isClosingIn(nowMs: number): boolean {
    if (this.#keyboard.reportsReleases) return false;
    const move = this.#stick.read(nowMs);
    const target = cutTarget(this.#quest);
    return move !== null && target !== null && dot(unitOf(move), unitTo(this.#quest.hero, target)) > 0.5;
  }
}

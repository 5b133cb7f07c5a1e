import type { SceneInput } from "#arcade/scene.ts";
import { clickOf, pressedKey, struckKey } from "#arcade/scene.ts";
import type { KeyButton } from "#arcade/widgets/button-row.ts";
import { ButtonRow } from "#arcade/widgets/button-row.ts";
import { seconds } from "#engine/tick.ts";
import type { Command } from "#gauntlet/rules/commands.ts";
import { layOutCall } from "#gauntlet/view/night/pick.ts";
import { layOutList, layOutPick } from "#gauntlet/view/night/pick-layout.ts";
import type { PickView } from "#gauntlet/view/night/pick-view.ts";
import { barPlacesOf, moveBar } from "#gauntlet/view/night/pick-view.ts";
import { rowsOfSetList } from "#gauntlet/view/night/set-list.ts";
import { layOutStairs } from "#gauntlet/view/night/stairs.ts";
import type { Keyboard } from "#input/keyboard.ts";
import { menuPadWith, type Pad } from "#input/pad.ts";
import type { Area } from "#screen/canvas.ts";
import { type Canvas, contains } from "#screen/canvas.ts";

type Wish = "next" | "choose" | "pass" | "reorder" | "back" | "pause";

const NEXT: KeyButton<Wish> = { key: "right", label: "next", value: "next" };
const PAUSE: KeyButton<Wish> = { key: "p", label: "pause", value: "pause" };
const NARROWEST_FOR_NEXT = 56;

/** The keys that move and those that fire both steer the bar, and none of them chooses. */
export const BAR_STEPS: Readonly<Record<string, number>> = {
  left: -1,
  up: -1,
  a: -1,
  w: -1,
  right: 1,
  down: 1,
  d: 1,
  s: 1,
  tab: 1,
};

/** What arrives sooner than this was meant for the screen before. */
const SETTLE_TICKS = seconds(0.4);
/** Without releases, a held key's first repeat looks like a press, and comes within this long of the real one. */
const REPEAT_DELAY_TICKS = seconds(0.8);

/** What a picker needs of the seat. */
export interface PickerSeat {
  readonly keyboard: Keyboard;
  answer(command: Command): void;
  reorder(player: number): void;
  pause(): void;
  /** The bar has moved. */
  browse(): void;
}

/** Keys and taps for one open choice. Only a fresh press of Enter, a button, or a second tap on one thing chooses. */
export class Picker {
  readonly view: PickView;
  readonly #seat: PickerSeat;
  readonly #buttons = new ButtonRow<Wish>([]);
  /** A key that was held from play repeats without ever having been pressed here. */
  readonly #pressed = new Set<string>();
  /** Where each thing that the bar can be on was last drawn. */
  #places: readonly Area[] = [];
  #hasTapped = false;
  /** Until then an Enter may be the one that led here, still held. */
  #doubtsEnterUntil = REPEAT_DELAY_TICKS;

  constructor(view: PickView, seat: PickerSeat) {
    this.view = view;
    this.#seat = seat;
    this.#buttons.buttons = this.#buttonsFor(0);
  }

  drawButtons(canvas: Canvas): void {
    const { choice, cursor, replacing, night } = this.view;
    const list = layOutList(canvas);
    const offers = choice.kind === "pick" && replacing === null && layOutPick(canvas, choice.offers.length, cursor);
    const cards = offers || (choice.kind === "stairs" && layOutStairs(canvas));
    if (cards) this.#places = cards.cards;
    else if (choice.kind === "call") this.#places = layOutCall(canvas, choice.names.length + 1).answers;
    else this.#places = rowsOfSetList(list.body, night.bag.length).rows;
    this.#buttons.buttons = this.#buttonsFor(canvas.columns);
    this.#buttons.draw(canvas, (cards || list).buttons);
  }

  pad(): Pad {
    return menuPadWith(this.#buttons.buttons);
  }

  input(event: SceneInput): void {
    if (this.#mayBeHeld(event) || this.view.ticks < SETTLE_TICKS) return;
    const click = clickOf(event);
    const key = struckKey(event) ?? "";
    if (pressedKey(event) !== null) this.#pressed.add(key);
    const tapped = this.#places.findIndex((place) => click && contains(place, click.column, click.row));
    const step = this.#pressed.has(key) ? BAR_STEPS[key] : undefined;
    if (tapped >= 0) this.#tap(tapped);
    else if (step) this.#moveTo(this.#bar + step);
    else this.#grant(this.#buttons.input(event));
  }

  /** A fresh press of any other key ends a repeat, and so the doubt. */
  #mayBeHeld(event: SceneInput): boolean {
    const { ticks } = this.view;
    const isEnter = struckKey(event) === "enter";
    const isInDoubt = ticks < this.#doubtsEnterUntil && !this.#seat.keyboard.reportsReleases;
    if (isEnter && !isInDoubt) this.#doubtsEnterUntil = ticks + REPEAT_DELAY_TICKS;
    else if (pressedKey(event) !== null) this.#doubtsEnterUntil = 0;
    return isEnter && isInDoubt;
  }

  get #bar(): number {
    return this.view.replacing ?? this.view.cursor;
  }

  #buttonsFor(columns: number): KeyButton<Wish>[] {
    const { choice, replacing, night } = this.view;
    const enter = (label: string): KeyButton<Wish> => ({ key: "enter", label, value: "choose" });
    if (choice.kind === "call") return [enter("answer"), PAUSE];
    if (choice.kind === "stairs") return [NEXT, enter("go down"), PAUSE];
    if (replacing !== null) return [enter("swap it out"), { key: "escape", label: "back", value: "back" }];
    return [
      ...(columns >= NARROWEST_FOR_NEXT ? [NEXT] : []),
      enter("keep"),
      { key: "n", label: "none", value: "pass" },
      ...(night.bag.length > 0
        ? [{ key: "r", label: columns >= NARROWEST_FOR_NEXT ? "reorder bag" : "order", value: "reorder" } as const]
        : []),
      PAUSE,
    ];
  }

  #tap(index: number): void {
    if (this.#hasTapped && index === this.#bar) this.#choose();
    else {
      this.#moveTo(index);
      this.#hasTapped = true;
    }
  }

  #moveTo(index: number): void {
    const count = barPlacesOf(this.view);
    if (this.view.replacing === null) moveBar(this.view, (index + count) % count);
    else this.view.replacing = (index + count) % count;
    this.#seat.browse();
  }

  #grant(wish: Wish | undefined): void {
    const { index: player } = this.view.player;
    if (wish === "choose") this.#choose();
    else if (wish === "next") this.#moveTo(this.#bar + 1);
    else if (wish === "pass") this.#seat.answer({ type: "pick", player, offer: null });
    else if (wish === "reorder") this.#seat.reorder(player);
    else if (wish === "pause") this.#seat.pause();
    else if (wish === "back") this.#askWhichGoes(null);
  }

  #choose(): void {
    const { choice, cursor, replacing, previews, night } = this.view;
    const { index: player } = this.view.player;
    const dropped = previews[cursor]?.dropped;
    if (choice.kind === "call")
      this.#seat.answer({ type: "call", player, name: cursor < choice.names.length ? cursor : null });
    else if (choice.kind === "stairs") this.#seat.answer({ type: "stairs", player, stairs: cursor });
    else if (dropped && replacing === null) this.#askWhichGoes(night.bag.indexOf(dropped));
    else this.#seat.answer({ type: "pick", player, offer: cursor, replace: replacing ?? undefined });
  }

  #askWhichGoes(replacing: number | null): void {
    this.view.replacing = replacing;
    this.#hasTapped = false;
    this.#places = [];
    this.#buttons.buttons = this.#buttonsFor(0);
  }
}

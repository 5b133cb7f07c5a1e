import type { SceneInput } from "#arcade/scene.ts";
import type { Session } from "#arcade/session.ts";
import type { Pilot } from "#arcade/simulation.ts";
import { PAGE_TERM } from "#arcade/terminal/terminal.ts";
import type { HelpRow } from "#arcade/widgets/key-table.ts";
import { Memo } from "#engine/memo.ts";
import type { KeyEvent } from "#input/events.ts";
import { actionsByKey, keysLabel } from "#input/keymap.ts";
import { MENU_PAD, type Pad } from "#input/pad.ts";
import type { Bindings } from "../data/keymaps.ts";
import { MOVES } from "../data/keymaps.ts";
import type { Profile } from "../data/profile.ts";
import type { Controls } from "../rules/controls.ts";
import { NO_INPUT } from "../rules/controls.ts";
import type { GameState } from "../rules/state.ts";
import type { ControlScheme } from "./control-scheme.ts";
import { KeyboardControls } from "./keyboard.ts";
import { MouseAim } from "./mouse-aim.ts";
import { OneStickControls } from "./one-stick.ts";
import { gauntletPad, PAD_HELP, PAD_HINT } from "./pad.ts";
import { TouchControls } from "./touch.ts";

/** A window narrower than this is taken for a phone's. */
const DESK_COLUMNS = 60;
const WHOLE_HINT_COLUMNS = 78;

/** Everything that the one or two people at a seat steer with, wired as their settings say. */
export class SeatControls {
  readonly touch: TouchControls;
  /** For a browser, whose sticks and buttons press this seat's keys. */
  pad: Pad = MENU_PAD;
  readonly #session: Session;
  readonly #profile: Profile;
  readonly #isPair: boolean;
  readonly #cameByTaps: boolean;
  readonly #mouse = new MouseAim();
  readonly #hint = new Memo<string>();
  #schemes: ControlScheme[] = [];
  #actions: ReadonlyMap<string, string> = new Map();
  #hasUsedKeys = false;

  constructor(session: Session, profile: Profile, players: number) {
    this.touch = new TouchControls(() => session.size);
    this.#session = session;
    this.#profile = profile;
    this.#isPair = players > 1;
    this.#cameByTaps = session.keyboard.isPointerOnly;
    this.rewire();
  }

  /** Whether the mouse is a finger, as it is in an SSH app on a phone. */
  get isTouch(): boolean {
    const { pointer } = this.#profile.settings.value;
    const seemsAPhone = !this.#hasUsedKeys && (this.#session.size.columns < DESK_COLUMNS || this.#cameByTaps);
    const isFinger = pointer === "auto" ? seemsAPhone : pointer === "touch";
    return isFinger && !this.#isPair && this.#session.seat.terminal.term !== PAGE_TERM;
  }

  /** Whether the movement style makes any difference. */
  get hasStyles(): boolean {
    return !this.#isPair && !this.#session.keyboard.reportsReleases;
  }

  get untilStopped(): string {
    return `Move until ${keysLabel(this.#profile.settings.value.bindings.solo, "stop")}`;
  }

  /** The first player's, whose sticks the HUD shows. */
  get sticks(): Pick<ControlScheme, "move" | "aim"> {
    const [scheme] = this.#schemes;
    return { move: scheme?.move ?? this.touch.move, aim: this.#mouse.aim ?? scheme?.aim ?? this.touch.aim };
  }

  /** Takes up a change of settings. */
  rewire(): void {
    const { keyboard } = this.#session;
    const { solo, left, right } = this.#profile.settings.value.bindings;
    this.pad = gauntletPad({ solo, left, right }, this.#isPair);
    const keymaps = this.#isPair ? [left, right] : [solo];
    this.#actions = new Map(keymaps.flatMap((keymap) => [...actionsByKey<string>(keymap)]));
    this.#schemes = this.#isPair
      ? [new OneStickControls(keyboard, left), new OneStickControls(keyboard, right)]
      : [new KeyboardControls(keyboard, { keymap: solo, style: this.#profile.movement })];
  }

  actionOf({ key }: KeyEvent): string | undefined {
    return this.#actions.get(key);
  }

  input(event: SceneInput): void {
    if (event.type === "mouse" && !this.#isPair) (this.isTouch ? this.touch : this.#mouse).input(event);
    if (event.type !== "key" || this.actionOf(event) === undefined) return;
    if (!this.#hasUsedKeys) this.touch.release();
    this.#hasUsedKeys = true;
    for (const scheme of this.#schemes) scheme.input(event);
  }

  /** For the first or second player at this seat. `playerCell` says where they are on the screen. */
  pilot(place: number, playerCell: () => { column: number; row: number }): Pilot<GameState, Controls> {
    return (state, player, nowMs): Controls => {
      const keys = this.#schemes[place]?.read(state, player, nowMs);
      const touch = this.touch.hasBeenTouched ? this.touch.read(state, player, nowMs) : NO_INPUT;
      return {
        move: keys?.move ?? touch.move,
        fire: this.#mouse.read(playerCell) ?? keys?.fire ?? touch.fire,
        airhorn: keys?.airhorn || touch.airhorn,
        dig: keys?.dig || touch.dig,
      };
    };
  }

  release(): void {
    for (const control of [...this.#schemes, this.touch, this.#mouse]) control.release();
  }

  help(): HelpRow[] {
    if (this.#session.keyboard.usesPad) return PAD_HELP;
    const [first = [], second = []] = this.#schemes.map((scheme) => scheme.help());
    if (this.isTouch) return [...this.touch.help(), [`${first[0]?.[0]}, ${first[1]?.[0]}`, "move, fire"]];
    if (!this.#isPair) return first;
    const both = first.map(([keys, meaning], row): HelpRow => [`${keys} or ${second[row]?.[0]}`, meaning]);
    return this.#session.keyboard.reportsReleases ? both : both.toSpliced(1, 0, ["The other way", "stop"]);
  }

  /** The controls in one line, for a screen this wide. */
  hint(columns: number): string {
    if (this.#session.keyboard.usesPad) return PAD_HINT;
    if (this.isTouch) return this.touch.hint();
    const { bindings } = this.#profile.settings.value;
    const isExact = this.#session.keyboard.reportsReleases;
    const isNarrow = columns < WHOLE_HINT_COLUMNS;
    return this.#hint.of([bindings, isExact, isNarrow], () => this.#keysHint(bindings, isExact, isNarrow));
  }

  #keysHint({ solo, left, right }: Bindings, isExact: boolean, isNarrow: boolean): string {
    if (this.#isPair && !isExact) return "You move until stopped: tap the other way";
    if (this.#isPair)
      return [left, right]
        .map((keys) => `${keysLabel(keys, ...MOVES)}, fire [${keysLabel(keys, "fire")}]`)
        .join("    ");
    const fire = keysLabel(solo, "fire-n", "fire-w", "fire-s", "fire-e");
    const stops = `${keysLabel(solo, "stop")} stop  ${keysLabel(solo, "cease-fire")} cease fire  `;
    const more = isNarrow ? "" : `${isExact ? "" : stops}${keysLabel(solo, "airhorn")} airhorn  `;
    return `${keysLabel(solo, ...MOVES)} move  ${fire} fire  ${more}P pause`;
  }
}

/** Longer than the slowest common repeat delay, so that a held key never seems to pause for as long. */
const HANDS_OFF_MS = 800;

/** For a screen that appears in the thick of play: the game's keys and clicks count only once they have paused. */
export function strayInput(controls: SeatControls, sinceMs: number): (event: SceneInput) => boolean {
  let untilMs = sinceMs + HANDS_OFF_MS;
  return (event): boolean => {
    if (event.type === "paste" || event.atMs > untilMs) return false;
    if (event.type === "mouse") return true;
    if (controls.actionOf(event) === undefined) return false;
    if (event.action === "repeat") untilMs = event.atMs + HANDS_OFF_MS;
    return true;
  };
}

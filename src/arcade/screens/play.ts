import type { EventBuffer } from "#engine/events.ts";
import type { KeyEvent } from "#input/events.ts";
import type { Keymap } from "#input/keymap.ts";
import { actionsByKey } from "#input/keymap.ts";
import { isUnplacedLetter } from "#input/layouts.ts";
import { MENU_PAD, type Pad } from "#input/pad.ts";
import type { Canvas } from "#screen/canvas.ts";
import type { Scene, SceneInput, Screen } from "../scene.ts";
import { pressedKey } from "../scene.ts";
import type { Session } from "../session.ts";
import type { Pilot, Simulation } from "../simulation.ts";
import type { PauseMenu } from "./pause.ts";
import { showPause } from "./pause.ts";
export const PLAY_KEYS: Keymap<"pause" | "mute"> = { pause: ["p", "escape"], mute: ["m"] };
const PLAY_ACTIONS = actionsByKey(PLAY_KEYS);
const LAYOUT_HINT = "That letter does nothing here: switch your keyboard to a Latin layout.";

/** What a cabinet puts into the play scene. */
export interface Play<State, Controls, Kind extends string, Result> {
  /** By player index: those whom this seat steers. */
  readonly pilots?: ReadonlyMap<number, Pilot<State, Controls>>;
  /** The canvas may hold the last frame, so start with `clear` or `copyFrom`. */
  draw(canvas: Canvas): void;
  /** The sticks and buttons that a browser offers, if not a menu's. */
  pad?(): Pad;
  /** Gets all input but P, Esc and M. */
  input(event: SceneInput): void;
  /** Whether one of those three is the game's just now, as Esc is while it closes a dialogue. */
  claims?(key: string): boolean;
  /** Where keys can be rebound, whether the player has given this one a use. */
  isBound?(event: KeyEvent): boolean;
  /** After every tick. */
  react(events: EventBuffer<Kind>): void;
  pauseMenu(): PauseMenu<Result>;
  /** A game that is over does not pause by itself. */
  isOver?(): boolean;
  /** Lets go of whatever is held, since input will not reach the game. */
  release?(): void;
  onResume?(): void;
  onMute?(isMuted: boolean): void;
  close?(): void;
}

/** What a cabinet can ask of the play scene. */
export interface PlayActions<Result> {
  finish(result: Result): void;
  pause(): void;
  /** Shows other screens over the game. Any result of theirs but null is the play scene's. */
  cover(show: () => Promise<Result | null>): void;
  /** Whether other screens are up, or on their way. */
  isCovered(): boolean;
}

/**
 * Every cabinet's game in play: it runs the simulation, pauses and mutes. A simulation that `isShared` with other seats
 * is started and stopped by its owner, and goes on behind the pause menu.
 */
export function playScene<State, Controls, Kind extends string, Command, Result>(
  session: Session,
  { simulation, isShared = false }: { simulation: Simulation<State, Controls, Kind, Command>; isShared?: boolean },
  makePlay: (actions: PlayActions<Result>) => Play<State, Controls, Kind, Result>,
): Screen<Result> {
  return (finish): Scene => {
    let covers = 0;
    let hasHinted = false;
    const play = makePlay({ finish, pause, cover, isCovered: () => covers > 0 });

    function cover(show: () => Promise<Result | null>): void {
      covers++;
      play.release?.();
      session.launch(async () => {
        // A shared game can end a screen that is beneath this one.
        const result = await show().finally(() => covers--);
        if (result !== null) finish(result);
      });
    }

    function pause(): void {
      if (covers > 0) return;
      if (!isShared) simulation.halt();
      cover(async () => {
        const result = await showPause(session, play.pauseMenu());
        play.onResume?.();
        if (result === null && !isShared) simulation.run();
        return result;
      });
    }

    for (const [player, pilot] of play.pilots ?? []) simulation.setPilot(player, pilot);
    const stopWatching = simulation.watch({
      react(events): void {
        play.react(events);
        session.redraw();
      },
      fail: (error): void => session.fail(error),
    });
    if (!isShared) simulation.run();

    return {
      isPlay: true,
      isOpaque: true,
      draw: (canvas): void => play.draw(canvas),
      pad: (): Pad => play.pad?.() ?? MENU_PAD,
      input(event): void {
        if (covers > 0) return;
        if (event.type !== "key" || event.action !== "repeat") simulation.hurry();
        const key = pressedKey(event);
        if (!hasHinted && event.type === "key" && isUnplacedLetter(event.key) && !play.isBound?.(event)) {
          hasHinted = true;
          session.notify(LAYOUT_HINT);
        }
        const action = key === null || play.claims?.(key) ? undefined : PLAY_ACTIONS.get(key);
        if (action === "pause") pause();
        else if (action === "mute") {
          const isMuted = session.toggleSound();
          play.onMute?.(isMuted);
        } else play.input(event);
      },
      interrupt(): void {
        if (isShared) play.release?.();
        else if (!play.isOver?.()) pause();
      },
      close(): void {
        stopWatching();
        for (const player of play.pilots?.keys() ?? []) simulation.setPilot(player, null);
        if (!isShared) simulation.halt();
        play.close?.();
      },
    };
  };
}

import type { ChangeEmitter } from "#arcade/online/change-emitter.ts";
import { pressedKey, type Scene, type SceneInput, type Screen } from "#arcade/scene.ts";
import type { Session } from "#arcade/session.ts";
import { ButtonRow } from "#arcade/widgets/button-row.ts";
import { cardScreen } from "#arcade/widgets/card.ts";
import { cycled } from "#engine/maths.ts";
import { draw } from "#gauntlet/view/draw.ts";
import { drawDawn } from "#gauntlet/view/night/dawn/page.ts";
import { TEXT } from "#gauntlet/view/palette.ts";
import { createViewer, watchedPlayer } from "#gauntlet/view/viewer.ts";
import { splitRows } from "#screen/area.ts";
import type { Canvas } from "#screen/canvas.ts";
import { attachViewer, type Match } from "../match.ts";

/** One run after another, as a spectator needs to know it. */
export interface Watchable extends ChangeEmitter {
  /** Null before the first. */
  readonly match: Match | null;
  /** By player index. */
  readonly names: string[];
  readonly isOver: boolean;
}

const NOT_YET: Screen<unknown> = cardScreen({
  title: "WATCHING",
  lines: () => [["The players are still getting ready.", TEXT]],
  choices: () => [{ label: "Back", value: null, key: "q" }],
});

/** Follows the show from run to run, until the spectator leaves or it is over. */
export async function spectate(session: Session, show: Watchable): Promise<void> {
  while (!show.isOver) {
    const { match } = show;
    const screen = match ? spectateScreen(session, match, () => show.names) : NOT_YET;
    if (!(await showUntil(session, show, () => show.isOver || show.match !== match, screen))) return;
  }
  session.notify("The last player has left that game.");
}

/** Shows a screen that follows the show's changes. True if it was taken away because `isDue` came to hold. */
export async function showUntil(
  session: Session,
  show: Watchable,
  isDue: () => boolean,
  screen: Screen<unknown>,
): Promise<boolean> {
  let stopListening = (): void => {};
  try {
    return await session.show<boolean>((finish) => {
      stopListening = show.onChange(() => (isDue() ? finish(true) : session.redraw()));
      return screen(() => finish(false));
    });
  } finally {
    stopListening();
  }
}

/** Someone else's game: as any one of its players sees it. */
export function spectateScreen(session: Session, match: Match, names: () => readonly string[]): Screen<void> {
  return (finish): Scene => {
    const { state } = match.simulation;
    const { flashes, colourBlind } = session.settings.value;
    const viewer = createViewer(state, { flashes, colourBlind, isSpectator: true, reservedRows: 1 });
    const buttons = new ButtonRow([
      { key: "right", label: "next player", value: "next" },
      { key: "escape", label: "back", value: "back" },
    ]);

    function follow(step: number): void {
      const present = state.players.filter(({ isAbsent }) => !isAbsent).map(({ index }) => index);
      viewer.player = cycled(match.summary?.sets.map(({ player }) => player) ?? present, viewer.player, step);
    }

    return {
      draw(canvas: Canvas): void {
        viewer.names = names();
        viewer.hint = `Watching ${viewer.names[watchedPlayer(viewer, state)?.index ?? 0] ?? "the game"}`;
        const night = match.summary;
        const set = night?.sets.find(({ player }) => player === viewer.player) ?? night?.sets[0];
        if (night && set) drawDawn(canvas, { night, set }, 1);
        else draw(state, viewer, canvas);
        buttons.draw(canvas, splitRows(canvas, canvas.rows - 1)[1]);
      },
      input(event: SceneInput): void {
        const button = buttons.input(event);
        if (button === "back" || pressedKey(event) === "q") finish();
        else if (button === "next") follow(1);
        else if (pressedKey(event) === "left") follow(-1);
      },
      close: attachViewer(session, match, viewer),
    };
  };
}

import type { ShowRun } from "#arcade/online/solo-game.ts";
import { placeAt, type Zoom } from "#arcade/playfield/viewport.ts";
import { pressedKey, type Screen } from "#arcade/scene.ts";
import { comfortChoices, recolourFor } from "#arcade/screens/comfort.ts";
import { listLayout, muteChoice } from "#arcade/screens/pause.ts";
import type { PlayActions } from "#arcade/screens/play.ts";
import { playScene } from "#arcade/screens/play.ts";
import type { Session } from "#arcade/session.ts";
import { Simulation } from "#arcade/simulation.ts";
import type { HelpRow } from "#arcade/widgets/key-table.ts";
import { menuPanel } from "#arcade/widgets/menu-colours.ts";
import { playEachOnce } from "#audio/sound.ts";
import { PAD_HELP, questPad } from "../controls/pad.ts";
import { helpRows, PlayerInput } from "../controls/player-input.ts";
import { step } from "../rules/quest.ts";
import type { Quest } from "../rules/state.ts";
import { NO_INPUT } from "../rules/state.ts";
import { draw } from "../view/draw.ts";
import { QUEST_LEGEND, QUEST_SWAPS } from "../view/legend.ts";
import { MENU_COLOURS } from "../view/palette.ts";
import { EFFECTS } from "../view/sounds.ts";
import { advanceViewer, createViewer, showCaption } from "../view/viewer.ts";
import { watchedQuest } from "./spectate.ts";

const ZOOM_KEYS: Readonly<Record<string, Zoom>> = { "+": 2, "=": 2, "-": 1 };
const PAUSE_STYLE = menuPanel(MENU_COLOURS, "double", "PAUSED: OUT OF OFFICE");

/** One run, from its first tick until the player leaves it or starts another. */
export function playScreen(session: Session, quest: Quest, showRun?: ShowRun): Screen<"again" | "leave"> {
  const { sound } = session.seat;
  const simulation = new Simulation(session.loop, { step, noInput: NO_INPUT }, quest);
  const viewer = createViewer(quest);
  const controls = new PlayerInput(session.keyboard, quest);
  const isOver = (): boolean => quest.phase === "ending";
  const help = (): HelpRow[] =>
    session.keyboard.usesPad
      ? PAD_HELP
      : [...helpRows(session.keyboard.reportsReleases), ["C, R", "cold brew, red tape"], ["+, -", "zoom"]];

  showRun?.(watchedQuest(simulation));
  return playScene(session, { simulation }, ({ finish }: PlayActions<"again" | "leave">) => ({
    pilots: new Map([[0, (_quest, _player, nowMs) => controls.read(nowMs)]]),
    draw(canvas): void {
      draw(quest, viewer, canvas);
      recolourFor(session, canvas, QUEST_SWAPS);
    },
    pad: () => questPad(quest.phase),
    claims: (key) => key === "escape" && (quest.phase === "talking" || quest.phase === "inventory"),
    input(event): void {
      const key = pressedKey(event) ?? "";
      if (isOver() && (key === "r" || key === "q")) finish(key === "r" ? "again" : "leave");
      else if (key in ZOOM_KEYS) viewer.zoom = ZOOM_KEYS[key] ?? null;
      else if (event.type === "key") controls.key(event);
      else if (event.type === "mouse" && event.button === "left" && viewer.viewport) {
        controls.mouse(event, placeAt(viewer.viewport, event.column, event.row));
      }
    },
    react(events): void {
      viewer.shakes = session.settings.value.flashes;
      advanceViewer(viewer, quest, events);
      playEachOnce(sound, EFFECTS, events);
      if (isOver()) simulation.halt();
    },
    pauseMenu: () => ({
      layout: listLayout({ style: PAUSE_STYLE, colours: MENU_COLOURS, help }),
      choices: () => [
        { key: "p", label: "Back to work" },
        ...comfortChoices(session, QUEST_LEGEND, QUEST_SWAPS),
        muteChoice(session, "Mute", "Unmute"),
        { key: "q", label: "Quit (no save)", exit: "leave" },
      ],
    }),
    isOver,
    release: () => controls.release(),
    onMute: (isMuted) => showCaption(viewer, isMuted ? "You're on mute." : "Sound on."),
  }));
}

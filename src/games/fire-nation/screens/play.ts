import type { ShowRun } from "#arcade/online/solo-game.ts";
import { clickOf, pressedKey, type Screen } from "#arcade/scene.ts";
import { comfortChoices, recolourFor } from "#arcade/screens/comfort.ts";
import { listLayout, muteChoice } from "#arcade/screens/pause.ts";
import type { PlayActions } from "#arcade/screens/play.ts";
import { playScene } from "#arcade/screens/play.ts";
import { Simulation } from "#arcade/simulation.ts";
import { ChoiceList } from "#arcade/widgets/choice-list.ts";
import type { HelpRow } from "#arcade/widgets/key-table.ts";
import { menuPanel } from "#arcade/widgets/menu-colours.ts";
import type { MouseEvent } from "#input/events.ts";
import { MENU_PAD } from "#input/pad.ts";
import type { Area } from "#screen/canvas.ts";
import { fieldPad } from "../controls/pad.ts";
import { PlayerInput } from "../controls/player-input.ts";
import { apply, step } from "../rules/game.ts";
import { type GameState, isOver, NO_INPUT } from "../rules/state.ts";
import { CARD_AFTER_TICKS, draw, endChoicesArea, fieldOf } from "../view/draw.ts";
import { FIRE_LEGEND } from "../view/legend.ts";
import type { Music } from "../view/music/tracks.ts";
import { FIRE_SWAPS, MENU_COLOURS } from "../view/palette.ts";
import { playEffects } from "../view/sounds.ts";
import { advanceViewer, createViewer } from "../view/viewer.ts";
import type { CabinetContext } from "./context.ts";
import { watchedWaves } from "./spectate.ts";

export type PlayEnd = "again" | "leaderboards" | "leave";

export interface PlayRun {
  readonly state: GameState;
  /** One for each level. */
  readonly music: readonly Music[];
  /** The editor's: it has no end card, and ends at the rain or at Esc. */
  readonly isTest?: boolean;
  /** Keeps the score, as the end card comes up. A run without it is unranked. */
  readonly sign?: () => Promise<void>;
  readonly showRun?: ShowRun;
}

const HELP: readonly HelpRow[] = [
  ["Hold mouse", "aim and spray"],
  ["Click well", "refill (or right-click)"],
  ["Up, Down", "put the line on a fire"],
  ["Left, Right", "choose a fire on it"],
  ["Space", "a squirt; hold for more"],
  ["R", "refill: 7% of the well"],
  ["X", "stop the water"],
];

const PAD_HELP: readonly HelpRow[] = [
  ["Touch the field", "aim and spray"],
  ["Left thumb", "put the line on a fire"],
  ["Right thumb", "spray"],
  ["Refill", "takes 7% of the well"],
];

export function playScreen(
  { session, musicPlayer, choices }: CabinetContext,
  { state, music, isTest, sign, showRun }: PlayRun,
): Screen<PlayEnd> {
  const simulation = new Simulation(session.loop, { step, apply, noInput: NO_INPUT }, state);
  const { sensitivityX, sensitivityY } = choices.value;
  const controls = new PlayerInput(session.keyboard, state, { x: sensitivityX, y: sensitivityY });
  const viewer = { ...createViewer(), isUnranked: !sign };
  const endChoices = new ChoiceList<PlayEnd>([
    { label: "Play again", value: "again" },
    ...(sign ? [{ label: "Leaderboards", value: "leaderboards", key: "l" } as const] : []),
    { label: "Title", value: "leave", key: "escape" },
  ]);
  let isChoosing = false;
  let isLowBandwidth = false;

  async function conclude(): Promise<void> {
    await sign?.();
    isChoosing = true;
  }

  function giveUp(): void {
    simulation.command({ type: "give-up" });
  }

  showRun?.(watchedWaves(simulation, music));
  return playScene(session, { simulation }, ({ finish, pause }: PlayActions<PlayEnd>) => ({
    pilots: new Map([[0, () => controls.read()]]),
    draw(canvas): void {
      isLowBandwidth = canvas.mode.isLowBandwidth ?? false;
      draw(canvas, state, viewer);
      if (isChoosing) endChoices.draw(canvas, endChoicesArea(canvas), MENU_COLOURS);
      recolourFor(session, canvas, FIRE_SWAPS);
    },
    pad: () => (isOver(state) ? MENU_PAD : fieldPad(fieldOf(session.size, isLowBandwidth))),
    claims: (key) => (key === "escape" && isTest === true) || (key !== "m" && isOver(state)),
    input(event): void {
      const key = pressedKey(event);
      const field = fieldOf(session.size, isLowBandwidth);
      // Space is the jet, and may still be held as the card comes up.
      const end = isChoosing && key !== "space" ? endChoices.input(event) : undefined;
      if (end) finish(end);
      else if (key === "escape" && isTest) finish("leave");
      else if (!isOnPauseButton(clickOf(event), field)) controls.input(event, field);
      else if (!isOver(state)) pause();
    },
    react(events): void {
      viewer.hasFlashes = session.settings.value.flashes;
      advanceViewer(viewer, state, events);
      viewer.lockedId = controls.keySight?.target?.id ?? null;
      viewer.lineY = controls.keySight?.lineY ?? null;
      playEffects(session.seat.sound, state, events);
      musicPlayer.follow(state, events, music, session.loop.clock.nowMs());
      const note = music[state.levelIndex]?.note;
      if (note && (events.has("level-started") || state.tick === 1)) session.notify(note);
      if (isTest && (viewer.rain === 1 || viewer.ticksSinceEnd === CARD_AFTER_TICKS - 1)) finish("leave");
      else if (viewer.ticksSinceEnd === CARD_AFTER_TICKS) session.launch(conclude);
    },
    pauseMenu: () => ({
      layout: listLayout({
        style: menuPanel(MENU_COLOURS, "double", "PAUSED"),
        colours: MENU_COLOURS,
        help: () => (session.keyboard.usesPad ? PAD_HELP : HELP),
      }),
      choices: () => [
        { key: "p", label: "Play on" },
        ...comfortChoices(session, FIRE_LEGEND, FIRE_SWAPS),
        muteChoice(session, "Mute", "Unmute"),
        { key: "q", label: "Give up", ...(isTest ? { exit: "leave" } : { beforeResuming: giveUp }) },
      ],
    }),
    isOver: () => isOver(state),
    release(): void {
      controls.release();
      musicPlayer.stop();
    },
  }));
}

/** The level's name is a button, for a player with no keys. Further right, a click is a shot at the top lane. */
function isOnPauseButton(click: MouseEvent | null, field: Area): boolean {
  return click !== null && click.row < field.top && click.column < field.left + field.columns / 6;
}

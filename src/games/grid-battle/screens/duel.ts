import type { Screen } from "#arcade/scene.ts";
import { pressedKey, type SceneInput } from "#arcade/scene.ts";
import { comfortChoices, recolourFor } from "#arcade/screens/comfort.ts";
import { cardLayout, muteChoice, type PauseMenu } from "#arcade/screens/pause.ts";
import { type PlayActions, playScene } from "#arcade/screens/play.ts";
import type { Session } from "#arcade/session.ts";
import { ButtonRow, type KeyButton } from "#arcade/widgets/button-row.ts";
import { cardScreen } from "#arcade/widgets/card.ts";
import { playEachOnce } from "#audio/sound.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import type { DuelSettings } from "../content/settings.ts";
import { DUEL_PAD, orderOfKey, orderOfPress } from "../controls/orders.ts";
import type { Side } from "../rules/board.ts";
import type { Order } from "../rules/duel.ts";
import { type Events, eventsFor } from "../rules/events.ts";
import { type VisibleState, visibleTo } from "../rules/visible-state.ts";
import { draw } from "../view/draw.ts";
import { symbolOf } from "../view/figures.ts";
import { DUEL_LEGEND } from "../view/legend.ts";
import type { Banner, SideNames } from "../view/messages.ts";
import { DUEL_SWAPS, GOLD, QUIET, TEXT } from "../view/palette.ts";
import { EFFECTS } from "../view/sounds.ts";
import { advanceViewer, createViewer } from "../view/viewer.ts";
import type { Match } from "./match.ts";

/** Where one terminal stands to a match: against the computer, at a shared keyboard, online, or as a spectator. */
export interface DuelClient {
  readonly match: Match;
  /** Whether the match stops for this terminal's menu, as it can when nobody else is in it. */
  readonly canPause: boolean;
  names(): SideNames;
  /** Whose secrets the terminal may show, and whose orders it gives. */
  side(): Side | null;
  /** What submitting is called just now, or null if it would do nothing. By default, what the phase says. */
  submitLabel?(): string | null | undefined;
  give?(order: Order): void;
  banner?(): Banner | null;
  advice?(): Paragraph | null;
  /** After every tick. */
  follow?(events: Events): void;
}

const SUBMIT_LABELS = { meeting: "Ready", planning: "Go", playing: null, over: "Rematch" } as const;

/** Settles when this terminal leaves the match. */
export async function showDuel(session: Session, client: DuelClient): Promise<void> {
  await session.show(duelScreen(session, client));
}

export function duelScreen(session: Session, client: DuelClient): Screen<"leave"> {
  const { match, canPause } = client;
  const viewer = createViewer();
  const buttons = new ButtonRow<Order | "menu">([]);
  const visible = (): VisibleState => visibleTo(match.duel, client.side());
  let drawn: ReturnType<typeof draw> | null = null;

  function give(order: Order): void {
    const side = client.side();
    if (client.give) client.give(order);
    else if (side !== null) match.give(side, order);
  }

  function adviceAhead(): Paragraph | null {
    const side = client.side();
    const orders = side === null || match.duel.phase !== "playing" ? [] : match.ordersAhead(side);
    const symbols = orders.map((order) => (typeof order === "string" ? "Go" : symbolOf(order)));
    return orders.length > 0 ? [`Next turn: ${symbols.join(" ")}`, TEXT] : null;
  }

  /** Not while a turn plays out, when a click on the board would be read from a cell that is being left. */
  function orderOfPointer(event: SceneInput): Order | undefined {
    if (event.type !== "mouse" || event.action !== "press" || !drawn || match.duel.phase === "playing")
      return undefined;
    return orderOfPress(event, drawn.layout, drawn.viewport, visible());
  }

  return playScene(
    session,
    { simulation: match.simulation, isShared: !canPause },
    ({ pause }: PlayActions<"leave">) => ({
      draw(canvas): void {
        drawn = draw(canvas, visible(), viewer, {
          names: client.names(),
          shakes: session.settings.value.flashes,
          banner: client.banner?.(),
          advice: client.advice?.() ?? adviceAhead(),
        });
        buttons.buttons = buttonsOf(visible(), client.submitLabel?.());
        buttons.draw(canvas, drawn.layout.buttons);
        recolourFor(session, canvas, DUEL_SWAPS);
      },
      pad: () => DUEL_PAD,
      input(event): void {
        const wish = buttons.input(event) ?? orderOfKey(event) ?? orderOfPointer(event);
        if (wish === "menu" || pressedKey(event) === "q") pause();
        else if (wish) give(wish);
      },
      react(all): void {
        client.follow?.(all);
        const events = eventsFor(all, client.side());
        advanceViewer(viewer, events, match.duel.board.turn);
        playEachOnce(session.seat.sound, EFFECTS, events);
      },
      pauseMenu: () => duelMenu(session, canPause, match.duel.board.settings),
      isOver: () => match.duel.phase === "over",
    }),
  );
}

function buttonsOf({ side, phase, standings }: VisibleState, submitLabel?: string | null): KeyButton<Order | "menu">[] {
  const usual = side === null || standings[side].isReady ? null : SUBMIT_LABELS[phase];
  const label = submitLabel === undefined ? usual : submitLabel;
  return [
    ...(usual && phase === "planning" ? [{ key: "z", label: "Undo", value: "undo" } as const] : []),
    ...(label ? [{ key: "enter", label, value: "submit" } as const] : []),
    { key: "escape", label: "Menu", value: "menu" },
  ];
}

export async function showHelp(session: Session, { actions, timeout, shutters }: DuelSettings): Promise<void> {
  const { usesPad } = session.keyboard;
  const lines: Paragraph[] = [
    [usesPad ? "Flick: left thumb moves, right shoots." : "WASD move, arrows or IJKL shoot.", GOLD],
    [`${usesPad ? "Undo" : "Z"} takes back, Enter submits.`, GOLD],
    [`Queue up to ${actions} in secret, within ${timeout} s.`, TEXT],
    ["Both plans then play out together.", TEXT],
    ["A shot lands on the next cell, and", TEXT],
    ["flies on at the end of every turn.", TEXT],
    ["One hit wins. Your own cannot hurt you.", TEXT],
    [":: is where a bullet flies next.", QUIET],
    ["Bullets that meet cancel out.", QUIET],
    ...(shutters > 0 ? [[`From turn ${shutters}, shutters close in.`, QUIET] as const] : []),
  ];
  const choices = [{ label: "Back", value: true }];
  const card = cardScreen({ title: "HOW TO PLAY", lines: () => lines, choices: () => choices });
  await session.show((finish) => ({ ...card(finish), isOverlay: true }));
}

function duelMenu(session: Session, isPaused: boolean, settings: DuelSettings): PauseMenu<"leave"> {
  const [title, line] = isPaused ? ["PAUSED", "The clock has stopped."] : ["MENU", "The game goes on meanwhile."];
  return {
    layout: cardLayout(title, [line, QUIET]),
    choices: () => [
      { key: "p", label: "Carry on" },
      { key: "h", label: "How to play (H)", show: () => showHelp(session, settings) },
      ...comfortChoices(session, DUEL_LEGEND, DUEL_SWAPS).map((choice) => ({
        ...choice,
        label: `${choice.label} (${choice.key.toUpperCase()})`,
      })),
      muteChoice(session, "Sound is on (M)", "Sound is off (M)"),
      { key: "q", label: "Leave (Q)", exit: "leave" },
    ],
  };
}

import { centredArea } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import type { Area, Canvas, Size } from "#screen/canvas.ts";
import { drawLines, type Paragraph, wrapParagraphs } from "#screen/paragraphs.ts";
import type { Store } from "#store/store.ts";
import type { Cabinet } from "../cabinet.ts";
import type { Loop } from "../loop.ts";
import type { Directory, Presence } from "../online/directory.ts";
import type { ListGame, OpenGame } from "../online/open-game.ts";
import { clickOf, pressedKey, type Scene, type SceneInput } from "../scene.ts";
import type { Session } from "../session.ts";
import { type Choice, ChoiceList } from "../widgets/choice-list.ts";
import { ARCADE_COLOURS, HIGHLIGHT, IDLE_TRIM, LOBBY_BLUE, menuPanel } from "../widgets/menu-colours.ts";
import { type GameChoice, OpenGamesList } from "./open-games-list.ts";

/** The games that a server offers. The lobby knows them only through this. */
export interface Catalogue {
  readonly main: Cabinet;
  readonly backRoom: readonly Cabinet[];
  /** Opens the main game to others, and plays it. */
  openGame(session: Session, listGame: ListGame): Promise<void>;
  /** A game that is always there to watch. */
  demo(loop: Loop): OpenGame;
  /** Gives `into` what `from` has found and opened. Resolves to how many records were new, or null if it was not saved. */
  mergeProgress(from: Store, into: Store): Promise<number | null>;
  /** The rows that the largest sign to fit this room takes. */
  signRows(room: Size): number;
  drawSign(canvas: Canvas, area: Area): void;
}

const MENU = [
  { value: "alone", key: "p", label: "Play alone", hint: "The whole shop to yourself." },
  { value: "open", key: "o", label: "Open a game", hint: "Up to four, with friends or bots." },
  { value: "games", key: "j", label: "Join or watch", hint: "Take a seat, or look over a shoulder." },
  { value: "back-room", key: "b", label: "Back room", hint: "The other cabinets, behind the counter." },
  { value: "leaderboards", key: "l", label: "Leaderboards", hint: "The best of everyone on this server." },
  { value: "account", key: "n", label: "Name and sound", hint: "Change your name, or hear the game." },
  { value: "leave", key: "q", label: "Leave", hint: "Back to your shell." },
] as const;

type Entry = (typeof MENU)[number]["value"];

interface Row extends Choice<Entry> {
  readonly hint: string;
}

const IN_A_BROWSER: Partial<Record<Entry, Partial<Row>>> = {
  account: { label: "Your account", hint: "Your name, notebook and other browsers." },
  leave: { hint: "Until next time." },
};

/** A session can move from one door to the other while the lobby is up. */
function menuOf({ catalogue, presence }: LobbyView): Row[] {
  const rows = MENU.filter(({ value }) => value !== "back-room" || catalogue.backRoom.length > 0);
  return rows.map((row) => ({ ...row, ...(presence.browser && IN_A_BROWSER[row.value]) }));
}

export type LobbyAction = Exclude<Entry, "games"> | GameChoice;

const GAMES_HINT = "Enter goes, Esc is back.";
const MENU_COLUMNS = 26;
const PANEL_ROWS = { least: MENU.length + 2, most: MENU.length + 6 };
/** In a narrower window the menu and the open games take turns. */
const SIDE_BY_SIDE_COLUMNS = 72;
const MOST_PANEL_COLUMNS = 100;

export interface LobbyView {
  readonly directory: Directory;
  readonly presence: Presence;
  readonly catalogue: Catalogue;
}

/** The first thing that a caller sees. It is still, and costs nothing, until the directory changes. */
export class LobbyScene implements Scene {
  readonly close: () => void;
  readonly #view: LobbyView;
  readonly #finish: (action: LobbyAction) => void;
  readonly #menu: ChoiceList<Entry>;
  readonly #games: OpenGamesList;
  #isMenuShown = true;

  /** The bar starts on the row of what was done last. */
  constructor(
    view: LobbyView,
    redraw: () => void,
    finish: (action: LobbyAction) => void,
    last?: LobbyAction | "games",
  ) {
    this.#view = view;
    this.#finish = finish;
    this.#menu = new ChoiceList(menuOf(view));
    const row = typeof last === "object" ? "games" : last;
    this.#menu.index = Math.max(
      0,
      this.#menu.choices.findIndex(({ value }) => value === row),
    );
    this.#games = new OpenGamesList(view.directory);
    this.close = view.directory.onChange(redraw);
  }

  draw(canvas: Canvas): void {
    const { catalogue, presence } = this.#view;
    const greeting = greetingOf(presence, canvas.columns);
    const spareRows = canvas.rows - greeting.length;
    const signRows = catalogue.signRows({ columns: canvas.columns, rows: spareRows - PANEL_ROWS.least });
    const panelRows = Math.min(spareRows - signRows, PANEL_ROWS.most);
    const gap = spareRows - signRows - panelRows >= 2 ? 1 : 0;
    const whole = centredArea(canvas, canvas.columns, signRows + gap + panelRows + gap + greeting.length);
    const band = { ...whole, top: whole.top + signRows + gap, rows: panelRows };
    catalogue.drawSign(canvas, { ...whole, rows: signRows });
    this.#drawPanels(canvas, centredArea(band, Math.min(canvas.columns - 2, MOST_PANEL_COLUMNS), panelRows));
    drawLines(canvas, { ...whole, top: band.top + panelRows + gap }, greeting);
  }

  input(event: SceneInput): void {
    const games = this.#games;
    const click = clickOf(event);
    const clicked = click && games.choiceAt(click.column, click.row);
    if (clicked) this.#finish(clicked);
    else if (games.current && !(click && this.#isMenuShown)) this.#steerGames(event, games.current);
    else this.#steerMenu(event);
  }

  #drawPanels(canvas: Canvas, area: Area): void {
    const isOnGames = this.#games.current !== null;
    const isWide = area.columns >= SIDE_BY_SIDE_COLUMNS;
    const beside = { ...area, left: area.left + MENU_COLUMNS + 1, columns: area.columns - MENU_COLUMNS - 1 };
    const menu = menuOf(this.#view);
    this.#menu.replace(menu);
    const hint = isOnGames ? GAMES_HINT : menu[this.#menu.index]?.hint;
    this.#games.draw(canvas, isWide ? beside : isOnGames ? area : null, hint ?? "");
    this.#isMenuShown = isWide || !isOnGames;
    if (this.#isMenuShown) this.#drawMenu(canvas, isWide ? { ...area, columns: MENU_COLUMNS } : area);
  }

  #drawMenu(canvas: Canvas, area: Area): void {
    const colours = this.#games.current ? { ...ARCADE_COLOURS, accent: IDLE_TRIM } : ARCADE_COLOURS;
    const inside = drawPanel(canvas, area, menuPanel(colours, "round", "LOBBY"));
    this.#menu.draw(canvas, centredArea(inside, inside.columns, this.#menu.choices.length), colours);
  }

  #steerGames(event: SceneInput, choice: GameChoice): void {
    const games = this.#games;
    const key = event.type === "key" && event.action !== "release" ? event.key : null;
    if (pressedKey(event) === "enter" || pressedKey(event) === "space") this.#finish(choice);
    else if (key === "up" || key === "w") games.step(-1);
    else if (key === "down" || key === "s" || key === "tab") games.step(1);
    else if (key === "left" || key === "a") games.stepAcross(-1);
    else if (key === "right" || key === "d") games.stepAcross(1);
    else if (key === "escape" || key === "q" || clickOf(event)) games.current = null;
  }

  #steerMenu(event: SceneInput): void {
    const key = pressedKey(event);
    const picked = key === "right" || key === "d" ? "games" : this.#menu.input(event);
    this.#games.current = null;
    if (picked === "games") this.#games.enter();
    else if (picked) this.#finish(picked);
  }
}

/** Who they are, and the one command that they will most need. */
function greetingOf(presence: Presence, columns: number): Paragraph[] {
  const { name, isGuest, token } = presence.player;
  const { browser } = presence;
  const why = whyAGuest(presence);
  const standing = isGuest
    ? `, a guest: ${why}, no notebook or score is kept.`
    : `. ${browser ? "This browser" : "Your key"} keeps your notebook and scores.`;
  const command = token ? `Dropped? ${presence.command()}` : "To hear the game, press N.";
  const who: Paragraph = [`You are ${name}${standing}`, HIGHLIGHT];
  return wrapParagraphs(browser ? [who] : [who, [command, LOBBY_BLUE]], columns);
}

function whyAGuest({ player, browser }: Presence): string {
  if (player.whyGuest) return player.whyGuest;
  if (!player.token) return "as this server is full";
  if (!browser) return "with no SSH key";
  return browser.id ? "in this window" : "with cookies blocked";
}

import { clickOf, pressedKey, type Scene, type SceneInput, type Screen } from "#arcade/scene.ts";
import { type Choice, ChoiceList } from "#arcade/widgets/choice-list.ts";
import { drawKeyTable, type HelpRow } from "#arcade/widgets/key-table.ts";
import { centredArea, splitColumns, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, contains } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawCentred } from "#screen/text.ts";
import type { GameState } from "../rules/state.ts";
import { drawLogo, logoRows } from "../view/logo.ts";
import { GOLD, NEON_BLUE, NEON_PINK, PANEL, QUIET_TEXT } from "../view/palette.ts";
import { drawBackdrop } from "../view/playfield.ts";
import { anyKeyPrompt } from "./page.ts";

export interface MenuEntry<Value> extends Choice<Value> {
  /** Says more about it, while the bar is on it. */
  readonly note: string;
}

export interface TitleMenu<Value> {
  /** Stands over the ways into a game, and names their mode. */
  readonly heading: string;
  /** The ways into a game, the likeliest first. */
  readonly starts: readonly MenuEntry<Value>[];
  readonly others: readonly MenuEntry<Value>[];
  /** What Q and Esc pick. */
  readonly quit: Value;
  help(): readonly HelpRow[];
}

/** Where the bar is. The title keeps it up to date, and starts from it while the ways into a game are the same. */
export interface TitlePlace {
  starts?: string;
  side?: number;
  row?: number;
}

const MENU_COLUMNS = 42;
const HELP_COLUMNS = 38;
const CARD = { foreground: QUIET_TEXT, background: PANEL, border: "round" } as const;
/** These steer the bar, or come before another key. */
const NOT_ANY_KEY = new Set(["up", "down", "left", "right", "tab", "shift"]);

interface Layout {
  readonly logo: Area;
  readonly menu: Area;
  readonly help: Area;
  readonly note: Area;
}

/** The two cards stand side by side, or one on the other. Where only one fits, it is the menu. */
function layOut(canvas: Canvas, menuRows: number, helpRows: number): Layout {
  const isWide = canvas.columns >= MENU_COLUMNS + HELP_COLUMNS;
  const stacked = menuRows + helpRows + 4;
  const cardRows = isWide ? Math.max(menuRows, helpRows) + 2 : stacked + 3 <= canvas.rows ? stacked : menuRows + 2;
  const logoRoom = { columns: canvas.columns, rows: canvas.rows - cardRows - 2 };
  const whole = centredArea(canvas, canvas.columns, logoRows(logoRoom) + cardRows + 2);
  const [logo, below] = splitRows(whole, logoRows(logoRoom) + 1);
  const [band, note] = splitRows(below, cardRows);
  const cards = centredArea(band, MENU_COLUMNS + (isWide ? HELP_COLUMNS : 0), cardRows);
  const [menu, help] = isWide ? splitColumns(cards, MENU_COLUMNS) : splitRows(cards, menuRows + 2);
  return { logo: { ...logo, rows: logo.rows - 1 }, menu, help, note };
}

function drawHelp(canvas: Canvas, area: Area, rows: readonly HelpRow[]): void {
  const inside = drawPanel(canvas, area, { ...CARD, title: "CONTROLS" });
  drawKeyTable(canvas, splitRows(inside, (inside.rows - rows.length + 1) >> 1)[1], rows);
}

/** The first level, behind the logo, the menu and the controls that this terminal has. */
export function titleScreen<Value>(
  state: GameState,
  { heading, starts, others, quit, help }: TitleMenu<Value>,
  place: TitlePlace = {},
): Screen<Value> {
  return (finish): Scene => {
    const lists = [starts, others].map((entries) => new ChoiceList(entries.map((value) => ({ ...value, value }))));
    const labels = starts.map(({ label }) => label).join();
    const last = place.starts === labels ? place : {};
    let side = last.side ?? 0;
    for (const list of lists) list.index = list === lists[side] ? (last.row ?? 0) : 0;
    let halves: readonly Area[] = [];
    const current = (): MenuEntry<Value> | undefined => lists[side]?.current;

    function cross(): void {
      const row = lists[side]?.index ?? 0;
      side = 1 - side;
      const list = lists[side];
      if (list) list.index = Math.min(row, list.choices.length - 1);
    }

    /** A tap away from the menu is a phone's any key. */
    function tap(event: SceneInput, column: number, row: number): MenuEntry<Value> | undefined {
      const list = lists[halves.findIndex((half) => contains(half, column, row))];
      if (list) side = lists.indexOf(list);
      return list ? list.input(event) : starts[0];
    }

    function pick(event: SceneInput): MenuEntry<Value> | undefined {
      const click = clickOf(event);
      const key = pressedKey(event);
      if (click) return tap(event, click.column, click.row);
      if (key !== null && !NOT_ANY_KEY.has(key)) return current();
      if (key === "left" || key === "right" || key === "tab") cross();
      else lists[side]?.input(event);
      return undefined;
    }

    return {
      draw(canvas: Canvas): void {
        const rows = help();
        const areas = layOut(canvas, Math.max(starts.length, others.length) + 1, rows.length);
        drawBackdrop(state, canvas);
        drawLogo(canvas, areas.logo);
        const [top, inside] = splitRows(drawPanel(canvas, areas.menu, { ...CARD, foreground: NEON_PINK }), 1);
        halves = splitColumns(inside, (inside.columns >> 1) + 2);
        drawCentred(canvas, halves[0] ?? top, top.top, `- ${heading} -`, NEON_BLUE, KEEP, BOLD);
        drawCentred(
          canvas,
          areas.menu,
          areas.menu.top,
          ` VINYL GAUNTLET — ${anyKeyPrompt(canvas)} `,
          GOLD,
          PANEL,
          BOLD,
        );
        for (const [index, half] of halves.entries()) lists[index]?.draw(canvas, half, undefined, index === side);
        if (areas.help.rows > 0) drawHelp(canvas, areas.help, rows);
        canvas.fill(areas.note, BLACK);
        drawCentred(canvas, areas.note, areas.note.top, current()?.note ?? "", GOLD);
      },
      input(event: SceneInput): void {
        const key = pressedKey(event);
        const entry = key === "q" || key === "escape" ? { value: quit } : pick(event);
        Object.assign(place, { starts: labels, side, row: lists[side]?.index });
        if (entry) finish(entry.value);
      },
    };
  };
}

import { ScrollingList } from "#arcade/menus/scrolling-list.ts";
import { clickOf, pressedKey, type Scene, type SceneInput } from "#arcade/scene.ts";
import type { Session } from "#arcade/session.ts";
import { groupsOf, type Notebook, openNotebook } from "#gauntlet/data/notebook/notebook.ts";
import type { KeyEvent, MouseEvent } from "#input/events.ts";
import { MENU_PAD, type Pad } from "#input/pad.ts";
import { type Canvas, contains } from "#screen/canvas.ts";
import { cleanText } from "#screen/characters.ts";
import { drawNotebook, layOutNotebook, type NotebookLayout, type NotebookView } from "./draw.ts";
import { pagesOf, searchLines } from "./rows.ts";

const LONGEST_QUERY = 30;
const SEARCHING_PAD: Pad = { ...MENU_PAD, typing: "offered" };

export async function showNotebook(session: Session): Promise<void> {
  const notebook = await openNotebook(session.seat.store);
  await session.show<void>((finish) => notebookScene(notebook, finish));
}

export function notebookScene(notebook: Notebook, finish: () => void): Scene {
  const pages = pagesOf(notebook);
  const latest = [...notebook.entries.keys()].at(-1);
  const view: NotebookView = { notebook, pages, page: 0, query: "", lines: [], list: new ScrollingList() };
  let layout: NotebookLayout | undefined;

  function turnTo(page: number, query = ""): void {
    view.page = (page + pages.length) % pages.length;
    view.query = query.trimStart().slice(0, LONGEST_QUERY);
    const open = pages[view.page];
    view.lines = open && !view.query ? open.lines() : searchLines(notebook, view.query);
    view.list.setRows(view.lines.map(({ text }) => text));
    view.list.index = 0;
  }

  function press({ key, text, ctrl, alt, shift }: KeyEvent): void {
    if (key === "left" || (key === "tab" && shift)) turnTo(view.page - 1);
    else if (key === "right" || key === "tab") turnTo(view.page + 1);
    else if (key === "backspace") turnTo(view.page, view.query.slice(0, -1));
    // Slash is how many programs start a search. Here typing is enough, so it is let go by.
    else if (text && !ctrl && !alt && (view.query || text !== "/")) turnTo(view.page, view.query + cleanText(text));
  }

  function goBack(): void {
    if (view.query) turnTo(view.page);
    else finish();
  }

  function click({ column, row }: MouseEvent, { back, scenes }: NotebookLayout): void {
    if (contains(back, column, row)) goBack();
    if (!contains(scenes, column, row)) return;
    if (scenes.rows === 1) turnTo(view.page + (column < scenes.left + scenes.columns / 2 ? -1 : 1));
    else if (row - scenes.top < pages.length) turnTo(row - scenes.top);
  }

  const latestGroup = groupsOf(notebook).findIndex(({ tunes }) => tunes.some(({ id }) => id === latest));
  turnTo(Math.max(0, latestGroup));
  view.list.index = view.lines.findIndex(({ entry }) => entry?.tune.id === latest);

  return {
    draw(canvas: Canvas): void {
      layout = layOutNotebook(canvas, pages.length);
      drawNotebook(canvas, layout, view);
    },
    pad: (): Pad => SEARCHING_PAD,
    input(event: SceneInput): void {
      const tap = clickOf(event);
      view.list.input(event);
      if (pressedKey(event) === "escape") goBack();
      else if (tap && layout) click(tap, layout);
      else if (event.type === "paste") turnTo(view.page, cleanText(event.text));
      else if (event.type === "key" && event.action !== "release") press(event);
    },
    close: (): void => view.list.close(),
  };
}

import { clickOf, pressedKey, type Scene, type SceneInput, type Screen } from "#arcade/scene.ts";
import { type Choice, ChoiceList } from "#arcade/widgets/choice-list.ts";
import { menuPanel } from "#arcade/widgets/menu-colours.ts";
import { clamp } from "#engine/maths.ts";
import { centredArea, inset } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, PLAIN } from "#screen/canvas.ts";
import { KEEP } from "#screen/colour.ts";
import { drawCentred, drawText, wrap } from "#screen/text.ts";
import { GOLD, MENU_COLOURS, QUIET, TEXT } from "../view/palette.ts";

/** Draws a card in the middle of the canvas with room for so much inside, or as much as fits, and returns that room. */
export function drawCard(canvas: Canvas, title: string, columns: number, rows: number): Area {
  const area = centredArea(canvas, columns + 4, rows + 2);
  return inset(drawPanel(canvas, area, menuPanel(MENU_COLOURS, "double", title)), 1, 0);
}

const QUESTION_COLUMNS = 48;

/** A question over the scene beneath. Esc answers null. */
export function question<Value>(title: string, text: string, choices: readonly Choice<Value>[]): Screen<Value | null> {
  return (finish): Scene => {
    const list = new ChoiceList(choices);
    return {
      isOverlay: true,
      draw(canvas: Canvas): void {
        const lines = text ? [...wrap(text, Math.min(QUESTION_COLUMNS, canvas.columns - 4)), ""] : [];
        const room = drawCard(canvas, title, QUESTION_COLUMNS, lines.length + choices.length);
        const shown = lines.slice(0, room.rows - Math.min(choices.length, room.rows));
        for (const [row, line] of shown.entries()) drawCentred(canvas, room, room.top + row, line, TEXT);
        list.draw(canvas, { ...room, top: room.top + shown.length, rows: room.rows - shown.length }, MENU_COLOURS);
      },
      input(event: SceneInput): void {
        const value = list.input(event);
        if (value !== undefined) finish(value);
        else if (pressedKey(event) === "escape") finish(null);
      },
    };
  };
}

const PAGE_COLUMNS = 72;
const SCROLLS: Readonly<Record<string, number>> = { up: -1, "wheel-up": -3, down: 1, "wheel-down": 3 };

/** Text to read, which scrolls if it must. A paragraph that starts with a space is a command or a link, and stands out. */
export function page(title: string, paragraphs: readonly string[]): Screen<void> {
  return (finish): Scene => {
    let first = 0;
    let last = 0;
    return {
      isOverlay: true,
      draw(canvas: Canvas): void {
        const lines = paragraphs.flatMap((paragraph) => {
          const isCommand = paragraph.startsWith(" ");
          const columns = Math.min(PAGE_COLUMNS, canvas.columns - 4) - (isCommand ? 2 : 0);
          const link = /^ https?:/.test(paragraph) ? canvas.link(paragraph.trim()) : PLAIN;
          const style = isCommand ? BOLD | link : PLAIN;
          return wrap(paragraph, columns).map((text) => ({ text: isCommand ? `  ${text}` : text, isCommand, style }));
        });
        const room = drawCard(canvas, title, PAGE_COLUMNS, lines.length + 1);
        last = lines.length + 1 - room.rows;
        first = Math.min(first, last);
        for (const [row, { text, isCommand, style }] of lines.slice(first, first + room.rows - 1).entries()) {
          drawText(canvas, room.left, room.top + row, text, isCommand ? GOLD : TEXT, KEEP, style);
        }
        const hint = first < last ? "Down: more   Esc: back" : "Esc: back";
        drawCentred(canvas, room, room.top + room.rows - 1, hint, QUIET);
      },
      input(event: SceneInput): void {
        const name =
          event.type === "key" && event.action !== "release" ? event.key : event.type === "mouse" ? event.action : "";
        first = clamp(first + (SCROLLS[name] ?? 0), 0, last);
        if (clickOf(event) && first < last) first = last;
        else if (clickOf(event) || ["escape", "enter", "q"].includes(pressedKey(event) ?? "")) finish();
      },
    };
  };
}

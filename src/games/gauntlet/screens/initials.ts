import { clickOf, type Scene, type SceneInput, type Screen, struckKey } from "#arcade/scene.ts";
import { ButtonRow } from "#arcade/widgets/button-row.ts";
import { cycled } from "#engine/maths.ts";
import { type Pad, TYPING_PAD } from "#input/pad.ts";
import { centredArea, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, contains } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawMarquee } from "#screen/marquee.ts";
import { drawParagraphs } from "#screen/paragraphs.ts";
import { drawText } from "#screen/text.ts";
import { GOLD, NEON_PINK, QUIET_TEXT, TEXT, TRIM } from "../view/palette.ts";
import { drawPage, isRoomy, MENU_CARD } from "./page.ts";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"];
const LENGTH = 3;
const KEYS_ACROSS = 13;
const KEY_COLUMNS = 3;
const KEYPAD_ROWS = 3;
const WORD_ROWS = 3;

function drawSlots(canvas: Canvas, area: Area, letters: readonly string[], cursor: number): Area[] {
  const scale = Math.max(1, Math.floor((area.rows - 2) / 3));
  const columns = 6 * scale + 4;
  const { left } = centredArea(area, columns * LENGTH, area.rows);
  return letters.map((letter, index) => {
    const slot = { ...area, left: left + index * columns, columns };
    const isHere = index === cursor;
    const inside = drawPanel(canvas, slot, { ...MENU_CARD, ...(isHere ? { border: "double" } : { foreground: TRIM }) });
    drawMarquee(canvas, canvas.mode.ascii ? centredArea(inside, 1, 1) : inside, letter, isHere ? GOLD : TEXT);
    return slot;
  });
}

function drawKeypad(canvas: Canvas, area: Area, current: string | undefined): Area[] {
  const { left, top } = centredArea(area, KEYS_ACROSS * KEY_COLUMNS, KEYPAD_ROWS);
  return ALPHABET.map((letter, index) => {
    const place = { left: left + (index % KEYS_ACROSS) * KEY_COLUMNS, top: top + Math.floor(index / KEYS_ACROSS) };
    const isCurrent = letter === current;
    drawText(canvas, place.left, place.top, ` ${letter} `, isCurrent ? BLACK : QUIET_TEXT, isCurrent ? GOLD : KEEP);
    return { ...place, columns: KEY_COLUMNS, rows: 1 };
  });
}

/** Three initials: typed, tapped on a keypad, or rolled with the arrows. */
export function initialsScreen(honour: string, initials: string): Screen<string> {
  return (finish): Scene => {
    const buttons = new ButtonRow([{ key: "enter", label: "sign", value: true }]);
    const letters = [...initials.padEnd(LENGTH, "-")].slice(0, LENGTH);
    let cursor = 0;
    let slots: Area[] = [];
    let keys: Area[] = [];

    function write(letter: string | undefined): void {
      if (letter === undefined || cursor === LENGTH) return;
      letters[cursor++] = letter;
    }

    function roll(step: number): void {
      cursor = Math.min(cursor, LENGTH - 1);
      letters[cursor] = cycled(ALPHABET, letters[cursor] ?? "-", step);
    }

    function press(key: string, text: string): void {
      if (key === "up" || key === "down") roll(key === "up" ? 1 : -1);
      else if (key === "right") cursor = Math.min(LENGTH - 1, cursor + 1);
      else if (key === "left" || key === "backspace") cursor = Math.max(0, cursor - 1);
      else write(ALPHABET.find((letter) => letter === text.normalize("NFD").charAt(0).toUpperCase()));
      if (key === "backspace") letters[cursor] = "-";
    }

    function tap(column: number, row: number): void {
      const slot = slots.findIndex((area) => contains(area, column, row));
      if (slot >= 0) cursor = slot;
      write(ALPHABET[keys.findIndex((area) => contains(area, column, row))]);
    }

    return {
      draw(canvas: Canvas): void {
        const slotRows = 2 + 3 * (isRoomy(canvas) ? 4 : canvas.rows >= 24 && canvas.columns >= 48 ? 2 : 1);
        const wanted = { columns: canvas.columns, rows: WORD_ROWS + slotRows + KEYPAD_ROWS + 2 };
        const { body, foot } = drawPage(canvas, { heading: "Initials", ink: NEON_PINK, body: wanted });
        const [words, rest] = splitRows(body, WORD_ROWS);
        const [slotArea, keypad] = splitRows(rest, slotRows);
        drawParagraphs(canvas, words, [
          [honour, GOLD, BOLD],
          [`Your initials: ${letters.join("")}`, TEXT],
        ]);
        slots = drawSlots(canvas, slotArea, letters, cursor);
        keys = drawKeypad(canvas, keypad, letters[cursor]);
        buttons.draw(canvas, foot);
      },
      pad: (): Pad => TYPING_PAD,
      input(event: SceneInput): void {
        const click = clickOf(event);
        const key = struckKey(event);
        if (buttons.input(event) || key === "escape") finish(letters.join(""));
        else if (click) tap(click.column, click.row);
        else if (key && event.type === "key") press(key, event.text);
      },
    };
  };
}

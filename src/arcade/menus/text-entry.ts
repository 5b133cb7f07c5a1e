import blessed from "blessed";
import type { KeyEvent } from "#input/events.ts";
import { type Pad, TYPING_PAD } from "#input/pad.ts";
import { centredArea, inset } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import type { Canvas } from "#screen/canvas.ts";
import { cleanText } from "#screen/characters.ts";
import { drawCentred, textWidth, wrap } from "#screen/text.ts";
import { pressedKey, type Scene, type SceneInput, type Screen } from "../scene.ts";
import { ARCADE_COLOURS, type MenuColours, menuPanel } from "../widgets/menu-colours.ts";
import { INK, Offscreen } from "./offscreen.ts";

export interface Question {
  readonly title: string;
  readonly prompt: string;
  readonly answer?: string;
  /** What was wrong with that answer. */
  readonly fault?: string;
  /** In cells. */
  readonly longest: number;
  /** The answer keeps what a screen cannot show, such as emoji, as a path must. */
  readonly isVerbatim?: boolean;
  /** What is wrong with an answer, or null. */
  readonly check?: (answer: string) => string | null;
  readonly colours?: MenuColours;
}

const KEYS_HINT = "Enter accepts, Esc goes back";
const CURSOR = "_".charCodeAt(0);

/** As a person counts them: a letter with its accents, or a whole emoji. */
function withoutLastCharacter(text: string): string {
  return text.slice(0, new Intl.Segmenter().segment(text).containing(text.length - 1)?.index);
}

/** Asks for a line of text, over the scene beneath. The result is trimmed, or null for Esc. */
export function textEntry(question: Question): Screen<string | null> {
  const { title, prompt, longest, check, colours = ARCADE_COLOURS } = question;
  return (finish): Scene => {
    const offscreen = new Offscreen();
    const style = { fg: INK.text, bg: INK.background, bold: true, underline: true };
    const box = blessed.textbox({ parent: offscreen.screen, style });
    let fault = question.fault ?? null;
    const kept = question.isVerbatim ? (text: string): string => text.replace(/[\t\n]/g, " ") : cleanText;
    let typed = kept(question.answer ?? "");

    function submit(): void {
      const answer = typed.trim();
      fault = check?.(answer) ?? null;
      if (fault === null) finish(answer);
    }

    function type(text: string): void {
      for (const character of kept(text)) {
        if (textWidth(cleanText(typed + character)) <= longest) typed += character;
      }
    }

    function edit(event: KeyEvent): void {
      fault = null;
      if (event.key === "backspace") typed = withoutLastCharacter(typed);
      else if (event.ctrl && event.key === "u") typed = "";
      else if (!event.ctrl && !event.alt) type(event.text);
    }

    return {
      isOverlay: true,
      pad: (): Pad => TYPING_PAD,
      draw(canvas: Canvas): void {
        const columns = Math.min(canvas.columns, Math.max(44, longest + 8));
        const asked = wrap(prompt, columns - 4);
        const note = wrap(fault ?? KEYS_HINT, columns - 4);
        const area = centredArea(canvas, columns, asked.length + note.length + 7);
        const inside = inset(drawPanel(canvas, area, menuPanel(colours, "double", title)), 1, 1);
        const field = centredArea({ ...inside, top: inside.top + asked.length + 1, rows: 1 }, longest + 2, 1);
        for (const [row, line] of asked.entries()) drawCentred(canvas, inside, inside.top + row, line, colours.text);
        box.setValue(cleanText(typed));
        offscreen.draw(canvas, field, colours);
        const typedColumns = Math.min(textWidth(box.getValue()), field.columns - 1);
        canvas.put(field.left + typedColumns, field.top, CURSOR, colours.background, colours.accent);
        const noteInk = fault === null ? colours.quiet : colours.accent;
        for (const [row, line] of note.entries()) drawCentred(canvas, inside, field.top + 2 + row, line, noteInk);
      },
      input(event: SceneInput): void {
        const key = pressedKey(event);
        if (key === "enter") submit();
        else if (key === "escape") finish(null);
        else if (event.type === "paste") type(event.text.slice(0, longest));
        else if (event.type === "key" && event.action !== "release") edit(event);
      },
      close: (): void => offscreen.close(),
    };
  };
}

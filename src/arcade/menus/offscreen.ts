import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import blessed, { type BlessedProgram, type Widgets } from "blessed";
import { type Area, BOLD, type Canvas, INVERSE, PLAIN, type Size, UNDERLINE } from "#screen/canvas.ts";
import type { Colour } from "#screen/colour.ts";
import { drawText } from "#screen/text.ts";
import type { MenuColours } from "../widgets/menu-colours.ts";

/** Never a client's TERM, which blessed would read as a path. */
const TERMINFO = createRequire(import.meta.filename).resolve("blessed/usr/xterm-256color");

/** blessed has no 24-bit colour, so a widget's style names a role by one of its colours, and the copy paints it. */
export const INK: Readonly<Record<keyof MenuColours, string>> = {
  background: "black",
  accent: "red",
  quiet: "green",
  text: "white",
};

const ROLES: Readonly<Record<number, keyof MenuColours>> = { 0: "background", 1: "accent", 2: "quiet", 7: "text" };

/** What blessed puts in the second cell of a wide character. */
const WIDE_FILLER = "\x03";

/** The part of a screen that blessed's published types leave out. */
interface Internals {
  lines: [attributes: number, character: string][][];
  alloc(): void;
}

/**
 * A blessed screen that no terminal is attached to. blessed lays out the widgets, and their
 * cells are copied out, since its own reading and drawing cannot carry the game's protocols and colours.
 */
export class Offscreen {
  /** Every widget must name this, or one within it, as its `parent`: otherwise it joins another player's screen. */
  readonly screen: Widgets.Screen & Internals;

  constructor() {
    // On Windows, blessed waits for a shell to run `cls` as it enters or leaves the alternate screen. Told that it is
    // already there, and later that it is not, it does neither.
    const program = Object.assign(unattachedProgram(), { isAlt: true });
    this.screen = blessed.screen({ program, fullUnicode: true }) as Widgets.Screen & Internals;
    program.isAlt = false;
    this.screen.alloc();
    this.screen.draw = (): void => {};
  }

  resize({ columns, rows }: Size): void {
    if (this.screen.cols === columns && this.screen.rows === rows) return;
    Object.assign(this.screen.program, { cols: columns, rows });
    this.screen.alloc();
  }

  /** Lays the widgets out to fill the area, and copies them there. `inkOf` gives a row's text its own colour. */
  draw(canvas: Canvas, area: Area, colours: MenuColours, inkOf?: (row: number) => Colour): void {
    const { screen } = this;
    this.resize(area);
    screen.render();
    for (const [row, line] of screen.lines.entries()) {
      const paints = inkOf ? { ...colours, text: inkOf(row) } : colours;
      for (const [column, [attributes, character]] of line.entries()) {
        if (character === WIDE_FILLER) continue;
        const foreground = paints[ROLES[(attributes >> 9) & 0x1ff] ?? "text"];
        const background = paints[ROLES[attributes & 0x1ff] ?? "background"];
        drawText(canvas, area.left + column, area.top + row, character, foreground, background, styleOf(attributes));
      }
    }
  }

  close(): void {
    this.screen.destroy();
  }
}

/** Where TMUX is set, blessed would wait for `tmux -V` at every menu, and every game on a server with it. */
function unattachedProgram(): BlessedProgram {
  const { TMUX } = process.env;
  const options = { input: new PassThrough(), output: new PassThrough().resume(), terminal: TERMINFO };
  delete process.env.TMUX;
  try {
    return blessed.program({ ...options, forceUnicode: true });
  } finally {
    if (TMUX !== undefined) process.env.TMUX = TMUX;
  }
}

function styleOf(attributes: number): number {
  const flags = attributes >> 18;
  return (flags & 1 ? BOLD : PLAIN) | (flags & 2 ? UNDERLINE : PLAIN) | (flags & 8 ? INVERSE : PLAIN);
}

import type { Canvas } from "#screen/canvas.ts";
import { drawText, wrap } from "#screen/text.ts";
import { clickOf, pressedKey, type SceneInput } from "../scene.ts";
import type { Session } from "../session.ts";
import { PAGE_TERM } from "../terminal/terminal.ts";
import { ARCADE_COLOURS } from "../widgets/menu-colours.ts";

/** Not any key, since a terminal's own shortcut for copying may begin with one. */
const WAYS_BACK: readonly string[] = ["escape", "enter", "space", "c", "q"];

/**
 * Sends text to the clipboard and, since not every terminal takes it, shows it bare for selecting. One who came by a
 * click or a tap may have no other way back, and so keeps the mouse.
 */
export function showForCopying(session: Session, text: string, keepsMouse: boolean): Promise<void> {
  const how = `Copied, if your terminal allows it. If not, ${keepsMouse ? "hold Shift and " : ""}select it above.`;
  // A page's picture cannot be selected, and the page says for itself whether it has copied.
  const isPage = session.seat.terminal.term === PAGE_TERM;
  const help = isPage ? "Esc goes back." : `${how}\nIt is printed again when you quit. Esc goes back.`;
  session.copy(text);
  return session.show((finish) => ({
    isSelectable: !keepsMouse && !isPage,
    draw(canvas: Canvas): void {
      const [lines, helpLines] = [wrap(text, canvas.columns), wrap(help, canvas.columns)];
      const top = Math.max(lines.length, canvas.rows - helpLines.length);
      for (const [row, line] of lines.entries()) drawText(canvas, 0, row, line, ARCADE_COLOURS.text);
      for (const [row, line] of helpLines.entries()) drawText(canvas, 0, top + row, line, ARCADE_COLOURS.quiet);
    },
    input(event: SceneInput): void {
      if (clickOf(event) || WAYS_BACK.includes(pressedKey(event) ?? "")) finish();
    },
  }));
}

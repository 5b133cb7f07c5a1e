import { inset } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import { type Area, BOLD, type Canvas, PLAIN } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { showsLight } from "#screen/light.ts";
import { drawSprite, type Sprite } from "#screen/sprite.ts";
import { drawRightAligned, drawText, wrap } from "#screen/text.ts";
import { SPEAKERS } from "../content/dialogue/speakers.ts";
import type { Reply, SpeakerId } from "../content/dialogue/talk.ts";
import { wordsFor } from "../controls/pad.ts";
import type { Quest } from "../rules/state.ts";
import { COLLEAGUE_PORTRAITS, FOE_FIGURES, HERO_PORTRAIT } from "./characters.ts";
import { spriteOf } from "./figure.ts";
import { CHIP, GOLD, PANEL, PAPER, QUIET, SKY } from "./palette.ts";

const WIDEST = 78;
const PORTRAIT_COLUMNS = 14;
const PORTRAIT_ROWS = 6;
const PORTRAIT_NEEDS_COLUMNS = 64;

const SCREEN = spriteOf(`............ GGGGGGGGGGGG GkkkkkkkkkkG GkLkkkkkkkkG GkkLkkkkkkkG GkLkkLLLkkkG
  GkkkkkkkkkkG GGGGGGGGGLGG ....gggg.... ..gGGGGGGg..`);

/** Any speaker without one is a terminal. */
const PORTRAITS = new Map<string, Sprite | null>([
  ...COLLEAGUE_PORTRAITS,
  ...Object.entries(FOE_FIGURES).map(([id, { sprite }]) => [id, sprite] as const),
  ["you", HERO_PORTRAIT],
  ["narrator", null],
]);

function portraitOf(canvas: Canvas, speaker: SpeakerId): Sprite | null {
  if (!showsLight(canvas) || canvas.mode.ascii || canvas.columns < PORTRAIT_NEEDS_COLUMNS) return null;
  const known = PORTRAITS.get(speaker);
  return known === undefined ? SCREEN : known;
}

/** At the foot of the screen, and as tall as its words need. */
export function drawDialogue(canvas: Canvas, { conversation, choice }: Quest): void {
  const [page] = conversation.pages;
  if (!page) return;
  const [speaker, words, ...replies] = page;
  const portrait = portraitOf(canvas, speaker);
  const columns = Math.min(WIDEST, canvas.columns);
  const indent = portrait ? PORTRAIT_COLUMNS + 1 : 0;
  const lines = wrap(wordsFor(canvas.mode, words), columns - 4 - indent);
  const rows = Math.max(PORTRAIT_ROWS, lines.length + (replies.length > 0 ? replies.length + 2 : 1)) + 2;
  const box = { left: (canvas.columns - columns) >> 1, top: Math.max(0, canvas.rows - rows), columns, rows };
  const inside = inset(drawPanel(canvas, box, { foreground: SKY, background: PANEL, border: "round" }), 1, 0);
  const text = { ...inside, left: inside.left + indent, top: inside.top + 1, columns: inside.columns - indent };
  const { name } = SPEAKERS[speaker];
  if (name) drawText(canvas, text.left - 1, box.top, ` ${name} `, BLACK, SKY, BOLD);
  if (portrait) drawPortrait(canvas, { ...inside, columns: PORTRAIT_COLUMNS - 1, rows: PORTRAIT_ROWS }, portrait);
  const isWhole = conversation.lettersShown >= words.length;
  let letters = isWhole ? Number.POSITIVE_INFINITY : conversation.lettersShown;
  for (const [row, line] of lines.entries()) {
    drawText(canvas, text.left, text.top + row, line.slice(0, Math.max(0, letters)), name ? PAPER : SKY);
    letters -= line.length + 1;
  }
  if (isWhole) drawReplies(canvas, { ...text, top: text.top + lines.length + 1 }, replies, choice);
  const [choose, say] = canvas.mode.hasPad ? ["↑↓", "Enter"] : ["W/S", "E"];
  const keys = replies.length > 0 ? ` ${choose} choose  ${say} say  Esc close ` : ` ${say} go on  Esc close `;
  drawRightAligned(canvas, box.left + columns - 2, box.top + rows - 1, keys, GOLD);
}

function drawPortrait(canvas: Canvas, area: Area, portrait: Sprite): void {
  canvas.fill({ ...area, columns: area.columns + 1 }, CHIP);
  const y = area.top * 2 + Math.max(0, area.rows * 2 - portrait.height);
  drawSprite(canvas, portrait, area.left + ((area.columns + 1 - portrait.width) >> 1), y, area);
}

function drawReplies(canvas: Canvas, area: Area, replies: readonly Reply[], choice: number): void {
  for (const [index, [words]] of replies.entries()) {
    const isChosen = index === choice;
    const line = `${isChosen ? ">" : " "} ${words}`;
    drawText(canvas, area.left, area.top + index, line, isChosen ? GOLD : QUIET, KEEP, isChosen ? BOLD : PLAIN);
  }
}

import { TOP_RANK } from "#gauntlet/content/night/numbers.ts";
import { powerTitle } from "#gauntlet/content/night/powers.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import type { DjSet } from "#gauntlet/rules/night/set.ts";
import type { Stairs } from "#gauntlet/rules/night/state.ts";
import { centredArea, inset, splitColumns, splitRows } from "#screen/area.ts";
import { type Area, BOLD, type Canvas } from "#screen/canvas.ts";
import { BLACK, KEEP } from "#screen/colour.ts";
import { drawLines, type Paragraph, wrapParagraphs } from "#screen/paragraphs.ts";
import { drawCentred, drawText } from "#screen/text.ts";
import { BOOTH_GREEN, QUIET_TEXT, TEXT, TRIM, WARNING } from "../palette.ts";
import { drawChoiceFrame } from "./offer-card.ts";
import { SCENE_LOOKS, signOf } from "./scene-looks.ts";

const LARGEST_CARD = { columns: 46, rows: 24 };
const NARROWEST_SIDE_BY_SIDE = 64;
const FEWEST_STEPS = 4;
const MOST_STEPS = 9;
const DEEPEST_STEP = 3;
const DOOR = { columns: 6, rows: 5 };
const TICKS_A_COLUMN = 5;

/** Side by side, or on a narrow screen one above the other. */
export function layOutStairs(screen: Area): { heading: Area; cards: Area[]; buttons: Area } {
  const isWide = screen.columns >= NARROWEST_SIDE_BY_SIDE;
  const { columns, rows } = LARGEST_CARD;
  const whole = isWide ? centredArea(screen, 2 * columns, rows + 2) : centredArea(screen, columns, 2 * rows + 2);
  const [heading, rest] = splitRows(whole, 1);
  const [body, buttons] = splitRows(rest, rest.rows - 1);
  return { heading, cards: isWide ? splitColumns(body, body.columns >> 1) : splitRows(body, body.rows >> 1), buttons };
}

/** `ticks` is how long it has been the chosen one, or null. */
export function drawStairsCard(canvas: Canvas, area: Area, stairs: Stairs, set: DjSet, ticks: number | null): void {
  const { ink } = SCENE_LOOKS[stairs.scenes[0]];
  const inside = inset(drawChoiceFrame(canvas, area, stairs.name.toUpperCase(), ink, ticks !== null), 1, 0);
  const going = stairs.going === "easy" ? " easy going " : " rough going, better prize ";
  drawCentred(canvas, area, area.top + area.rows - 1, going, stairs.going === "easy" ? QUIET_TEXT : WARNING);
  const wordings = wordingsOf(canvas, stairs, set).map((words) => wrapParagraphs(words, inside.columns));
  const lines = wordings.find(({ length }) => length <= inside.rows) ?? wordings.at(-1) ?? [];
  // Both cards' pictures are one height, however their words wrap.
  const steps = Math.min(MOST_STEPS, inside.rows - 12);
  const [picture, words] = splitRows(inside, steps >= FEWEST_STEPS ? steps + 1 : 0);
  if (picture.rows > 0) drawSteps(canvas, { ...picture, rows: steps }, stairs, ticks);
  drawLines(canvas, words, lines);
}

/** The fullest first. */
function wordingsOf(canvas: Canvas, { twist, prize, scenes }: Stairs, { ranks }: DjSet): Paragraph[][] {
  const gap: Paragraph = ["", TEXT];
  const offer = (scene: SceneId): Paragraph => {
    const power = powerTitle(scene, Math.min(TOP_RANK, (ranks[scene] ?? 0) + 1));
    return [`${signOf(canvas, scene)} ${scene}: ${power}`, SCENE_LOOKS[scene].ink];
  };
  const twistName: Paragraph = [`TWIST  ${twist.name}`, WARNING, BOLD];
  const prizeName: Paragraph = [`PRIZE  ${prize.name}`, BOOTH_GREEN, BOLD];
  const [twistSays, prizeSays]: [Paragraph, Paragraph] = [
    [twist.says, TEXT],
    [prize.says, TEXT],
  ];
  const brief: Paragraph = [`RECORDS  ${scenes.join(", ")}`, SCENE_LOOKS[scenes[0]].ink];
  return [
    [
      twistName,
      twistSays,
      gap,
      prizeName,
      prizeSays,
      gap,
      ["RECORDS ON OFFER NEXT", QUIET_TEXT, BOLD],
      ...scenes.map(offer),
    ],
    [twistName, twistSays, prizeName, prizeSays, brief],
    [twistName, twistSays, prizeName, brief],
    [twistName, prizeName, brief],
  ];
}

/** Seen from the side, with a lit door at their foot. A record rolls down the chosen ones. */
function drawSteps(canvas: Canvas, area: Area, { scenes }: Stairs, ticks: number | null): void {
  const { ink } = SCENE_LOOKS[scenes[0]];
  const { ascii, isLowBandwidth } = canvas.mode;
  const [solid, tread] = ascii ? ["#", "_"] : ["▒", "▄"];
  const steps = area.rows - 1;
  const depth = Math.max(1, Math.min(DEEPEST_STEP, Math.floor((area.columns - DOOR.columns - 2) / steps)));
  const { left, top } = centredArea(area, steps * depth + DOOR.columns, area.rows);
  for (let step = 0; step < steps; step++) {
    drawText(canvas, left, top + step + 1, solid.repeat(step * depth), TRIM);
    drawText(canvas, left + step * depth, top + step + 1, tread.repeat(depth), ticks === null ? TRIM : TEXT);
  }
  for (let row = Math.max(0, area.rows - DOOR.rows); row < area.rows; row++) {
    const isSign = row === area.rows - 3;
    const words = isSign
      ? ` ${scenes.map((scene) => signOf(canvas, scene)).join("  ")} `
      : (ascii ? "#" : "█").repeat(DOOR.columns);
    drawText(canvas, left + steps * depth, top + row, words, isSign ? BLACK : ink, ink, BOLD);
  }
  if (ticks === null) return;
  const rolled = isLowBandwidth ? 1 : Math.floor(ticks / TICKS_A_COLUMN) % (steps * depth);
  drawText(canvas, left + rolled, top + Math.floor(rolled / depth), ascii ? "o" : "◉", ink, KEEP, BOLD);
}

import { centredArea, inset, splitColumns, splitRows } from "#screen/area.ts";
import { drawPanel } from "#screen/box.ts";
import type { Area, Canvas, Size } from "#screen/canvas.ts";
import { KEEP } from "#screen/colour.ts";
import { type Paragraph, styleOn, wrapParagraphs } from "#screen/paragraphs.ts";
import { drawQrCode, type QrCode, qrCodeSize } from "#screen/qr-code.ts";
import { drawText, textWidth } from "#screen/text.ts";
import { pressedKey, type Scene, type SceneInput, type Screen } from "../scene.ts";
import { type Choice, ChoiceList } from "./choice-list.ts";
import { ARCADE_COLOURS, menuPanel } from "./menu-colours.ts";

export interface Card<Value> {
  readonly title: string;
  /** Both are asked for at every frame, so they may change. */
  lines(): readonly Paragraph[];
  choices(): readonly Choice<Value>[];
  /** Its lines are long, and read better wrapped than in a card as wide as the window. */
  readonly isProse?: boolean;
  /** Shown beside the text or above it, where there is room. */
  qrCode?(): QrCode | undefined;
}

const LEAST_TEXT_COLUMNS = 36;
const PROSE_COLUMNS = 40;
/** What the border takes, and the border with the margin inside it, on both sides together. */
const BORDERS = 2;
const FRAME = 4;

/** Some text over a short menu. Esc gives null. */
export function cardScreen<Value>(card: Card<Value>): Screen<Value | null> {
  return (finish): Scene => {
    const menu = new ChoiceList(card.choices());
    return {
      draw(canvas: Canvas): void {
        const lines = card.lines();
        menu.replace(card.choices());
        const code = card.qrCode?.();
        const codeSize = code && qrCodeSize(code, canvas.mode);
        const texts = [...lines.map(([text]) => text), ...menu.choices.map(({ label }) => `> ${label} <`)];
        const widest = Math.max(LEAST_TEXT_COLUMNS, ...texts.map(textWidth));
        const wanted = Math.min(widest, card.isProse ? PROSE_COLUMNS : widest);
        const layout = layOut(canvas, { lines, menuRows: menu.choices.length, columns: wanted }, codeSize);
        const panel = drawPanel(canvas, layout.area, menuPanel(ARCADE_COLOURS, "round", card.title));
        // A small window gives up its margins first, and then the end of the text.
        let inside = inset(panel, 1, layout.area.rows < canvas.rows ? 1 : 0);
        if (code && codeSize && layout.codePlace) {
          const isBeside = layout.codePlace === "beside";
          const [first, second] = isBeside
            ? splitColumns(inside, inside.columns - codeSize.columns)
            : splitRows(inside, codeSize.rows + 1);
          drawQrCode(canvas, centredArea(isBeside ? second : first, codeSize.columns, codeSize.rows), code);
          inside = isBeside ? { ...first, columns: first.columns - 1 } : second;
        }
        const textRows = inside.rows - menu.choices.length;
        for (const [row, line] of layout.wrapped.slice(0, textRows).entries()) {
          drawText(canvas, inside.left, inside.top + row, line[0], line[1], KEEP, styleOn(canvas, line));
        }
        menu.draw(canvas, { ...inside, top: inside.top + textRows, rows: menu.choices.length });
      },
      input(event: SceneInput): void {
        const key = pressedKey(event);
        // A shortcut leaves the bar where it is, so that Enter still does what it did.
        const shortcut = menu.choices.find((choice) => choice.key === key);
        const picked = key === "escape" ? null : shortcut ? shortcut.value : menu.input(event);
        if (picked !== undefined) finish(picked);
      },
    };
  };
}

interface CardText {
  readonly lines: readonly Paragraph[];
  readonly menuRows: number;
  /** As wide as it would like to be. */
  readonly columns: number;
}

interface CardLayout {
  readonly area: Area;
  readonly wrapped: readonly Paragraph[];
  readonly codePlace?: "beside" | "above";
}

/** A QR code never costs a word of the text, or breaks a link in two where the window would not. */
function layOut(canvas: Canvas, { lines, menuRows, columns }: CardText, code?: Size | null): CardLayout {
  const mostColumns = Math.min(columns, canvas.columns - FRAME);

  function arrange(codePlace: CardLayout["codePlace"], codeSize: Size): CardLayout & { readonly fits: boolean } {
    const besideColumns = codePlace === "beside" ? codeSize.columns + 1 : 0;
    const textColumns = Math.min(mostColumns, canvas.columns - FRAME - besideColumns);
    const wrapped = wrapParagraphs(lines, textColumns);
    const textRows = wrapped.length + 1 + menuRows;
    const rows = codePlace === "above" ? codeSize.rows + 1 + textRows : Math.max(codeSize.rows, textRows);
    const linkColumns = lines.map(([text, , , url]) => (url ? Math.min(textWidth(text), mostColumns) : 0));
    const leastColumns = Math.max(LEAST_TEXT_COLUMNS, besideColumns ? 0 : codeSize.columns, ...linkColumns);
    const area = centredArea(canvas, textColumns + besideColumns + FRAME, rows + FRAME);
    return { area, wrapped, codePlace, fits: rows + BORDERS <= canvas.rows && textColumns >= leastColumns };
  }

  const withCode = code ? [arrange("beside", code), arrange("above", code)] : [];
  return withCode.find(({ fits }) => fits) ?? arrange(undefined, { columns: 0, rows: 0 });
}

import { menuPadWith, type Pad } from "#input/pad.ts";
import type { Area, Canvas } from "#screen/canvas.ts";
import type { Colour } from "#screen/colour.ts";
import { KEEP } from "#screen/colour.ts";
import { drawRightAligned, drawText } from "#screen/text.ts";
import type { Scene, Screen } from "../scene.ts";
import { pressedKey } from "../scene.ts";
import type { Score } from "../scores.ts";
import { ButtonRow } from "../widgets/button-row.ts";
export interface ScoreTable {
  readonly title: string;
  readonly scores: readonly Score[];
}

export interface ScoreColumn {
  /** How far into the row it starts or, if it `alignsRight`, ends. */
  readonly at: number;
  readonly alignsRight?: boolean;
  readonly style?: number;
  /** In place of the row's. */
  readonly ink?: Colour;
}

export function drawScoreRow(
  canvas: Canvas,
  left: number,
  row: number,
  columns: readonly ScoreColumn[],
  cells: readonly string[],
  rowInk: Colour,
): void {
  for (const [index, { at, alignsRight, style, ink = rowInk }] of columns.entries()) {
    (alignsRight ? drawRightAligned : drawText)(canvas, left + at, row, cells[index] ?? "", ink, KEEP, style);
  }
}

/** A key of the score screen, which turns to another table or leaves. With a label it is a button too. */
export interface ScoresKey<Exit> {
  readonly key: string;
  readonly label?: string;
  readonly value: Exit | (() => unknown);
}

/** `drawTable` paints whichever table is in view, and returns the row for the buttons. */
export function scoresScreen<Exit extends string>(
  drawTable: (canvas: Canvas) => Area,
  keys: readonly ScoresKey<Exit>[],
): Screen<Exit> {
  return (finish): Scene => {
    const buttons = new ButtonRow(
      keys.flatMap(({ label, ...rest }) => (label === undefined ? [] : { label, ...rest })),
    );
    return {
      draw: (canvas): void => buttons.draw(canvas, drawTable(canvas)),
      pad: (): Pad => menuPadWith(buttons.buttons),
      input(event): void {
        const value = buttons.input(event) ?? keys.find(({ key }) => key === pressedKey(event))?.value;
        if (typeof value === "string") finish(value);
        else value?.();
      },
    };
  };
}

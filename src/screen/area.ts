import type { Area } from "./canvas.ts";

/** What is left of `area` inside margins of so many columns and rows. */
export function inset(area: Area, columns: number, rows: number): Area {
  return {
    left: area.left + columns,
    top: area.top + rows,
    columns: Math.max(0, area.columns - 2 * columns),
    rows: Math.max(0, area.rows - 2 * rows),
  };
}

/** An area of the given size in the middle of `outer`, shrunk if it would not fit. */
export function centredArea(outer: Area, wantedColumns: number, wantedRows: number): Area {
  const columns = Math.min(wantedColumns, outer.columns);
  const rows = Math.min(wantedRows, outer.rows);
  return {
    left: outer.left + ((outer.columns - columns) >> 1),
    top: outer.top + ((outer.rows - rows) >> 1),
    columns,
    rows,
  };
}

/** The area's first so many rows, and the rest. */
export function splitRows(area: Area, wanted: number): [upper: Area, lower: Area] {
  const rows = Math.max(0, Math.min(wanted, area.rows));
  return [
    { left: area.left, top: area.top, columns: area.columns, rows },
    { left: area.left, top: area.top + rows, columns: area.columns, rows: area.rows - rows },
  ];
}

/** The area's first so many columns, and the rest. */
export function splitColumns(area: Area, wanted: number): [left: Area, right: Area] {
  const columns = Math.max(0, Math.min(wanted, area.columns));
  return [
    { left: area.left, top: area.top, columns, rows: area.rows },
    { left: area.left + columns, top: area.top, columns: area.columns - columns, rows: area.rows },
  ];
}

/** The cells that are in both. */
export function overlapOf(one: Area, other: Area): Area {
  const left = Math.max(one.left, other.left);
  const top = Math.max(one.top, other.top);
  return {
    left,
    top,
    columns: Math.max(0, Math.min(one.left + one.columns, other.left + other.columns) - left),
    rows: Math.max(0, Math.min(one.top + one.rows, other.top + other.rows) - top),
  };
}

export function hasNoCells({ columns, rows }: Area): boolean {
  return columns === 0 || rows === 0;
}

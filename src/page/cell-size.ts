/**
 * Grids that the cabinets are laid out for, best first: sprites, the classic terminal, and a phone held upright. Each
 * is used only if its cells would be at least so many CSS pixels wide.
 */
const GRIDS = [
  { columns: 120, rows: 36, narrowest: 8 },
  { columns: 80, rows: 24, narrowest: 6.2 },
  { columns: 46, rows: 28, narrowest: 6.2 },
  { columns: 40, rows: 15, narrowest: 0 },
];

/** A cell's width in the screen's own pixels. It is whole, so that blocks meet; a cell is twice as tall. */
export function cellWidthFor(width: number, height: number, pixelRatio: number): number {
  const widths = GRIDS.map(({ columns, rows }) =>
    Math.floor(Math.min(width / columns, height / rows / 2) * pixelRatio),
  );
  return widths.find((cell, index) => cell / pixelRatio >= (GRIDS[index]?.narrowest ?? 0)) || 1;
}

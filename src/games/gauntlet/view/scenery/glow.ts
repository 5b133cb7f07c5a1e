import { TILE_COLUMNS, type Viewport } from "#arcade/playfield/viewport.ts";
import { eachCellInView } from "#engine/field-of-view.ts";
import type { Grid } from "#engine/grid.ts";
import { centreX, centreY, type Point } from "#engine/grid.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import { contains } from "#screen/canvas.ts";
import { BLACK, type Colour, luminance, mix } from "#screen/colour.ts";
import { type Light, showsLight } from "#screen/light.ts";
import { isShownAsWall } from "./walls.ts";

/** Few and flat, so that a lit floor is still runs of like cells. */
const STEPS = 8;
/** Of 256 colours only greys are dark enough for a floor, so there every light is this one. */
const GREY_LIGHT = 0x787878;

/**
 * Lights the floor that can be seen from a place, so that walls cast shadows. The light's radius is in tiles. Given the
 * colour of the `unlit` floor, it adds nothing to a brighter light, or a row of lamps would outshine the walls.
 */
export function glow(
  viewport: Viewport,
  level: Level,
  light: Light,
  from: Readonly<Point>,
  unlit?: Colour,
  shadows: Grid = level.grid,
): void {
  const { canvas, area, zoom, originColumn, originRow } = viewport;
  if (!showsLight(canvas)) return;
  const colour = canvas.mode.depth === "256" ? GREY_LIGHT : light.colour;
  const columns = TILE_COLUMNS * zoom;
  const lit = new Set<number>();
  eachCellInView(shadows, from, light.radius + 1, (cell) => lit.add(cell));
  for (const tile of lit) {
    const x = centreX(level.grid, tile);
    const y = centreY(level.grid, tile);
    if (isShownAsWall(level, x, y)) continue;
    for (let row = (y - 0.5) * zoom; row < (y + 0.5) * zoom; row++) {
      for (let column = (x - 0.5) * columns; column < (x + 0.5) * columns; column++) {
        if (!contains(area, originColumn + column, originRow + row)) continue;
        // Two cells side by side are a square, and are lit as one.
        const across = ((column >> 1) + 0.5) / zoom - from.x;
        const down = (row + 0.5) / zoom - from.y;
        const nearness = Math.max(0, 1 - Math.sqrt(across * across + down * down) / light.radius);
        const share = Math.round(nearness * Math.sqrt(nearness) * STEPS) / STEPS;
        if (share === 0) continue;
        const cell = (originRow + row) * canvas.columns + originColumn + column;
        const before = canvas.backgrounds[cell] ?? BLACK;
        const after = mix(unlit ?? before, colour, light.strength * share);
        if (luminance(after) > luminance(before)) canvas.backgrounds[cell] = after;
      }
    }
  }
}

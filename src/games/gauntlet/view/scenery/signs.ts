import { TILE_COLUMNS, type Viewport, type Zoom } from "#arcade/playfield/viewport.ts";
import { cellAt, distanceSquared } from "#engine/grid.ts";
import { TILES } from "#gauntlet/content/tiles.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import { drawText } from "#screen/text.ts";
import type { ThemeArt } from "../themes/theme-art.ts";
import { colourOf } from "../themes/themes.ts";
import { isFront } from "./walls.ts";

/** Plain wall that faces the player. `x` is its middle. */
interface Stretch {
  readonly x: number;
  readonly y: number;
  readonly tiles: number;
}

export interface Sign extends Stretch {
  readonly words: string;
}

/** Each sign takes the free stretch that has room for it and is nearest the start. */
export function hangSigns(level: Level, theme: ThemeArt, zoom: Zoom): Sign[] {
  const { start, grid } = level;
  const free = stretchesOf(level).sort((one, other) => distanceSquared(one, start) - distanceSquared(other, start));
  // Among glyphs a word could be taken for a thing, so there the first sign hangs alone.
  return theme.signs.slice(0, zoom === 1 ? 1 : undefined).flatMap((words) => {
    const index = free.findIndex(({ tiles }) => tiles * TILE_COLUMNS * zoom >= words.length + 4);
    const [stretch] = index < 0 ? [] : free.splice(index, 1);
    if (!stretch) return [];
    // A sign must not hide that a crate has been dug.
    const first = cellAt(grid, stretch.x - stretch.tiles / 2, stretch.y);
    return level.dug.subarray(first, first + stretch.tiles).includes(1) ? [] : { ...stretch, words: ` ${words} ` };
  });
}

function stretchesOf(level: Level): Stretch[] {
  const stretches: Stretch[] = [];
  for (let y = 0; y < level.grid.height; y++) {
    let tiles = 0;
    for (let x = 0; x <= level.grid.width; x++) {
      // By the plan, since a boss's door is wall too while it is sealed.
      if (level.plan.rows[y]?.[x] === TILES.wall.letter && isFront(level, x, y)) tiles++;
      else if (tiles > 0) {
        stretches.push({ x: x - tiles / 2, y, tiles });
        tiles = 0;
      }
    }
  }
  return stretches;
}

export function drawSign({ canvas, zoom, originColumn, originRow }: Viewport, theme: ThemeArt, sign: Sign): void {
  const column = originColumn + Math.round(sign.x * TILE_COLUMNS * zoom - sign.words.length / 2);
  const paper = colourOf(theme.walls.face, canvas.mode);
  drawText(canvas, column, originRow + (sign.y + 1) * zoom - 1, sign.words, theme.signInk, paper);
}

import { DIRECTIONS, type Direction, STEPS } from "#engine/direction.ts";
import { WHITE } from "#screen/colour.ts";
import type { Sprite } from "#screen/sprite.ts";
import { type Figure, finished, withSprites } from "./figure.ts";

/** By the way he faces: his glyphs, their ASCII, and his letters. The solid edge is where vinyl bounces off. */
const FRONTS: Readonly<Record<Direction, readonly [glyphs: string, ascii: string, letters: string]>> = {
  n: ["T▀", "T^", "#### |TT|"],
  ne: ["T▜", "T7", "-### |TT#"],
  e: ["T▐", "T]", "[--# |TT#"],
  se: ["T▟", "TJ", "[TT# -###"],
  s: ["T▄", "T_", "[TT] ####"],
  sw: ["▙T", "LT", "#TT] ###-"],
  w: ["▌T", "[T", "#--] #TT|"],
  nw: ["▛T", "FT", "###- #TT|"],
};

function withShield({ width, height, pixels }: Sprite, facing: Direction): Sprite {
  const { x, y } = STEPS[facing];
  const isShield = (index: number): boolean => {
    const across = index % width;
    const down = Math.floor(index / width);
    return (x !== 0 && across === (x < 0 ? 0 : width - 1)) || (y !== 0 && down === (y < 0 ? 0 : height - 1));
  };
  return { width, height, pixels: pixels.map((pixel, index) => (isShield(index) ? WHITE : pixel)) };
}

function guarding(still: Figure, facing: Direction): Figure {
  const [glyphs, ascii, letters] = FRONTS[facing];
  return finished({
    ...withSprites(still, (picture) => withShield(picture, facing)),
    glyphs: still.glyphs.map((art) => ({ ...art, glyphs, ascii })),
    letters: still.letters.map((art, row) => ({ ...art, glyphs: letters.split(" ")[row] ?? "" })),
  });
}

export function frontsOf(still: Figure): ReadonlyMap<Direction, Figure> {
  return new Map(DIRECTIONS.map((way) => [way, guarding(still, way)]));
}

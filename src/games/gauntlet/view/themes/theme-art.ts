import type { Colour } from "#screen/colour.ts";
import type { Light } from "#screen/light.ts";

/** Dark and dull colours do not survive a search for the nearest, so each depth's is chosen by hand, or is black. */
export type Paint = readonly [full: Colour, of256: Colour, of16?: Colour];

export interface Walls {
  /** Sixteen colours are all too loud for a solid wall, so there the top is a half-tone of its paint. */
  readonly top: Paint;
  /** The lower half of a wall that has open ground to its south. */
  readonly face: Paint;
  /** What tells it from other walls where there is no colour: two glyphs, and their ASCII. */
  readonly plain: readonly [glyphs: string, ascii: string];
}

export interface ThemeArt {
  readonly floor: Paint;
  /** The dot on each tile of floor. */
  readonly dot: Paint;
  readonly walls: Walls;
  /** What lamps and turntables give: each has one of these, by chance. */
  readonly lights: readonly Light[];
  /** The first hangs nearest the start. */
  readonly signs: readonly string[];
  readonly signInk: Colour;
}

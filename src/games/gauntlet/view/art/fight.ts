import type { Art } from "#screen/art.ts";
import type { DisplayMode } from "#screen/canvas.ts";
import { BLACK, type Colour, WHITE } from "#screen/colour.ts";
import { DANGER, WARNING } from "../palette.ts";
import { type Figure, figure } from "./figure.ts";
import { INKS } from "./inks.ts";

// A night's boss fight. What fills whole tiles, at any zoom, is one glyph.

/** A marked tile: early, at the last moment, and as it is struck. */
interface MarkArt {
  readonly early: Art;
  readonly due: Art;
  readonly struck: Art;
  /** As the panel and the legend show it. */
  readonly icon: Figure;
}

function markArt(early: Art, duePaper: Colour, struckPaper: Colour): MarkArt {
  const pair = early.glyphs.repeat(2);
  return {
    early,
    due: { glyphs: "!", ink: DANGER, paper: duePaper },
    struck: { glyphs: "#", ink: WHITE, paper: struckPaper, isLandmark: true },
    icon: figure({
      ...early,
      glyphs: pair,
      letters: `${pair}${pair} ${pair}${pair}`,
      sheet: `
        *y**y*  *y*y
        ******  ****
        y**y**  y*y*
        ******  ****
        *y**y*
        ******`,
    }),
  };
}

/** The papers are dark, so that whoever stands there shows. */
const SHADED_MARKS = markArt({ glyphs: ":", ink: WARNING, paper: 0x5f5f00 }, 0x5f0000, 0xd75f00);
/** Sixteen colours have no dark paper, and without colour a colon is too like the floor. */
const HATCHED_MARKS = markArt({ glyphs: "/", ink: WARNING, paper: BLACK }, BLACK, DANGER);

export function markArtIn({ depth }: DisplayMode): MarkArt {
  return depth === "16" || depth === "none" ? HATCHED_MARKS : SHADED_MARKS;
}

export const SEALED_DOOR: Art = { glyphs: "╬", ascii: "H", ink: INKS.c, paper: BLACK };

/** The platter's bands, in turn from the label outward. */
export const GROOVES: readonly Art[] = [0x080808, 0x262626].map((paper) => ({ glyphs: " ", ink: paper, paper }));
export const LABEL: Art = { glyphs: " ", ink: INKS.g, paper: 0x585858 };
export const GLINT: Art = { glyphs: "·", ascii: ".", ink: INKS.l };
export const TONEARM: Art = { glyphs: "║", ascii: "|", ink: INKS.c };
export const PIVOT: Art = { glyphs: "(╥)", ascii: "(T)", ink: BLACK, paper: INKS.C };
export const NEEDLE: Art = { glyphs: "╚V╝", ascii: "[V]", ink: INKS.c };

/** Over the head of one whom the airhorn has stunned. */
export const DAZE: Art = { glyphs: "*°*", ascii: "*o*", ink: WARNING };

export const NEEDLE_ICON: Figure = figure({
  ...NEEDLE,
  letters: ".|. [V]",
  sheet: `
    ..cc..  .cc.
    ..cc..  cccc
    cccccc  cwwc
    cCwwCc  .ww.
    .cwwc.
    ..ww..`,
});

/** The skin that the Queen leaves. */
export const HUSK: Figure = figure({
  glyphs: "»oo«",
  ascii: "}oo{",
  ink: INKS.g,
  letters: ">(..)< /(..)\\",
  sheet: `
    ..dddddd..  .dddd.
    d.d.dd.d.d  d.dd.d
    .dddddddd.  .dddd.
    d.d....d.d  d.dd.d
    ..dddddd..
    .d......d.`,
});

import type { Art } from "#screen/art.ts";
import { BLACK } from "#screen/colour.ts";
import { DANGER, WARNING } from "../palette.ts";
import { type Figure, figure } from "./figure.ts";
import { INKS } from "./inks.ts";

// A night's boss fight. These fill whole tiles at any zoom, so each is one glyph.

/** A marked tile: early, at the last moment, and as it is struck. The papers are dark, so that a Poser shows on them. */
export const MARKED: Art = { glyphs: ":", ink: WARNING, paper: 0x5f5f00 };
export const DUE: Art = { glyphs: "!", ink: DANGER, paper: 0x5f0000, isLandmark: true };
export const STRUCK: Art = { glyphs: "#", ink: WARNING, paper: 0xffffd7, isLandmark: true };
/** For those who have turned flashes off. */
export const STRUCK_SOFTLY: Art = { ...DUE, glyphs: "#" };

export const SEALED_DOOR: Art = { glyphs: "╬", ascii: "H", ink: DANGER, paper: BLACK };

/** The platter's bands, in turn from the label outward. */
export const GROOVES: readonly Art[] = [0x080808, 0x262626].map((paper) => ({ glyphs: " ", ink: paper, paper }));
export const LABEL: Art = { glyphs: " ", ink: INKS.g, paper: 0x585858 };
export const GLINT: Art = { glyphs: "·", ascii: ".", ink: INKS.l };
export const TONEARM: Art = { glyphs: "║", ascii: "|", ink: INKS.c };
export const PIVOT: Art = { glyphs: "(╥)", ascii: "(T)", ink: BLACK, paper: INKS.C };
export const NEEDLE: Art = { glyphs: "╚V╝", ascii: "[V]", ink: INKS.c };

/** Over the head of one whom the airhorn has stunned. */
export const DAZE: Art = { glyphs: "*°*", ascii: "*o*", ink: WARNING };

/** The two as the panel and the legend show them. */
export const MARKED_ICON: Figure = figure({
  ...MARKED,
  glyphs: "::",
  letters: ":::: ::::",
  sheet: `
    *y**y*  *y*y
    ******  ****
    y**y**  y*y*
    ******  ****
    *y**y*
    ******`,
});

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

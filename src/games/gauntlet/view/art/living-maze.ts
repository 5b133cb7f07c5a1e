import type { LaserPhase } from "#gauntlet/rules/tiles/laser.ts";
import type { Art } from "#screen/art.ts";
import { BLACK, WHITE } from "#screen/colour.ts";
import { BOOTH_GREEN, DANGER, WARNING } from "../palette.ts";
import { type Figure, figure, squashed } from "./figure.ts";
import { INKS } from "./inks.ts";

export const LIFT: Figure = figure({
  glyphs: "▴▾",
  ascii: "^v",
  ink: WHITE,
  paper: 0x008787,
  isLandmark: true,
  letters: "|/\\| |\\/|",
  sheet: `
    CCccCC  CccC
    CcBBcC  cBBc
    CBBBBC  cBBc
    CBBBBC  CccC
    CcBBcC
    CCccCC`,
});

/** A beam that runs across the screen, and one that runs down it. */
type Beams = Readonly<Record<"level" | "upright", Figure>>;

export const LASER_ART: Readonly<Record<LaserPhase, Beams>> = {
  lit: {
    level: figure({
      glyphs: "━━",
      ascii: "==",
      ink: WHITE,
      paper: DANGER,
      isLandmark: true,
      letters: "==== ====",
      sheet: `
        ......  RRRR
        RRRRRR  wwww
        wwwwww  rrrr
        rrrrrr  ....
        RRRRRR
        ......`,
    }),
    upright: figure({
      glyphs: "┃┃",
      ascii: "||",
      ink: WHITE,
      paper: DANGER,
      isLandmark: true,
      letters: "|||| ||||",
      sheet: `
        .RwrR.  Rwr.
        .RwrR.  Rwr.
        .RwrR.  Rwr.
        .RwrR.  Rwr.
        .RwrR.
        .RwrR.`,
    }),
  },
  flickering: {
    level: figure({
      glyphs: "─╴",
      ascii: "-=",
      ink: WARNING,
      letters: "-=-= =-=-",
      sheet: `
        ......  ....
        ......  y.y.
        yy.yy.  .y.y
        .yy.yy  ....
        ......
        ......`,
    }),
    upright: figure({
      glyphs: "│╵",
      ascii: "!|",
      ink: WARNING,
      letters: ".!|. .|!.",
      sheet: `
        ..y...  .y..
        ..yy..  ..y.
        ...y..  .y..
        ..y...  ..y.
        ..yy..
        ...y..`,
    }),
  },
  dark: {
    level: figure({
      glyphs: "--",
      ink: INKS.R,
      letters: "-.-. ....",
      sheet: `
        ......  ....
        ......  R.R.
        R..R..  ....
        ......  ....
        ......
        ......`,
    }),
    upright: figure({
      glyphs: "¦",
      ascii: "'",
      ink: INKS.R,
      letters: ".'.. .'..",
      sheet: `
        ..R...  .R..
        ......  ....
        ......  .R..
        ..R...  ....
        ......
        ......`,
    }),
  },
};

/** The open track of each group, which has one pip more than the group before. */
export const TRACKS: readonly Figure[] = [
  figure({
    glyphs: ",,",
    ink: INKS.u,
    letters: ",.., ,..,",
    sheet: `
      ......  ....
      ......  .U..
      ..UU..  ....
      ..UU..  ....
      ......
      ......`,
  }),
  figure({
    glyphs: "::",
    ink: INKS.u,
    letters: ":..: :..:",
    sheet: `
      ......  ....
      .UU...  .U..
      .UU...  ..U.
      ...UU.  ....
      ...UU.
      ......`,
  }),
  figure({
    glyphs: ";;",
    ink: INKS.u,
    letters: ";..; ;..;",
    sheet: `
      UU....  U...
      UU....  .U..
      ..UU..  ..U.
      ..UU..  ....
      ....UU
      ....UU`,
  }),
];

export const STACK_ART: Readonly<Record<"closing" | "shut", Figure>> = {
  closing: figure({
    glyphs: "┼┼",
    ascii: "++",
    ink: WARNING,
    letters: "+--+ +--+",
    sheet: `
      yy..yy  y..y
      y....y  .YY.
      ..YY..  .YY.
      ..YY..  y..y
      y....y
      yy..yy`,
  }),
  shut: figure({
    glyphs: "╫╫",
    ascii: "HH",
    ink: BLACK,
    paper: INKS.u,
    isLandmark: true,
    letters: "HHHH HHHH",
    sheet: `
      uuuuuu  uuuu
      UtHnhU  tHnh
      uuuuuu  uuuu
      UhntHU  UkkU
      uuuuuu
      UkUUkU`,
  }),
};

// A pedal and its shutters are the same orange.

export const PEDAL: Figure = figure({
  glyphs: "▂▟",
  ascii: "_/",
  ink: INKS.o,
  letters: "..// _//_",
  sheet: `
    ......  ...o
    ....oo  .ooO
    ..oooO  oOdd
    oooOd.  llll
    OOddd.
    llllll`,
});

export const SHUTTER: Figure = figure({
  glyphs: "▚▚",
  ascii: "EE",
  ink: INKS.o,
  paper: INKS.d,
  letters: "EEEE EEEE",
  sheet: `
    llllll  llll
    dddddd  dddd
    llllll  llll
    dddddd  oOoO
    llllll
    oOoOoO`,
});

const flightCase = { ink: WHITE, paper: INKS.B };

export const WHOLE_CASE: Figure = figure({
  ...flightCase,
  glyphs: "╞╡",
  ascii: "[=",
  letters: "[==] o--o",
  sheet: `
    wllllw  wllw
    lBBBBl  BBBB
    lBwwBl  wllw
    lBBBBl  g..g
    wllllw
    .g..g.`,
});
export const BATTERED_CASE: Figure = figure({
  ...flightCase,
  glyphs: "╞╱",
  ascii: "[/",
  ink: WARNING,
  letters: "[=/, o-,o",
  sheet: `
    wll...  wl..
    lBBky.  BkyB
    lBkyBl  wylw
    lBBkBl  g..g
    wll.lw
    .g..g.`,
});
export const HIT_CASE: Figure = squashed(WHOLE_CASE);

/** It keeps still, and whoever lettered it had only heard the name. */
export const CARDBOARD_BOOTH: Figure = figure({
  glyphs: "OJ",
  ink: BLACK,
  paper: BOOTH_GREEN,
  isLandmark: true,
  letters: ".OJ. O==O",
  label: "OJ",
  sheet: `
    ..******..  .****.
    ..******..  .****.
    *kk*ww*kk*  kkwwkk
    *kk*++*kk*  n****n
    **********
    n++++++++n`,
});
export const FLAT_BOOTH: Figure = figure({
  glyphs: "__",
  ink: INKS.S,
  letters: ".... /__/",
  sheet: `
    ......  ....
    ......  ....
    ......  .SSS
    ..SSSS  SEn.
    .SEES.
    nnnn..`,
});

export const TAG: Art = { glyphs: "IT", ink: BLACK, paper: INKS.p, isLandmark: true };

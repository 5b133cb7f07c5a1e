import { BLACK, type Colour, WHITE } from "#screen/colour.ts";
import { type Actor, actor, type Drawing } from "./figure.ts";
import { INKS } from "./inks.ts";

function haunting(colour: Colour, drawing: Drawing): Actor {
  return actor(drawing, { aura: { colour, radius: 3.4, strength: 0.4 } });
}

const QUEEN: Drawing = {
  glyphs: "▲▴▴▲ »ÒÓ« ╱╱╲╲",
  ascii: "WWWW }QQ{ //\\\\",
  trim: INKS.y,
  ink: INKS.y,
  paper: INKS.P,
  isLandmark: true,
  letters: ".WWWW. >(oo)< /(VV)\\",
  sheet: `
    ..y..yy..y..  .y.yy.y.
    ..yyyyyyyy..  .yyyyyy.
    t.YYYcrYYY.t  tPppppPt
    .tPppppppPt.  .wkppkw.
    .tpkkppkkpt.  tppppppt
    ..pwrpprwp..  .PwPPwP.
    ttpppppppptt  tPppppPt
    ..PwPkkPwP..  t.PPPP.t
    ttPPppppPPtt
    ..PPPPPPPP..
    .tPppppppPt.
    t...PPPP...t`,
};

function queenIn(light: keyof typeof INKS, dark: keyof typeof INKS): Actor {
  return haunting(INKS[light], {
    ...QUEEN,
    paper: INKS[dark],
    sheet: QUEEN.sheet.replaceAll("p", light).replaceAll("P", dark),
  });
}

/** After each moult. */
export const QUEEN_SKINS: readonly Actor[] = [queenIn("v", "V"), queenIn("b", "B")];

/** No sprite reaches into a lane down which vinyl would fly past the boss. */
export const BOSS_ART: Readonly<Record<"mite-queen" | "spectral-conductor" | "monstrous-78-rpm", Actor>> = {
  "mite-queen": queenIn("p", "P"),
  "spectral-conductor": haunting(INKS.H, {
    glyphs: "╲╭╮╱ \\öö/ ╰╮╭╯",
    ascii: '\\,,/ \\""/ )()(',
    trim: INKS.h,
    ink: BLACK,
    paper: INKS.h,
    isLandmark: true,
    letters: '\\("")/ .|><|. .\\/\\/.',
    sheet: `
      ..w.wwww.w.y  .wwwww.y
      .wwwwwwwww.y  wwhhhwwy
      .wwhhhhhhw.y  .hkhkh.y
      ..hkchhkch.y  h.hhh..h
      h.hhhhhhhh.h  hHpwpHHh
      hH.hwkkwh.Hh  .HHwHH..
      .HH.pwwp.HH.  .HHHHU..
      ..HHppppHH..  HU.U.U..
      ...HHwwHHH..
      ...HHHHHHU..
      ..HHUHHHU...
      UHU.HU..U...`,
  }),
  "monstrous-78-rpm": actor(
    {
      glyphs: "/¯¯¯¯\\ |»78«| \\____/",
      ascii: '/""""\\ |>78<| \\____/',
      ink: BLACK,
      paper: WHITE,
      isLandmark: true,
      letters: '..,------,.. ./.\\..../.\\. |...O..O...| |....78....| .\\..VVVV../. .."------"..',
      sheet: `
      ......gggggg......  ....gggg....  .gggl.
      ....ggDDDDDDgg....  ..ggDDDDgg..  gDDDll
      ...gDDDddddDllg...  .gDDddddllg.  grwwrg
      ..gDDddDDDDlllDg..  .gDdwwwwldg.  gDwwDg
      .gDDdDDDDDDllDDDg.  gDdwwwwwwdDg  llDDDg
      .gDdDDwwwwwwDDdDg.  gDdrrwwrrdDg  .lggg.
      gDDdDkwwwwwwkDdDDg  gDdwwwwwwdDg
      gDdDwrkwwwwkrwDdDg  gDdwkkkkwdDg
      gDdDwrrwwwwrrwDdDg  .gdlwwwwdDg.
      gDdDwwwwkkwwwwDdDg  .gllddddDDg.
      gDdDwwwwwwwwwwDdDg  ..ggDDDDgg..
      gDDdDwkwkkwkwDdDDg  ....gggg....
      .gDdDDwkwwkwDDdDg.
      .gDDDllDDDDDDdDDg.
      ..gDlllDDDDddDDg..
      ...gllDddddDDDg...
      ....ggDDDDDDgg....
      ......gggggg......`,
    },
    { spins: true },
  ),
};

import type { EnemyId } from "#gauntlet/content/enemies.ts";
import type { DisplayMode } from "#screen/canvas.ts";
import { BLACK, WHITE } from "#screen/colour.ts";
import { DANGER } from "../palette.ts";
import { BOSS_ART } from "./bosses.ts";
import { type Actor, actor, type Drawing, type Figure, figure } from "./figure.ts";
import { frontsOf } from "./gatekeeper.ts";
import { INKS } from "./inks.ts";

// Each kind has one hue and one outline of its own. As a glyph it is one letter, and the sprites of those that
// swarm are a pixel short of the tile: either way there is a gap between neighbours, so a crowd can be counted.

const GEAR_NERD: Drawing = {
  glyphs: "G",
  ink: INKS.o,
  letters: "O-O |G|",
  sheet: `
    .OOO.  ooo
    ooooo  wow
    wkowk  ooo
    ooooo
    .OOO.`,
};

const RECORD_PIRATE: Drawing = {
  glyphs: "R",
  ink: INKS.s,
  letters: "/XX\\ (R))",
  sheet: `
    n.nn.n  .Sw.
    nnwwnn  SSSS
    .skks.  .ks.
    .ssss.  .n.n
    wbwbwb
    .n..n.`,
};

const REQUESTER: Drawing = {
  glyphs: "I",
  ink: INKS.p,
  letters: "o/! (I)",
  sheet: `
    ....ww  ..pw
    .pp.ww  kpp.
    pkpkp.  ppp.
    ppppp.  P.P.
    .ppp..
    .P.P..`,
};

const SOUND_GUY: Drawing = {
  glyphs: "SND",
  ink: BLACK,
  paper: INKS.l,
  isLandmark: true,
  letters: "(--) SND!",
  sheet: `
    ..llll..  .llll.
    .lkkkkl.  lkkkkl
    lkkkkkkl  lkwkwl
    lkwkkwkl  lkkkkl
    lkkkkkkl  lkkkkl
    lkkkkkkl  .l.l.l
    lklkklkl
    .l.ll.l.`,
};

const GATEKEEPER: Drawing = {
  glyphs: "T",
  ink: 0xafc4e8,
  letters: "[--] |TT|",
  sheet: `
    .uuuu.  .uu.
    .kuuk.  kuuk
    uuuuuu  uUUu
    uUwwUu  U..U
    uUUUUu
    .U..U.`,
};

export const ENEMY_ART: Readonly<Record<EnemyId, Actor>> = {
  poser: actor({
    glyphs: "p",
    ink: INKS.a,
    letters: "\\_/ (p)",
    sheet: `
      ..aaa  .aa
      Raaa.  waw
      awawa  a.a
      .aaa.
      .R.R.`,
  }),
  "gear-nerd": actor(GEAR_NERD),
  "sound-guy": actor(SOUND_GUY, { aura: { colour: 0xb0c4e8, radius: 2.2, strength: 0.55 } }),
  "record-pirate": actor(RECORD_PIRATE),
  gatekeeper: actor(GATEKEEPER, { facings: frontsOf(figure(GATEKEEPER)) }),
  "shazam-zombie": actor({
    glyphs: "Z",
    ink: 0x5f87ff,
    letters: "(ZZ) /||Y",
    sheet: `
      bbb.hh  bb.h
      wbw.hh  ww.h
      bbb.b.  bbbb
      BBBbb.  B.B.
      BBB...
      B.B...`,
  }),
  "crate-ghoul": actor({
    glyphs: "H",
    ink: INKS.m,
    letters: "o^o /H\\",
    sheet: `
      .mmm.  rmr
      mrmrm  mmm
      mmmmm  m.m
      mwkwm
      M...M`,
  }),
  requester: actor(REQUESTER),
  "dust-mite": actor({
    glyphs: "m",
    ink: INKS.t,
    letters: ">m<",
    sheet: `
      T..T  ttr
      .tt.  T.T
      tttr
      T..T`,
  }),
  "mite-egg": actor({
    glyphs: "e",
    ink: INKS.p,
    letters: ".,-. (__)",
    sheet: `
      .pp.  .p.
      pwpp  pwp
      pppp  ppP
      ppPp  .P.
      .PP.`,
  }),
  ...BOSS_ART,
};

/** The Sound Guy on top of a player: wider than they are, and over their head. */
export const LOOMING: Figure = figure({
  glyphs: "!SND!! ((~~))",
  ink: WHITE,
  paper: DANGER,
  isLandmark: true,
  letters: "!!.SND!! ((....)) ((....)) .\\/\\/\\/.",
  sheet: `
    ...llllllll...  ..llllll..
    .llkkkkkkkkll.  .lkkkkkkl.
    lkkrrkkkkrrkkl  lkrrkkrrkl
    lkkkrrkkrrkkkl  lkkkkkkkkl
    lkkkkkkkkkkkkl  lkkkkkkkkl
    lkkkkkkkkkkkkl  lkkkkkkkkl
    lkkkkkkkkkkkkl  lkkkkkkkkl
    lkkkkkkkkkkkkl  lkkkkkkkkl
    lkkkkkkkkkkkkl  lklkllklkl
    lkkkkkkkkkkkkl  .l.l..l.l.
    lkkkkkkkkkkkkl
    lkkkkkkkkkkkkl
    lkklkkllkklkkl
    .ll.ll..ll.ll.`,
});

/** Sixteen colours have only yellow for orange, brown and skin, and yellow is gold's. Violet and pink are one, too. */
const ENEMY_ART_IN_16: Readonly<Record<EnemyId, Actor>> = {
  ...ENEMY_ART,
  "gear-nerd": actor({ ...GEAR_NERD, ink: INKS.v, sheet: GEAR_NERD.sheet.replace(/o/gi, "v") }),
  requester: actor({ ...REQUESTER, ink: INKS.c, sheet: REQUESTER.sheet.replace(/p/gi, "c") }),
  "record-pirate": actor({
    ...RECORD_PIRATE,
    ink: INKS.C,
    sheet: RECORD_PIRATE.sheet.replace(/[nS]/g, "B").replace(/s/g, "l"),
  }),
};

export function enemyArtIn({ depth }: DisplayMode): Readonly<Record<EnemyId, Actor>> {
  return depth === "16" ? ENEMY_ART_IN_16 : ENEMY_ART;
}

import type { ThemeId } from "#gauntlet/content/themes.ts";
import { THEME_IDS } from "#gauntlet/content/themes.ts";
import { areLightsUp } from "#gauntlet/rules/night/last-orders.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import type { DisplayMode } from "#screen/canvas.ts";
import { BLACK, type Colour, WHITE } from "#screen/colour.ts";
import type { Paint, ThemeArt, Walls } from "./theme-art.ts";

/** Faded, so that no wall competes with what moves. */
export const SLEEVES: readonly Paint[] = [
  [0x94503c, 0xaf5f5f],
  [0xa8844c, 0xaf875f],
  [0x447068, 0x5f8787],
  [0x4c5880, 0x5f5f87],
  [0xa89878, 0xafaf87],
  [0x70486c, 0x875f87],
  [0x68743c, 0x5f875f],
];

/** Crates look the same in every theme, and the Record Shop is built of them. */
export const CRATES: Walls = { top: [0x68442a, 0x875f5f, 0xb09000], face: [0x3c2616, 0x3a3a3a], plain: ["▒▒", "##"] };

const GREY = 0x7f7f7f;

const THEME_ART: Readonly<Record<ThemeId, ThemeArt>> = {
  "record-shop": {
    floor: [0x140e0a, 0x121212],
    dot: [0x40301f, 0x3a3a3a, GREY],
    walls: CRATES,
    lights: [{ colour: 0xffa040, radius: 4.2, strength: 0.3 }],
    signs: ["DISCO", "SOUL", "FUNK", "NO REFUNDS", "A-Z"],
    signInk: 0xd7af87,
  },
  "record-fair": {
    floor: [0x0a1216, 0x121212],
    dot: [0x243c44, 0x3a3a3a, GREY],
    walls: { top: [0x2a605e, 0x005f5f, 0x00a0a0], face: [0x163638, 0x303030], plain: ["░░", "++"] },
    lights: [{ colour: 0xc0e8ff, radius: 4.2, strength: 0.22 }],
    signs: ["JAZZ", "HIP HOP", "CASH ONLY", "RARE!", "NO HAGGLING"],
    signInk: 0xafd7d7,
  },
  "club-night": {
    floor: [0x100e18, 0x121212],
    dot: [0x342e4c, 0x3a3a3a, GREY],
    walls: { top: [0x52487a, 0x5f5f87, 0x0000b0], face: [0x2e2850, 0x3a3a3a], plain: ["▞▞", "XX"] },
    lights: [
      { colour: 0xff30b0, radius: 4.4, strength: 0.34 },
      { colour: 0x20b0ff, radius: 4.4, strength: 0.34 },
    ],
    signs: ["CRATE WARS", "ACID", "TIL 6", "NO REQUESTS", "303"],
    signInk: 0xd7afd7,
  },
  // This floor is only ever seen lit, against the black of what is not.
  archive: {
    floor: [0x221f19, 0x1c1c1c],
    dot: [0x585040, 0x585858, GREY],
    walls: { top: [0x6c6c58, 0x87875f, GREY], face: [0x424236, 0x5f5f00], plain: ["┴┬", "II"] },
    lights: [{ colour: 0xff9828, radius: 3, strength: 0.3 }],
    signs: ["SILENCE", "UNSORTED", "TURN BACK"],
    signInk: 0xafaf87,
  },
};

/** Red plush: the only gold here is what can be taken. */
const TREASURE_ROOM: ThemeArt = {
  floor: [0x16080c, 0x121212],
  dot: [0x48202c, 0x3a3a3a, GREY],
  walls: { top: [0x701c30, 0x5f0000, 0xb00000], face: [0x40101c, 0x303030], plain: ["▒▒", "##"] },
  lights: [{ colour: 0xffd060, radius: 4, strength: 0.24 }],
  signs: ["STAFF ONLY"],
  signInk: 0xd7afaf,
};

/** At last orders: strip lights on a bare floor. */
const LIGHTS_UP: Partial<ThemeArt> = {
  floor: [0x2c2c2c, 0x303030],
  dot: [0x6c6c6c, 0x6c6c6c, WHITE],
  lights: [{ colour: 0xffffff, radius: 3, strength: 0.12 }],
  signs: ["GO HOME", "CLOSED", "NO ENCORES"],
};

const LIT_THEMES = new Map(THEME_IDS.map((id) => [id, { ...THEME_ART[id], ...LIGHTS_UP }]));

export function themeOf(level: Level): ThemeArt {
  if (level.treasure) return TREASURE_ROOM;
  return (areLightsUp(level) && LIT_THEMES.get(level.plan.theme)) || THEME_ART[level.plan.theme];
}

export function colourOf(paint: Paint, { depth }: DisplayMode): Colour {
  return paint[depth === "24-bit" ? 0 : depth === "256" ? 1 : 2] ?? BLACK;
}

import type { Direction } from "#engine/direction.ts";
import type { ClassId } from "#gauntlet/content/classes.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";
import type { Art } from "#screen/art.ts";
import { BLACK, type Colour } from "#screen/colour.ts";
import { flipped } from "#screen/sprite.ts";
import { NEON_BLUE } from "../palette.ts";
import { type Figure, figure, type Poses, poses, wincing, withSprites } from "./figure.ts";

export const CLASS_COLOURS: Readonly<Record<ClassId, Colour>> = {
  digger: 0xf0ff50,
  selector: NEON_BLUE,
  promoter: 0xff98f0,
  "sound-tech": 0xe8f0ff,
};

/** In company a player wears the colour of their place, since two may be of one class. */
const PLACE_COLOURS = [CLASS_COLOURS.selector, CLASS_COLOURS.digger, CLASS_COLOURS.promoter, 0xe8f0ff];

const SHEETS: Readonly<Record<ClassId, string>> = {
  digger: `
    .*****  .***
    .SSSS.  SkSk
    .SkSk.  ****
    n****S  +..+
    n****.
    .+..+.`,
  selector: `
    .wwww.  *ww*
    *ssss*  sksk
    *sksk*  ****
    .****.  +..+
    s****s
    .+..+.`,
  promoter: `
    .****.  ****
    ******  nwnw
    .nwnw.  *yy*
    **yy**  +..+
    n****n
    .+..+.`,
  "sound-tech": `
    .bbbb.  bwwb
    bssss.  sksk
    bsksk.  ****
    .*bb*y  +..+
    s****s
    .+..+.`,
};

const WRECK = `
  ......  ....
  w.w...  w.w.
  .w....  ll**
  w.w...  ll*+
  ll***+
  ll***+`;

const VINYL = `
  .***.  +*+
  *DDl*  *k*
  *DwD*  +*+
  *lDD*
  .***.`;

/** The arrow beside a player's mark, and its ASCII. */
const POINTERS: Readonly<Record<Direction, string>> = {
  n: "▴^",
  ne: "┓/",
  e: "▸>",
  se: "┛\\",
  s: "▾v",
  sw: "┗/",
  w: "◂<",
  nw: "┏\\",
};

/** Everything that is drawn in one player's colour. */
export interface Outfit {
  readonly colour: Colour;
  /** `@`, or in company the player's number. */
  readonly mark: string;
  /** Each way is posed when it is first drawn, since the title shows only one. */
  facing(way: Direction): Poses;
  readonly wreck: Figure;
  readonly vinyl: Figure;
  /** Follows vinyl that is a glyph. */
  readonly trail: Art;
}

function createOutfit(id: ClassId, colour: Colour, mark: string): Outfit {
  const landmark = { ink: BLACK, paper: colour, isLandmark: true };
  const posed: Partial<Record<Direction, Poses>> = {};
  const posesFacing = (way: Direction): Poses => {
    const isLeft = way.endsWith("w");
    const dressed = (signs: string): Figure => {
      const [glyphs = "", ascii] = Array.from(signs, (sign) => (isLeft ? sign + mark : mark + sign));
      const still = figure({ ...landmark, glyphs, ascii, letters: `(${ascii}) ./\\.`, sheet: SHEETS[id] });
      return isLeft ? withSprites(still, flipped) : still;
    };
    return { ...poses(dressed(POINTERS[way])), hit: wincing(dressed("!!")) };
  };
  return {
    colour,
    mark,
    facing(way: Direction): Poses {
      posed[way] ??= posesFacing(way);
      return posed[way];
    },
    wreck: figure({ ...landmark, glyphs: "xx", letters: `(xx) _${mark}__`, sheet: WRECK }),
    vinyl: figure({ glyphs: "●", ascii: "o", ink: colour, letters: "o", sheet: VINYL }),
    trail: { glyphs: "·", ink: colour },
  };
}

/** By class, then by place: each is made when it is first drawn. */
const OUTFITS: Readonly<Record<ClassId, Outfit[]>> = { digger: [], selector: [], promoter: [], "sound-tech": [] };

/** `place` counts from 1, and is 0 for someone who plays alone. */
export function outfit(id: ClassId, place = 0): Outfit {
  OUTFITS[id][place] ??= createOutfit(
    id,
    PLACE_COLOURS[place - 1] ?? CLASS_COLOURS[id],
    place === 0 ? "@" : `${place}`,
  );
  return OUTFITS[id][place];
}

export function outfitOf(state: GameState, player: Player): Outfit {
  return outfit(player.class, state.players.length > 1 ? player.index + 1 : 0);
}

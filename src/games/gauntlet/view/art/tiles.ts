import { scatter } from "#engine/random.ts";
import type { TileId } from "#gauntlet/content/tiles.ts";
import { isDark } from "#gauntlet/rules/night/last-orders.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import type { Light } from "#screen/light.ts";
import { BIN_VIOLET, BOOTH_GREEN, NEON_BLUE } from "../palette.ts";
import { themeOf } from "../themes/themes.ts";
import type { Figure } from "./figure.ts";
import { BOOTH_ICON, CRACK, LAMP, LEVEL_ROPE, TURNTABLE, UPRIGHT_ROPE, WHOLE_BIN } from "./fixtures.ts";
import { CARDBOARD_BOOTH, LASER_ART, LIFT, PEDAL, SHUTTER, STACK_ART, WHOLE_CASE } from "./living-maze.ts";

/**
 * A tile is a wall, or floor with a fixture on it, or bare floor. A `live` one changes, and is drawn with the actors.
 * The icon stands for it in the legend, and on the map too unless it has a `figure`.
 */
type TileArt = { readonly light?: (level: Level, cell: number) => Light | undefined } & (
  | { readonly look: "floor" | "wall"; readonly icon?: undefined }
  | { readonly look: "live"; readonly icon: Figure }
  | {
      readonly look: "fixture";
      readonly icon: Figure;
      readonly figure?: (level: Level, cell: number) => Figure;
      /** As a glyph it wears the wall's paper, which says that it is solid. */
      readonly isOnWall?: boolean;
    }
);

const BIN_LIGHT: Light = { colour: BIN_VIOLET, radius: 3, strength: 0.4 };
const LIFT_LIGHT: Light = { colour: NEON_BLUE, radius: 2.5, strength: 0.3 };
const BOOTH_LIGHT: Light = { colour: BOOTH_GREEN, radius: 4, strength: 0.34 };

export const TILE_ART: Readonly<Record<TileId, TileArt>> = {
  floor: { look: "floor" },
  wall: { look: "wall" },
  crate: { look: "wall" },
  "secret-wall": { look: "wall" },
  bin: { look: "live", icon: WHOLE_BIN, light: (level) => (isDark(level) ? undefined : BIN_LIGHT) },
  booth: { look: "live", icon: BOOTH_ICON, light: boothLight },
  rope: { look: "fixture", icon: LEVEL_ROPE, figure: ropeFigure },
  lamp: { look: "fixture", icon: LAMP, light: themeLight },
  turntable: {
    look: "fixture",
    icon: TURNTABLE,
    isOnWall: true,
    light: (level, cell) => (isDark(level) ? undefined : themeLight(level, cell)),
  },
  crack: { look: "live", icon: CRACK.still },
  laser: { look: "live", icon: LASER_ART.lit.level },
  stack: { look: "live", icon: STACK_ART.shut },
  lift: { look: "fixture", icon: LIFT, light: () => LIFT_LIGHT },
  pedal: { look: "fixture", icon: PEDAL },
  shutter: { look: "fixture", icon: SHUTTER },
  "flight-case": { look: "live", icon: WHOLE_CASE },
  "cardboard-booth": { look: "live", icon: CARDBOARD_BOOTH, light: boothLight },
};

function boothLight(level: Level): Light | undefined {
  return level.boothIsDead ? undefined : BOOTH_LIGHT;
}

function themeLight(level: Level, cell: number): Light | undefined {
  const { lights } = themeOf(level);
  return lights[scatter(cell, 0) % lights.length];
}

function ropeFigure({ grid }: Level, cell: number): Figure {
  return grid.solid[cell - grid.width] !== 0 && grid.solid[cell + grid.width] !== 0 ? UPRIGHT_ROPE : LEVEL_ROPE;
}

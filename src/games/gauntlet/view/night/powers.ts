import type { Viewport } from "#arcade/playfield/viewport.ts";
import { drawArtAt, screenColumnOf, TILE_COLUMNS, topRowOf } from "#arcade/playfield/viewport.ts";
import type { Direction, Vector } from "#engine/direction.ts";
import { axisShare, STEPS, stepOf } from "#engine/direction.ts";
import type { Grid, Point } from "#engine/grid.ts";
import { isSolid } from "#engine/grid.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import { SCENE_IDS } from "#gauntlet/content/night/records.ts";
import type { NightPlayer, Shot } from "#gauntlet/rules/night/state.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";
import type { Art } from "#screen/art.ts";
import type { Sprite } from "#screen/sprite.ts";
import { drawSprite, sprite } from "#screen/sprite.ts";
import { showsSprites } from "../art/figure.ts";
import { inksWith } from "../art/inks.ts";
import { SCENE_LOOKS } from "./scene-looks.ts";

/** What the players' powers have put in the air. It is drawn before any enemy is, and so never hides one. */
export function drawTrailsAndExtras(viewport: Viewport, { players, level }: GameState): void {
  for (const player of players) {
    const { night } = player;
    if (!night || player.isAbsent) continue;
    drawCharges(viewport, level.grid, player, night);
    for (const vinyl of player.vinyl.live) drawTrail(viewport, level.grid, vinyl);
    for (const extra of night.extras.live) drawExtra(viewport, level.grid, extra);
  }
}

/** Marks along a way from a place, so many tiles apart, as far as the first wall. */
function drawAlong(viewport: Viewport, grid: Grid, from: Readonly<Point>, way: Vector, tiles: number, art: Art): void {
  const gap = (way.y === 0 ? 1 / TILE_COLUMNS : 1) / viewport.zoom;
  for (let along = gap; along <= tiles; along += gap) {
    const x = from.x + way.x * along;
    const y = from.y + way.y * along;
    if (isSolid(grid, x, y)) return;
    drawArtAt(viewport, art, x, y);
  }
}

const BEAMS: Readonly<Record<Direction, string>> = {
  n: "│",
  s: "│",
  e: "─",
  w: "─",
  ne: "/",
  sw: "/",
  nw: "\\",
  se: "\\",
};

/** What each scene's shots leave behind them, and for how many tiles. Without a glyph it is a line. */
export const TRAILS: Readonly<
  Partial<Record<SceneId, { readonly glyphs?: string; readonly ascii?: string; readonly tiles: number }>>
> = {
  disco: { glyphs: "·", tiles: 2 },
  funk: { glyphs: "!", tiles: 2 },
  "hip hop": { glyphs: "·", tiles: 1 },
  jazz: { glyphs: "~", ascii: ",", tiles: 2 },
  house: { tiles: 2 },
  techno: { tiles: 4 },
  jungle: { glyphs: "'", tiles: 1 },
  reggae: { glyphs: ")", tiles: 1 },
};

function drawTrail(viewport: Viewport, grid: Grid, shot: Shot): void {
  const { scene, direction, speed, ageTicks, isWide } = shot;
  const trail = scene && TRAILS[scene];
  if (!scene || !trail) return;
  const step = stepOf(direction);
  const { x, y } = step;
  const art = { glyphs: trail.glyphs ?? BEAMS[direction], ascii: trail.ascii, ink: SCENE_LOOKS[scene].ink };
  const flown = (speed * ageTicks * axisShare(step)) / TICKS_PER_SECOND;
  drawAlong(viewport, grid, shot, { x: -x, y: -y }, Math.min(trail.tiles, flown), art);
  if (!isWide) return;
  for (const side of [-1, 1]) drawAlong(viewport, grid, shot, { x: y * side, y: -x * side }, 1, SCENE_LOOKS.hardcore);
}

const EXTRA_SHAPES = { 2: "** **", 3: ".*. *w* .*." };

const EXTRA_SPRITES = new Map(
  SCENE_IDS.map((scene) => {
    const spriteOf = (shape: string): Sprite => sprite(shape.replaceAll(" ", "\n"), inksWith(SCENE_LOOKS[scene].ink));
    return [scene, { 2: spriteOf(EXTRA_SHAPES[2]), 3: spriteOf(EXTRA_SHAPES[3]) }];
  }),
);

function drawExtra(viewport: Viewport, grid: Grid, extra: Shot): void {
  const { scene, x, y } = extra;
  const { canvas, area, zoom } = viewport;
  if (!scene || extra.waitTicks > 0) return;
  drawTrail(viewport, grid, extra);
  const picture = zoom !== 1 && showsSprites(canvas.mode) && EXTRA_SPRITES.get(scene)?.[zoom];
  if (!picture) drawArtAt(viewport, SCENE_LOOKS[scene], x, y);
  else
    drawSprite(canvas, picture, screenColumnOf(viewport, x, picture.width), topRowOf(viewport, y) * 2 + zoom - 1, area);
}

export const HALO: Art = { glyphs: "♥♥", ascii: "^^", ink: SCENE_LOOKS.soul.ink };
const RUSH_PER_TILE = 3;

/** Rush streams out behind a player, longer as it builds, and Sunday Service hangs over them. */
function drawCharges(viewport: Viewport, grid: Grid, player: Player, { charges }: NightPlayer): void {
  const { x, y } = STEPS[player.facing];
  if (charges.rush > 0)
    drawAlong(viewport, grid, player, { x: -x, y: -y }, 1 + charges.rush / RUSH_PER_TILE, SCENE_LOOKS.hardcore);
  if (charges.isBlessed) drawArtAt(viewport, HALO, player.x, player.y - 0.5 - 0.5 / viewport.zoom);
}

import type { Viewport, Zoom } from "#arcade/playfield/viewport.ts";
import { drawArtAt, screenColumnOf, TILE_COLUMNS, topRowOf } from "#arcade/playfield/viewport.ts";
import type { Direction, Vector } from "#engine/direction.ts";
import { axisShare, STEPS, stepOf } from "#engine/direction.ts";
import type { Grid, Point } from "#engine/grid.ts";
import { isSolid } from "#engine/grid.ts";
import { type Memo, memoFor } from "#engine/memo.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { BURST_TICKS } from "#gauntlet/content/night/numbers.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import { SCENE_IDS } from "#gauntlet/content/night/records.ts";
import type { Burst, NightPlayer, Plate, Shot } from "#gauntlet/rules/night/state.ts";
import { isInSight } from "#gauntlet/rules/night/targets.ts";
import type { GameState, Level, Player } from "#gauntlet/rules/state.ts";
import type { Art } from "#screen/art.ts";
import { glyphsIn, paperIn } from "#screen/art.ts";
import { BOLD, contains } from "#screen/canvas.ts";
import { showsLight, tintCell } from "#screen/light.ts";
import type { Sprite } from "#screen/sprite.ts";
import { drawSprite, sprite } from "#screen/sprite.ts";
import { showsSprites } from "../art/figure.ts";
import { inksWith } from "../art/inks.ts";
import { SCENE_LOOKS } from "./scene-looks.ts";
// All that the players' powers have made. It is drawn before any enemy is, and so never hides one.

/** What lies on the floor, under the sparks. Without flashes, a burst is only its rim. */
export function drawPlatesAndBursts(viewport: Viewport, { players, level }: GameState, flashes: boolean): void {
  for (const { night } of players) {
    if (!night) continue;
    for (const plate of night.plates.live) drawPlate(viewport, level, plate);
    for (const burst of night.bursts.live) if (burst.ageTicks >= 0) drawBurst(viewport, level, burst, flashes);
  }
}

/** What flies, over them. */
export function drawTrailsAndExtras(viewport: Viewport, { players, level }: GameState): void {
  for (const player of players) {
    const { night } = player;
    if (!night || player.isAbsent) continue;
    drawCharges(viewport, level.grid, player, night);
    for (const vinyl of player.vinyl.live) drawTrail(viewport, level.grid, vinyl);
    for (const extra of night.extras.live) drawExtra(viewport, level.grid, extra);
  }
}

/** A cell of a disc, counted from the map's corner. */
interface DiscCell {
  readonly column: number;
  readonly row: number;
  readonly isOnRim: boolean;
}

/** Finding what walls hide of a disc is slow, and it keeps its shape for several frames. */
const discs = new WeakMap<Burst | Plate, Memo<DiscCell[]>>();

function discCellsOf(
  centre: Readonly<Point>,
  radius: number,
  zoom: Zoom,
  covers: (place: Readonly<Point>) => boolean,
): DiscCell[] {
  const cells: DiscCell[] = [];
  const [middleColumn, middleRow] = [Math.round(centre.x * TILE_COLUMNS * zoom), Math.floor(centre.y * zoom)];
  const rows = Math.ceil(radius * zoom) + 1;
  const { x, y } = centre;
  for (let row = middleRow - rows; row <= middleRow + rows; row++) {
    for (let column = middleColumn - rows * TILE_COLUMNS; column <= middleColumn + rows * TILE_COLUMNS; column++) {
      const place = { x: (column + 0.5) / (TILE_COLUMNS * zoom), y: (row + 0.5) / zoom };
      const distance = Math.sqrt((x - place.x) * (x - place.x) + (y - place.y) * (y - place.y));
      if (distance <= radius && covers(place))
        cells.push({ column, row, isOnRim: distance > radius - RIM_ROWS / zoom && column % TILE_COLUMNS === 0 });
    }
  }
  return cells;
}

/** A disc of a scene's colour, with its sign round the rim, which alone shows where colours are few. `glow` is how far the floor is mixed toward that colour. */
function drawDisc(
  { canvas, area, originColumn, originRow }: Viewport,
  cells: readonly DiscCell[],
  rim: Art,
  glow: number,
): void {
  const isLit = glow > 0 && showsLight(canvas) && !canvas.mode.isLowBandwidth;
  const [glyph, ink, paper] = [glyphsIn(canvas.mode, rim).charCodeAt(0), rim.ink, paperIn(canvas.mode, rim)];
  for (const cell of cells) {
    const column = originColumn + cell.column;
    const row = originRow + cell.row;
    if (!contains(area, column, row)) continue;
    if (isLit) tintCell(canvas, row * canvas.columns + column, ink, glow);
    if (cell.isOnRim) canvas.put(column, row, glyph, ink, paper, BOLD);
  }
}

const RIM_ROWS = 0.9;
/** Its rim is drawn just outside the farthest enemy that it reaches. */
const BURST_OVERHANG = 0.3;
/** The ring jumps outward in a few steps, since a smooth one would cost a link many more bytes. */
const BURST_STEPS = [
  { reach: 0.6, glow: 0.3 },
  { reach: 1, glow: 0.3 },
  { reach: 1, glow: 0.15 },
];

/** Walls stop it, as they do its harm. An airhorn's is so wide that a glow would be a flash of the whole screen. */
function drawBurst(viewport: Viewport, level: Level, burst: Burst, flashes: boolean): void {
  const step = Math.floor((burst.ageTicks / BURST_TICKS) * BURST_STEPS.length);
  const { reach = 1, glow = 0 } = BURST_STEPS[step] ?? {};
  const radius = burst.radius * reach + BURST_OVERHANG;
  const { x, y, isAirhorn } = burst;
  const cells = memoFor(discs, burst).of([level, level.wayChanges, viewport.zoom, x, y, radius, isAirhorn], () =>
    discCellsOf(
      burst,
      radius,
      viewport.zoom,
      (place) => !isSolid(level.grid, place.x, place.y) && (isAirhorn || isInSight(level, radius, burst, place)),
    ),
  );
  drawDisc(viewport, cells, SCENE_LOOKS[burst.scene], flashes && !isAirhorn ? glow : 0);
}

const PLATE_RIM: Art = { ...SCENE_LOOKS["white labels"], ink: 0x949494 };
export const PLATE_ART: Art = { glyphs: "(_)", ink: SCENE_LOOKS["white labels"].ink };

function drawPlate(viewport: Viewport, level: Level, plate: Plate): void {
  const { x, y, radius } = plate;
  const cells = memoFor(discs, plate).of([level, level.wayChanges, viewport.zoom, x, y, radius], () =>
    discCellsOf(plate, radius, viewport.zoom, (place) => !isSolid(level.grid, place.x, place.y)),
  );
  drawDisc(viewport, cells, PLATE_RIM, 0.2);
  drawArtAt(viewport, PLATE_ART, x, y);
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

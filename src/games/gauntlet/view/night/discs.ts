import type { Viewport, Zoom } from "#arcade/playfield/viewport.ts";
import { drawArtAt, showsCell, TILE_COLUMNS } from "#arcade/playfield/viewport.ts";
import type { Point } from "#engine/grid.ts";
import { isSolid } from "#engine/grid.ts";
import { type Memo, memoFor } from "#engine/memo.ts";
import { BURST_TICKS } from "#gauntlet/content/night/numbers.ts";
import type { Burst, Plate } from "#gauntlet/rules/night/state.ts";
import { isInSight } from "#gauntlet/rules/night/targets.ts";
import type { GameState, Level } from "#gauntlet/rules/state.ts";
import type { Art } from "#screen/art.ts";
import { glyphsIn, paperIn } from "#screen/art.ts";
import { BOLD } from "#screen/canvas.ts";
import { showsLight, tintCell } from "#screen/light.ts";
import { SCENE_LOOKS } from "./scene-looks.ts";
/** What the players' powers have laid on the floor, under the sparks. Without flashes, a burst is only its rim. */
export function drawPlatesAndBursts(viewport: Viewport, { players, level }: GameState, flashes: boolean): void {
  for (const { night } of players) {
    if (!night) continue;
    for (const plate of night.plates.live) drawPlate(viewport, level, plate);
    for (const burst of night.bursts.live) if (burst.ageTicks >= 0) drawBurst(viewport, level, burst, flashes);
  }
}

/** A cell of a disc, counted from the map's corner. */
interface DiscCell {
  readonly column: number;
  readonly row: number;
  readonly isOnRim: boolean;
}

const RIM_ROWS = 0.9;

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

/**
 * A disc of a scene's colour, with its sign round the rim, which alone shows where colours are few. `glow` is how far
 * the floor is mixed toward that colour.
 */
function drawDisc(viewport: Viewport, cells: readonly DiscCell[], rim: Art, glow: number): void {
  const { canvas, originColumn, originRow } = viewport;
  const isLit = glow > 0 && showsLight(canvas) && !canvas.mode.isLowBandwidth;
  const [glyph, ink, paper] = [glyphsIn(canvas.mode, rim).charCodeAt(0), rim.ink, paperIn(canvas.mode, rim)];
  for (const cell of cells) {
    const column = originColumn + cell.column;
    const row = originRow + cell.row;
    if (!showsCell(viewport, column, row)) continue;
    if (isLit) tintCell(canvas, row * canvas.columns + column, ink, glow);
    if (cell.isOnRim) canvas.put(column, row, glyph, ink, paper, BOLD);
  }
}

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
  const cells = memoFor(discs, burst).of([level.grid, level.wayChanges, viewport.zoom, x, y, radius, isAirhorn], () =>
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
  const cells = memoFor(discs, plate).of([level.grid, level.wayChanges, viewport.zoom, x, y, radius], () =>
    discCellsOf(plate, radius, viewport.zoom, (place) => !isSolid(level.grid, place.x, place.y)),
  );
  drawDisc(viewport, cells, PLATE_RIM, 0.2);
  drawArtAt(viewport, PLATE_ART, x, y);
}

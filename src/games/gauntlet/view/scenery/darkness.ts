import { eachTileShown, TILE_COLUMNS, type Viewport } from "#arcade/playfield/viewport.ts";
import { eachCellInView } from "#engine/field-of-view.ts";
import { cellAt, type Grid, type Point, tileCentre } from "#engine/grid.ts";
import { type Memo, memoFor } from "#engine/memo.ts";
import { DARKSIDE_SIGHT } from "#gauntlet/content/night/numbers.ts";
import type { GameState, Level, Player } from "#gauntlet/rules/state.ts";
import { type Canvas, SPACE } from "#screen/canvas.ts";
import { BLACK, shade } from "#screen/colour.ts";
import { showsLight } from "#screen/light.ts";
import type { Paint } from "../themes/theme-art.ts";
import { colourOf } from "../themes/themes.ts";
import type { Scenery } from "./scenery.ts";
import { isShownAsWall } from "./walls.ts";

/** How brightly each tile is lit, from 0 to `FULL`. */
export type Brightness = Uint8Array;

const FULL = 255;
const TORCH_TILES = 5.5;
/** Something this near a player shows even behind a corner, or inside a wall. */
const ARMS_LENGTH = 2.5;
/** What is left of a colour in each band of brightness. */
const BANDS = [0.36, 0.58, 0.8, 1];
const REMEMBERED_WALL: Paint = [0x181e34, 0x00005f];
/** A remembered wall, where there is no colour dark enough for it. */
const GRAIN = { glyph: "░".charCodeAt(0), ink: 0x2020b0, paper: BLACK };
const UNSEEN = { glyph: SPACE, ink: BLACK, paper: BLACK };

/** Tiles that a light falls on, some of them twice, and how brightly. */
export type Beam = readonly { readonly cell: number; readonly brightness: number }[];

const lamplights = new WeakMap<Scenery, Brightness>();
const torchlights = new WeakMap<Level, Memo<Beam>>();
const brightnesses = new WeakMap<Scenery, Memo<Brightness>>();

function beamOf(grid: Grid, from: Readonly<Point>, radius: number): Beam {
  const beam: Beam[number][] = [];
  eachCellInView(grid, from, radius, (cell, distance) => {
    beam.push({ cell, brightness: Math.floor(Math.min(1, 1.6 * (1 - distance / (radius + 0.5))) * FULL) });
  });
  return beam;
}

function lightUp(all: Brightness, beam: Beam): void {
  for (const { cell, brightness } of beam) all[cell] = Math.max(all[cell] ?? 0, brightness);
}

function torchOf({ night }: Player): number {
  return night?.set.blends.includes("darkside") ? DARKSIDE_SIGHT : TORCH_TILES;
}

/** A torch shines from its tile's middle, so the beam is the same until someone changes tile or a way opens or shuts. */
export function torchlightOf({ level, players }: GameState): Beam {
  const { grid } = level;
  const facts: unknown[] = [level.wayChanges];
  for (const player of players) if (!player.isAbsent) facts.push(cellAt(grid, player.x, player.y), torchOf(player));
  return memoFor(torchlights, level).of(facts, () =>
    ([] as Beam).concat(
      ...players.map((player) => (player.isAbsent ? [] : beamOf(grid, tileCentre(player), torchOf(player)))),
    ),
  );
}

/** The same array for as long as the light is the same. */
export function brightnessOf(state: GameState, scenery: Scenery): Brightness {
  const { fight } = state.level;
  const torchlight = torchlightOf(state);
  return memoFor(brightnesses, scenery).of([torchlight, fight?.stage], () => {
    const all = lamplightOf(scenery).slice();
    if (fight?.stage === "sealed") for (const cell of fight.cells) all[cell] = FULL;
    lightUp(all, torchlight);
    return all;
  });
}

function lamplightOf(scenery: Scenery): Brightness {
  let brightness = lamplights.get(scenery);
  if (!brightness) {
    brightness = new Uint8Array(scenery.cells.length);
    for (const lamp of scenery.lamps) lightUp(brightness, beamOf(scenery.shadows, lamp, lamp.light.radius));
    lamplights.set(scenery, brightness);
  }
  return brightness;
}

/** A copy of `seen` with this light's tiles marked, or itself if it has them all. */
export function withSeen(seen: Uint8Array, torchlight: Beam): Uint8Array {
  if (torchlight.every(({ cell }) => seen[cell] === 1)) return seen;
  const more = seen.slice();
  for (const { cell } of torchlight) more[cell] = 1;
  return more;
}

/** Whether any player is that near to a place, or `slack` tiles further. */
export function isWithinArmsLength({ players }: GameState, x: number, y: number, slack = 0): boolean {
  const reach = ARMS_LENGTH + slack;
  for (const player of players)
    if ((x - player.x) * (x - player.x) + (y - player.y) * (y - player.y) < reach * reach) return true;
  return false;
}

/** Dims the scenery where the light is weak, and leaves only the memory of the walls where there is none. */
export function drawDarkness(viewport: Viewport, level: Level, brightness: Brightness, seen: Uint8Array): void {
  const { canvas, area, zoom } = viewport;
  const { grid } = level;
  const columns = TILE_COLUMNS * zoom;
  const fades = showsLight(canvas);
  // Of 256 colours a dimmed wall would be grey, like the floor.
  const dimsWalls = canvas.mode.depth !== "256";
  const memory = fades ? { glyph: SPACE, ink: BLACK, paper: colourOf(REMEMBERED_WALL, canvas.mode) } : GRAIN;
  eachTileShown(viewport, grid, 0, (x, y) => {
    const tile = cellAt(grid, x, y);
    const light = brightness[tile] ?? 0;
    if (light > 0 && (!fades || (!dimsWalls && isShownAsWall(level, x, y)))) return;
    const { glyph, ink, paper } = light === 0 && seen[tile] === 1 && isShownAsWall(level, x, y) ? memory : UNSEEN;
    const left = viewport.originColumn + x * columns;
    const top = viewport.originRow + y * zoom;
    const right = Math.min(left + columns, area.left + area.columns);
    const bottom = Math.min(top + zoom, area.top + area.rows);
    for (let row = Math.max(top, area.top); row < bottom; row++) {
      for (let column = Math.max(left, area.left); column < right; column++) {
        if (light === 0) canvas.put(column, row, glyph, ink, paper);
        else if (zoom === 1) dim(canvas, column, row, light);
        else
          dim(
            canvas,
            column,
            row,
            blend(brightness, grid, x + (column - left + 0.5) / columns, y + (row - top + 0.5) / zoom),
          );
      }
    }
  });
}

/** The brightness at a place, from the four tiles around it, so that a pool of light is round among sprites. */
function blend(brightness: Brightness, grid: Grid, x: number, y: number): number {
  const across = (x + 0.5) % 1;
  const down = (y + 0.5) % 1;
  const upperLeft = brightness[cellAt(grid, x - 0.5, y - 0.5)] ?? 0;
  const upperRight = brightness[cellAt(grid, x + 0.5, y - 0.5)] ?? 0;
  const lowerLeft = brightness[cellAt(grid, x - 0.5, y + 0.5)] ?? 0;
  const lowerRight = brightness[cellAt(grid, x + 0.5, y + 0.5)] ?? 0;
  const upper = upperLeft + (upperRight - upperLeft) * across;
  return upper + (lowerLeft + (lowerRight - lowerLeft) * across - upper) * down;
}

function dim(canvas: Canvas, column: number, row: number, brightness: number): void {
  const factor = BANDS[Math.floor((brightness / (FULL + 1)) * BANDS.length)] ?? 1;
  if (factor === 1) return;
  const cell = row * canvas.columns + column;
  canvas.foregrounds[cell] = shade(canvas.foregrounds[cell] ?? BLACK, factor);
  canvas.backgrounds[cell] = shade(canvas.backgrounds[cell] ?? BLACK, factor);
}

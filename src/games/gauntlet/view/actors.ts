import { castLightAt, drawArtAt, isNearView, type Viewport } from "#arcade/playfield/viewport.ts";
import { stepOf } from "#engine/direction.ts";
import { distanceSquared } from "#engine/grid.ts";
import { BLACK } from "#screen/colour.ts";
import { LOB_FLIGHT_TICKS } from "../content/enemy-numbers.ts";
import { HIT_FLASH_TICKS } from "../content/numbers.ts";
import { isRoomSealed } from "../rules/night/bosses/sealed.ts";
import { NOTHING_SPECIAL } from "../rules/spawn.ts";
import type { Enemy, GameState, Level, Player } from "../rules/state.ts";
import { isWrecked } from "../rules/vibe.ts";
import { QUEEN_SKINS } from "./art/bosses.ts";
import { ENEMY_ART, enemyArtIn, LOOMING } from "./art/enemies.ts";
import { DAZE } from "./art/fight.ts";
import { drawFigure, type Figure, showsSprites } from "./art/figure.ts";
import { BIN_ART, CRACK, HIT_BIN, MORP } from "./art/fixtures.ts";
import { PICKUP_ART } from "./art/pickups.ts";
import { outfitOf } from "./art/players.ts";
import { LOB, LOB_MARKS, SHARD } from "./art/shots.ts";
import { legibleOnMarks } from "./night/fight.ts";
import type { Sight } from "./sight.ts";

/** How long each side of the spinning 78 RPM shows. */
const SPIN_TICKS = 8;
/** How long a night's boss shows a hit. */
const GLIMPSE_TICKS = 2;
/** Closer than this, one player hides another. */
const HUDDLE_TILES = 0.5;
/** No enemy is drawn further from its middle. */
const WIDEST_REACH_TILES = 3;
/** Nearer than this, a trail would show behind the player who fired. */
const TRAIL_FROM_TILES = 1.5;

export function drawAuras(viewport: Viewport, sight: Sight): void {
  // A sprite has an outline of its own.
  if (viewport.zoom > 1 && showsSprites(viewport.canvas.mode)) return;
  for (const enemy of sight.prominent) {
    const { aura } = ENEMY_ART[enemy.kind];
    if (aura) castLightAt(viewport, aura, enemy.x, enemy.y, 3);
  }
}

/** All that cannot hurt. */
export function drawThings(viewport: Viewport, state: GameState, sight: Sight): void {
  const { bins, cracks, treasure } = state.level;
  for (const { isWindingUp, x, y } of cracks)
    if (sight.shows(x, y)) drawFigure(viewport, isWindingUp ? CRACK.tense : CRACK.still, x, y);
  const { pickupFigures, pickupPlaces } = sight.furnishings;
  let at = 0;
  for (const shown of pickupFigures) {
    const x = pickupPlaces[at++] ?? 0;
    const y = pickupPlaces[at++] ?? 0;
    if (sight.shows(x, y)) drawFigure(viewport, shown, x, y);
  }
  if (treasure && sight.shows(treasure.morp.x, treasure.morp.y))
    drawFigure(viewport, MORP, treasure.morp.x, treasure.morp.y);
  for (const player of state.players) drawVinylAndWreck(viewport, state, player);
  for (const { hp, flashTicks, x, y } of bins) {
    const shown = flashTicks > 0 ? HIT_BIN : BIN_ART[Math.ceil((BIN_ART.length * hp) / state.level.binHp) - 1];
    if (shown && sight.shows(x, y)) drawFigure(viewport, shown, x, y);
  }
  for (const { special, x, y } of sight.enemies)
    if (special !== NOTHING_SPECIAL && special.loot) drawFigure(viewport, PICKUP_ART[special.loot], x, y - 1);
}

/** What cannot hurt just yet, which a marker may cover. */
export function drawDistantEnemies(viewport: Viewport, { level }: GameState, { distant }: Sight): void {
  drawLobMarks(viewport, level);
  drawCrowd(viewport, level, distant);
}

/** Whatever could hurt a player within a second or so, the large under the small. Only players are drawn over it. */
export function drawThreats(viewport: Viewport, { level, players }: GameState, sight: Sight): void {
  for (const enemy of sight.prominent) if (enemy.traits.boss) drawEnemy(viewport, level, enemy);
  for (const player of players) if (isUnderSoundGuy(sight, player)) drawFigure(viewport, LOOMING, player.x, player.y);
  drawCrowd(viewport, level, sight.threats);
  for (const enemy of sight.prominent) {
    const isLooming = (player: Player): boolean => haunts(enemy, player);
    if (enemy.traits.passesWalls && !players.some(isLooming)) drawEnemy(viewport, level, enemy);
  }
  drawShots(viewport, level);
}

function haunts(enemy: Enemy, player: Player): boolean {
  return (
    enemy.traits.passesWalls === true && !player.isAbsent && !isWrecked(player) && distanceSquared(enemy, player) < 1
  );
}

/** The Sound Guy is on top of this player. */
export function isUnderSoundGuy({ prominent }: Sight, player: Player): boolean {
  for (const enemy of prominent) if (haunts(enemy, player)) return true;
  return false;
}

/** Among glyphs most of a crowd are just their kind's glyph, which needs no pose worked out. */
function drawCrowd(viewport: Viewport, level: Level, crowd: readonly Enemy[]): void {
  const cast = enemyArtIn(viewport.canvas.mode);
  for (const enemy of crowd) {
    const isCalm = enemy.special === NOTHING_SPECIAL && enemy.flashTicks + enemy.rageTicks + enemy.stunTicks === 0;
    const art = isCalm && viewport.zoom === 1 && !isRoomSealed(level) ? cast[enemy.kind] : undefined;
    if (art && !art.facings && art.right.still.line) drawFigure(viewport, art.right.still, enemy.x, enemy.y);
    else drawEnemy(viewport, level, enemy);
  }
}

function drawEnemy(viewport: Viewport, level: Level, enemy: Enemy): void {
  const { x, y } = enemy;
  if (!isNearView(viewport, x, y, WIDEST_REACH_TILES)) return;
  drawFigure(viewport, legibleOnMarks(poseOf(viewport, enemy, level), level, enemy), x, y);
  if (enemy.stunTicks > 0) drawArtAt(viewport, DAZE, x, y - 0.5 - 0.5 / viewport.zoom);
}

function poseOf({ canvas, zoom }: Viewport, enemy: Enemy, { ticks, fight }: Level): Figure {
  const { isHeadliner, isShielded, isRoused, isWindingUp } = enemy.special;
  const skin = isHeadliner && enemy.kind === "mite-queen" && fight?.phase ? QUEEN_SKINS[fight.phase - 1] : undefined;
  const art = skin ?? enemyArtIn(canvas.mode)[enemy.kind];
  const { right, spins, facings } = art;
  // Only sprites turn and hop.
  const isSprite = zoom > 1 || right.still.small !== undefined;
  const isSpinning = spins && (isHeadliner ? isRoused : isShielded);
  const isLeft = isSprite && (isSpinning ? Math.floor(ticks / SPIN_TICKS) % 2 === 1 : facesLeft(enemy));
  const poses = isLeft ? art.left : right;
  // One that is hit for a minute on end would never be seen in its own colours.
  if (enemy.flashTicks > (isHeadliner ? HIT_FLASH_TICKS - GLIMPSE_TICKS : 0)) return poses.hit;
  if (facings) return facings.get(enemy.facing) ?? poses.still;
  // The marks are a night's warning, and a boss in their yellow would be lost among them.
  if ((isWindingUp && !isHeadliner) || enemy.rageTicks > 0) return poses.tense;
  if (isShielded) return poses.shielded;
  return isSprite && isMidStride(enemy.x) ? poses.stride : poses.still;
}

function facesLeft({ facing, goal, x }: Enemy): boolean {
  const across = stepOf(facing).x;
  return across === 0 ? goal.x < x : across < 0;
}

/** A hop over each border between columns of tiles. It hangs on the place, so whoever stands still costs no bytes. */
function isMidStride(x: number): boolean {
  return Math.abs(x - Math.trunc(x) - 0.5) > 0.25;
}

function drawVinylAndWreck(viewport: Viewport, state: GameState, player: Player): void {
  if (player.isAbsent) return;
  const { vinyl, trail, wreck } = outfitOf(state, player);
  for (const { x, y, direction, scene } of player.vinyl.live) {
    // A power leaves a trail of its own.
    const isClear = viewport.zoom === 1 && !scene && (x - player.x) ** 2 + (y - player.y) ** 2 > TRAIL_FROM_TILES ** 2;
    if (isClear) drawArtAt(viewport, trail, x - stepOf(direction).x, y - stepOf(direction).y);
    drawFigure(viewport, vinyl, x, y);
  }
  if (isWrecked(player)) drawFigure(viewport, wreck, player.x, player.y);
}

/** The watched player comes last, and so is never under a friend. */
export function drawPlayers(viewport: Viewport, state: GameState, watched: Player | undefined): void {
  for (const player of state.players) if (player !== watched) drawPlayer(viewport, state, player);
  if (watched) drawPlayer(viewport, state, watched);
}

function drawPlayer(viewport: Viewport, state: GameState, player: Player): void {
  if (player.isAbsent || isWrecked(player)) return;
  const { still, stride, hit } = outfitOf(state, player).facing(player.facing);
  const isHopping = player.digTicks > 0 ? (player.digTicks >> 3) % 2 === 1 : isMidStride(player.x);
  const isHurt = player.hurtTicks > 0 && state.phase === "playing";
  drawFigure(viewport, isHurt ? hit : isHopping ? stride : still, player.x, player.y);
}

/** In company a player's number floats above them if they are a sprite, which has no room for it, or in a huddle. */
export function drawNameTags(viewport: Viewport, state: GameState): void {
  if (state.players.length === 1) return;
  const isSprite = viewport.zoom > 1 && showsSprites(viewport.canvas.mode);
  const present = state.players.filter(({ isAbsent }) => !isAbsent);
  for (const player of present) {
    const huddle = present.filter((other) => distanceSquared(other, player) < HUDDLE_TILES ** 2);
    if (huddle.length === 1 && !isSprite) continue;
    const { mark, colour } = outfitOf(state, player);
    const x = player.x + (huddle.indexOf(player) - (huddle.length - 1) / 2) / viewport.zoom;
    drawArtAt(viewport, { glyphs: `P${mark}`, ink: BLACK, paper: colour }, x, player.y - 0.5 - 0.5 / viewport.zoom);
  }
}

const LOB_HEIGHT_TILES = 3;

function drawLobMarks(viewport: Viewport, level: Level): void {
  for (const { x, y, ageTicks } of level.lobs.live) {
    const mark = LOB_MARKS[Math.floor((ageTicks / LOB_FLIGHT_TICKS) * LOB_MARKS.length)];
    if (mark) drawFigure(viewport, mark, x, y);
  }
}

/** What the enemy has in the air, which shows even in the dark. */
function drawShots(viewport: Viewport, level: Level): void {
  for (const { x, y } of level.shards.live) drawFigure(viewport, SHARD, x, y);
  for (const { x, y, from, ageTicks } of level.lobs.live) {
    const flown = ageTicks / LOB_FLIGHT_TICKS;
    const height = 4 * LOB_HEIGHT_TILES * flown * (1 - flown);
    drawFigure(viewport, LOB, from.x + (x - from.x) * flown, from.y + (y - from.y) * flown - height);
  }
}

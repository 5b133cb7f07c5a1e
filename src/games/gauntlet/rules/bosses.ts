import { NOBODY } from "#engine/events.ts";
import { stepsFrom } from "#engine/flow-field.ts";
import { cellAt, cellBeside, centreX, centreY, type Grid, joinedCells } from "#engine/grid.ts";
import { BOSS_MEETING_STEPS, SPLASH_TICKS } from "../content/enemy-numbers.ts";
import type { Events } from "./events.ts";
import { isRoomSealed } from "./night/bosses/sealed.ts";
import { cellsReached } from "./passage.ts";
import { nearestPlayer } from "./proximity.ts";
import type { Arena, Enemy, GameState, Level, Player } from "./state.ts";
import { tileKindOf } from "./tile-map.ts";

export function runBosses(state: GameState, events: Events): void {
  const { level, players } = state;
  for (const boss of level.bosses) {
    if (boss.special.splashTicks > 0) boss.special.splashTicks--;
    const player = boss.special.isRoused ? undefined : nearestPlayer(players, boss);
    if (player && isMeeting(level, boss, player)) meetBoss(boss, player, events);
  }
  if (!level.boothIsStale) return;
  const wasDead = level.boothIsDead;
  settleBooth(state);
  const booth = level.booths[0];
  if (wasDead && !level.boothIsDead && booth) events.emit("booth-woke", NOBODY, booth.x, booth.y);
}

/** A night's boss is met only as its room seals. */
export function meetBoss(boss: Enemy, player: Player, events: Events): void {
  if (!boss.special.isRoused && !boss.special.isHeadliner) rouseBoss(boss, player, events);
}

export function rouseBoss(boss: Enemy, player: Player, events: Events): void {
  boss.special.isRoused = true;
  boss.special.splashTicks = SPLASH_TICKS;
  events.emit("boss-met", player.index, boss.x, boss.y, 0, boss.kind);
}

export function defeatBoss(level: Level, boss: Enemy, player: Player, events: Events): void {
  level.bosses.splice(level.bosses.indexOf(boss), 1);
  level.boothIsStale = true;
  events.emit("boss-defeated", player.index, boss.x, boss.y, 0, boss.kind);
}

export function isConducted(level: Level): boolean {
  for (const boss of level.bosses) if (boss.traits.hurriesOthers && !boss.special.isHeadliner) return true;
  return false;
}

/** The booth is dead only while there is a boss that the party can get at, so that no level is ever locked for good. */
export function settleBooth(state: GameState): void {
  const { level } = state;
  const reach = level.bosses.length > 0 ? cellsInReach(state) : undefined;
  level.boothIsDead =
    isRoomSealed(level) || level.bosses.some((boss) => reach?.has(cellAt(level.grid, boss.x, boss.y)));
  level.boothIsStale = false;
}

function isMeeting(level: Level, boss: Enemy, player: Player): boolean {
  if (stepsFrom(level.flow, cellAt(level.grid, boss.x, boss.y)) <= BOSS_MEETING_STEPS) return true;
  return boss.special.arena !== null && isInArena(boss.special.arena, player.x, player.y);
}

/**
 * Ropes count as open while there is a lanyard to be had. That is hopeful, but each rope opened settles it afresh.
 * Secret walls count as shut: nobody should have to find one.
 */
function cellsInReach({ level, players }: GameState): Set<number> {
  const { grid, tiles, start, pickups } = level;
  const reach = (hasLanyard: boolean): Set<number> =>
    cellsReached(grid, tiles, cellAt(grid, start.x, start.y), hasLanyard, false);
  const near = reach(false);
  const hasLanyard =
    players.some((player) => player.lanyards > 0) ||
    pickups.some(({ kind, x, y }) => kind === "lanyard" && near.has(cellAt(grid, x, y)));
  return hasLanyard ? reach(true) : near;
}

/** A gap no wider than this is a door or a corridor, and there a room ends. */
const DOOR_TILES = 3;

/** Gives each boss the room that it stands in. One that stands in a corridor gets all the floor that joins it. */
export function giveArenas(level: Level): void {
  const { grid } = level;
  const isOpen = (cell: number): boolean => grid.solid[cell] === 0;
  const isRoomy = (cell: number): boolean => isOpen(cell) && isWide(level, cell, 0) && isWide(level, cell, 1);
  const found: { isRoom: boolean; cells: Set<number>; arena: Arena }[] = [];
  for (const boss of level.bosses) {
    const home = cellAt(grid, boss.x, boss.y);
    const isRoom = isRoomy(home);
    let patch = found.find((known) => known.isRoom === isRoom && known.cells.has(home));
    if (!patch) {
      const cells = joinedCells(grid, [home], isRoom ? isRoomy : isOpen);
      // A pillar makes narrow gaps too, so the floor behind it is taken back in.
      const bounds = arenaOf(grid, [...cells]);
      const isInside = (cell: number): boolean =>
        isOpen(cell) && isInArena(bounds, centreX(grid, cell), centreY(grid, cell));
      patch = { isRoom, cells, arena: arenaOf(grid, [...joinedCells(grid, [home], isInside)]) };
      found.push(patch);
    }
    boss.special.arena = patch.arena;
  }
}

export function isInArena(arena: Arena, x: number, y: number): boolean {
  return x >= arena.left - 0.5 && x < arena.right + 0.5 && y >= arena.top - 0.5 && y < arena.bottom + 0.5;
}

/** Whether the gap through a cell, toward this side and the opposite one, is wider than a door. */
function isWide(level: Level, cell: number, side: number): boolean {
  return 1 + tilesClear(level, cell, side) + tilesClear(level, cell, side + 2) > DOOR_TILES;
}

/** Furniture does not make a room narrow. */
function tilesClear(level: Level, from: number, side: number): number {
  let cell = from;
  for (let count = 0; count < DOOR_TILES; count++) {
    cell = cellBeside(level.grid, cell, side);
    const { solid, isFurniture } = tileKindOf(level, cell);
    if (solid && !isFurniture) return count;
  }
  return DOOR_TILES;
}

function arenaOf(grid: Grid, cells: readonly number[]): Arena {
  const farthest = (x: number, y: number): number => {
    const depth = (cell: number): number => centreX(grid, cell) * x + centreY(grid, cell) * y;
    return cells.reduce((best, cell) => (depth(cell) > depth(best) ? cell : best));
  };
  return {
    left: centreX(grid, farthest(-1, 0)),
    top: centreY(grid, farthest(0, -1)),
    right: centreX(grid, farthest(1, 0)),
    bottom: centreY(grid, farthest(0, 1)),
    corners: [...new Set([farthest(-1, -1), farthest(1, -1), farthest(1, 1), farthest(-1, 1)])],
  };
}

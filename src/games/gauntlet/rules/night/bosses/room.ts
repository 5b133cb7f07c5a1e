import { NOBODY } from "#engine/events.ts";
import { cellAt, cellBeside, centreX, centreY, joinedCells, OUTSIDE, tileCentre } from "#engine/grid.ts";
import { releaseAll } from "#engine/pool.ts";
import { ENEMY_IDS } from "#gauntlet/content/enemies.ts";
import { FIGHTS, NARROWEST_ROOM } from "#gauntlet/content/night/bosses.ts";
import { isPassable } from "#gauntlet/content/tiles.ts";
import { isInArena } from "#gauntlet/rules/bosses.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import { freePlaceNear } from "#gauntlet/rules/party.ts";
import { removeEnemy } from "#gauntlet/rules/spawn.ts";
import type { GameState, Level, Player } from "#gauntlet/rules/state.ts";
import { setTile } from "#gauntlet/rules/tile-map.ts";
import type { Fight } from "./state.ts";

/** The fight of the level's greatest boss, if it has a room to itself that is wide enough. It waits, shielded. */
export function stageFight(level: Level): Fight | null {
  const { grid, bosses, tiles } = level;
  const [boss, ...others] = bosses.toSorted((a, b) => ENEMY_IDS.indexOf(b.kind) - ENEMY_IDS.indexOf(a.kind));
  const [plan, arena] = [boss && FIGHTS[boss.kind], boss?.special.arena];
  if (!boss || !plan || !arena || others.some(({ x, y }) => isInArena(arena, x, y))) return null;
  const reach = { x: (arena.right - arena.left + 1) / 2, y: (arena.bottom - arena.top + 1) / 2 };
  if (2 * Math.min(reach.x, reach.y) < NARROWEST_ROOM) return null;
  const isFloor = (cell: number): boolean =>
    isPassable(tiles[cell], false, false) && isInArena(arena, centreX(grid, cell), centreY(grid, cell));
  boss.special.isHeadliner = boss.special.isShielded = true;
  boss.hp = plan.hp;
  boss.points = 0;
  return {
    plan,
    stage: "waiting",
    cells: joinedCells(grid, [cellAt(grid, boss.x, boss.y)], isFloor),
    middle: { x: (arena.left + arena.right) / 2, y: (arena.top + arena.bottom) / 2 },
    reach,
    doors: new Map(),
    phase: 0,
    wholeHp: plan.hp,
    shieldedUntilTick: 0,
    attack: null,
    attacks: 0,
    nextAttackTick: 0,
    strikeTicks: new Int32Array(tiles.length),
    landingTick: 0,
    arrivals: [],
    arrived: 0,
    leapCell: OUTSIDE,
    husks: [],
    turned: 0,
    needleRadius: reach.x + 1,
    grooveRadius: reach.x + 1,
  };
}

export function isInRoom({ grid }: Level, { cells }: Fight, { x, y }: Player): boolean {
  return cells.has(cellAt(grid, x, y));
}

/** Shuts the doors, and sends the crowd home. Those inside step clear of the doors. */
export function sealRoom({ level, players }: GameState, fight: Fight, events: Events): void {
  const { grid, tiles } = level;
  for (const cell of fight.cells) {
    for (let side = 0; side < 4; side++) {
      const door = cellBeside(grid, cell, side);
      if (fight.cells.has(door) || (grid.solid[door] !== 0 && tiles[door] !== "stack")) continue;
      fight.doors.set(door, tiles[door] ?? "floor");
      setTile(level, door, "wall");
    }
  }
  for (const player of players) if (isInRoom(level, fight, player)) Object.assign(player, tileCentre(player));
  dismissCrowd(level, events);
  level.boothIsStale = true;
  fight.stage = "sealed";
}

export function openRoom(level: Level, fight: Fight, events: Events): void {
  for (const [cell, tile] of fight.doors) setTile(level, cell, tile);
  dismissCrowd(level, events);
  level.boothIsStale = true;
  fight.stage = "won";
}

/** Whoever is outside, a wreck or a newcomer too, is put beside a friend or, with none, far from the boss. */
export function drawIn({ level, players }: GameState, fight: Fight, events: Events): void {
  for (const player of players) {
    if (player.isAbsent || isInRoom(level, fight, player)) continue;
    const friend = players.find((other) => !other.isAbsent && isInRoom(level, fight, other));
    const last = [...fight.cells].findLast((cell) => level.grid.solid[cell] === 0) ?? OUTSIDE;
    const near = friend ?? { x: centreX(level.grid, last), y: centreY(level.grid, last) };
    Object.assign(player, freePlaceNear(level, near, players));
    level.flowIsStale = true;
    events.emit("player-drawn-in", player.index, player.x, player.y);
  }
}

function dismissCrowd(level: Level, events: Events): void {
  const { live } = level.enemies;
  for (let index = live.length - 1; index >= 0; index--) {
    const enemy = live[index];
    if (!enemy || enemy.traits.boss) continue;
    events.emit("enemy-spent", NOBODY, enemy.x, enemy.y, 0, enemy.kind);
    removeEnemy(level, index, enemy);
  }
  releaseAll(level.lobs);
  level.posersOwed.fill(0);
}

import { cellAt, type Point } from "#engine/grid.ts";
import { removeAt } from "#engine/pool.ts";
import { chance } from "#engine/random.ts";
import type { EnemyId } from "#gauntlet/content/enemies.ts";
import { CONDUCTOR_BIN_FACTOR, GHOUL_FIRST_LEVEL, GHOUL_SHARE } from "#gauntlet/content/enemy-numbers.ts";
import { SPILL_SHARE } from "#gauntlet/content/night/numbers.ts";
import {
  BIN_POSER_SHARE,
  BIN_RANGE,
  BIN_SCORING_SPAWNS,
  BIN_SPAWN_TICKS,
  HIT_FLASH_TICKS,
  KILL_SCORE,
} from "#gauntlet/content/numbers.ts";
import { isConducted } from "../bosses.ts";
import type { Events } from "../events.ts";
import { isRoomSealed } from "../night/bosses/sealed.ts";
import { playerWithin } from "../proximity.ts";
import { spawnNear } from "../spawn.ts";
import type { GameState, Level, Player } from "../state.ts";
import { setTile } from "../tile-map.ts";
import type { TileHooks } from "./hooks.ts";

const FULL_CHARGE = BIN_SPAWN_TICKS * 100;

export const bin: TileHooks = { onPlace, onShot, tick };

function onPlace(level: Level, { x, y }: Readonly<Point>): void {
  level.bins.push({ x, y, cell: cellAt(level.grid, x, y), hp: level.binHp, flashTicks: 0, charge: 0, spawned: 0 });
}

function tick(state: GameState, events: Events): void {
  const { level, players } = state;
  const rate = level.densityPercent * (isConducted(level) ? CONDUCTOR_BIN_FACTOR : 1);
  for (const bin of level.bins) {
    if (bin.flashTicks > 0) bin.flashTicks--;
    if (isRoomSealed(level) || !playerWithin(BIN_RANGE, players, bin)) continue;
    bin.charge += rate;
    if (bin.charge < FULL_CHARGE) continue;
    bin.charge %= FULL_CHARGE;
    if (spawnNear(state, bin, pickSpawnKind(state), bin.spawned < BIN_SCORING_SPAWNS ? KILL_SCORE : 0, events))
      bin.spawned++;
  }
}

function onShot(level: Level, cell: number, player: Player, events: Events, damage: number): void {
  let index = level.bins.length - 1;
  while (index >= 0 && level.bins[index]?.cell !== cell) index--;
  const bin = level.bins[index];
  if (!bin) return;
  bin.hp -= damage;
  // Bins run after vinyl, and take one tick off before anyone has seen it.
  bin.flashTicks = HIT_FLASH_TICKS + 1;
  events.emitAt(bin.hp > 0 ? "bin-hit" : "bin-destroyed", player.index, bin);
  if (bin.hp > 0) return;
  removeAt(level.bins, index);
  setTile(level, cell, "floor");
}

function pickSpawnKind({ level, random }: GameState): EnemyId {
  for (const kind of level.conditions.spills) if (chance(random, SPILL_SHARE)) return kind;
  if (level.number >= GHOUL_FIRST_LEVEL && chance(random, GHOUL_SHARE)) return "crate-ghoul";
  return chance(random, BIN_POSER_SHARE) ? "poser" : "gear-nerd";
}

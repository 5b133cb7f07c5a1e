import { setStuck } from "#engine/crowd.ts";
import { NOBODY } from "#engine/events.ts";
import type { FlowField } from "#engine/flow-field.ts";
import { stepsFrom, UNREACHED } from "#engine/flow-field.ts";
import { exitsOf, OUTSIDE } from "#engine/grid.ts";
import { fieldTo, finishStep, nextCell, stepTo } from "../enemy-movement.ts";
import { isTouching, nearestPlayer } from "../proximity.ts";
import type { Enemy, GameState, Level, Player } from "../state.ts";
import { taggedFor } from "../tag.ts";
import type { Behaviour } from "./behaviour.ts";

/**
 * Takes the shortest way to its quarry or to a player who is near. It heads straight for one who is not, until something
 * stops it, and then it takes the shortest way after all.
 */
export const chase: Behaviour = { act };

function act({ level, players }: GameState, enemy: Enemy): void {
  if (!finishStep(level, enemy)) return;
  const tagged = taggedFor(level, enemy);
  const wanted = tagged === NOBODY ? enemy.quarry : tagged;
  const quarry = wanted === NOBODY ? undefined : players[wanted];
  const field = quarry ? fieldTo(level, quarry) : (detourOf(level, players, enemy) ?? level.flow);
  const next = nextCell(level, field, enemy);
  const isFar = stepsFrom(level.flow, enemy.fromCell) === UNREACHED;
  enemy.isDetouring = isFar && (enemy.isDetouring || next === OUTSIDE);
  if (next !== OUTSIDE) stepTo(level, enemy, next);
  else if (canSkipTurns(level, players, enemy, isFar && field === level.flow)) setStuck(level.crowd, enemy);
}

/**
 * Whether one who has found no step will find none, and touch nobody, until its goal moves, a tile beside it is freed,
 * or `flow` goes stale.
 */
function canSkipTurns(level: Level, players: readonly Player[], enemy: Enemy, hasJustGivenUp: boolean): boolean {
  if (hasJustGivenUp || enemy.traits.behaviour !== "chase" || enemy.touchCooldownTicks > 0) return false;
  // A lift's far end is not beside it.
  if (exitsOf(level.grid, enemy.fromCell)) return false;
  for (const player of players) {
    // Until they change tile, a player can come one nearer.
    if (isTouching(player, enemy, enemy.overhang + 1)) return false;
    // In a party it may come to want someone else, so it rests only if it has no way to any of them.
    if (players.length > 1 && stepsFrom(fieldTo(level, player), enemy.fromCell) !== UNREACHED) return false;
  }
  return true;
}

function detourOf(level: Level, players: readonly Player[], enemy: Enemy): FlowField | undefined {
  const player = enemy.isDetouring ? nearestPlayer(players, enemy) : undefined;
  return player && fieldTo(level, player);
}

import { NOBODY } from "#engine/events.ts";
import { fieldTo, finishStep, nextCell, stepTo } from "../enemy-movement.ts";
import type { Enemy, GameState } from "../state.ts";
import { taggedFor } from "../tag.ts";
import type { Behaviour } from "./behaviour.ts";

/** Takes the shortest way to its quarry or to a player who is near, and heads straight for one who is not. */
export const chase: Behaviour = { act };

function act({ level, players }: GameState, enemy: Enemy): void {
  if (!finishStep(level, enemy)) return;
  const tagged = taggedFor(level, enemy);
  const wanted = tagged === NOBODY ? enemy.quarry : tagged;
  const quarry = wanted === NOBODY ? undefined : players[wanted];
  stepTo(level, enemy, nextCell(level, quarry ? fieldTo(level, quarry) : level.flow, enemy));
}

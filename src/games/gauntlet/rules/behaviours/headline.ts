import { finishStep, nextCell, stepTo } from "../enemy-movement.ts";
import type { Enemy, GameState } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";

/** A boss in a night's fight, which makes its attacks for it. Between them, one that walks comes for a player. */
export const headline: Behaviour = { act };

function act({ level }: GameState, enemy: Enemy): void {
  const { isShielded, isWindingUp } = enemy.special;
  if (enemy.traits.drifts || !finishStep(level, enemy) || isShielded || isWindingUp) return;
  stepTo(level, enemy, nextCell(level, level.flow, enemy));
}

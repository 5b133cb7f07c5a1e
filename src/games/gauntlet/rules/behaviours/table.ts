import { sameShape } from "#engine/same-shape.ts";
import type { BehaviourId } from "#gauntlet/content/enemies.ts";
import { NOTHING_SPECIAL } from "../spawn.ts";
import type { Enemy } from "../state.ts";
import type { Behaviour } from "./behaviour.ts";
import { brood } from "./brood.ts";
import { chase } from "./chase.ts";
import { conduct } from "./conduct.ts";
import { guard } from "./guard.ts";
import { hatch } from "./hatch.ts";
import { haunt } from "./haunt.ts";
import { headline } from "./headline.ts";
import { lob } from "./lob.ts";
import { spin } from "./spin.ts";
import { steal } from "./steal.ts";

export const BEHAVIOURS: Readonly<Record<BehaviourId, Behaviour>> = sameShape({
  chase,
  haunt,
  steal,
  guard,
  lob,
  brood,
  conduct,
  spin,
  hatch,
});

/** An enemy that was spawned in play gets its own record here, before its behaviour first sees it. */
export function behaviourOf(enemy: Enemy, id: BehaviourId): Behaviour {
  const behaviour = enemy.traits.boss && enemy.special.isHeadliner ? headline : BEHAVIOURS[id];
  if (behaviour.createSpecial && enemy.special === NOTHING_SPECIAL) enemy.special = behaviour.createSpecial(enemy);
  return behaviour;
}

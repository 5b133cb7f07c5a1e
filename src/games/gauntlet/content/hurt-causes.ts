import { ENEMIES, ENEMY_IDS, type EnemyId, type EnemyKind } from "./enemies.ts";
import { TILES } from "./tiles.ts";

export type HurtCause = EnemyId | "laser";
export const HURT_CAUSES: readonly HurtCause[] = [...ENEMY_IDS, "laser"];

/** What a player is told of the thing that hurt them. */
export function describeCause(cause: HurtCause): Pick<EnemyKind, "name" | "about" | "answer"> {
  return cause === "laser" ? { answer: "", ...TILES.laser } : ENEMIES[cause];
}

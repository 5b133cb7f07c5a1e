import type { Level } from "#gauntlet/rules/state.ts";

/** A boss's fight is on. The queue at the door, the bins and last orders all wait for it. */
export function isRoomSealed(level: Level): boolean {
  return level.bosses.some((boss) => boss.special.isRoused);
}

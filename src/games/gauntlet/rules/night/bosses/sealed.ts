import type { Enemy, Level } from "#gauntlet/rules/state.ts";

/** A boss's fight is on. The queue at the door, the bins and last orders all wait for it. */
export function isRoomSealed({ fight }: Level): boolean {
  return fight?.stage === "sealed";
}

/** The boss of the level's fight, while it lives. */
export function headlinerOf({ bosses }: Level): Enemy | undefined {
  return bosses.find(isHeadliner);
}

function isHeadliner({ special }: Enemy): boolean {
  return special.isHeadliner;
}

/** The cell is marked, and has yet to be struck. Between ticks, `level.ticks` is the one to come. */
export function isMarked({ fight, ticks }: Level, cell: number): boolean {
  return fight?.stage === "sealed" && (fight.strikeTicks[cell] ?? 0) >= ticks;
}

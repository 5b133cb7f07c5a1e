import { cellAt, type Point } from "#engine/grid.ts";
import type { Situation } from "./perception.ts";

// What the autopilot makes of a night's boss fight. It sees the marks late, as it does all else.

export function isOnMark({ level, observed }: Situation, { x, y }: Readonly<Point>): boolean {
  return observed.bossMarks.has(cellAt(level.grid, x, y));
}

/** The cells to make for: those that are wanted and unmarked or, from a marked one, any that is safe. */
export function fightGoal(situation: Situation, wanted: readonly number[]): readonly number[] {
  const { level, player, observed } = situation;
  const { fight } = level;
  if (!fight || observed.bossMarks.size === 0) return wanted;
  const isSafe = (cell: number): boolean => !observed.bossMarks.has(cell) && level.grid.solid[cell] === 0;
  const safe = isOnMark(situation, player) ? [] : wanted.filter(isSafe);
  return safe.length > 0 ? safe : [...fight.cells].filter(isSafe);
}

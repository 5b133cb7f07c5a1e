import { isEmpty } from "#engine/crowd.ts";
import { NOBODY } from "#engine/events.ts";
import type { Grid, Point } from "#engine/grid.ts";
import { centreX, centreY } from "#engine/grid.ts";
import { HEARING_RANGE } from "#gauntlet/content/living-maze.ts";
import type { EventKind, Events } from "../events.ts";
import { isWithin } from "../proximity.ts";
import type { GameState, Player } from "../state.ts";
import { isInPlay } from "../vibe.ts";

/** Reports what goes on all over the level only if a player is near enough to hear it. */
export function reportIfHeard(
  kind: EventKind,
  sources: readonly Readonly<Point>[],
  players: readonly Player[],
  events: Events,
): void {
  const heard = sources.find((source) =>
    players.some((player) => isInPlay(player) && isWithin(HEARING_RANGE, source, player)),
  );
  if (heard) events.emit(kind, NOBODY, heard.x, heard.y);
}

/** No player, wreck or enemy is on any part of the cell, so that something solid may take it. */
export function isVacant({ level: { grid, crowd, bosses }, players }: GameState, cell: number): boolean {
  if (!isEmpty(crowd, cell)) return false;
  for (const player of players) if (!player.isAbsent && overlaps(grid, cell, player, 0)) return false;
  for (const boss of bosses) if (overlaps(grid, cell, boss, boss.overhang)) return false;
  return true;
}

function overlaps(grid: Grid, cell: number, { x, y }: Readonly<Point>, overhang: number): boolean {
  return Math.abs(x - centreX(grid, cell)) < 1 + overhang && Math.abs(y - centreY(grid, cell)) < 1 + overhang;
}

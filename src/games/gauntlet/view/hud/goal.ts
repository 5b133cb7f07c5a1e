import { cellAt } from "#engine/grid.ts";
import type { Memo } from "#engine/memo.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { isMarked, isRoomSealed } from "#gauntlet/rules/night/bosses/sealed.ts";
import type { GameState, Level, Player } from "#gauntlet/rules/state.ts";
import { isOnExit } from "#gauntlet/rules/tile-map.ts";
import { seemingBooths } from "#gauntlet/rules/tiles/cardboard-booth.ts";
import { isWrecked } from "#gauntlet/rules/vibe.ts";
import type { Colour } from "#screen/colour.ts";
import { isUnderSoundGuy } from "../actors.ts";
import { BOOTH_GREEN, DANGER, GOLD } from "../palette.ts";
import type { Reach } from "../scenery/reach.ts";
import type { Sight } from "../sight.ts";

/** What to do next, in no more than the 18 columns of the panel. */
export type NextStep = readonly [words: string, colour: Colour];

/** `route` keeps the way on, which takes a look at every pickup. */
export function goalOf(
  { level, players, phase }: GameState,
  player: Player,
  sight: Sight,
  route: Memo<NextStep>,
): NextStep {
  if (isWrecked(player)) return [phase === "playing" ? "Wait for a friend" : "Try again", DANGER];
  if (isUnderSoundGuy(sight, player)) return ["Sound Guy! Run!", DANGER];
  if (isMarked(level, cellAt(level.grid, player.x, player.y))) return ["Off the marks!", DANGER];
  if (isRoomSealed(level)) return ["Beat the boss", GOLD];
  if (level.maze.tag.player === player.index)
    return [`They want you! ${Math.ceil(level.maze.tag.ticksLeft / TICKS_PER_SECOND)}s`, DANGER];
  if (level.treasure) return ["Grab gold, get out", GOLD];
  if (!level.boothIsDead && isOnExit(level, player)) return ["Hold the booth", BOOTH_GREEN];
  const holdsLanyard = players.some(({ lanyards, isAbsent }) => lanyards > 0 && !isAbsent);
  const facts = [sight.scenery, level.pickupChanges, holdsLanyard];
  if (level.boothIsDead) for (const { x, y } of level.bosses) facts.push(cellAt(level.grid, x, y));
  return route.of(facts, () => wayOn(level, sight.scenery.reach, holdsLanyard));
}

function wayOn(level: Level, { isOpen, isRoped, isKnown, secrets }: Reach, holdsLanyard: boolean): NextStep {
  const ends = level.boothIsDead ? level.bosses : seemingBooths(level);
  if (ends.some(isOpen)) return level.boothIsDead ? ["Beat the boss", GOLD] : ["Stand on the booth", BOOTH_GREEN];
  const hasLanyard = level.pickups.some((pickup) => pickup.kind === "lanyard" && isOpen(pickup));
  const needsNoPedal = ends.some(isRoped) && (holdsLanyard || hasLanyard);
  if (!needsNoPedal && level.maze.pedals.some(isOpen)) return ["Tread on a pedal", GOLD];
  if (holdsLanyard && (ends.some(isKnown) || !secrets)) return ["Open the rope", GOLD];
  return [hasLanyard || !secrets ? "Find a lanyard" : "Find a secret wall", GOLD];
}

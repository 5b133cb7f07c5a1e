import { DIRECTIONS, type Direction, STEPS } from "#engine/direction.ts";
import { stepsFrom, UNREACHED } from "#engine/flow-field.ts";
import { cellAt, centreOf, distanceSquared, isSolid, type Point } from "#engine/grid.ts";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { ENEMIES } from "#gauntlet/content/enemies.ts";
import { BOOTH_TICKS, LOW_VIBE, MAX_VIBE, PLAYER_SPEED, TOUCH_REACH } from "#gauntlet/content/numbers.ts";
import { isWithin } from "#gauntlet/rules/proximity.ts";
import type { Pickup, Treasure } from "#gauntlet/rules/state.ts";
import { seemingBooths } from "#gauntlet/rules/tiles/cardboard-booth.ts";
import { isWrecked } from "#gauntlet/rules/vibe.ts";
import { stepsTo } from "./known-map.ts";
import { meetsFront, passesFronts, type Sighting, type Situation } from "./perception.ts";

// A goal's worth is how many steps the autopilot would walk for it.
const ANY_WALK = 10_000;
const WORTH = { gold: 5, airhorn: 24, spareLanyard: 10, sparePedal: 3, bin: 11, sniper: 7, guard: 8, wreck: 40 };
const VIBE_PER_STEP = 16;
const FIRING_RANGE = { nearest: 2, farthest: 7 };
/** Corners and fumbles make the way out slower than a straight run. */
const PACE = 0.7 * PLAYER_SPEED;
const DUEL_STEPS = 12;
const SPARE_SECONDS = 1.5;

/** Somewhere to be: any one of these cells. */
interface Goal {
  readonly cells: readonly number[];
  readonly worth: number;
}

/** The cells of the goal that is most worth its walk, or null when only the booth is left. */
export function chooseGoal(situation: Situation): readonly number[] | null {
  let best: Goal | null = null;
  let bestGain = 0;
  for (const goal of goalsOf(situation)) {
    const steps = Math.min(...goal.cells.map((cell) => stepsFrom(situation.map.fromPlayer, cell)));
    // Whatever is on the way to something that must be done comes first.
    const gain = goal.worth === ANY_WALK ? (steps < UNREACHED ? 1 / (1 + steps) : 0) : goal.worth - steps;
    if (gain <= bestGain) continue;
    best = goal;
    bestGain = gain;
  }
  return best?.cells ?? null;
}

/** The cells to make for in a treasure room: any gold while there is time, and then the exit. */
export function treasureGoal({ level, map, observed }: Situation, treasure: Treasure): number[] {
  const exits = level.booths.map(({ x, y }) => cellAt(level.grid, x, y));
  const secondsOut = Math.min(...level.booths.map((exit) => stepsTo(map, exit))) / PACE;
  if (observed.pickups.length === 0 && treasure.isRunning) return exits;
  if (treasure.ticksLeft / TICKS_PER_SECOND < secondsOut + SPARE_SECONDS) return exits;
  // A step on the exit would end the room.
  for (const exit of exits) map.grid.solid[exit] = 1;
  return observed.pickups.map(({ x, y }) => cellAt(level.grid, x, y));
}

export function isDuelling({ level, map }: Situation): boolean {
  return level.bosses.some((boss) => boss.special.isRoused && stepsTo(map, boss) <= DUEL_STEPS);
}

function goalsOf(situation: Situation): Goal[] {
  const { level, player, friends, observed } = situation;
  const visit = ({ x, y }: Readonly<Point>, worth: number): Goal => ({ cells: [cellAt(level.grid, x, y)], worth });
  const wrecks = friends.filter((friend) => isWrecked(friend) && player.vibe > LOW_VIBE);
  const bins = observed.bins.filter((bin) => isWithin(WORTH.bin + FIRING_RANGE.farthest, player, bin));
  // A boss that is left half beaten breeds behind one's back.
  const pickups = isDuelling(situation) && player.vibe >= LOW_VIBE ? [] : observed.pickups;
  return [
    ...pickups.map((pickup) => visit(pickup, worthOf(situation, pickup))),
    ...level.maze.pedals.map((pedal) => visit(pedal, isWayOpen(situation) ? WORTH.sparePedal : ANY_WALK)),
    ...wrecks.map((wreck) => visit(wreck, WORTH.wreck)),
    ...bins.map((bin) => ({ cells: firingCells(situation, bin, DIRECTIONS), worth: WORTH.bin })),
    ...observed.enemies.flatMap((enemy) => attackOn(situation, enemy) ?? []),
  ];
}

/** Only those that will not come to be shot are gone after. */
function attackOn(situation: Situation, enemy: Sighting): Goal | undefined {
  const { snipingRange, hasFront, boss } = enemy.traits;
  const isSniper = snipingRange !== undefined && isWithin(snipingRange, situation.player, enemy);
  const isInTheWay = hasFront && stepsTo(situation.map, enemy.seenAt) < WORTH.guard;
  if (!boss && !isSniper && !isInTheWay) return undefined;
  const flights = DIRECTIONS.filter((flight) => passesFronts(situation.player) || !meetsFront(enemy, flight));
  const worth = boss ? ANY_WALK : WORTH[isSniper ? "sniper" : "guard"];
  const cells = firingCells(situation, enemy.seenAt, flights);
  // A night's boss cannot be hurt from outside its room.
  const { fight, grid } = situation.level;
  const room = fight?.cells.has(cellAt(grid, enemy.seenAt.x, enemy.seenAt.y)) ? fight.cells : undefined;
  return { cells: room ? cells.filter((cell) => room.has(cell)) : cells, worth };
}

function worthOf(situation: Situation, { kind }: Pickup): number {
  const { player } = situation;
  if (kind === "gold-record") return WORTH.gold;
  if (kind === "airhorn") return WORTH.airhorn;
  if (kind === "espresso") return player.vibe < LOW_VIBE ? ANY_WALK : (MAX_VIBE - player.vibe) / VIBE_PER_STEP;
  return isWayOpen(situation) ? WORTH.spareLanyard : ANY_WALK;
}

function isWayOpen({ level, map }: Situation): boolean {
  return !level.boothIsDead && seemingBooths(level).some((booth) => stepsTo(map, booth) < UNREACHED);
}

/** The cells from which vinyl, flying one of these ways, would get to the target. */
function firingCells(situation: Situation, target: Readonly<Point>, flights: readonly Direction[]): number[] {
  const { grid } = situation.level;
  const cells: number[] = [];
  for (const flight of flights) {
    const step = STEPS[flight];
    for (let tiles = 1; tiles <= FIRING_RANGE.farthest; tiles++) {
      const x = target.x - step.x * tiles;
      const y = target.y - step.y * tiles;
      const isGrazed = step.x !== 0 && step.y !== 0 && (isSolid(grid, x + step.x, y) || isSolid(grid, x, y + step.y));
      if (isSolid(grid, x, y) || isGrazed) break;
      if (tiles >= FIRING_RANGE.nearest) cells.push(cellAt(grid, x, y));
    }
  }
  return cells.filter((cell) => !situation.fruitless.includes(cell));
}

// The Sound Guy cannot be shot, so the booth is won by leading him away from it and running back.

/** The speed of the fastest that cannot be shot. */
const DRIFT = Math.max(...Object.values(ENEMIES).map(({ hp, speed }) => (hp === null ? speed : 0)));
/** What he gains for each step of the run back: not his full speed, since he turns to follow the runner. */
const DRIFT_PER_STEP = (0.8 * DRIFT) / PLAYER_SPEED;
/** How far he gets while the bar fills. */
const DRIFT_PER_BAR = (DRIFT * BOOTH_TICKS) / TICKS_PER_SECOND + TOUCH_REACH;
/** He is left this far behind, and never quite reaches the spot. */
const SPOT_MARGIN = 3;
const BENEFIT_OF_DOUBT = 0.3;

function gapToUnshootable({ observed }: Situation, booth: Readonly<Point>): number {
  const gaps = observed.enemies.filter(({ traits }) => traits.hp === null).map((guy) => distanceSquared(guy, booth));
  return Math.sqrt(Math.min(...gaps));
}

/** A Sound Guy would get to the booth before the bar is full. */
export function isHaunted(situation: Situation, booth: Readonly<Point>): boolean {
  const drifted = (DRIFT * situation.player.boothTicks) / TICKS_PER_SECOND;
  return gapToUnshootable(situation, booth) < DRIFT_PER_BAR - drifted - BENEFIT_OF_DOUBT;
}

/** There is time to run back and fill the bar. */
export function isLuredAway(situation: Situation, booth: Readonly<Point>): boolean {
  const gap = gapToUnshootable(situation, booth);
  // One who is out of sight may only be lagging in the dark.
  return Number.isFinite(gap) && gap > DRIFT_PER_BAR + DRIFT_PER_STEP * stepsTo(situation.map, booth);
}

/** The cell to lead him to, for a player at the booth: the nearest that gives time enough, or else the best. */
export function lureCell({ map: { grid, fromPlayer } }: Situation, booth: Readonly<Point>): number {
  let best = 0;
  let bestLead = Number.NEGATIVE_INFINITY;
  for (const cell of fromPlayer.reached.subarray(0, fromPlayer.reachedCount)) {
    const gap = Math.sqrt(distanceSquared(booth, centreOf(grid, cell)));
    const lead = gap - DRIFT_PER_STEP * stepsFrom(fromPlayer, cell);
    if (lead > DRIFT_PER_BAR + SPOT_MARGIN) return cell;
    if (lead <= bestLead) continue;
    best = cell;
    bestLead = lead;
  }
  return best;
}

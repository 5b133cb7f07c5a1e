import { isEmpty } from "#engine/crowd.ts";
import { NOBODY } from "#engine/events.ts";
import { createFlowField, fillFlow, stepsFrom, UNREACHED } from "#engine/flow-field.ts";
import { cellAt, centreOf, distance, OUTSIDE, type Point, tileCentre } from "#engine/grid.ts";
import { pick, randomFraction } from "#engine/random.ts";
import { seconds } from "#engine/tick.ts";
import {
  ARRIVAL_GAP,
  ATTACKS,
  type AttackId,
  type BossAttack,
  ESCAPE_SECONDS,
  type FightPhase,
  SCORING_ARRIVALS,
  STRIKE_TICKS,
} from "#gauntlet/content/night/bosses.ts";
import { KILL_SCORE } from "#gauntlet/content/numbers.ts";
import { jumpTo } from "#gauntlet/rules/enemy-movement.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import { isWithin, playerWithin } from "#gauntlet/rules/proximity.ts";
import { spawnNear } from "#gauntlet/rules/spawn.ts";
import type { Enemy, GameState, Player } from "#gauntlet/rules/state.ts";
import { tileKindOf } from "#gauntlet/rules/tile-map.ts";
import { hurtPlayer, isInPlay } from "#gauntlet/rules/vibe.ts";
import { bearingOf, SHAPES } from "./shapes.ts";
import type { Fight } from "./state.ts";

/** A boss that leaps away lands this far from the walls, with room to be walked round, and no farther off than this. */
const LEAP = { margin: 2, farthest: 10 };

export function phaseOf({ plan, phase }: Fight): FightPhase {
  return plan.phases[phase] ?? plan.phases[0];
}

/** Marks the floor for an attack, and sets the time of the next. */
export function markAttack(state: GameState, fight: Fight, boss: Enemy, id: AttackId, events: Events): void {
  const { level } = state;
  const attack = ATTACKS[id];
  const players = state.players.filter(isInPlay);
  const target = players[(fight.attacks++ + fight.phase) % players.length];
  if (!target) return;
  const orders = ordersOf(state, fight, boss, attack, attack.isForAll ? players : [target]);
  const [first, last] = [...orders.values()].reduce<[number, number]>(
    ([least, most], order) => [Math.min(least, order), Math.max(most, order)],
    [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY],
  );
  fight.leapCell = attack.leap ? leapCellOf(state, fight, boss, attack.leap === "away" ? null : target) : OUTSIDE;
  fight.arrivals.splice(0, fight.arrivals.length, ...arrivalsOf(state, fight, boss, attack, players.length));
  for (const { cell } of fight.arrivals) orders.set(cell, first);
  if (fight.leapCell !== OUTSIDE) orders.set(fight.leapCell, first);

  const { warningSeconds, restSeconds } = phaseOf(fight);
  const getaway = ESCAPE_SECONDS.start + ESCAPE_SECONDS.step * stepsToSafety(state, fight, orders, players);
  const { sweepTicks = 0 } = attack;
  fight.landingTick = level.ticks + seconds(Math.max(warningSeconds, getaway));
  for (const [cell, order] of orders)
    fight.strikeTicks[cell] = fight.landingTick + Math.round((sweepTicks * (order - first)) / (last - first || 1));
  fight.nextAttackTick = fight.landingTick + sweepTicks + STRIKE_TICKS + seconds(restSeconds);
  fight.attack = id;
  fight.grooveRadius = distance(fight.middle, tileCentre(target));
  events.emit("attack-marked", NOBODY, boss.x, boss.y, 0, id);
}

/** One tick of the attack that is marked. */
export function strike(state: GameState, fight: Fight, boss: Enemy, events: Events): void {
  const { level, players } = state;
  const { grid, ticks } = level;
  if (!fight.attack) return;
  for (const player of players) {
    if (isInPlay(player) && fight.strikeTicks[cellAt(grid, player.x, player.y)] === ticks)
      hurtPlayer(player, fight.plan.damage, boss.kind, events);
  }
  if (ticks !== fight.landingTick) return;
  events.emit("attack-struck", NOBODY, boss.x, boss.y, 0, fight.attack);
  if (fight.leapCell !== OUTSIDE && isEmpty(level.crowd, fight.leapCell)) {
    events.emit("boss-jumped", NOBODY, boss.x, boss.y, 0, boss.kind);
    jumpTo(level, boss, fight.leapCell);
  }
  for (const { kind, cell } of fight.arrivals)
    spawnNear(state, centreOf(grid, cell), kind, fight.arrived++ < SCORING_ARRIVALS ? KILL_SCORE : 0, events);
}

/** The cells that the shape covers, each with its place in the sweep. */
function ordersOf(
  { level: { grid } }: GameState,
  fight: Fight,
  boss: Enemy,
  { shape, size }: BossAttack,
  targets: readonly Player[],
): Map<number, number> {
  const orders = new Map<number, number>();
  for (const target of targets) {
    const [from, aim] = [tileCentre(boss), tileCentre(target)];
    for (const cell of fight.cells) {
      const order = SHAPES[shape](bearingOf(centreOf(grid, cell), from, aim), size);
      if (order !== null) orders.set(cell, order);
    }
    // Not even the boss's own tile is a hiding place.
    const own = cellAt(grid, aim.x, aim.y);
    orders.set(own, orders.get(own) ?? 0);
  }
  return orders;
}

/** For the player who has farthest to go. */
function stepsToSafety(
  { level: { grid } }: GameState,
  { cells }: Fight,
  marked: ReadonlyMap<number, number>,
  players: readonly Player[],
): number {
  const field = createFlowField(grid);
  fillFlow(
    field,
    grid,
    [...cells].filter((cell) => !marked.has(cell) && grid.solid[cell] === 0),
  );
  const steps = players.map(({ x, y }) => stepsFrom(field, cellAt(grid, x, y)));
  return Math.max(0, ...steps.filter((each) => each !== UNREACHED));
}

/** The middles of the tiles where an enemy could stand, clear of every player. */
function clearPlaces({ level, players }: GameState, { cells }: Fight): Point[] {
  return [...cells]
    .filter((cell) => tileKindOf(level, cell).takesEnemies && isEmpty(level.crowd, cell))
    .map((cell) => centreOf(level.grid, cell))
    .filter((place) => !playerWithin(ARRIVAL_GAP, players, place));
}

function leapCellOf(state: GameState, fight: Fight, boss: Enemy, target: Player | null): number {
  const { middle, reach } = fight;
  const isFit = (place: Point): boolean =>
    Math.abs(place.x - middle.x) < reach.x - LEAP.margin &&
    Math.abs(place.y - middle.y) < reach.y - LEAP.margin &&
    !isWithin(ARRIVAL_GAP, boss, place) &&
    isWithin(LEAP.farthest, boss, place);
  const places = target ? [target] : clearPlaces(state, fight).filter(isFit);
  if (places.length === 0) return OUTSIDE;
  const { x, y } = pick(state.random, places);
  return cellAt(state.level.grid, x, y);
}

function arrivalsOf(
  state: GameState,
  fight: Fight,
  boss: Enemy,
  { brings }: BossAttack,
  party: number,
): Fight["arrivals"] {
  const places = brings ? clearPlaces(state, fight) : [];
  if (!brings || places.length === 0) return [];
  const { random, level } = state;
  const { middle, reach } = fight;
  const { kind, count, at } = brings;
  const toWall = ({ x, y }: Point): number =>
    Math.min(reach.x - Math.abs(x - middle.x), reach.y - Math.abs(y - middle.y));
  const seat = pick(random, places);
  // A section sits in one row, and eggs lie round the skin that she leaves.
  const costs = {
    wall: (place: Point): number => 100 * toWall(place) + distance(place, seat),
    boss: (place: Point): number => Math.abs(distance(place, boss) - 2),
    anywhere: (): number => randomFraction(random),
  };
  return places
    .map((place) => ({ kind, cell: cellAt(level.grid, place.x, place.y), cost: costs[at](place) }))
    .sort((one, other) => one.cost - other.cost)
    .slice(0, Math.ceil((count * (party + 1)) / 2));
}

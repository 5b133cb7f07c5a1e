import { UNREACHED } from "#engine/flow-field.ts";
import { cellAt, type Point } from "#engine/grid.ts";
import { type Random, seedRandom } from "#engine/random.ts";
import { seconds } from "#engine/tick.ts";
import { LOW_VIBE } from "#gauntlet/content/numbers.ts";
import { type Controls, NO_INPUT } from "#gauntlet/rules/controls.ts";
import { isTouching, isWithin } from "#gauntlet/rules/proximity.ts";
import type { GameState, Level, Player } from "#gauntlet/rules/state.ts";
import { seemingBooths } from "#gauntlet/rules/tiles/cardboard-booth.ts";
import { isInPlay, isWrecked } from "#gauntlet/rules/vibe.ts";
import { chooseAim } from "./aiming.ts";
import { chooseMove, type Danger, dangersOf } from "./dodging.ts";
import { chooseGoal, isDuelling, isHaunted, isLuredAway, lureCell, treasureGoal } from "./goals.ts";
import { createKnownMap, type KnownMap, setGoal, stepsTo, survey } from "./known-map.ts";
import { fightGoal } from "./marks.ts";
import { OBSERVE_TICKS, Perception, type Situation } from "./perception.ts";
import { createPicker } from "./picking.ts";
import { LEAST_CAUTION, StallBreaker } from "./stall-breaker.ts";

interface AutopilotOptions {
  /** Give each autopilot of a game its own, or they walk in step. */
  readonly seed: string;
  /** It sees enemies and their shots as they were this long ago. */
  readonly reactionMs?: number;
  /** How much it minds being hurt, from 0, which never dodges, to 1. */
  readonly wariness?: number;
}

/** One player's controls. Call it once before each tick, always for the same player. It changes nothing in the state. */
export type Autopilot = (state: GameState, playerIndex: number) => Readonly<Controls>;

export function createAutopilot({ seed, reactionMs = 0, wariness = 1 }: AutopilotOptions): Autopilot {
  const random = seedRandom(`${seed}/autopilot`);
  const picker = createPicker();
  let planner: Planner | null = null;
  return (state, playerIndex) => {
    const player = state.players[playerIndex];
    if (player?.night?.choice) return picker(player.night, player.vibe);
    if (!player || !isInPlay(player) || state.phase !== "playing") return NO_INPUT;
    if (planner?.level !== state.level)
      planner = new Planner(state.level, random, seconds(reactionMs / 1000), wariness);
    return planner.decide(player, state.players);
  };
}

const PLAN_TICKS = 4 * OBSERVE_TICKS;
const LONGEST_LURE_TICKS = seconds(12);
const AIRHORN_REST_TICKS = seconds(2);
/** It sounds the airhorn when this much harm is closing in. */
const AIRHORN_HARM = 420;
/** With this many, it spends one on a Sound Guy who is this near, sooner than be herded into the crowd. */
const SPARE_AIRHORN = { held: 3, tiles: 1.75 };

/** Chooses the autopilot's controls on one level. */
class Planner {
  readonly level: Level;
  readonly #random: Random;
  readonly #wariness: number;
  readonly #perception: Perception;
  readonly #map: KnownMap;
  #controls: Controls = { ...NO_INPUT };
  #ticks = 0;
  #pickups = 0;
  #lure: { readonly cell: number; readonly untilTicks: number } | null = null;
  #hornedAtTicks = -AIRHORN_REST_TICKS;
  readonly #stallBreaker = new StallBreaker();

  constructor(level: Level, random: Random, reactionTicks: number, wariness: number) {
    this.level = level;
    this.#random = random;
    this.#wariness = wariness;
    this.#perception = new Perception(level, reactionTicks);
    this.#map = createKnownMap(level);
  }

  /** Call once a tick. */
  decide(player: Player, players: readonly Player[]): Readonly<Controls> {
    if (this.#ticks % OBSERVE_TICKS === 0) {
      const { level } = this;
      const friends = players.filter((other) => other !== player && !other.isAbsent);
      const observed = this.#perception.observe(player);
      this.#think({ level, player, friends, map: this.#map, observed, fruitless: this.#stallBreaker.fruitless });
    } else if (this.#controls.airhorn) this.#controls = { ...this.#controls, airhorn: false };
    this.#ticks++;
    return this.#controls;
  }

  #think(situation: Situation): void {
    const pickups = situation.observed.pickups.length;
    if (this.#ticks % PLAN_TICKS === 0 || pickups !== this.#pickups || situation.observed.bossMarks.size > 0)
      setGoal(this.#map, fightGoal(situation, this.#plan(situation)));
    this.#pickups = pickups;
    this.#stallBreaker.noteProgress(situation, this.#ticks);
    const dangers = dangersOf(situation);
    const caution = this.#wariness * this.#caution(situation);
    const bias = { random: this.#random, lastMove: this.#controls.move, caution };
    this.#controls = {
      move: chooseMove(situation, dangers, bias),
      fire: chooseAim(situation, this.#controls.fire),
      airhorn: this.#wantsAirhorn(situation, dangers),
      dig: false,
    };
  }

  /** The cells to make for. Secret walls are tried only when there is nothing else to do. */
  #plan(situation: Situation): readonly number[] {
    const { level, player, friends, map } = situation;
    const cellOf = (place: Readonly<Point>): number => cellAt(level.grid, place.x, place.y);
    for (const triesSecrets of [false, true]) {
      survey(map, level, player, triesSecrets);
      if (level.treasure) return treasureGoal(situation, level.treasure);
      const goal = player.boothTicks > 0 ? null : chooseGoal(situation);
      if (goal) return goal;
      const booth = level.boothIsDead ? undefined : nearestBooth(situation);
      if (booth) return [this.#lureFrom(situation, booth) ?? cellOf(booth)];
    }
    // A friend must have the lanyard.
    return [cellOf(friends.find((friend) => !isWrecked(friend) && friend.lanyards > 0) ?? player)];
  }

  #lureFrom(situation: Situation, booth: Readonly<Point>): number | undefined {
    if (this.#lure && (this.#ticks > this.#lure.untilTicks || isLuredAway(situation, booth))) this.#lure = null;
    else if (!this.#lure && stepsTo(situation.map, booth) <= 1 && isHaunted(situation, booth)) {
      this.#lure = { cell: lureCell(situation, booth), untilTicks: this.#ticks + LONGEST_LURE_TICKS };
    }
    return this.#lure?.cell;
  }

  #caution(situation: Situation): number {
    const { player, observed } = situation;
    const isMarked = observed.marks.some((mark) => isTouching(player, mark));
    // Waiting is the plan in each of these, so it is no stall.
    if (this.#lure || isMarked || isDuelling(situation)) this.#stallBreaker.gainedAtTicks = this.#ticks;
    // Stepping off the booth empties the bar as surely as a hit does.
    else if (player.boothTicks > 0) return LEAST_CAUTION;
    return this.#stallBreaker.cautionAt(this.#ticks);
  }

  #wantsAirhorn(situation: Situation, dangers: readonly Danger[]): boolean {
    const { player } = situation;
    if (player.airhorns === 0 || this.#ticks - this.#hornedAtTicks < AIRHORN_REST_TICKS) return false;
    const harm = dangers.reduce((sum, danger) => sum + (isWithin(3.5, player, danger.mover) ? danger.harm : 0), 0);
    const canSpareOne = player.airhorns > 1 || player.vibe < LOW_VIBE;
    const isSwamped = harm >= Math.min(AIRHORN_HARM, player.vibe);
    if (!isSwamped && !(this.#lure && canSpareOne) && !isHounded(situation)) return false;
    this.#hornedAtTicks = this.#ticks;
    this.#lure = null;
    return true;
  }
}

/** In a night none is spare, since last orders may bring three more of him. */
function isHounded({ player, observed }: Situation): boolean {
  if (player.night || player.airhorns < SPARE_AIRHORN.held) return false;
  return observed.enemies.some((enemy) => enemy.traits.hp === null && isWithin(SPARE_AIRHORN.tiles, player, enemy));
}

function nearestBooth({ level, map }: Situation): Readonly<Point> | undefined {
  const booths = seemingBooths(level).filter((booth) => stepsTo(map, booth) < UNREACHED);
  return booths.sort((a, b) => stepsTo(map, a) - stepsTo(map, b))[0];
}

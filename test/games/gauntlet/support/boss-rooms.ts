import { DIRECTIONS, type Direction } from "#engine/direction.ts";
import { EventBuffer } from "#engine/events.ts";
import { cellAt, centreOf, type Point } from "#engine/grid.ts";
import { seedRandom } from "#engine/random.ts";
import { seconds, TICKS_PER_SECOND } from "#engine/tick.ts";
import type { Autopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import type { ClassId } from "#gauntlet/content/classes.ts";
import { ENEMIES, type EnemyId } from "#gauntlet/content/enemies.ts";
import { LEGEND, type LevelPlan } from "#gauntlet/content/level-plan.ts";
import { ARENAS } from "#gauntlet/content/night/arenas.ts";
import { type AttackId, FIGHTS } from "#gauntlet/content/night/bosses.ts";
import { type NightRecord, SCENES_BY_THEME } from "#gauntlet/content/night/records.ts";
import { LOW_VIBE, PEAK_VIBE } from "#gauntlet/content/numbers.ts";
import { onKeyboard } from "#gauntlet/controls/simulated-keyboard.ts";
import { shippedCatalogue } from "#gauntlet/data/catalogue.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { isInArena } from "#gauntlet/rules/bosses.ts";
import { NO_INPUT } from "#gauntlet/rules/controls.ts";
import type { EventKind } from "#gauntlet/rules/events.ts";
import { newGame, step } from "#gauntlet/rules/game.ts";
import { markAttack } from "#gauntlet/rules/night/bosses/attacks.ts";
import { drawOffers } from "#gauntlet/rules/night/offers.ts";
import { bagSizeOn, bestAnswer, previewPick } from "#gauntlet/rules/night/preview.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { fly } from "./fly.ts";
import { planOf } from "./play.ts";

const { levels } = chooseLevels();

export const BOSS_FLOORS = [4, 8, 12];

/** A night's arena, with the start at the end of a short passage below its door. */
export function arenaPlan(floor: number): LevelPlan {
  const { rows, name, lore } = ARENAS[floor];
  const map = [...rows, "WWWWWWWWW...W", "WWWWWWWWW.P.W", "W"].join("\n");
  return planOf(map, { name, lore, theme: levels[floor - 1].theme });
}

/** What the autopilot's picks would have made of the bag by a floor. */
export function typicalBag(floor: number, seed: string): NightRecord[] {
  let bag = [];
  for (let number = 1; number <= floor; number++) {
    const ahead = SCENES_BY_THEME[levels[number - 1].theme];
    const offers = drawOffers(seedRandom(`${seed}/${number}`), shippedCatalogue(), bag, { ahead }, null);
    const records = offers.map(({ record }) => record);
    const { offer, replace } = bestAnswer(bag, bagSizeOn(number), records);
    if (offer !== null) bag = [...previewPick(bag, bagSizeOn(number), records[offer], replace).bag];
  }
  return bag;
}

export function nightIn(floor: number, seed: string, classes: ClassId[], bag: NightRecord[] = []): GameState {
  const night = { catalogue: [], bag };
  return newGame({
    seed,
    classes,
    levels: Array(floor).fill(arenaPlan(floor)),
    firstLevel: floor,
    custom: true,
    night,
  });
}

/** One boss, and a way to begin its level afresh. */
export interface BossRoom {
  readonly name: string;
  readonly begin: (id: ClassId) => GameState;
}

/** With the ropes open, and no bin, crack or other enemy to do its work for it. */
function alone(plan: LevelPlan, boss: EnemyId): LevelPlan {
  const isCleared = (letter: string) => "DGM".includes(letter) || (LEGEND[letter].enemy ?? boss) !== boss;
  return { ...plan, rows: plan.rows.map((row) => row.replace(/./g, (letter) => (isCleared(letter) ? "." : letter))) };
}

export const ARCADE_ROOMS: BossRoom[] = levels.flatMap((plan, index) =>
  (Object.keys(FIGHTS) as EnemyId[])
    .filter((boss) => plan.rows.join("").includes(ENEMIES[boss].letter))
    .map((boss) => ({
      name: `Arcade ${index + 1}, ${ENEMIES[boss].name}`,
      begin: (id) => newGame({ seed: "search", classes: [id], levels: [alone(plan, boss)], custom: true }),
    })),
);

export const NIGHT_ROOMS: BossRoom[] = BOSS_FLOORS.map((floor) => {
  let bag: NightRecord[] | undefined;
  const begin = (id: ClassId) => {
    bag ??= typicalBag(floor, "search");
    return nightIn(floor, "search", [id], bag);
  };
  return { name: `All-Nighter ${floor}`, begin };
});

/** The open tiles of a boss's room, and those within two of it: its doors and niches. */
export function tilesOf({ level }: GameState): Point[] {
  const { left, top, right, bottom } = level.bosses[0].special.arena;
  const around = { left: left - 2, top: top - 2, right: right + 2, bottom: bottom + 2, corners: [] };
  return level.tiles
    .map((_, cell) => centreOf(level.grid, cell))
    .filter(({ x, y }) => level.grid.solid[cellAt(level.grid, x, y)] === 0 && isInArena(around, x, y));
}

/** Stands and fires until hurt, or until this long has gone by without harm to the boss. */
export function winsUnhurt(room: BossRoom, id: ClassId, place: Point, fire: Direction, patienceSeconds = 45): boolean {
  const state = room.begin(id);
  const { level } = state;
  const events = new EventBuffer<EventKind>();
  const controls = [{ ...NO_INPUT, fire }];
  Object.assign(state.players[0], place);
  const [boss] = level.bosses;
  for (let { hp } = boss, idle = 0; idle < seconds(patienceSeconds); idle = boss.hp < hp ? 0 : idle + 1) {
    ({ hp } = boss);
    step(state, controls, events);
    if (events.has("player-hurt")) return false;
    if (level.bosses.length === 0) return true;
  }
  return false;
}

/** Each attack of a floor's boss, in the last phase that has it, where its warning is shortest. */
export function attacksOn(floor: number): [AttackId, number][] {
  const { phases } = nightIn(floor, "", ["selector"]).level.fight.plan;
  return [...new Map(phases.flatMap(({ attacks }, phase) => attacks.map((id) => [id, phase] as const)))];
}

const REACTION_TICKS = seconds(0.25);
const RUNS = [0.5, 0.3, 0.7, 0.4, 0.6, 0.9, 1.2].map(seconds);

/**
 * Whether the slowest player, burning out, gets clear of one attack unhurt, by one straight run that is typed 250 ms
 * after the marks show, on a keyboard without releases.
 */
export function canDodge(floor: number, id: AttackId, phase: number, place: Point): boolean {
  const survives = (move: Direction, runTicks: number) => {
    const state = nightIn(floor, "dodge", ["selector"]);
    const { level, players } = state;
    const { fight } = level;
    const [boss] = level.bosses;
    Object.assign(players[0], place, { vibe: LOW_VIBE - 1 });
    fly(state, [() => NO_INPUT], 1);
    fight.phase = phase;
    markAttack(state, fight, boss, id, new EventBuffer());
    const [from, until] = [level.ticks + REACTION_TICKS, Math.max(...fight.strikeTicks)];
    const hand = () => ({ ...NO_INPUT, move: level.ticks >= from && level.ticks < from + runTicks ? move : null });
    let isHit = false;
    fly(state, [onKeyboard("no-releases", hand)], until + 1 - level.ticks, (events) => {
      isHit = [...events].some(({ kind, amount }) => kind === "player-hurt" && amount >= fight.plan.damage);
      return isHit;
    });
    return !isHit;
  };
  return RUNS.some((runTicks) => DIRECTIONS.some((move) => survives(move, runTicks)));
}

/** Plays a level's fight to its end, or for five minutes, with vibe that never runs out. */
export function fightOut(state: GameState, pilots: Autopilot[]) {
  const { fight } = state.level;
  const sum = { seconds: 0, attacks: 0, struck: 0, damage: 0 };
  fly(state, pilots, seconds(300), (events) => {
    if (fight.stage === "sealed") sum.seconds += 1 / TICKS_PER_SECOND;
    for (const player of state.players) player.vibe = PEAK_VIBE - 100;
    for (const { kind, amount } of events) {
      if (kind === "attack-marked") sum.attacks++;
      if (kind === "player-hurt") sum.damage += amount;
      if (kind === "player-hurt" && amount === fight.plan.damage) sum.struck++;
    }
    return fight.stage === "won";
  });
  return sum;
}

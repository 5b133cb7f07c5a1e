import { seconds, TICKS_PER_SECOND } from "#engine/tick.ts";
import type { Autopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { CLASS_IDS } from "#gauntlet/content/classes.ts";
import { raised } from "#gauntlet/content/night/conditions.ts";
import type { NightRecord } from "#gauntlet/content/night/records.ts";
import { MAX_VIBE, PEAK_VIBE } from "#gauntlet/content/numbers.ts";
import { nightOptionsFor } from "#gauntlet/data/catalogue.ts";
import { apply } from "#gauntlet/rules/commands.ts";
import { NO_INPUT } from "#gauntlet/rules/controls.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import { newGame } from "#gauntlet/rules/game.ts";
import { leaveFloor } from "#gauntlet/rules/night/floor-events.ts";
import type { DjSet } from "#gauntlet/rules/night/set.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import { fly } from "#test/games/gauntlet/support/fly.ts";
import { newcomer } from "#test/games/gauntlet/support/newcomer.ts";
import { LONGEST_LEVEL_TICKS, SHIPPED } from "./runs.ts";

const LONGEST_TRIAL_TICKS = seconds(60);

/** Seeds take the classes in turn. */
const optionsFor = (seed: number, bag?: NightRecord[]) => ({
  ...SHIPPED,
  seed: `${seed}`,
  classes: [CLASS_IDS[seed % CLASS_IDS.length]],
  night: nightOptionsFor(`${seed}`, { bag }),
});

export const PICKERS = {
  Greedy: (pilot: Autopilot) => pilot,
  "Passes every offer": (pilot: Autopilot) => (state, index) =>
    state.players[index].night.choice?.kind === "pick" ? { ...NO_INPUT, answer: { offer: null } } : pilot(state, index),
};

const damageIn = (events: Events) =>
  events.has("player-hurt")
    ? [...events].reduce((sum, { kind, amount }) => sum + (kind === "player-hurt" ? amount : 0), 0)
    : 0;

const drainIn = ({ ticks, conditions }: Level) => raised(ticks / TICKS_PER_SECOND, conditions.drainPercent);

/** What follows a trainwreck: nothing, a fresh start on the next floor, or full vibe on the same one. */
type AfterWreck = "stop" | "next floor" | "refill";

export function playNight(pilot: Autopilot, seed: number, pitch = 0, afterWreck: AfterWreck = "stop") {
  const options = optionsFor(seed);
  const state = newGame({ ...options, night: { ...options.night, pitch } });
  const [player] = state.players;
  const floors: { vibe: number; spent: number; seconds: number }[] = [];
  let isLost = false;
  let damage = 0;
  fly(state, [pilot], Number.POSITIVE_INFINITY, (events) => {
    const { level } = state;
    if (level.ticks === 1 && events.has("level-started")) floors.push({ vibe: player.vibe, spent: 0, seconds: 0 });
    damage += damageIn(events);
    if (afterWreck === "refill" && state.phase === "game-over") [state.phase, player.vibe] = ["playing", MAX_VIBE];
    const hasFallen = state.phase === "game-over" || level.ticks > LONGEST_LEVEL_TICKS;
    if (events.has("level-cleared") || hasFallen) {
      Object.assign(floors.at(-1), { spent: damage + drainIn(level), seconds: level.ticks / TICKS_PER_SECOND });
      damage = 0;
    }
    isLost ||= hasFallen;
    if (!hasFallen || afterWreck !== "next floor" || level.number === SHIPPED.levels.length)
      return hasFallen || state.phase === "ending";
    if (!level.treasure) state.night = leaveFloor(state, state.night, player, events);
    player.vibe = MAX_VIBE;
    apply(state, { type: "start-level", level: level.number + 1 });
    return false;
  });
  return { isWon: !isLost, floors, set: player.night.set, minutes: state.tick / seconds(60) };
}

/** The vibe that one floor costs the newcomer with this bag: damage and drain, less what the bag heals. */
export function costOfFloor(floor: number, seed: number, bag: NightRecord[], set: Partial<DjSet> = {}): number {
  const state = newGame({ ...optionsFor(seed, bag), seed: `${seed}/${floor}`, firstLevel: floor });
  const [player] = state.players;
  Object.assign(player.night.set, set);
  let damage = 0;
  fly(state, [newcomer(`${seed}/${floor}`)], LONGEST_TRIAL_TICKS, (events) => {
    damage += damageIn(events);
    // Nobody falls, and there is always room to heal.
    player.vibe = PEAK_VIBE - 100;
    return state.phase !== "playing";
  });
  return damage + drainIn(state.level) - player.night.charges.healed;
}

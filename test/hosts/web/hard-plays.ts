import type { Program, Session } from "#arcade/session.ts";
import { Simulation } from "#arcade/simulation.ts";
import { EventBuffer } from "#engine/events.ts";
import { seconds } from "#engine/tick.ts";
import { createAutopilot as createFirePilot } from "#fire-nation/agents/autopilot.ts";
import { FIELD, TANK, WELL } from "#fire-nation/content/numbers.ts";
import { shippedLevels } from "#fire-nation/data/level-files/load.ts";
import { newGame } from "#fire-nation/rules/game.ts";
import { openContext } from "#fire-nation/screens/context.ts";
import { playScreen as playWaves } from "#fire-nation/screens/play.ts";
import { loadMusic } from "#fire-nation/view/music/tracks.ts";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { CLASS_IDS } from "#gauntlet/content/classes.ts";
import { LARGEST_BAG } from "#gauntlet/content/night/numbers.ts";
import { CRITICAL_VIBE, PEAK_VIBE } from "#gauntlet/content/numbers.ts";
import { nightOptionsFor, shippedCatalogue } from "#gauntlet/data/catalogue.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { Match } from "#gauntlet/screens/match.ts";
import { playSeat } from "#gauntlet/screens/play/play.ts";
import { createAutopilot as createQuestPilot } from "#synergy-quest/agents/autopilot.ts";
import { MAX_MORALE } from "#synergy-quest/content/numbers.ts";
import { newQuest, step } from "#synergy-quest/rules/quest.ts";
import { playScreen as playQuest } from "#synergy-quest/screens/play.ts";

const SEED = "traffic";

/** These pilots take the place of the keys, in whatever game the session's loop runs next. */
function steer({ loop }: Session, pilots) {
  const start = loop.start.bind(loop);
  loop.start = (ticker) => {
    if (ticker instanceof Simulation) for (const [player, pilot] of pilots.entries()) ticker.setPilot(player, pilot);
    start(ticker);
  };
}

function gauntlet(level: number, { players = 4, isNight = false, vibe = PEAK_VIBE }): Program {
  return async (session) => {
    const classes = CLASS_IDS.slice(0, players);
    // Six records of different scenes: the costliest of the bags that were tried.
    const bag = Array.from({ length: LARGEST_BAG }, (_, index) => shippedCatalogue()[(230 + 220 * index) % 1000]);
    const night = isNight ? nightOptionsFor(SEED, { bag }) : undefined;
    const pilots = classes.map((id) => {
      const autopilot = createAutopilot({ seed: id });
      return (state, index) => {
        state.players[index].vibe = vibe;
        return autopilot(state, index);
      };
    });
    steer(session, pilots);
    const match = new Match(session.loop, { ...chooseLevels(`${level}`), seed: SEED, classes, night });
    await playSeat(session, match, { players: [0], table: null, keepsNotebook: false });
  };
}

/** Sweeps the whole field with the jet, and stops only to refill. */
function createSweeper() {
  let isRefilling = false;
  return ({ tank, tick }) => {
    isRefilling = tank === 0 || (isRefilling && tank < TANK.capacity);
    const aim = { x: FIELD.width * 0.75, y: FIELD.height * (0.5 + 0.4 * Math.sin(tick / 40)) };
    return { aim, action: isRefilling ? "vacuum" : "spray" };
  };
}

/** The last and most crowded 25 s of a wave, and the rain after it. */
function fireNation(level: number, createPilot): Program {
  return async (session) => {
    const files = shippedLevels();
    const pilot = createPilot();
    const levels = files.map((file) => file.level);
    const state = newGame({ levels, difficulty: "hard", firstLevelIndex: level - 1, fromMs: 20_000 });
    steer(session, [() => pilot(Object.assign(state, { well: WELL.capacity / 2 }))]);
    const music = await Promise.all(files.map(loadMusic));
    await session.show(playWaves(await openContext(session), { state, music }));
  };
}

function synergyQuest(fromTick: number): Program {
  return async (session) => {
    const [quest, autopilot, events] = [newQuest(), createQuestPilot(), new EventBuffer()];
    const pilot = () => {
      quest.hero.morale = MAX_MORALE;
      return autopilot(quest);
    };
    while (quest.tick < fromTick) step(quest, [pilot()], events);
    steer(session, [pilot]);
    await session.show(playQuest(session, quest));
  };
}

/** The play that has been found to cost most, with autopilots who cannot lose. */
export const HARD_PLAYS: Record<string, Program> = {
  "Arcade 9, a crowd, four players": gauntlet(9, {}),
  "Arcade 54, a dark maze, low vibe": gauntlet(54, { players: 1, vibe: CRITICAL_VIBE - 10 }),
  "All-Nighter 11, four full bags": gauntlet(11, { isNight: true }),
  "All-Nighter 12, the boss, four full bags": gauntlet(12, { isNight: true }),
  "Fire Nation 5": fireNation(5, createFirePilot),
  "Fire Nation 9": fireNation(9, createFirePilot),
  "Fire Nation 10, sweeping the jet": fireNation(10, createSweeper),
  "Synergy Quest, from 2:20": synergyQuest(seconds(140)),
};

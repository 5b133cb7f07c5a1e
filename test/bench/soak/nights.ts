import { Simulation } from "#arcade/simulation.ts";
import { pick, type Random, seedRandom } from "#engine/random.ts";
import { seconds } from "#engine/tick.ts";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { PEAK_VIBE } from "#gauntlet/content/numbers.ts";
import { gauntletProgram } from "#gauntlet/program.ts";
import { isRunOver } from "#gauntlet/rules/descent.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { openParty } from "#gauntlet/screens/online/program.ts";
import { ESC, keys, LEFT, RIGHT, tapOn } from "#test/support/keystrokes.ts";
import { TestDirectory } from "#test/support/test-directory.ts";
import type { TestPlayer } from "#test/support/test-player.ts";
import { heldHere, judge, SAMPLES, type Sample, type SoakOptions } from "./verdict.ts";

/** `--minutes` for each night between two samples. */
const MINUTES_A_NIGHT = 30;
const MOST_GROWTH = { MB: 2 };
const SLOW = { terminal: { framesPerSecond: 2 } };
const ENTER = "\r";
const CHOOSING_KEYS = [RIGHT, RIGHT, LEFT, ENTER, ENTER, ENTER];
/** An autopilot that is stuck for this long is left to its trainwreck. */
const LONGEST_FLOOR_TICKS = seconds(240);
const LONGEST_NIGHT_MS = 60 * 60_000;

/** What has happened, and how often. A soak in which one of these never did has not done its job. */
const tally = { "pick-closed": 0, "stairs-taken": 0, "boss-defeated": 0, ending: 0, "game-over": 0 };

/** The night in play, and the floor on which its players are left to fall. */
let night: GameState | null = null;
let lastFloor = Number.POSITIVE_INFINITY;

/** Autopilots fight in every seat's place, and are kept alive. The choices are left to its own keys. */
function steerNights(seed: string) {
  const { setPilot } = Simulation.prototype;
  const watched = new WeakSet<object>();
  Simulation.prototype.setPilot = function (index, own) {
    const autopilot = createAutopilot({ seed: `${seed}/${index}` });
    if (!watched.has(this)) this.watch({ react: count });
    watched.add(this);
    function pilot(state: GameState, _: number, nowMs: number) {
      const [player, { level }] = [state.players[index], state];
      const controls = own(state, index, nowMs);
      night = state;
      if (level.number >= lastFloor || level.ticks > LONGEST_FLOOR_TICKS) player.vibe = Math.min(player.vibe, 1);
      else player.vibe = PEAK_VIBE;
      return player.night.choice ? controls : autopilot(state, index);
    }
    setPilot.call(this, index, own && pilot);
  };
  return () => Object.assign(Simulation.prototype, { setPilot });
}

function count(events) {
  for (const { kind } of events) if (kind in tally) tally[kind]++;
}

/** Everyone answers the picks, calls and stairs at random, until some way into this floor or the end of the night. */
async function playTo(floor: number, seats: TestPlayer[], random: Random) {
  const [{ clock }] = seats;
  const endMs = clock.nowMs() + LONGEST_NIGHT_MS;
  while (!night || !(isRunOver(night) || (night.level.number >= floor && night.level.ticks > seconds(3)))) {
    await clock.advance(1000);
    for (const seat of seats) {
      const screen = await seat.screen();
      if (seat.ending || clock.nowMs() > endMs) throw new Error(`stuck on:\n${screen}`, { cause: seat.ending?.error });
      seat.forget();
      if (night?.players.some((player) => player.night.choice)) await seat.type(pick(random, CHOOSING_KEYS), 0);
    }
  }
}

const DAWN = /again.*copy/;

/** It is saved and resumed on the way, and the bag is looked into. */
async function playAlone(ada: TestPlayer, random: Random) {
  await tapOn(ada, "Play as");
  await playTo(pick(random, [2, 3, 4, 5]), [ada], random);
  await keys(ada, "p", "r", RIGHT, ESC, "t");
  night = null;
  await tapOn(ada, "Resume level");
  await playTo(Number.POSITIVE_INFINITY, [ada], random);
  await ada.sees(DAWN);
  await ada.wait(2000);
  await keys(ada, "q");
}

/** With a bot, a spectator, and a friend who comes late, drops, comes back and leaves early. */
async function playTogether(server: TestDirectory, ada: TestPlayer, random: Random) {
  await ada.sees("taste is a weapon");
  await keys(ada, ENTER);
  await ada.sees("GREEN ROOM");
  for (const key of ["g", "b", ENTER]) await ada.type(key, 900);
  await playTo(2, [ada], random);
  const [bo, cy] = [server.join("bo", SLOW), server.watch("cy", SLOW)];
  await bo.sees("taste is a weapon");
  await keys(bo, ENTER);
  await playTo(3, [ada, bo, cy], random);
  await server.drop(bo);
  await ada.wait(5000);
  await server.comeBack(bo);
  await playTo(pick(random, [5, 9]), [ada, bo, cy], random);
  await leave(server, bo);
  await playTo(Number.POSITIVE_INFINITY, [ada, cy], random);
  await ada.sees(DAWN);
  await ada.wait(2000);
  await leave(server, cy);
  await keys(ada, "q");
}

async function leave(server: TestDirectory, seat: TestPlayer) {
  await seat.type("\x03");
  if (seat.ending?.error) throw seat.ending.error;
  server.directory.leave(seat.session.seat.online);
}

/** Whole All-Nighters, alone and in a party by turns, all in one session. Every third is lost on the way. */
export async function soakNights({ minutes, seed }: SoakOptions) {
  const [server, random, stopSteering] = [new TestDirectory(), seedRandom(seed), steerNights(seed)];
  let played = 0;
  let begin = () => {};
  const ada = server.enter(
    "ada",
    (presence) => async (session) => {
      for (;;) {
        await session.show<void>((finish) => {
          begin = finish;
          return { draw() {} };
        });
        const own = `${seed}/${played}`;
        await server.directory.play(presence, (listGame) =>
          played % 2
            ? openParty(session, listGame, () => own)
            : gauntletProgram({ mode: "all-nighter", seed: own })(session),
        );
      }
    },
    SLOW,
  );
  const samples: Sample[] = [];
  while (samples.length < SAMPLES) {
    for (let left = minutes / MINUTES_A_NIGHT; left > 0; left--, played++) {
      lastFloor = played % 3 === 2 ? 6 : Number.POSITIVE_INFINITY;
      begin();
      await (played % 2 ? playTogether(server, ada, random) : playAlone(ada, random));
      await ada.wait(10_000);
      night = null;
    }
    await ada.screen();
    ada.forget();
    samples.push(await heldHere(ada.clock));
  }
  const counts = Object.entries(tally).map(([kind, times]) => `${kind} ${times}`);
  judge(
    `nights: ${played} in ${Math.floor(ada.clock.nowMs() / 60_000)} minutes; ${counts.join(", ")}`,
    samples,
    MOST_GROWTH,
  );
  if (Object.values(tally).includes(0)) throw new Error("some part of a night was never played");
  await leave(server, ada);
  stopSteering();
}

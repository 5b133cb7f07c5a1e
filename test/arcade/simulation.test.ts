import { expect, test } from "vitest";
import { CROWD, Loop, TICK_MS } from "#arcade/loop.ts";
import { cardLayout } from "#arcade/screens/pause.ts";
import { playScene } from "#arcade/screens/play.ts";
import { Simulation } from "#arcade/simulation.ts";
import { randomBelow, seedRandom } from "#engine/random.ts";
import { ManualClock } from "../support/manual-clock.ts";
import { TestPlayer } from "../support/test-player.ts";

/** A game whose state is the controls of every tick so far, on a loop with so many in all. */
function gameAmong(games: number, loop: Loop, pairsTicks = true) {
  for (let count = 1; count < games; count++) loop.start({ tick() {}, fail() {} });
  const step = (state: string[], [controls]: readonly string[]) => void state.push(controls);
  return new Simulation(loop, { noInput: "", step, pairsTicks }, [] as string[]);
}

async function ticksByBeat(games: number, pairsTicks: boolean, haltsAfter = 0) {
  const clock = new ManualClock();
  const game = gameAmong(games, new Loop(clock), pairsTicks);
  const counts = [];
  game.watch({ react: () => game.state.length === haltsAfter && game.halt() });
  game.run();
  for (let beat = 0; beat < 6; beat++) {
    await clock.advance(beat === 0 ? 1 : TICK_MS);
    counts.push(game.state.length);
  }
  return counts;
}

test("ticks run in pairs only in a crowd, and only if the rules allow it", async () => {
  expect(await ticksByBeat(CROWD, true)).toEqual([0, 2, 2, 4, 4, 6]);
  expect(await ticksByBeat(CROWD - 1, true)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await ticksByBeat(CROWD, false)).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a game that halts on the first tick of a pair does not run the second", async () => {
  expect(await ticksByBeat(CROWD, true, 3)).toEqual([0, 2, 2, 3, 3, 3]);
});

/** Types a new key at random moments. Returns each tick's controls, and each frame's time. */
async function playAmong(games: number, seed: string) {
  const frames: string[] = [];
  let [ticks, key] = [[] as string[], "-"];
  const player = new TestPlayer(
    (session) => {
      const simulation = gameAmong(games, session.loop);
      ticks = simulation.state;
      const scene = playScene(session, { simulation }, () => ({
        pilots: new Map([[0, (_state, _player, nowMs) => `${key} at ${nowMs}`]]),
        draw: () => void frames.push(`${ticks.at(-1)}, shown at ${session.loop.clock.nowMs()}`),
        input(event) {
          key = event.key;
        },
        react() {},
        pauseMenu: () => ({ layout: cardLayout("PAUSED", ["", 0]), choices: () => [] }),
      }));
      return session.show(scene);
    },
    { terminal: { isRemote: true, framesPerSecond: 30 } },
  );
  const random = seedRandom(seed);
  await player.wait(100);
  const firstFrame = frames.length;
  for (const letter of "wasd".repeat(15)) await player.type(letter, 1 + randomBelow(random, 90));
  await player.type("x", 50);
  return { ticks: ticks.slice(0, 100), frames: frames.slice(firstFrame) };
}

test.each(["1", "2", "3"])("a crowd changes no tick's controls and no frame's time, with seed %s", async (seed) => {
  const alone = await playAmong(1, seed);
  expect(alone.ticks).toHaveLength(100);
  expect(await playAmong(CROWD, seed)).toEqual(alone);
});

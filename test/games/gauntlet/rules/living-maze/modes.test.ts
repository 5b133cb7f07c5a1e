import { expect, test } from "vitest";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { mazeFactsOf } from "#gauntlet/frame/maze-facts.ts";
import { killEnemy } from "#gauntlet/rules/strikes.ts";
import { fly } from "#test/games/gauntlet/support/fly.ts";
import { playNight } from "#test/games/gauntlet/support/night.ts";
import { play, seconds } from "#test/games/gauntlet/support/play.ts";
import { room } from "#test/games/gauntlet/support/watch.ts";

const COURSE = `
  P.B..=.567.^W
  WWWWWWWWWWW%W
  X..F..I.VWV.W`;

test.each([
  ["Arcade", (options) => play(COURSE, options)],
  ["the All-Nighter", (options) => playNight(COURSE, [], options)],
])("in %s a party gets through all of it, and a resumed run finds it as it began", (_, start) => {
  const { state } = start({ classes: ["selector", "digger"] });
  const fresh = mazeFactsOf(state.level);
  const pilots = ["one", "two"].map((seed) => createAutopilot({ seed }));
  fly(state, pilots, seconds(60), (events) => events.has("level-cleared"));
  expect([state.phase, mazeFactsOf(state.level).maze.shutters]).toEqual(["level-clear", []]);
  const resumed = start({ resume: JSON.parse(JSON.stringify(state.checkpoint)) });
  expect(mazeFactsOf(resumed.state.level)).toEqual(fresh);
});

test("a stack in the door of a boss's room stays shut for the fight, and rolls again after it", () => {
  const game = playNight(room(15, 13, { P: [2, 2], N: [11, 9], 5: [7, 12], X: [7, 6] }), []);
  const { level } = game.state;
  const door = level.tiles.indexOf("stack");
  game.wait(seconds(3));
  expect([level.fight.stage, level.grid.solid[door]]).toEqual(["sealed", 1]);
  killEnemy(game.state, level.bosses[0], game.player, null, game.events);
  game.wait(seconds(0.5));
  expect([level.tiles[door], level.grid.solid[door]]).toEqual(["stack", 0]);
});

import { expect, test } from "vitest";
import { play, seconds } from "#test/games/gauntlet/support/play.ts";

/** The first player is at the west end, with the Requester, and the second far to the east. */
function party(map: string) {
  const game = play(map, { classes: ["selector", "digger"] });
  game.state.players[1].x = map.length - 0.5;
  return game;
}

test("the Requester's touch tags you for 15 s, costs nothing, and is the end of him", () => {
  const game = play("P.I");
  game.until("tag-ended");
  expect(game.ticksOf("tag-ended")[0] - game.ticksOf("player-tagged")[0] + 1).toBe(seconds(15));
  expect([game.enemies, game.ticksOf("player-hurt")]).toEqual([[], []]);
  expect(game.said).toEqual(["Selector... is taking requests."]);
});

test("every chaser wants the tagged player, however far off, and comes a quarter faster", () => {
  const game = party(`PI${".".repeat(30)}2....`);
  game.until("player-tagged");
  game.wait(seconds(1));
  const [nerd] = game.enemies;
  const from = nerd.x;
  game.wait(seconds(2));
  expect(from - nerd.x).toBeCloseTo(2 * 2.1875 * 1.25);
});

test("the Sound Guy takes no requests", () => {
  const game = party(`PI${".".repeat(20)}S........`);
  game.wait(seconds(2));
  expect(game.enemies[0].x).toBeCloseTo(22.5 + 2 * 1.71875);
});

test("a touch passes it on with the time that it has left, and it comes back only after the two have parted", () => {
  const game = party("PI......");
  game.until("player-tagged");
  game.until("tag-passed", { move: "e" });
  game.wait(seconds(2));
  expect(game.state.level.maze.tag.player).toBe(1);
  game.hold({ move: "w" }, seconds(0.5));
  expect(game.until("tag-passed", { move: "e" }).player).toBe(0);
  game.until("tag-ended");
  expect(game.ticksOf("tag-ended")[0] - game.ticksOf("player-tagged")[0] + 1).toBe(seconds(15));
});

test("it ends with a wreck", () => {
  const game = party("PI......");
  game.until("player-tagged");
  game.player.vibe = 0;
  game.wait(1);
  expect(game.events.has("tag-ended")).toBe(true);
});

import { expect, test } from "vitest";
import { parseLevel } from "#gauntlet/data/level-files/read.ts";
import { play, seconds } from "#test/games/gauntlet/support/play.ts";

const CROSSES = `
  WW.WWWW.WW
  W...WW...W
  ..V..W.V..
  W...WW...W
  WW.WWWW.WW`;

test.each([
  ["e", [1.5, 2.5], [8.5, 2.5]],
  ["w", [3.5, 2.5], [6.5, 2.5]],
  ["s", [2.5, 1.5], [7.5, 3.5]],
  ["n", [2.5, 3.5], [7.5, 1.5]],
] as const)("heading %s onto a lift, you arrive on that side of the next", (move, [x, y], arrival) => {
  const game = play(CROSSES.replace(".", "P"));
  Object.assign(game.player, { x, y });
  game.until("lift-arrived", { move });
  expect([game.player.x, game.player.y]).toEqual(arrival);
  expect(game.said).toEqual(["Goods lift. Selector is... the goods."]);
});

test("lifts go in reading order, and the last goes to the first", () => {
  const game = play(`
    WWWV.PV
    WWWWWWW
    V.....W`);
  const rides = (["e", "w", "w"] as const).map((move) => game.until("lift-arrived", { move }));
  expect(rides.map(({ x, y }) => [x, y])).toEqual([
    [1.5, 2.5],
    [4.5, 0.5],
    [5.5, 0.5],
  ]);
});

test("one who arrives facing the lift is held at its edge for a moment", () => {
  const game = play("P.VW.V");
  game.hold({ move: "e" }, seconds(1.5));
  const [first, second] = game.ticksOf("lift-arrived");
  expect(second - first).toBe(seconds(0.75));
});

test("an ordinary enemy where you arrive is gone, and does no harm", () => {
  const game = play("PVWVZ.");
  game.until("lift-arrived", { move: "e" });
  expect([game.enemies, game.ticksOf("player-hurt")]).toEqual([[], []]);
});

test("a boss where you arrive is not", () => {
  const game = play("PVWVN.");
  game.until("lift-arrived", { move: "e" });
  expect(game.enemies).toHaveLength(1);
});

test("you may arrive on a pedal, which is trodden on", () => {
  const game = play("PVWV^%");
  game.until("lift-arrived", { move: "e" });
  expect(game.events.has("pedal-trodden")).toBe(true);
});

test.each(["P.V..", "P.V..WVW"])("in %s a lift has nowhere to go, and is floor", (map) => {
  const game = play(map);
  game.hold({ move: "e" }, seconds(1));
  expect([game.player.x, game.ticksOf("lift-arrived")]).toEqual([4.5, []]);
});

test("an enemy follows by lift, and stands for half a second where it arrives", () => {
  const game = play("P...VWV.1");
  while (game.enemies[0].x > 5) game.wait(1);
  game.wait(seconds(0.45));
  expect(game.enemies[0].x).toBe(3.5);
  expect(game.until("player-hurt").subject).toBe("poser");
});

test("a boss who can be got at by lift holds the booth", () => {
  expect(play("XP.VWV.N").state.level.boothIsDead).toBe(true);
});

test("a level has sixteen lifts at most", () => {
  expect(() => parseLevel(`PX${"V.".repeat(16)}`, "a.txt")).not.toThrow();
  expect(() => parseLevel(`PX${"V.".repeat(17)}`, "a.txt")).toThrow("a.txt:1:35: there are more than 16 lifts");
});

import { describe, expect, test } from "vitest";
import { mazePlan } from "#gauntlet/content/mazes/maze-plan.ts";
import { RULES_VERSION, TREASURE_EXIT_SCORE } from "#gauntlet/content/numbers.ts";
import { award, choose } from "#gauntlet/rules/commands.ts";
import { planOf, play, seconds } from "../support/play.ts";

const levels = Array(12).fill(planOf("PX"));
const treasureRooms = [planOf("W$$PX", { name: "first" }), planOf("PX", { name: "second" })];
const from = (firstLevel: number, options = {}) =>
  play("P", { levels, treasureRooms, firstLevel, custom: false, ...options });

function clear(game: ReturnType<typeof play>) {
  const cleared = game.until("level-cleared", { move: "e" });
  game.wait(seconds(1.5));
  return cleared;
}

describe("a treasure room", () => {
  test.each([
    [2, undefined],
    [3, "first"],
    [6, "second"],
    [9, "first"],
  ])("after level %i: %s", (number, name) => {
    const game = from(number);
    clear(game);
    const { treasure, plan } = game.state.level;
    expect(treasure ? plan.name : undefined).toBe(name);
  });

  test("closes 20 s after the first move, the gold is kept, and the next level loads", () => {
    const game = from(3);
    clear(game);
    game.wait(seconds(30));
    const start = game.state.tick;
    game.until("treasure-closed", { move: "w", dig: true });
    expect(game.state.tick - start).toBe(seconds(20));
    expect(game.eventsOf("treasure-ticked").map((event) => event.amount)).toEqual([5, 4, 3, 2, 1]);
    expect(game.eventsOf("morp-squeaked").length).toBeGreaterThan(1);
    expect(game.until("level-started").amount).toBe(4);
    expect(game.player.score).toBe(500 + 200);
  });

  test("has an exit that needs no waiting, pays a bonus and names no tune", () => {
    const game = from(3);
    clear(game);
    game.hold({ move: "e" }, 8);
    expect(game.state.level.treasure?.hasEscaped).toBe(true);
    expect(game.player.score).toBe(500 + TREASURE_EXIT_SCORE);
    expect(game.until("level-started").amount).toBe(4);
    expect(game.eventsOf("level-cleared")).toHaveLength(1);
  });
});

describe("the ending", () => {
  test("follows level 12, whose tune is the White Label, and waits for a choice", () => {
    const game = from(11);
    choose(game.state, "again");
    expect(clear(game).subject).toBe("");
    expect(clear(game).subject).toBe("white-label");
    const { vibe } = game.player;
    game.wait(seconds(10));
    expect(game.state).toMatchObject({ phase: "ending", loop: 0, players: [{ vibe }] });
    expect(game.said.at(-1)).toBe("So that is what it was. No. It has gone again.");
  });

  test("leads deeper, by a treasure room, to maze 13", () => {
    const game = from(12);
    clear(game);
    choose(game.state, "deeper");
    game.until("treasure-escaped", { move: "e" });
    game.until("level-started");
    expect(game.state).toMatchObject({ deepestLevel: 13, level: { number: 13, plan: mazePlan(13) } });
  });

  test("leads round again to a level 1 that is half as dense again", () => {
    const game = from(12);
    clear(game);
    choose(game.state, "again");
    expect(game.state).toMatchObject({ phase: "playing", deepestLevel: 12, level: { number: 1, densityPercent: 150 } });
  });

  test("never comes to a player's own level, which is replayed", () => {
    const game = play("PX");
    clear(game);
    expect(game.state).toMatchObject({ phase: "playing", level: { number: 1, densityPercent: 100 } });
  });
});

test("a run resumes from the start of its level, by way of JSON", () => {
  const game = from(12, { class: "promoter" });
  clear(game);
  award(game.state, 0, 1000);
  choose(game.state, "again");
  const { vibe } = game.player;
  game.hold({ airhorn: true }, seconds(2));
  const resume = JSON.parse(JSON.stringify(game.state.checkpoint));
  expect(resume.rulesVersion).toBe(RULES_VERSION);
  expect(from(5, { resume }).state).toMatchObject({
    loop: 1,
    deepestLevel: 12,
    level: { number: 1, densityPercent: 150 },
    players: [{ class: "promoter", vibe, lanyards: 1, airhorns: 2, score: 1500, bonus: 1000 }],
  });
});

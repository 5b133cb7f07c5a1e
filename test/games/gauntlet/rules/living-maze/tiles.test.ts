import { describe, expect, test } from "vitest";
import { stackPhaseOf } from "#gauntlet/rules/tiles/stack.ts";
import { play, seconds } from "#test/games/gauntlet/support/play.ts";

describe("a laser", () => {
  test("is dark for 2 s and lit for 2 s, and lit it costs 25 every 250 ms", () => {
    const game = play("P=W");
    game.hold({ move: "e" }, seconds(6.1));
    expect(game.ticksOf("player-hurt")).toEqual([2, 2.25, 2.5, 2.75, 3, 3.25, 3.5, 3.75, 6].map(seconds));
    expect(game.eventsOf("player-hurt")[0]).toMatchObject({ amount: 25, subject: "laser" });
    expect(game.said).toEqual(["Do not reach... for the lasers."]);
  });

  test("burns whoever dashes through it, and nobody who stands beside it", () => {
    const game = play("P=...");
    game.wait(seconds(2.1));
    expect(game.ticksOf("player-hurt")).toEqual([]);
    game.hold({ move: "e" }, seconds(1));
    expect(game.ticksOf("player-hurt")).toHaveLength(1);
  });

  test("is heard to flicker first, but only from near by", () => {
    const [near, far] = ["P.=", "P..........="].map((map) => play(map));
    for (const game of [near, far]) game.wait(seconds(2));
    expect([near.ticksOf("laser-flickered"), far.ticksOf("laser-flickered")]).toEqual([[seconds(1.4)], []]);
  });

  test("holds the crowd back while it is lit, and lets vinyl by", () => {
    const game = play("P.=........1");
    game.wait(seconds(3.5));
    expect(game.enemies[0].x).toBe(3.5);
    expect(game.until("enemy-killed", { fire: "e" }).x).toBe(3.5);
  });
});

describe("rolling stacks", () => {
  test("shut one group at a time, for 2 s each, with a warning", () => {
    const game = play("P.5.6.7");
    const { level } = game.state;
    const phases = [1, 0.5, 1, 2, 2].map((time) => {
      game.wait(seconds(time));
      return level.maze.stacks.map((stack) => stackPhaseOf(level, stack)).join(" ");
    });
    expect(phases).toEqual([
      "shut open open",
      "shut closing open",
      "open shut open",
      "open open shut",
      "shut open open",
    ]);
    expect(game.said).toEqual(["The shelves are moving. They do that... now."]);
  });

  test("stop a player, vinyl and an enemy while they are shut", () => {
    const game = play("P.5.1");
    game.hold({ move: "e", fire: "e" }, seconds(1.9));
    expect([game.player.x, game.enemies[0].x]).toEqual([1.5, 3.5]);
    game.until("enemy-killed", { fire: "e" });
  });

  test("wait for their tile to be empty", () => {
    const game = play("P6W");
    game.hold({ move: "e" }, 3);
    game.wait(seconds(2.5));
    expect(game.state.level.grid.solid[1]).toBe(0);
    game.hold({ move: "w" }, 4);
    expect(game.state.level.grid.solid[1]).toBe(1);
  });

  test("send a crowd round by the way that is open", () => {
    const game = play(`
      P51
      .6.`);
    game.until("player-hurt");
    expect(game.state.tick).toBeLessThan(seconds(1));
  });
});

describe("a pedal", () => {
  test("opens every shutter for good, and lets out what was behind", () => {
    const game = play("1%P.^.%.^");
    game.hold({ fire: "w" }, seconds(2));
    expect(game.enemies).toHaveLength(1);
    game.until("pedal-trodden", { move: "e" });
    expect(new Set(game.state.level.tiles)).toEqual(new Set(["floor"]));
    expect(game.until("player-hurt").subject).toBe("poser");
    expect(game.said).toEqual(["Shutters up. They were down... for a reason."]);
  });

  test("is not worked by an enemy, nor is a shutter opened by a lanyard", () => {
    const game = play("%P.^.1", { class: "promoter" });
    game.hold({ move: "w" }, seconds(2));
    expect([game.state.level.tiles[0], game.player.lanyards]).toEqual(["shutter", 1]);
  });

  test.each([
    ["X^P%N", true],
    ["X.P%N", false],
  ])("in %s a boss behind a shutter holds the booth: %s", (map, isDead) => {
    expect(play(map).state.level.boothIsDead).toBe(isDead);
  });
});

describe("a flight case", () => {
  const placeOf = (game) => game.state.level.tiles.indexOf("flight-case");

  test("is pushed a tile at a time, as far as the wall", () => {
    const game = play("PB...");
    game.hold({ move: "e" }, seconds(2));
    expect(game.ticksOf("case-pushed")).toEqual([0, 0.3, 0.6].map(seconds));
    expect([placeOf(game), game.player.x]).toEqual([4, 3.5]);
  });

  test.each(["K", "E", "^", "X", "F", "V.V", ".VWV.", "=", "6", "B", "L", "M", "D", "N"])(
    "is not pushed onto %s",
    (behind) => {
      const game = play(`PB${behind}`);
      game.hold({ move: "e" }, seconds(1));
      expect([placeOf(game), game.player.x]).toEqual([1, 0.5]);
    },
  );

  test("is not pushed onto the start, or a friend", () => {
    const game = play("PB. ...", { classes: ["selector", "digger"] });
    const [first, second] = game.state.players;
    Object.assign(second, { x: 2.5, y: 0.5 });
    game.holdEach([{ move: "e" }, {}], seconds(0.5));
    first.y = 1.5;
    game.holdEach([{}, { move: "w" }], seconds(0.5));
    expect(game.ticksOf("case-pushed")).toEqual([]);
  });

  test("takes sixteen damage to break, and keeps its dents when it moves", () => {
    const game = play("PB..", { class: "digger" });
    game.until("case-broken", { move: "e", fire: "e" });
    expect([game.ticksOf("case-hit").length, placeOf(game)]).toEqual([15, -1]);
    expect(game.said).toEqual(["Lift with... your knees.", "That case... was on hire."]);
  });

  test("keeps the crowd out", () => {
    const game = play("P.B.1");
    game.wait(seconds(3));
    expect(game.ticksOf("player-hurt")).toEqual([]);
  });
});

describe("a cardboard booth", () => {
  const MAP = `
    ....
    PFW.
    ...X`;

  test("fills the bar for a second, falls flat and lets out four posers, who take a moment", () => {
    const game = play(MAP);
    game.until("booth-started", { move: "e" });
    game.hold({ move: "e" }, 6);
    game.until("cardboard-fell");
    expect(game.ticksOf("cardboard-fell")[0] - game.ticksOf("booth-started")[0]).toBe(seconds(1));
    expect(game.enemies.map(({ kind }) => kind)).toEqual(Array(4).fill("poser"));
    game.wait(seconds(0.8));
    expect([game.player.boothTicks, game.ticksOf("player-hurt")]).toEqual([0, []]);
    game.wait(seconds(4));
    expect([game.state.phase, game.said]).toEqual([
      "playing",
      ["Trainspotting...", "That booth... was a window display."],
    ]);
  });

  test("stands if it is only walked over", () => {
    const game = play("PF..X");
    game.until("level-cleared", { move: "e" });
    expect(game.ticksOf("cardboard-fell")).toEqual([]);
  });

  test("does not finish a bar begun on a real booth", () => {
    const game = play("PXF");
    game.until("booth-started", { move: "e" });
    game.wait(seconds(2.5));
    game.hold({ move: "e" }, seconds(1));
    expect([game.state.phase, game.ticksOf("cardboard-fell").length]).toEqual(["playing", 1]);
  });
});

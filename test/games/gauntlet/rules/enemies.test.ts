import { expect, test } from "vitest";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { play, seconds } from "../support/play.ts";

test.each([
  ["1", 3.75],
  ["2", 2.1875],
  ["S", 1.71875],
])("%s comes at %f tiles a second, from near and from far", (letter, speed) => {
  for (const gap of [10, 40]) {
    const game = play(`P${".".repeat(gap - 1)}${letter}`);
    game.wait(seconds(2));
    expect(game.enemies[0].x).toBeCloseTo(gap + 0.5 - 2 * speed, 9);
  }
});

test.each([
  ["1", 30],
  ["2", 80],
])("%s does %i damage once and is gone, for no points", (letter, damage) => {
  const game = play(`P${letter}`);
  game.wait(seconds(0.9));
  expect(game.player).toMatchObject({ vibe: 2000 - damage, score: 0 });
  expect(game.enemies).toEqual([]);
});

test.each([
  ["selector", 10],
  ["sound-tech", 5],
] as const)("the Sound Guy comes through walls and vinyl, and drains a %s %i every 250 ms", (id, damage) => {
  const game = play("P.WS", { class: id });
  game.hold({ fire: "e" }, seconds(4));
  const hurts = game.log.filter((event) => event.kind === "player-hurt");
  expect(hurts.slice(0, 3)).toMatchObject(
    [0, 15, 30].map((later) => ({ tick: hurts[0].tick + later, amount: damage })),
  );
  expect(game.enemies).toHaveLength(1);
});

test("a near enemy takes the shortest way round a wall", () => {
  const game = play(`
    PW1
    .W.
    .W.
    ...`);
  game.wait(seconds(8 / 3.75));
  expect(game.ticksOf("player-hurt")).toHaveLength(1);
});

test("a far enemy heads straight for the player, and on meeting a wall takes the long way round", () => {
  const game = play(`PW...1\n${".W....\n".repeat(10)}......`);
  game.wait(seconds(0.75));
  expect(game.enemies[0].y).toBe(0.5);
  expect(game.until("player-hurt").subject).toBe("poser");
});

test("one with no way round stands still at the wall", () => {
  const game = play("PW...1");
  game.wait(seconds(3));
  expect(game.enemies).toMatchObject([{ x: 2.5, y: 0.5 }]);
});

test("none of level 4's far crowd is left against a wall", () => {
  const plan = chooseLevels().levels[3];
  const game = play({ ...plan, rows: plan.rows.map((row) => row.replace(/[GRSQ4]/g, ".")) });
  expect(game.enemies.length).toBeGreaterThan(15);
  game.wait(seconds(40));
  expect(game.enemies).toEqual([]);
});

test("an enemy looks for the player again every 400 ms", () => {
  const game = play(`P${".".repeat(40)}1`);
  const looks = new Map<number, number>();
  game.onTick = () => looks.set(game.enemies[0].goal.x, game.state.tick);
  game.hold({ move: "e" }, seconds(1.2));
  expect([...looks.values()]).toEqual([24, 48, 72]);
});

test("a poser queues behind a gear nerd in a corridor, and overtakes in the open", () => {
  const firstToArrive = (map: string) => {
    const game = play(map);
    game.wait(seconds(6));
    return game.log.find((event) => event.kind === "player-hurt")?.subject;
  };
  expect(firstToArrive("P.........21")).toBe("gear-nerd");
  expect(firstToArrive("............\nP.........21\n............")).toBe("poser");
});

test("a crowd floods through a one-tile door and round a corner without jamming or overlapping", () => {
  const game = play(`
    P.W11211
    ..W12111
    ....1121
    WWW21111
    WWW11112`);
  let closest = Number.POSITIVE_INFINITY;
  game.onTick = () => {
    for (const a of game.enemies) {
      for (const b of game.enemies) if (a !== b) closest = Math.min(closest, Math.hypot(a.x - b.x, a.y - b.y));
    }
  };
  game.wait(seconds(12));
  expect(game.ticksOf("enemy-spent")).toHaveLength(24);
  expect(closest).toBeGreaterThan(0.5);
});

test("a crowd that cannot get through comes to rest", () => {
  const game = play(`
    ..W...111
    P.D...121
    ..W...111`);
  game.wait(seconds(5));
  const places = structuredClone(game.enemies.map(({ x, y }) => ({ x, y })));
  game.onTick = () => expect(game.enemies).toMatchObject(places);
  game.wait(seconds(1));
});

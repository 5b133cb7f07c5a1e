import { describe, expect, test } from "vitest";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { CLASS_IDS } from "#gauntlet/content/classes.ts";
import { ENEMIES } from "#gauntlet/content/enemies.ts";
import * as numbers from "#gauntlet/content/enemy-numbers.ts";
import { ARCADE_ROOMS, winsUnhurt } from "../support/boss-rooms.ts";
import { fly } from "../support/fly.ts";
import { planOf, play, seconds } from "../support/play.ts";

/** The player looks in from a corridor. */
const hall = (boss: string) => `
  WWWWWWWWWWWW..........
  WWWWWWWWWWWW..........
  WWWWWWWWWWWW..........
  P................${boss}....
  WWWWWWWWWWWW..........
  WWWWWWWWWWWW..........
  WWWWWWWWWWWW..........`;

describe.each(["Q", "N", "8"])("the boss %s", (letter) => {
  test("survives the airhorn, and is never left out of a full pool", () => {
    const game = play(planOf(`P11W${letter}`, { maxEnemies: 2 }));
    game.hold({ airhorn: true });
    expect(game.enemies).toHaveLength(1);
    expect(game.state.level.bosses).toEqual(game.enemies);
  });

  test("is met once, on drawing near, and play goes on under its card", () => {
    const game = play(hall(letter));
    const [boss] = game.enemies;
    game.wait(1);
    expect(boss.special.isRoused).toBe(false);
    game.until("boss-met", { move: "e" });
    const { x } = game.player;
    game.hold({ move: "w" }, 10);
    expect(boss.special.splashTicks).toBe(numbers.SPLASH_TICKS - 10);
    expect(game.player.x).toBeLessThan(x);
    expect(game.eventsOf("boss-met")).toHaveLength(1);
  });

  test.each([
    ["XP..B", true],
    ["XPG.B", true],
    ["XPKDB", true],
    ["XP.WB", false],
    ["XP.?B", false],
    ["XP.DB", false],
    ["XPDKB", false],
  ])("in %s keeps the booth dead: %s", (map, isDead) => {
    expect(play(map.replace("B", letter)).state.level.boothIsDead).toBe(isDead);
  });
});

test("a dead booth does not fill until the boss falls", () => {
  const game = play("XP..N");
  game.until("booth-refused", { move: "w" });
  game.wait(seconds(5));
  expect(game.player.boothTicks).toBe(0);
  game.enemies[0].hp = 1;
  game.until("boss-defeated", { fire: "e" });
  expect(game.events.has("booth-woke")).toBe(true);
  game.until("level-cleared");
});

test("the booth wakes when the last lanyard is spent on another rope", () => {
  const game = play("XDP.DN", { class: "promoter" });
  expect(game.state.level.boothIsDead).toBe(true);
  game.until("level-cleared", { move: "w" });
});

describe("the Mite Queen", () => {
  test("sleeps until she is met", () => {
    const game = play(hall("Q"));
    game.wait(seconds(10));
    expect(game.enemies).toMatchObject([{ x: 17.5, y: 3.5 }]);
  });

  test("spits packs of five, and cannot be hurt until they leave her", () => {
    const game = play(hall("Q"));
    const [queen] = game.enemies;
    game.until("boss-met", { move: "e" });
    game.until("mites-hatched");
    game.wait(numbers.QUEEN_CLING_TICKS - 1);
    expect(game.enemies).toHaveLength(1 + 5);
    expect(queen).toMatchObject({ special: { isShielded: true }, hp: 12 });
    game.wait(2);
    expect(queen.special.isShielded).toBe(false);
    game.until("mites-hatched");
    const [first, second] = game.ticksOf("mites-hatched");
    expect(second - first).toBe(numbers.QUEEN.everyTicks);
    game.wait(seconds(1));
    expect(queen.special.isShielded).toBe(true);
    game.hold({ airhorn: true });
    expect(queen.special.isShielded).toBe(false);
  });

  test("keeps to her room", () => {
    const game = play(hall("Q"));
    game.until("boss-met", { move: "e" });
    game.wait(seconds(30));
    expect(game.state.level.bosses).toMatchObject([{ x: 12.5, y: 2.5 }]);
  });

  test.each(CLASS_IDS)("outlasts her card, and three packs, against a %s who walks up firing", (id) => {
    const game = play(hall("Q"), { class: id });
    fly(game.state, [createAutopilot({ seed: "queen" })], seconds(60), (events) => {
      for (const event of events) game.log.push({ ...event, tick: game.state.tick });
      return events.has("boss-defeated");
    });
    const [[met], [fell]] = [game.ticksOf("boss-met"), game.ticksOf("boss-defeated")];
    expect(fell - met).toBeGreaterThan(3 * numbers.SPLASH_TICKS);
    expect(game.ticksOf("mites-hatched").length).toBeGreaterThanOrEqual(3);
  });

  test("stays after a touch, and hurts again every 250 ms", () => {
    const game = play("PQ");
    game.until("player-hurt");
    game.wait(seconds(0.5));
    const touches = game.eventsOf("player-hurt").filter((event) => event.subject === "mite-queen");
    expect(touches.map(({ tick }) => tick - touches[0].tick)).toEqual([0, 15, 30]);
  });
});

describe("the Spectral Conductor", () => {
  test("doubles the bins' rate, until he falls", () => {
    const game = play("N..PW....G....");
    game.wait(seconds(2.5));
    expect(game.eventsOf("enemy-spawned")).toHaveLength(2);
    game.state.level.bosses[0].hp = 1;
    game.until("boss-defeated", { fire: "w" });
    game.until("enemy-spawned");
    game.until("enemy-spawned");
    const [before, last] = game.ticksOf("enemy-spawned").slice(-2);
    expect(last - before).toBe(seconds(2.5));
  });

  test("makes enemies 1.5 times as fast, and never attacks", () => {
    const game = play("NP.........1");
    game.hold({ move: "w" }, seconds(1));
    expect(game.enemies[1].x).toBeCloseTo(11.5 - 3.75 * 1.5);
    expect(game.eventsOf("player-hurt")).toEqual([]);
  });

  test("has the corners behind pillars among his own, and none beyond a door", () => {
    const game = play(`
      .......WWWW
      .......WWWW
      ....N.....P
      .......WWWW
      .W.....WWWW
      .......WWWW`);
    expect(game.enemies[0].special.arena?.corners).toEqual([0, 6, 5 * 11 + 6, 5 * 11]);
  });

  test("jumps to a corner of his room after five hits, where he cannot be hurt for a while", () => {
    const game = play(hall("N"), { class: "promoter" });
    const [conductor] = game.enemies;
    game.hold({ move: "e" }, seconds(2));
    game.until("boss-jumped", { fire: "e" });
    expect(conductor.hp).toBe(20 - 5);
    expect([12.5, 21.5]).toContain(conductor.x);
    expect([0.5, 6.5]).toContain(conductor.y);
    game.wait(numbers.CONDUCTOR_SHIELD_TICKS - 2);
    expect(conductor.special.isShielded).toBe(true);
    game.wait(1);
    expect(conductor.special.isShielded).toBe(false);
  });
});

describe("the Monstrous 78 RPM", () => {
  test("bounces all over its room at its own speed, and never out of it", () => {
    const game = play(hall("8"));
    const [record] = game.enemies;
    const path = Array.from({ length: seconds(9) }, () => {
      game.wait(1);
      return { x: record.x, y: record.y };
    });
    const [xs, ys] = [path.map(({ x }) => x), path.map(({ y }) => y)];
    expect(Math.hypot(xs[1] - xs[0], ys[1] - ys[0]) * 60).toBeCloseTo(ENEMIES["monstrous-78-rpm"].speed);
    const edges = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    for (const [index, edge] of [13.5, 20.5, 1.5, 5.5].entries())
      expect(Math.abs(edges[index] - edge)).toBeLessThan(0.12);
  });

  test("takes damage only while it has stopped, which is every 10 s", () => {
    const game = play("P.8");
    const [record] = game.enemies;
    game.hold({ fire: "e" }, seconds(10));
    expect(record.hp).toBe(ENEMIES["monstrous-78-rpm"].hp);
    expect(game.eventsOf("vinyl-bounced").length).toBeGreaterThan(0);
    game.onTick = () => Object.assign(game.player, { vibe: 2000 });
    game.hold({ fire: "e" }, seconds(11));
    expect(game.ticksOf("boss-exposed")).toEqual([seconds(10), seconds(20)]);
    const hits = game.ticksOf("enemy-hit");
    expect(hits.length).toBeGreaterThan(10);
    expect(Math.max(...hits.map((tick) => tick % seconds(10)))).toBeLessThanOrEqual(numbers.SIDE_CHANGE_TICKS);
  });

  test("spits shards that bend, which the airhorn removes", () => {
    const game = play(hall("8"));
    game.until("boss-met", { move: "e" });
    game.until("shards-spat");
    game.wait(5);
    const shards = game.state.level.shards.live;
    expect(shards).toHaveLength(8);
    expect(shards.filter(({ course }) => course.x === 0 || course.y === 0)).toEqual([]);
    game.hold({ airhorn: true });
    expect(shards).toEqual([]);
  });

  test("on level 12, cuts one who fires from the niche at column 28, row 10", () => {
    const room = ARCADE_ROOMS.find(({ name }) => name.endsWith("78 RPM"));
    expect(winsUnhurt(room, "selector", { x: 28.5, y: 10.5 }, "w")).toBe(false);
  });

  test("cuts with a shard, and grinds with its rim", () => {
    const game = play("P.8");
    game.wait(seconds(3));
    const amounts = new Set(game.eventsOf("player-hurt").map((event) => event.amount));
    expect(amounts).toEqual(new Set([numbers.SHARD_DAMAGE, ENEMIES["monstrous-78-rpm"].touchDamage]));
  });
});

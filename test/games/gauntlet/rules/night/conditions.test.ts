import { describe, expect, test } from "vitest";
import { seedRandom } from "#engine/random.ts";
import { alterPlan } from "#gauntlet/content/night/altering.ts";
import { conditionsOf } from "#gauntlet/content/night/conditions.ts";
import { HOUSE_RULES } from "#gauntlet/content/night/house-rules.ts";
import { NOTCHES } from "#gauntlet/content/night/pitch.ts";
import { PRIZES, TWISTS } from "#gauntlet/content/night/twists.ts";
import { LEVEL_CLEAR_TICKS } from "#gauntlet/content/numbers.ts";
import { buildLevel } from "#gauntlet/rules/level.ts";
import { isDark } from "#gauntlet/rules/night/last-orders.ts";
import { placeParty } from "#gauntlet/rules/party.ts";
import { playNight } from "#test/games/gauntlet/support/night.ts";
import { planOf, seconds } from "#test/games/gauntlet/support/play.ts";

const HALL = `
  WWWWWWWWWWWWWWWWWWWWWWWW
  WP.....................W
  W......................W
  W......................W
  W.....................XW
  WWWWWWWWWWWWWWWWWWWWWWWW`;

const changed = (change) => conditionsOf([{ name: "", says: "", change }]);

/** A floor of this map, under these conditions. */
function under(change, map = HALL, number = 1) {
  const game = playNight(map, []);
  const { state } = game;
  state.level = buildLevel(planOf(map), number, 0, { ...state.level.floor, conditions: changed(change) });
  placeParty(state.level, state.players);
  return game;
}

describe("conditions", () => {
  test("add up", () => {
    const all = conditionsOf([TWISTS.easy[0], HOUSE_RULES["air-raid"], ...NOTCHES]);

    expect(all).toMatchObject({ adds: "RRRR$$$$AA", densityPercent: 60 + 50, spills: ["crate-ghoul"], isDark: false });
  });

  test("each is told in few enough words", () => {
    const named = [
      ...Object.values({ ...TWISTS, HOUSE_RULES: Object.values(HOUSE_RULES) }),
      ...Object.values(PRIZES),
      NOTCHES,
    ];
    for (const { says } of named.flat()) expect(says.length, says).toBeLessThanOrEqual(44);
  });

  test("a pitch has its own notch and those below", () => {
    const { conditions } = playNight(HALL, [], { night: { pitch: 2 } }).state.level;
    expect(conditions).toEqual(conditionsOf(NOTCHES.slice(0, 2)));
  });

  test("drain and hits cost more", () => {
    const game = under({ drainPercent: 50, hurtPercent: 50 }, "WP..1W");
    expect(game.until("player-hurt").amount).toBe(45);
    game.wait(seconds(10) - game.state.tick);
    expect(game.player.vibe).toBe(2000 - 45 - 15);
  });

  test("enemies are faster", () => {
    const ticksToHit = (enemySpeedPercent) => {
      const game = under({ enemySpeedPercent }, "WP..........1W");
      game.until("player-hurt");
      return game.state.tick;
    };
    expect(ticksToHit(100) / ticksToHit(0)).toBeCloseTo(0.5, 1);
  });

  test("bins are tougher and faster, and spill other kinds", () => {
    const game = under(
      { binHpPercent: 100, densityPercent: 100, spills: ["crate-ghoul"] },
      "WPW...........G..W W.W..............W W.W..............W",
    );
    game.wait(seconds(10));
    expect(game.state.level.bins[0].hp).toBe(6);
    expect(game.enemies).toHaveLength(8);
    game.wait(seconds(20));
    expect(game.enemies.map(({ kind }) => kind)).toContain("crate-ghoul");
  });

  test("the queue's packs are bigger", () => {
    const pack = (packPercent) => under({ packPercent }, HALL, 5).until("queue-came").amount;
    expect(pack(100)).toBeGreaterThanOrEqual(2 * pack(0));
  });

  test("fire is faster, and kills score more", () => {
    const game = under({ firePercent: 50, killScorePercent: 200 }, "WP....1W");
    game.hold({ fire: "e" }, seconds(6));
    expect(game.eventsOf("vinyl-fired")).toHaveLength(50);
    expect(game.player.score).toBe(30);
  });

  test("the booth gives vibe", () => {
    const game = under({ boothVibe: 400 }, "WPXW");
    game.player.vibe = 1000;
    game.until("level-cleared", { move: "e" });
    expect(game.player.vibe).toBe(1397);
  });

  test("a house rule changes the bag's size", () => {
    expect(playNight(HALL, undefined, { night: { houseRule: "big-bag" } }).night.choice.bagSize).toBe(4);
  });

  test("the first dig finds a grail, which later finds leave for the booth to offer", () => {
    const game = under({ hidesGrail: true }, "WCCCW CP.XW WCCCW");
    for (const _ of [1, 2, 3]) game.until("dig-finished", { dig: true });
    game.enemies.length = 0;
    game.until("level-cleared", { move: "e", fire: "w" });
    game.wait(LEVEL_CLEAR_TICKS);
    expect(game.night.choice.offers[3].record.grail).toBe(true);
  });

  test("a moving booth goes round its places, but never from under a player", () => {
    const game = under({ movesBooth: true });
    const booth = () => game.state.level.tiles.flatMap((tile, cell) => (tile === "booth" ? cell : []));
    const places = [1, 2, 3, 4].map(() => game.until("booth-moved") && booth());
    expect(new Set(places.flat()).size).toBe(3);
    expect(places[3]).toEqual(places[0]);
    game.wait(seconds(8));
    Object.assign(game.player, game.state.level.booths[0]);
    game.until("level-cleared");
    expect(booth()).toEqual(places[0]);
  });

  test("what is added keeps clear of the start: a pickup in a corner, an enemy in the open, a crate in a wall", () => {
    const { rows } = alterPlan(
      planOf(HALL.replace("P.", "PE")),
      changed({ removes: "E", adds: "AZC" }),
      seedRandom(""),
    );
    const where = (letter) => [rows.join("").indexOf(letter) % 24, rows.findIndex((row) => row.includes(letter))];
    expect(rows.join("")).not.toContain("E");
    expect(where("A")).toEqual([22, 1]);
    expect(where("Z")[0]).toBeGreaterThan(10);
    expect([2, 3]).toContain(where("Z")[1]);
    expect(planOf(HALL).rows[where("C")[1]][where("C")[0]]).toBe("W");
  });
});

describe("last orders", () => {
  const soundGuys = (game) => game.enemies.filter(({ kind }) => kind === "sound-guy").length;

  test("at 120 s the lights come up, and a Sound Guy comes every 15 s, three at most", () => {
    const game = under({ isDark: true });
    game.onTick = () => Object.assign(game.player, { vibe: 2000 });
    game.wait(seconds(120) - 1);
    expect([isDark(game.state.level), soundGuys(game)]).toEqual([true, 0]);
    game.wait(1);
    expect([isDark(game.state.level), game.said.at(-1)]).toEqual([false, expect.stringContaining("Last orders")]);
    const counts = [0, 15, 15, 15].map((wait) => game.wait(seconds(wait)) ?? soundGuys(game));
    expect(counts).toEqual([1, 2, 3, 3]);
  });

  test("he finds one who hides, however full the floor", () => {
    const game = playNight(planOf("WPW.1111.......XW", { maxEnemies: 4 }), [], { night: { pitch: 0 } });
    game.wait(seconds(119));
    expect(game.until("player-hurt").subject).toBe("sound-guy");
  });

  test("they can come early", () => {
    const game = playNight(HALL, [], { night: { houseRule: "bank-holiday" } });
    game.until("last-orders");
    expect(game.state.tick).toBe(seconds(60));
  });
});

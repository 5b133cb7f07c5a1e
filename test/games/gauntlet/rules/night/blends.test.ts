import { expect, test } from "vitest";
import { BLENDS, type BlendId, HOOVER } from "#gauntlet/content/night/blends.ts";
import { VINYL_ENEMY_REACH } from "#gauntlet/content/numbers.ts";
import { playNight, range } from "#test/games/gauntlet/support/night.ts";
import { seconds } from "#test/games/gauntlet/support/play.ts";
import { record } from "#test/games/gauntlet/support/records.ts";

/** What comes of the same play with the blend's two powers at rank 1: first without the blend, and then with it. */
function offAndOn(id: BlendId, map: string, act: (game: ReturnType<typeof range>) => unknown, start = range) {
  return [false, true].map((isOn) => {
    const game = start(
      map,
      BLENDS[id].scenes.map((scene) => record(scene)),
      { vibe: 1000 },
    );
    expect(game.night.set.blends).toEqual([id]);
    if (!isOn) game.night.set = { ...game.night.set, blends: [] };
    return act(game);
  });
}

const killsIn = (ticks: number) => (game) => {
  game.wait(ticks);
  return game.kills();
};

const damageTo = (game) => game.eventsOf("player-hurt").reduce((sum, { amount }) => sum + amount, 0);

const STAR = `
  1..1..1
  .......
  .......
  1..P1.1
  .......
  .......
  1..1..1`;

test("The Warehouse: the burst throws four diagonal extras", () => {
  const corners = (game) => killsIn(30)(game) && game.enemies.filter(({ x, y }) => x !== 3.5 && y !== 3.5).length;
  expect(offAndOn("the-warehouse", STAR, corners)).toEqual([4, 0]);
});

test("Chicago to Detroit: the burst sends a piercing shot four ways", () => {
  expect(offAndOn("chicago-to-detroit", STAR.replace("1..P1.1", "1..P1.111"), killsIn(40))).toEqual([1, 7]);
});

test("Philly Sound: a kill by an extra heals double, and the limit is 100 higher", () => {
  const map = `
    ......1.W
    ........W
    P.......W
    ........W
    ......1.W`;
  const [plain, blended] = offAndOn("philly-sound", map, (game) => game.shoot("e").night.charges.healed);
  expect([plain, blended]).toEqual([6, 12]);
  const healed = (game) => game.hold({ airhorn: true }) ?? game.night.charges.healed;
  expect(offAndOn("philly-sound", `P.${"1".repeat(70)}`, healed)).toEqual([200, 300]);
});

test("Sunday Service: a burst that kills two blocks the next hit, and only that", () => {
  const hurt = (game) => game.wait(seconds(3)) ?? damageTo(game);
  expect(offAndOn("sunday-service", "1.P.1.22", hurt, playNight)).toEqual([160, 80]);
});

test("Cover-Up: on a plate, a zombie cannot aim at you, and shots pass a gatekeeper's front", () => {
  const lobs = (game) => game.wait(seconds(6)) ?? game.eventsOf("lob-thrown").length;
  expect(offAndOn("cover-up", "P....Z", lobs)).toEqual([2, 0]);
  expect(offAndOn("cover-up", "P....T", (game) => game.shoot("e", 3).kills())).toEqual([0, 1]);
});

test("The Break: the One bursts again half a second later", () => {
  const bursts = (game) =>
    game
      .shoot("e")
      .ticksOf("burst")
      .map((tick, _, [first]) => tick - first);
  expect(offAndOn("the-break", "P...1", bursts)).toEqual([[0], [0, 30]]);
});

test("Fusion: the One steers to a bin, or else to the toughest enemy", () => {
  const map = `
    .....1
    ......
    P.....
    ......
    ......
    ....3.`;
  expect(offAndOn("fusion", map, (game) => game.shoot("e").eventsOf("enemy-killed")[0]?.subject)).toEqual([
    undefined,
    "crate-ghoul",
  ]);
  expect(offAndOn("fusion", map.replace("1", "G"), (game) => game.shoot("e", 1, 60).state.level.bins.length)).toEqual([
    1, 0,
  ]);
});

test("Hi-Tech Funk: the One bursts on each of the first three that it goes through", () => {
  expect(offAndOn("hi-tech-funk", "P..1...1...1...1", (game) => game.shoot("e").eventsOf("burst").length)).toEqual([
    1, 3,
  ]);
});

test("Jazz Rap: a twin swerves, and flies 10", () => {
  const map = `
    .........P.
    ...........
    1..........`;
  expect(offAndOn("jazz-rap", map, (game) => game.shoot("e", 2).kills())).toEqual([0, 1]);
});

test("Hoover: at full Rush, a shot reaches the next row", () => {
  const map = `
    P.1111....
    .........1`;
  const kills = (game) => game.shoot("e", 2, 60).shoot("e").kills();
  expect(offAndOn("hoover", map, kills)).toEqual([4, 5]);
});

test("Hoover says how much it adds to a shot's width", () => {
  expect(2 * (HOOVER.reach - VINYL_ENEMY_REACH)).toBeCloseTo(1);
  expect(BLENDS.hoover.says).toMatch(/a tile wider$/);
});

test("Darkside: a kill by an extra gives double Rush", () => {
  const map = `
    P..1..
    ......
    .....1`;
  expect(offAndOn("darkside", map, (game) => game.shoot("e", 1, 60).night.charges.rush)).toEqual([2, 3]);
});

test("Rewind: once a floor, a hit on the booth costs nothing and leaves the bar as it was", () => {
  const outcome = (game) => {
    game.hold({ move: "e" }, 10);
    game.until("enemy-spent");
    const isFilling = game.player.boothTicks > 10;
    game.until("enemy-spent");
    return [isFilling, damageTo(game)];
  };
  expect(offAndOn("rewind", "PX..1.1", outcome, playNight)).toEqual([
    [false, 60],
    [true, 30],
  ]);
});

test("Sound System: twins echo too", () => {
  expect(offAndOn("sound-system", "111.P.", (game) => game.shoot("e", 2).kills())).toEqual([1, 2]);
});

test("Soundclash: the airhorn sounds again 5 s later, within 8 and through walls, but not for the Sound Guy", () => {
  const left = (game) => {
    const waiting = game.enemies.splice(0);
    game.hold({ airhorn: true });
    game.enemies.push(...waiting);
    game.wait(seconds(5) - 2);
    const early = game.kills();
    game.wait(2);
    return [early, ...game.enemies.map(({ kind }) => kind).sort()];
  };
  expect(offAndOn("soundclash", "P.W3S.....1", left)).toEqual([
    [0, "crate-ghoul", "poser", "sound-guy"],
    [0, "poser", "sound-guy"],
  ]);
});

import { describe, expect, test } from "vitest";
import { cellAt } from "#engine/grid.ts";
import { PARTY_STAIRS_TICKS } from "#gauntlet/content/night/numbers.ts";
import { SCENES_BY_THEME } from "#gauntlet/content/night/records.ts";
import { TWISTS } from "#gauntlet/content/night/twists.ts";
import { LEVEL_CLEAR_TICKS } from "#gauntlet/content/numbers.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { apply } from "#gauntlet/rules/commands.ts";
import { newGame } from "#gauntlet/rules/game.ts";
import { hasBoss, stairsTo } from "#gauntlet/rules/night/stairs.ts";
import { dropPickup } from "#gauntlet/rules/pickups.ts";
import { startingBelongings } from "#gauntlet/rules/player.ts";
import { playNight } from "#test/games/gauntlet/support/night.ts";
import { planOf, seconds } from "#test/games/gauntlet/support/play.ts";
import { watch } from "#test/games/gauntlet/support/watch.ts";

const MAP = `
  WWWWWWW
  WP..XWW
  W.....W
  WWWWWWW`;

/** A night of twelve such floors. */
const night = (options = {}, map = MAP) =>
  playNight(map, [], { levels: Array(12).fill(planOf(map)), custom: false, ...options });

function clear(game, filler = 0) {
  Object.assign(game.state.players[filler], game.state.level.booths[0]);
  game.until("level-cleared");
  game.wait(LEVEL_CLEAR_TICKS);
}

describe("the stairs", () => {
  test("come before the pick, lead to the twist that they showed, and name two of its offers", () => {
    for (const index of [0, 1]) {
      const game = night();
      clear(game);
      const taken = game.night.choice.stairs[index];
      game.wait(seconds(30));
      expect(game.state.phase).toBe("choosing");
      game.hold({ answer: { offer: index } });
      expect(game.state.level.floor.stairs).toEqual(taken);
      expect(game.state.level.conditions).toMatchObject({ ...taken.twist.change, adds: expect.any(String) });
      const [first, , third] = game.night.choice.offers;
      expect([first.record.scene, third.record.scene]).toEqual(taken.scenes);
    }
  });

  test("their twist is told under the map, and then the floor's own lore", () => {
    const game = night({ levels: Array(12).fill(planOf(MAP, { lore: "Mind the step." })), firstLevel: 2 });
    const screen = watch(game);
    const { says } = game.state.level.floor.stairs.twist;
    const told = Array.from({ length: 20 }, () => {
      game.wait(seconds(1));
      return [says, "Mind the step."].filter((words) => screen.text().includes(words));
    });
    expect([...new Set(told.flat())]).toEqual([says, "Mind the step."]);
  });

  test("an answer that names no stairs does nothing, and a pass takes the first", () => {
    const game = night();
    clear(game);
    const [first] = game.night.choice.stairs;
    game.hold({ answer: { offer: 2 } });
    expect(game.night.choice.kind).toBe("stairs");
    game.hold({ answer: { offer: null } });
    expect(game.state.level.floor.stairs).toEqual(first);
  });

  test("there are none on a player's own level", () => {
    const game = playNight(MAP, []);
    clear(game);
    expect(game.night.choice.kind).toBe("pick");
  });

  test("a resume asks again only if they had not been chosen", () => {
    const game = night();
    const resumed = () => newGame({ ...game.state.options, resume: JSON.parse(JSON.stringify(game.state.checkpoint)) });
    clear(game);
    expect(resumed().players[0].night.choice).toEqual(game.night.choice);
    game.hold({ answer: { offer: 1 } });
    expect(resumed().level.plan).toEqual(game.state.level.plan);
    expect(resumed().players[0].night.choice).toEqual(game.night.choice);
  });

  test("whoever filled the booth chooses, then another if they leave, then the clock", () => {
    const game = night({ classes: ["promoter", "selector", "selector"], night: { isParty: true } });
    const asked = () => game.state.players.map((player) => player.night.choice?.kind);
    clear(game, 1);
    expect(asked()).toEqual([undefined, "stairs", undefined]);
    apply(game.state, { type: "stairs", player: 0, stairs: 1 });
    apply(game.state, { type: "leave", player: 1 });
    expect(asked()).toEqual(["stairs", undefined, undefined]);
    game.wait(PARTY_STAIRS_TICKS);
    expect(asked()).toEqual(["pick", undefined, "pick"]);
  });

  test("each pair is one easy and one rough, by the seed alone, and a night meets most of the twists", () => {
    const { levels } = chooseLevels(undefined);
    for (let seed = 0; seed < 30; seed++) {
      const options = { seed: `${seed}`, levels, classes: [] };
      const pairs = levels.map((_, index) => stairsTo(options, index + 1));
      expect(pairs[0]).toEqual([]);
      for (const [index, pair] of [...pairs.entries()].slice(1)) {
        expect(pair.map(({ going }) => going).sort()).toEqual(["easy", "rough"]);
        expect(new Set(pair.map(({ scenes }) => scenes[0])).size).toBe(2);
        for (const { scenes, twist, prize } of pair) {
          expect(SCENES_BY_THEME[levels[index].theme]).toContain(scenes[0]);
          if (hasBoss(levels[index])) expect([twist.change.adds, prize.change.adds]).toEqual([undefined, undefined]);
          if (index === levels.length - 1) expect(prize.change.boothVibe).toBeUndefined();
        }
      }
      const met = new Set(pairs.flat().map(({ twist }) => twist));
      expect(met.size).toBeGreaterThanOrEqual(TWISTS.easy.length + TWISTS.rough.length - 2);
    }
  });
});

describe("a lock-in", () => {
  const hinted = (feat) => {
    const game = night({ firstLevel: 2 });
    game.state.level.floor.feat = feat;
    game.until("lock-in-hinted");
    game.wait(seconds(3));
    return game;
  };

  test("is a room of gold for a floor cleared by its feat, and a grail among the offers", () => {
    const game = hinted("no-vinyl");
    expect(game.said.at(-1)).toMatch(/throw things/);
    clear(game);
    game.hold({ answer: { offer: 0 } });
    expect(game.state.level.plan.name).toBe("The Lock-In");
    expect(game.night.choice.offers.some(({ record }) => record.grail)).toBe(true);
    game.hold({ answer: { offer: null } });
    game.until("treasure-escaped", { move: "s" });
    game.wait(LEVEL_CLEAR_TICKS);
    expect([game.state.level.number, game.state.phase]).toEqual([3, "playing"]);
  });

  test("promises its grail to a late joiner once, and not in every pick that they missed", () => {
    const game = night({ firstLevel: 4, night: { isParty: true } });
    game.state.night = { floor: 4, picks: 4, hasGrail: true };
    game.night.picks = 4;
    apply(game.state, { type: "join", player: 1, who: startingBelongings("digger", 2000, { catalogue: [] }) });
    const hadGrail = Array.from({ length: 4 }, () => {
      const { offers } = game.state.players[1].night.choice;
      apply(game.state, { type: "pick", player: 1, offer: null });
      return offers.some(({ record }) => record.grail);
    });
    expect(hadGrail).toEqual([false, false, false, true]);
  });

  test.each([
    ["no-vinyl", { fire: "e" }],
    ["no-espresso", { move: "s" }],
  ])("is lost by breaking %s", (feat, controls) => {
    const game = hinted(feat);
    dropPickup(game.state.level, "espresso", cellAt(game.state.level.grid, 1.5, 2.5));
    game.until("lock-in-lost", controls);
    clear(game);
    expect(game.state.level.treasure).toBeNull();
  });

  test("is lost to a hit", () => {
    const game = hinted("no-hit");
    game.until("lock-in-lost");
    expect(game.events.has("player-hurt")).toBe(true);
  });

  test("is on offer on about a third of floors", () => {
    const floors = Array.from({ length: 120 }, (_, seed) => night({ seed: `${seed}`, firstLevel: 1 + (seed % 12) }));
    const count = floors.filter(({ state }) => state.level.floor.feat).length;
    expect(count).toBeGreaterThan(20);
    expect(count).toBeLessThan(55);
  });
});

import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { test } from "vitest";
import { DIRECTIONS } from "#engine/direction.ts";
import { isSolid } from "#engine/grid.ts";
import { CLASS_IDS } from "#gauntlet/content/classes.ts";
import { SCENE_IDS } from "#gauntlet/content/night/records.ts";
import { statsOf } from "#gauntlet/rules/stats.ts";
import { playNight } from "#test/games/gauntlet/support/night.ts";
import { record } from "#test/games/gauntlet/support/records.ts";

const stick = fc.constantFrom(null, ...DIRECTIONS);
const run = fc.record({
  map: fc
    .array(fc.constantFrom(..."....................WW1111112GEE3RTZM?S"), { minLength: 144, maxLength: 144 })
    .map((letters) =>
      letters
        .with(66, "P")
        .with(130, "QN8....."[letters.indexOf("W") & 7])
        .join("")
        .replace(/.{12}/g, "$&\n"),
    ),
  bag: fc.array(
    fc.record({
      scene: fc.constantFrom(...SCENE_IDS),
      grail: fc.boolean(),
      label: fc.constantFrom("", "Trax", "Trax"),
    }),
    {
      minLength: 4,
      maxLength: 6,
    },
  ),
  class: fc.constantFrom(...CLASS_IDS),
  holds: fc.array(fc.record({ move: stick, fire: stick, ticks: fc.integer({ min: 10, max: 40 }) }), {
    minLength: 16,
    maxLength: 20,
  }),
});

test("with any bag on any map, no cap is passed, and only plain vinyl breaks an espresso", () => {
  fc.assert(
    fc.property(run, ({ map, bag, holds, class: id }) => {
      const game = playNight(
        map,
        bag.map((fields) => record(fields.scene, fields)),
        { class: id },
      );
      const { player, night, state } = game;
      const soundGuys = () => game.enemies.filter(({ kind }) => kind === "sound-guy").length;
      let haunting = soundGuys();
      let fresh = [];
      game.onTick = () => {
        const shots = [...player.vinyl.live, ...night.extras.live];
        ok(night.extras.live.length <= 24 && night.set.blends.length <= 3 && night.set.joinPoints <= 8);
        ok(night.hype >= 1 && night.hype <= 8 && player.vibe <= 2000 && Number.isInteger(player.score + player.vibe));
        ok(statsOf(player).fireEveryMs >= 120);
        ok(shots.every(({ x, y, speed }) => speed / 60 <= 0.25 && !isSolid(state.level.grid, x, y)));
        // A room that seals sends him home, and no power does.
        if (game.events.has("room-sealed")) haunting = 0;
        deepStrictEqual(soundGuys(), haunting);
        for (const { kind, x, y } of game.events) {
          if (kind !== "pickup-shot" && kind !== "secret-opened") continue;
          ok([...fresh, player].some((from) => Math.abs(from.x - x) < 0.8 && Math.abs(from.y - y) < 0.8));
        }
        fresh = player.vinyl.live.filter(({ isFresh }) => isFresh).map(({ x, y }) => ({ x, y }));
      };
      for (const { ticks, ...held } of holds) game.hold(held, ticks);
    }),
    { seed: 15, numRuns: 60 },
  );
});

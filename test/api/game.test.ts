import fc from "fast-check";
import { expect, test } from "vitest";
import { type Controls, type StartOptions, startGame } from "#api/game.ts";
import { DIRECTIONS } from "#engine/direction.ts";

const MAP = "name: Test Pressing\n\nWWWWWWWWWWW\nWP..X..G.2W\nWWWWWWWWWWW\n";

test("an airhorn sounds once, even if the controls change before the next tick", () => {
  const game = startGame({ map: MAP, class: "promoter" }).hold({ airhorn: true }).hold({});
  expect(game.facts().players[0].airhorns).toBe(2);
  expect(game.step().facts()).toMatchObject({ tick: 1, players: [{ airhorns: 1 }] });
  expect(game.step(60).facts().players[0].airhorns).toBe(1);
});

test.each([
  ["indented", `\n${MAP.replace(/^(?=.)/gm, "    ")}  `],
  ["indented with tabs", MAP.replace(/^/gm, "\t\t")],
  ["as Notepad saves it", `\ufeff${MAP.replaceAll("\n", "\r\n")}`],
])("a map reads the same %s", (_, map) => {
  expect(startGame({ map }).text()).toBe(startGame({ map: MAP }).text());
});

test("facts are a copy", () => {
  const game = startGame({ map: MAP });
  const before = game.facts();
  const kept = structuredClone(before);
  game.hold({ move: "e", fire: "e" }).step(90).facts().said.length = 0;
  expect(before).toEqual(kept);
  expect(game.facts().said).not.toEqual([]);
});

test("looking at a game, or playing another beside it, changes nothing", () => {
  const stick = fc.constantFrom(null, ...DIRECTIONS);
  const line = fc.tuple(fc.record({ move: stick, fire: stick, airhorn: fc.boolean() }), fc.nat(60));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 14 }), fc.array(line, { maxLength: 6 }), (level, lines) => {
      const [watched, unwatched] = [startGame({ level }), startGame({ level })];
      for (const [controls, ticks] of lines) {
        watched.hold(controls).step(ticks).ansi({ colours: "256" });
        watched.text();
        unwatched.hold(controls).step(ticks);
      }
      expect(watched.ansi()).toBe(unwatched.ansi());
    }),
    { seed: 11, numRuns: 10 },
  );
});

test.each<[unknown, string]>([
  [{ level: 0 }, "level must be a whole number from 1 to 1000000, not 0"],
  [{ level: "a.txt" }, "level must be a whole number from 1 to 1000000, not 'a.txt'"],
  [{ level: 2, map: MAP }, "give a level or a map, not both"],
  [{ map: "WPW\nW&X" }, 'map:2:2: "&" is not a map letter'],
  [{ map: "" }, "map:1:1: there is no grid"],
  [{ class: "dj" }, "class must be one of digger, selector, promoter, sound-tech, not 'dj'"],
  [{ seed: 7 }, "seed must be a string, not 7"],
  [{ size: "80x24" }, "size must be { columns, rows }, not '80x24'"],
  [{ size: { columns: 80, rows: 1001 } }, "rows must be a whole number from 1 to 1000, not 1001"],
  [{ size: { columns: 80 } }, "rows must be a whole number from 1 to 1000, not undefined"],
  [{ ascii: "yes" }, "ascii must be one of true, false, not 'yes'"],
  [{ levle: 2 }, "not { levle: 2 }"],
])("a bad option is named: %j", (options, message) => {
  expect(() => startGame(options as StartOptions)).toThrow(message);
});

test("bad controls and ticks are named, and leave the game as it was", () => {
  const game = startGame({ map: MAP }).hold({ move: "e" });
  expect(() => game.hold({ move: "up" } as unknown as Controls)).toThrow("move must be one of n, ne, e,");
  for (const ticks of [-1, 0.5, Number.POSITIVE_INFINITY]) expect(() => game.step(ticks)).toThrow("ticks must be");
  expect(game.step(32).facts()).toMatchObject({ tick: 32, players: [{ x: 4.5 }] });
});

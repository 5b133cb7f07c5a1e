import { expect, test } from "vitest";
import { dealFloor } from "#gauntlet/content/floors/deal-floor.ts";
import { FIRST_FLOORS, FLOOR_RECIPES } from "#gauntlet/content/floors/recipes.ts";
import { startCellOf } from "#gauntlet/content/level-plan.ts";
import { ARENAS } from "#gauntlet/content/night/arenas.ts";
import { writeLevel } from "#gauntlet/data/level-files/commands.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { parseLevel } from "#gauntlet/data/level-files/read.ts";
import { shippedRooms } from "#gauntlet/data/level-files/rooms.ts";
import { findStrictDeadEnd, ropesOf } from "#gauntlet/rules/level-check.ts";
import { bothStairsOf, roomsMetTwice, wallsOf } from "../support/floors.ts";

const nights = Array.from({ length: 10 }, (_, seed) => bothStairsOf(`test ${seed}`));
const floors = nights.flat();
const count = ({ rows }, letter: string) => rows.join("").split(letter).length - 1;
/** Where the floors that fail a test are, which says more than a failure inside a loop. */
const failing = (passes: (dealt: (typeof floors)[number]) => boolean) =>
  floors.filter((dealt) => !passes(dealt)).map(({ seed, floor, stairs }) => `${seed}: ${floor}/${stairs}`);

test("each of 240 floors is a level file that cannot shut a player out", () => {
  expect(failing(({ plan }) => !findStrictDeadEnd(parseLevel(writeLevel(plan), "dealt").plan))).toEqual([]);
});

test("a floor depends on its seed, number and stairs alone, and no two are alike", () => {
  for (const { seed, floor, stairs, plan } of nights[0].toReversed()) {
    expect(dealFloor(shippedRooms(), seed, floor, stairs)).toEqual(plan);
  }
  expect(new Set(floors.map(({ plan }) => wallsOf(plan))).size).toBe(floors.length);
});

test("most nights meet no room twice, whichever stairs are taken", () => {
  // About one night in fifty has a hand thrown in.
  expect(nights.filter((night) => roomsMetTwice(night).length > 0).length).toBeLessThanOrEqual(2);
});

test("themes and bosses keep Arcade's order, and a boss's floor is named for its arena", () => {
  const { levels } = chooseLevels();
  expect(failing(({ floor, plan }) => plan.theme === levels[floor - 1].theme)).toEqual([]);
  const bosses = { 4: "Q", 8: "N", 12: "8" };
  expect(failing(({ floor, plan }) => plan.rows.join("").replace(/[^QN8]/g, "") === (bosses[floor] ?? ""))).toEqual([]);
  expect(failing(({ floor, plan }) => !ARENAS[floor] || plan.name === ARENAS[floor].name)).toEqual([]);
});

test("a floor has a secret, one booth, its recipe's ropes and drinks, and a lanyard for each rope", () => {
  for (const { floor, plan } of floors) {
    const { ropes, espressos, airhorns } = FLOOR_RECIPES[floor - 1];
    expect([..."XKEA"].map((letter) => count(plan, letter))).toEqual([1, ropes, espressos, airhorns]);
    expect(ropesOf(plan)).toHaveLength(ropes);
    expect(count(plan, "?")).toBeGreaterThan(0);
  }
});

test("the booth cannot be reached without every lanyard", () => {
  const withOneLess = (plan) => ({ ...plan, rows: plan.rows.join("\n").replace("K", ".").split("\n") });
  expect(failing(({ floor, plan }) => floor > 3 || findStrictDeadEnd(withOneLess(plan)) !== undefined)).toEqual([]);
});

test("nothing comes before its floor, and the first has only posers, nerds and bins", () => {
  for (const [letter, first] of Object.entries(FIRST_FLOORS)) {
    const floorsWith = floors.filter(({ plan }) => count(plan, letter) > 0).map(({ floor }) => floor);
    expect([letter, Math.min(...floorsWith)]).toEqual([letter, first]);
  }
  expect(failing(({ floor, plan }) => floor > 1 || /^[W.PXKDEAGCOL?$12]+$/.test(plan.rows.join("")))).toEqual([]);
});

test("no bin or Sound Guy is near the start", () => {
  const isQuiet = (plan) => {
    const [x, y] = [startCellOf(plan) % plan.rows[0].length, Math.floor(startCellOf(plan) / plan.rows[0].length)];
    return plan.rows
      .slice(Math.max(0, y - 6), y + 7)
      .every((row) => !/[GS]/.test(row.slice(Math.max(0, x - 6), x + 7)));
  };
  expect(failing(({ plan }) => isQuiet(plan))).toEqual([]);
});

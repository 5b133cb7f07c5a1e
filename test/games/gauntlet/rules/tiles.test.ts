import { expect, test } from "vitest";
import { createGrid, neighbours, OUTSIDE } from "#engine/grid.ts";
import { ENEMIES } from "#gauntlet/content/enemies.ts";
import { LEGEND } from "#gauntlet/content/level-plan.ts";
import { PICKUPS } from "#gauntlet/content/pickups.ts";
import { TILES } from "#gauntlet/content/tiles.ts";

test("no two things share a letter", () => {
  const things = [TILES, ENEMIES, PICKUPS].flatMap(Object.keys);
  expect(Object.keys(LEGEND)).toHaveLength([...things, "start", "second stack", "third stack"].length);
});

test("a cell leads in from just those that lead out to it", () => {
  const grid = createGrid(
    4,
    3,
    new Map([
      [5, [6]],
      [6, [7]],
      [0, [11, 3]],
    ]),
  );
  const steps = (way) =>
    [...grid.solid.keys()].flatMap((cell) =>
      neighbours(grid, cell, way)
        .filter((next) => next !== OUTSIDE)
        .map((next) => (way === "out" ? `${cell}>${next}` : `${next}>${cell}`)),
    );
  expect(steps("in").sort()).toEqual(steps("out").sort());
  expect(steps("out").filter((step) => /^[056]>/.test(step))).toEqual(["0>11", "0>3", "5>6", "6>7"]);
});

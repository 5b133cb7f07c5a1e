import { expect, test } from "vitest";
import { pick, seedRandom } from "#engine/random.ts";
import { nightOptionsFor } from "#gauntlet/data/catalogue.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { newGame } from "#gauntlet/rules/game.ts";
import { setTile } from "#gauntlet/rules/tile-map.ts";
import { drawScenery, sceneryOf } from "#gauntlet/view/scenery/scenery.ts";
import { Canvas } from "#screen/canvas.ts";
import { FULL_COLOUR } from "../support/watch.ts";

function paint(level, zoom) {
  const canvas = new Canvas({ columns: level.grid.width * 2 * zoom, rows: level.grid.height * zoom }, FULL_COLOUR);
  drawScenery({ canvas, area: canvas, zoom, originColumn: 0, originRow: 0 }, level, sceneryOf(level));
  return Buffer.concat(
    [canvas.glyphs, canvas.foregrounds, canvas.backgrounds].map(({ buffer }) => Buffer.from(buffer)),
  );
}

const patchesOf = (level) => [...sceneryOf(level).patches.values()].flatMap((patches) => [...patches.values()]);

test.each([
  [2, 1],
  [6, 2],
  [8, 1],
])(
  "on floor %i at zoom %i, a tile that changes repaints its own patches, and the picture is as if painted afresh",
  (firstLevel, zoom) => {
    const { level } = newGame({
      ...chooseLevels(),
      seed: "paint",
      classes: ["digger"],
      firstLevel,
      night: nightOptionsFor("paint"),
    });
    const random = seedRandom("changes");
    const cellsOf = (isWanted) => [...level.tiles.keys()].filter((cell) => isWanted(level.tiles[cell]));
    paint(level, zoom);
    for (const tile of ["rope", "bin", "secret-wall", "booth", "shutter", "wall", "wall", "wall"]) {
      const cells = cellsOf((each) => each === tile);
      if (cells.length === 0) continue;
      const painted = patchesOf(level);
      const cell = pick(random, cells);
      if (tile === "wall") [level.dug[cell], level.digs] = [1, level.digs + 1];
      else setTile(level, cell, "floor");
      expect(patchesOf(level).filter((patch) => painted.includes(patch)).length).toBeGreaterThan(painted.length / 2);
      expect(paint(level, zoom).equals(paint({ ...level }, zoom)), tile).toBe(true);
    }
    level.boothIsDead = !level.boothIsDead;
    expect(paint(level, zoom).equals(paint({ ...level }, zoom))).toBe(true);
  },
);

// A tick skips what cannot matter, and keeps some answers to hand. Each must agree with doing it the long way.
import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { wake } from "#engine/crowd.ts";
import { DIRECTIONS } from "#engine/direction.ts";
import { cellAt, distance } from "#engine/grid.ts";
import { createPool, release } from "#engine/pool.ts";
import { chance, pick, randomFraction, seedRandom } from "#engine/random.ts";
import { PICKUPS } from "#gauntlet/content/pickups.ts";
import { blankShot, launchShot } from "#gauntlet/rules/night/shots.ts";
import { mayBeTargetNear } from "#gauntlet/rules/proximity.ts";
import { removeEnemy, spawnEnemy } from "#gauntlet/rules/spawn.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { play, seconds } from "../support/play.ts";

const SEEDS = Array.from({ length: 24 }, (_, number) => number);

/** A crowd on each side of a rope, with all that opens, shuts or moves. One game in three has two players. */
function wander(seed: number, onTick: (state: GameState) => void) {
  const random = seedRandom(`${seed}`);
  const letters = [...`${".".repeat(40)}WWWWWWWW111122334GGEEKRTSIB567V=`];
  const letterAt = (x: number, y: number) => (x === 9 ? "DW"[y % 2] : x === 2 && y === 2 ? "P" : pick(random, letters));
  const rows = Array.from({ length: 14 }, (_, y) => Array.from({ length: 20 }, (_, x) => letterAt(x, y)).join(""));
  const game = play(rows.join("\n"), { classes: seed % 3 === 0 ? ["digger", "selector"] : ["selector"], vibe: 1500 });
  const stick = () => (chance(random, 0.3) ? null : pick(random, DIRECTIONS));
  game.onTick = () => onTick(game.state);
  for (let turn = 0; turn < 30; turn++)
    game.holdEach(
      game.state.players.map(() => ({ move: stick(), fire: stick() })),
      seconds(0.5),
    );
  return game;
}

test("a game goes the same way if no enemy skips a turn and every stack is looked at on every tick", () => {
  let skips = 0;
  for (const seed of SEEDS) {
    const quick = wander(seed, ({ level }) => {
      skips += level.enemies.live.filter(({ isStuck }) => isStuck).length;
    });
    const thorough = wander(seed, ({ level }) => {
      for (const enemy of level.enemies.live) wake(level.crowd, enemy);
      level.maze.settledGroup = -1;
    });
    const outcomeOf = ({ log, enemies }: typeof quick) => [log, enemies.map(({ stride, isStuck, ...enemy }) => enemy)];
    deepStrictEqual(outcomeOf(quick), outcomeOf(thorough), `seed ${seed}`);
  }
  expect(skips).toBeGreaterThan(10_000);
});

test("the maps and lists that spare a search agree with the search", () => {
  const random = seedRandom("places");
  for (const seed of SEEDS.slice(0, 8)) {
    wander(seed, ({ level, tick }) => {
      const { grid, pickups, enemies } = level;
      const place = { x: randomFraction(random) * grid.width, y: randomFraction(random) * grid.height };
      const isNear = enemies.live.some((enemy) => enemy.traits.hp !== null && distance(place, enemy) <= 0.65);
      if (isNear) expect(mayBeTargetNear(level, place, 0.65)).toBe(true);
      if (tick % 20 !== 0) return;
      const cellsOf = (some: typeof pickups) => some.map(({ x, y }) => cellAt(grid, x, y)).sort();
      const marked = [...level.pickupCells.keys()].filter((cell) => level.pickupCells[cell] === 1);
      deepStrictEqual(new Set(marked), new Set(cellsOf(pickups)));
      deepStrictEqual(level.fragileCells.toSorted(), cellsOf(pickups.filter(({ kind }) => PICKUPS[kind].fragile)));
      deepStrictEqual(new Set(level.drifters), new Set(enemies.live.filter(({ traits }) => traits.drifts)));
    });
  }
});

test("an enemy or a shot keeps nothing of the one that had its place in the pool", () => {
  const soil = (thing: object) => {
    for (const [key, value] of Object.entries(thing)) if (key !== "goal") thing[key] = Array.isArray(value) ? [7] : 7;
  };
  const { level } = play("P..").state;
  const enemy = spawnEnemy(level, "sound-guy", 2, 10);
  const fresh = structuredClone(enemy);
  removeEnemy(level, 0, enemy);
  soil(enemy);
  expect(spawnEnemy(level, "sound-guy", 2, 10)).toBe(enemy);
  expect(enemy).toEqual(fresh);

  const pool = createPool(1, blankShot);
  soil(launchShot(pool, { x: 3, y: 3 }, "n"));
  release(pool, 0);
  expect(launchShot(pool, { x: 0.5, y: 0.5 }, "e")).toEqual(blankShot());
});

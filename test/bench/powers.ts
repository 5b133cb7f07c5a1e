// Measures what each power saves, for docs/results/powers.md. `--seeds` and `--scenes disco,soul` give a quicker look.

import { parseArgs } from "node:util";
import { clamp } from "#engine/maths.ts";
import { BLEND_IDS, BLENDS } from "#gauntlet/content/night/blends.ts";
import { JOIN_FIRE_PERCENT, MOST_JOIN_POINTS, TOP_RANK } from "#gauntlet/content/night/numbers.ts";
import { POWERS } from "#gauntlet/content/night/powers.ts";
import { type NightRecord, SCENE_IDS } from "#gauntlet/content/night/records.ts";
import type { DjSet } from "#gauntlet/rules/night/set.ts";
import { ranked } from "#test/games/gauntlet/support/records.ts";
import { costOfFloor } from "./balance/nights.ts";
import { seedsUpTo } from "./balance/runs.ts";
import { POWER_BALANCE, POWER_FLOORS, POWER_SEEDS } from "./pages/all-nighter.ts";
import { publish, report } from "./results.ts";
import { mean, median, standardError } from "./statistics.ts";

const { values } = parseArgs({
  options: { seeds: { type: "string", default: `${POWER_SEEDS}` }, scenes: { type: "string" } },
});
const seeds = seedsUpTo(values.seeds);
const scenes = SCENE_IDS.filter((scene) => values.scenes?.split(",").includes(scene) ?? true);
const ranks = Array.from({ length: TOP_RANK }, (_, index) => index + 1);

const costs = (bag: NightRecord[], tried: number[], set?: Partial<DjSet>) =>
  POWER_FLOORS.map((floor) => tried.map((seed) => costOfFloor(floor, seed, bag, set)));

const bare = costs([], seedsUpTo(`${4 * seeds.length}`)).map(mean);
const saved = scenes.map((scene) => {
  const byRank = ranks.map((rank) =>
    costs(ranked(scene, rank), seeds).flatMap((floor, index) => floor.map((cost) => bare[index] - cost)),
  );
  console.error(`${scene}: ${byRank.map((savings) => mean(savings).toFixed(0)).join(", ")}`);
  return byRank;
});
const means = ranks.map((_, index) => saved.map((byRank) => mean(byRank[index])));

report("Vibe saved on a floor", [
  [`Of ${mean(bare).toFixed(0)} with an empty bag`, ...ranks.map((rank) => `Rank ${rank}`)],
  ...scenes.map((scene, index) => [
    `${scene}: ${POWERS[scene].name}`,
    ...saved[index].map((savings) => `${mean(savings).toFixed(0)} ± ${standardError(savings).toFixed(0)}`),
  ]),
  ["Median", ...means.map((column) => median(column).toFixed(0))],
  ["Most ÷ median", ...means.map((column) => (Math.max(...column) / median(column)).toFixed(2))],
]);

const PLAIN_SET = { blends: [], firePercent: 0 };
const trials = BLEND_IDS.filter((id) => BLENDS[id].scenes.every((scene) => scenes.includes(scene))).map((id) => {
  const bag = BLENDS[id].scenes.flatMap((scene) => ranked(scene, 1));
  const without = costs(bag, seeds, PLAIN_SET).flat();
  const sharesSavedBy = (set: Partial<DjSet>) =>
    costs(bag, seeds, { ...PLAIN_SET, ...set })
      .flat()
      .map((cost, index) => (without[index] - cost) / mean(without));
  return {
    id,
    blend: sharesSavedBy({ blends: [id] }),
    joins: sharesSavedBy({ firePercent: MOST_JOIN_POINTS * JOIN_FIRE_PERCENT }),
  };
});
const [blends, joins] = [trials.flatMap(({ blend }) => blend), trials.flatMap((trial) => trial.joins)];
const percent = (shares: number[]) =>
  `${(100 * mean(shares)).toFixed(0)}% ± ${(100 * standardError(shares)).toFixed(0)}`;
report("Joins and blends", [
  ["What is on", "Saved"],
  ...trials.map(({ id, blend }) => [BLENDS[id].name, percent(blend)]),
  ["Any one blend", percent(blends)],
  [`${MOST_JOIN_POINTS} points of joins`, percent(joins)],
]);

const worthOf = (share: number) => -1000 * Math.log(1 - share);
const shrunk = (savings: number[], middle: number) =>
  clamp(middle, mean(savings) - 2 * standardError(savings), mean(savings) + 2 * standardError(savings));
report("Worth to the picker", [
  ["Scene", ...ranks.map((rank) => `Rank ${rank}`)],
  ...scenes.map((scene, index) => [
    scene,
    ...saved[index].map((savings, rank) => worthOf(shrunk(savings, median(means[rank])) / mean(bare)).toFixed(0)),
  ]),
  ["Any one blend", worthOf(mean(blends)).toFixed(0), "", ""],
  ["A point of joins", (worthOf(mean(joins)) / MOST_JOIN_POINTS).toFixed(0), "", ""],
]);
publish(POWER_BALANCE);

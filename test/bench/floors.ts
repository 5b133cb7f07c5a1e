// Deals, checks, times and plays the All-Nighter's floors, for docs/results/floors.md. Fails if one cannot be finished.
// `--seeds` and `--flown` give a quicker look.
import { parseArgs } from "node:util";
import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { dealFloor } from "#gauntlet/content/floors/deal-floor.ts";
import { FLOOR_RECIPES } from "#gauntlet/content/floors/recipes.ts";
import { squaresOf } from "#gauntlet/content/level-plan.ts";
import { writeLevel } from "#gauntlet/data/level-files/commands.ts";
import { parseLevel } from "#gauntlet/data/level-files/read.ts";
import { shippedRooms } from "#gauntlet/data/level-files/rooms.ts";
import { findStrictDeadEnd } from "#gauntlet/rules/level-check.ts";
import { prepareFloor } from "#gauntlet/rules/night/floor.ts";
import { bothStairsOf, roomsMetTwice, wallsOf } from "#test/games/gauntlet/support/floors.ts";
import { playNight } from "./balance/nights.ts";
import { LONGEST_LEVEL_TICKS, PLAYERS, SHIPPED, seedsUpTo } from "./balance/runs.ts";
import { DEALT_FLOORS, DEALT_NIGHTS, FLOWN_NIGHTS, TIMINGS } from "./pages/floors.ts";
import { publish, report } from "./results.ts";
import { mean, median } from "./statistics.ts";

const { values } = parseArgs({ options: { seeds: { type: "string" }, flown: { type: "string" } } });
const nights = seedsUpTo(values.seeds ?? `${DEALT_NIGHTS}`).map((seed) => bothStairsOf(`${seed}`));
const floors = nights.flat();

const failures = floors.flatMap(({ seed, floor, stairs, plan }) => {
  const name = `seed ${seed}, floor ${floor}, stairs ${stairs}`;
  const twisted = prepareFloor({ ...SHIPPED, seed, classes: [] }, floor, stairs, plan).plan;
  const deadEnd = findStrictDeadEnd(parseLevel(writeLevel(twisted), name).plan);
  return deadEnd ? `${name}: ${deadEnd.cause}` : [];
});
report("The level check", [
  ["Floors", "Passed", "Different"],
  [floors.length, floors.length - failures.length, new Set(floors.map(({ plan }) => wallsOf(plan))).size],
]);

const { halls, ...others } = shippedRooms();
const repeats = nights.map((night) => roomsMetTwice(night).length);
report("Rooms met twice", [
  ["Rooms authored", "Rooms in a night", "Met twice in a night", "Nights with none met twice"],
  [
    [...Object.values(halls), ...Object.values(others)].flat().length,
    mean(floors.map(({ plan }) => plan.rooms.length)) * FLOOR_RECIPES.length,
    mean(repeats),
    `${repeats.filter((count) => count === 0).length} of ${nights.length}`,
  ],
]);

const times = floors
  .map(({ seed, floor, stairs }) => {
    const time = () => {
      const before = process.cpuUsage();
      dealFloor(shippedRooms(), seed, floor, stairs);
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1000;
    };
    return Math.min(...Array.from({ length: TIMINGS }, time));
  })
  .sort((a, b) => a - b);
report("Time to deal", [
  ["Median, ms", "99th percentile", "Longest"],
  [median(times), times[Math.floor(times.length * 0.99)], times.at(-1)],
]);

const COUNTED = {
  Ground: ({ tile }) => tile !== "wall",
  Bins: ({ tile }) => tile === "bin",
  Enemies: ({ enemy }) => enemy !== undefined,
  Espressos: ({ pickup }) => pickup === "espresso",
  Airhorns: ({ pickup }) => pickup === "airhorn",
};
report("What a floor holds", [
  ["Floor", "Rooms", ...Object.keys(COUNTED).map((name) => `${name} (Arcade's)`)],
  ...SHIPPED.levels.map((level, index) => {
    const plans = floors.filter(({ floor }) => floor === index + 1).map(({ plan }) => plan);
    const squares = plans.flatMap(squaresOf);
    const cells = Object.values(COUNTED).map((counts) => {
      const dealt = squares.filter(counts).length / plans.length;
      return `${Number(dealt.toFixed(dealt < 10 ? 1 : 0))} (${squaresOf(level).filter(counts).length})`;
    });
    return [`${index + 1}`, mean(plans.map(({ rooms }) => rooms.length)), ...cells];
  }),
]);

const flights = seedsUpTo(values.flown ?? `${FLOWN_NIGHTS}`).map((seed) => {
  const night = playNight(PLAYERS["250 ms, no releases"](`${seed}`), seed, 0, "refill");
  if (!night.isWon) failures.push(`seed ${seed}, floor ${night.floors.length}: the autopilot is stuck`);
  return night;
});
const spread = (seconds: number[]) => [Math.min(...seconds), median(seconds), Math.max(...seconds)];
const rowOf = (name: string, played: { seconds: number }[]) => {
  const finished = played
    .map(({ seconds }) => seconds)
    .filter((time) => time * TICKS_PER_SECOND <= LONGEST_LEVEL_TICKS);
  return [name, `${finished.length} of ${played.length}`, ...spread(finished)];
};
const wholeNights = flights.filter(({ isWon }) => isWon).map(({ minutes }) => minutes);
report("The autopilot", [
  ["Floor", "Finished", "Least seconds", "Median", "Most"],
  ...FLOOR_RECIPES.map((_, index) =>
    rowOf(
      `${index + 1}`,
      flights.flatMap((night) => night.floors[index] ?? []),
    ),
  ),
  rowOf(
    "All",
    flights.flatMap((night) => night.floors),
  ),
  ["A night, in minutes", `${wholeNights.length} of ${flights.length}`, ...spread(wholeNights)],
]);

publish(DEALT_FLOORS);
for (const failure of failures) console.error(failure);
if (failures.length > 0) process.exitCode = 1;

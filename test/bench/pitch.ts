// Plays whole All-Nighters at each pitch, for docs/results/pitch.md. `--seeds` and `--pitches 0,8` give a quicker look.
import { parseArgs } from "node:util";
import { NOTCHES, TOP_PITCH } from "#gauntlet/content/night/pitch.ts";
import { playNight } from "./balance/nights.ts";
import { PLAYERS, SHIPPED, seedsUpTo } from "./balance/runs.ts";
import { PITCH_BALANCE, PITCH_NIGHTS, TOP_PITCH_NIGHTS } from "./pages/all-nighter.ts";
import { figure, publish, report } from "./results.ts";
import { mean, standardError } from "./statistics.ts";

const { values } = parseArgs({ options: { seeds: { type: "string" }, pitches: { type: "string" } } });
const pitches = values.pitches?.split(",").map(Number) ?? [...NOTCHES.keys(), TOP_PITCH];

const runs = pitches.map((pitch) =>
  seedsUpTo(values.seeds ?? `${pitch === TOP_PITCH ? TOP_PITCH_NIGHTS : PITCH_NIGHTS}`).map((seed) => {
    const night = playNight(PLAYERS["250 ms, no releases"](`${seed}`), seed, pitch, "next floor");
    const spent = night.floors.reduce((sum, floor) => sum + floor.spent, 0);
    console.error(`+${pitch} ${seed}: ${night.isWon ? "won" : "lost"}, ${figure(spent)} spent`);
    return { ...night, spent };
  }),
);

report("Each pitch", [
  ["Pitch", "Nights", "Won", "Vibe spent", "Minutes to win: least, mean, most"],
  ...runs.map((nights, index) => {
    const spent = nights.map((night) => night.spent);
    const minutes = nights.flatMap((night) => (night.isWon ? night.minutes : []));
    return [
      `+${pitches[index]} ${NOTCHES[pitches[index] - 1]?.name ?? ""}`.trim(),
      nights.length,
      `${figure((100 * minutes.length) / nights.length)}%`,
      `${figure(mean(spent))} ± ${figure(standardError(spent))}`,
      [Math.min(...minutes), mean(minutes), Math.max(...minutes)].map((value) => value.toFixed(1)).join(", "),
    ];
  }),
]);
const ends = [...new Set([0, runs.length - 1])];
report("Each floor", [
  ["Floor", ...ends.flatMap((index) => [`Seconds at +${pitches[index]}`, `Vibe spent at +${pitches[index]}`])],
  ...SHIPPED.levels.map((_, floor) => [
    `${floor + 1}`,
    ...ends.flatMap((index) => {
      const played = runs[index].flatMap(({ floors }) => floors[floor] ?? []);
      return [mean(played.map(({ seconds }) => seconds)), mean(played.map(({ spent }) => spent))];
    }),
  ]),
]);
publish(PITCH_BALANCE);

// Plays whole All-Nighters with the newcomer, for docs/results/all-nighter.md. Seeds are 1 to `--seeds`.
import { parseArgs } from "node:util";
import { BLEND_IDS, BLENDS } from "#gauntlet/content/night/blends.ts";
import { SCENE_IDS } from "#gauntlet/content/night/records.ts";
import { newcomer } from "#test/games/gauntlet/support/newcomer.ts";
import { PICKERS, playNight } from "./balance/nights.ts";
import { SHIPPED, seedsUpTo } from "./balance/runs.ts";
import { NIGHT_BALANCE, NIGHTS } from "./pages/all-nighter.ts";
import { publish, report } from "./results.ts";
import { mean } from "./statistics.ts";

const { values } = parseArgs({ options: { seeds: { type: "string", default: `${NIGHTS}` } } });
const seeds = seedsUpTo(values.seeds);
const pickers = Object.keys(PICKERS) as (keyof typeof PICKERS)[];

const runs = pickers.map((picker) =>
  seeds.map((seed) => {
    const night = playNight(PICKERS[picker](newcomer(`${seed}`)), seed);
    console.error(
      `${picker} ${seed}: ${night.isWon ? "won" : `floor ${night.floors.length}`}, ${Object.keys(night.set.ranks)}`,
    );
    return night;
  }),
);
const [greedy] = runs;
const share = ({ length }: unknown[]) => `${((100 * length) / seeds.length).toFixed(1)}%`;

report("Nights won", [
  ["Picker", "Won", "Mean minutes"],
  ...runs.map((nights, index) => [
    pickers[index],
    share(nights.filter(({ isWon }) => isWon)),
    mean(nights.map(({ minutes }) => minutes)),
  ]),
]);
report("How far a night gets", [
  ["Floor", ...pickers],
  ...SHIPPED.levels.map((_, index) => [
    `${index + 1}`,
    ...runs.map((nights) => {
      const vibes = nights.flatMap((night) => night.floors[index]?.vibe ?? []);
      return vibes.length > 0 ? `${share(vibes)} ${mean(vibes).toFixed(0).padStart(4)}` : "";
    }),
  ]),
]);
report("The greedy picker's last bags", [
  ["Scene or blend", "Bags that have it"],
  ...SCENE_IDS.map((scene) => [scene, share(greedy.filter(({ set }) => set.ranks[scene]))]),
  ...BLEND_IDS.map((id) => [BLENDS[id].name, share(greedy.filter(({ set }) => set.blends.includes(id)))]),
]);
publish(NIGHT_BALANCE);

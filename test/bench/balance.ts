// Plays the whole descent with the autopilot, for docs/results/balance.md. Seeds are 1 to `--seeds`.
import { parseArgs } from "node:util";
import { CLASS_IDS, CLASSES } from "#gauntlet/content/classes.ts";
import { THEME_IDS, THEMES } from "#gauntlet/content/themes.ts";
import { farmingTable } from "./balance/farming.ts";
import { type Attempt, PLAYERS, type PlayerName, runDescent, SHIPPED, seedsUpTo } from "./balance/runs.ts";
import { BALANCE, SEEDS } from "./pages/balance.ts";
import { publish, type Rows, report } from "./results.ts";
import { mean, standardError } from "./statistics.ts";

const { values } = parseArgs({ options: { seeds: { type: "string", default: `${SEEDS}` } } });

const TYPISTS: PlayerName[] = ["250 ms, releases", "250 ms, no releases"];
const LEVEL_BY_LEVEL: PlayerName[] = ["Full skill", "250 ms, no releases"];

const seeds = seedsUpTo(values.seeds).map(String);
const players = Object.keys(PLAYERS) as PlayerName[];
const classNames = CLASS_IDS.map((id) => CLASSES[id].name);
const runs = players.flatMap((player) => CLASS_IDS.flatMap((id) => seeds.map((seed) => runDescent(player, id, seed))));

function attemptsWith(wanted: Partial<Attempt>): Attempt[] {
  return runs.flat().filter((attempt) => Object.entries(wanted).every(([key, value]) => attempt[key] === value));
}

function runsOf(player: PlayerName): Attempt[][] {
  return runs.filter(([first]) => first.player === player);
}

function meanOf(attempts: Attempt[], field: "seconds" | "vibeAtStart" | "vibeSpent" | "isCleared"): number {
  return mean(attempts.map((attempt) => Number(attempt[field])));
}

function summary(attempts: Attempt[]): string {
  const figure = (value: number, width: number) => value.toFixed(0).padStart(width);
  const cleared = figure(100 * meanOf(attempts, "isCleared"), 3);
  return `${cleared}% ${figure(meanOf(attempts, "seconds"), 3)} s ${figure(meanOf(attempts, "vibeSpent"), 4)}`;
}

function endings(): Rows {
  const rows = players.map((player) => [
    player,
    ...CLASS_IDS.map((id) => {
      const own = runsOf(player).filter(([first]) => first.class === id);
      return `${own.filter((run) => run.every((attempt) => attempt.isCleared)).length} of ${own.length}`;
    }),
  ]);
  return [["Player", ...classNames], ...rows];
}

function themes(): Rows {
  const rows = THEME_IDS.map((theme) => [
    THEMES[theme].name,
    ...players.map((player) => summary(attemptsWith({ player, theme }))),
  ]);
  return [["Theme", ...players], ...rows];
}

function levels(player: PlayerName): Rows {
  const rows = SHIPPED.levels.map(({ name }, index) => [
    `${index + 1} ${name}`,
    ...CLASS_IDS.map((id) => summary(attemptsWith({ player, class: id, level: index + 1 }))),
  ]);
  return [["Level", ...classNames], ...rows];
}

function keyboardCost(): Rows {
  const rows = [...THEME_IDS, undefined].map((theme) => {
    const [exact, guessed] = TYPISTS.map((player) =>
      runsOf(player).map((run) => run.filter((attempt) => theme === undefined || attempt.theme === theme)),
    );
    const extra = (field: "seconds" | "vibeSpent") => {
      const base = meanOf(exact.flat(), field);
      const gaps = exact.map((run, index) => (100 * (meanOf(guessed[index], field) - meanOf(run, field))) / base);
      return `${mean(gaps).toFixed(1)}% ± ${standardError(gaps).toFixed(1)}`;
    };
    return [theme ? THEMES[theme].name : "The descent", extra("seconds"), extra("vibeSpent")];
  });
  return [["Theme", "Extra time", "Extra vibe"], ...rows];
}

/** Only up to the first level lost, since what counts is the vibe that is carried along. */
function newcomers(): Rows {
  const lives = runsOf("Newcomer").map((run) =>
    run.filter((_, index) => run.slice(0, index).every((attempt) => attempt.isCleared)),
  );
  const rows = SHIPPED.levels.map(({ name }, index) => {
    const attempts = lives.flatMap((life) => life[index] ?? []);
    const lost = attempts.filter((attempt) => !attempt.isCleared);
    const share = ({ length }: Attempt[]) => `${((100 * length) / lives.length).toFixed(0)}%`;
    const vibe = attempts.length > 0 ? meanOf(attempts, "vibeAtStart").toFixed(0) : "";
    return [`${index + 1} ${name}`, share(attempts), vibe, share(lost)];
  });
  return [["Level", "Runs that get here", "Vibe on arrival", "Runs that end here"], ...rows];
}

report("Runs that reach the ending", endings());
report("How far a newcomer gets", newcomers());
report("Clear rate, time and vibe spent, by theme", themes());
report("What the no-release keyboard costs", keyboardCost());
report("Farming", farmingTable(seeds));
for (const player of LEVEL_BY_LEVEL) report(`Clear rate, time and vibe spent: ${player.toLowerCase()}`, levels(player));
publish(BALANCE);

// The All-Nighter has a page for each of these.
await import("./powers.ts");
await import("./nights.ts");
await import("./pitch.ts");

import { MOST_JOIN_POINTS } from "#gauntlet/content/night/numbers.ts";
import type { Page } from "../results.ts";

export const NIGHTS = 200;
export const POWER_SEEDS = 8;
/** No boss is on these, and none swamps an empty bag, so that one bad run does not outweigh the rest. */
export const POWER_FLOORS = [3, 5, 6, 7];

export const POWER_BALANCE: Page = {
  file: "docs/results/powers.md",
  title: "The All-Nighter's powers",
  command: "npm run balance:powers",
  method: `
[The newcomer](balance.md) plays the first 60 s of floors ${POWER_FLOORS.join(", ")} with each of ${POWER_SEEDS} seeds, which take the four
classes in turn. Its bag holds one power at one rank, with no join or blend, and its vibe is held at 1400. A floor's cost
is damage plus drain, less what the bag heals. The empty bag is played with four times as many seeds.`,
  tables: {
    "Vibe saved on a floor": "A ± is one standard error, leaving out the empty bag's own.",
    "Joins and blends": `
Each blend is played with its two scenes at rank 1, on and off, on the same floors and seeds. So are those bags, with
${MOST_JOIN_POINTS} points of joins and none. A saving here is a share of the cost without.`,
    "Worth to the picker": `
Each saving is moved toward the median of its kind by up to two standard errors, so that noise picks no favourite. Its
worth is then −1000 × ln(1 − the share saved), since two savings multiply and do not add. Every automatic pick goes by
these figures, which \`content/night/worth.ts\` repeats.`,
  },
};

export const NIGHT_BALANCE: Page = {
  file: "docs/results/all-nighter.md",
  title: "The All-Nighter's balance",
  command: "npm run balance:nights",
  method: `
[The newcomer](balance.md) plays whole nights on seeds 1 to ${NIGHTS}, which take the four classes in turn. A night is lost by a
trainwreck, or after 300 s on one floor. The greedy picker is the autopilot's: it takes whatever makes its set worth most,
by [each power's measured worth](powers.md). Neither picker calls an artist or digs.`,
  tables: {
    "Nights won": "",
    "How far a night gets": "A cell gives the share of nights that reach the floor, and their mean vibe on arrival.",
    "The greedy picker's last bags": "The bag as it stood when the night ended, won or lost.",
  },
};

export const PITCH_NIGHTS = 20;
export const TOP_PITCH_NIGHTS = 100;

export const PITCH_BALANCE: Page = {
  file: "docs/results/pitch.md",
  title: "The Pitch ladder",
  command: "npm run balance:pitch",
  method: `
The autopilot plays whole nights, seeing 250 ms late and typing on a keyboard without releases. Seeds count from 1, and
take the four classes in turn. A trainwreck or 300 s on one floor loses the night, but a fresh start on the next floor
follows, with the same bag, so that every floor is measured. Vibe spent is damage plus drain.`,
  tables: {
    "Each pitch": "The minutes include picks and treasure rooms. A ± is one standard error.",
    "Each floor": "",
  },
};

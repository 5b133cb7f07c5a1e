import type { Page } from "../results.ts";

export const DEALT_NIGHTS = 417;
export const FLOWN_NIGHTS = 42;
export const TIMINGS = 3;

export const DEALT_FLOORS: Page = {
  file: "docs/results/floors.md",
  title: "The dealt floors",
  command: "npm run check:floors",
  method: `Every floor of the nights with seeds 1 to ${DEALT_NIGHTS} is dealt, by both stairs.`,
  tables: {
    "The level check": `
A floor is given its stairs' twist and prize, written as a level file and read back. It passes if no order of spending
lanyards shuts a player out, with no secret wall found and no lift that goes only one way. Two floors are alike if they
have the same walls.`,
    "Rooms met twice":
      "A room counts as met twice if any choice of stairs would lead through it on two floors of one night.",
    "Time to deal": `Processor time for one floor, the least of ${TIMINGS} deals, with the rooms read and the code warm.`,
    "What a floor holds": "Means, before any twist. Ground is every tile that is not wall.",
    "The autopilot": `
It plays the nights with seeds 1 to ${FLOWN_NIGHTS}, seeing 250 ms late and typing on a keyboard without releases. It chooses its own
stairs and records, and is filled up again if wrecked. A floor is unfinished after 300 s, which ends its night.`,
  },
};

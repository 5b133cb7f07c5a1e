import type { Page } from "../results.ts";

export const BOSS_SEEDS = 16;

export const BOSSES: Page = {
  file: "docs/results/bosses.md",
  title: "Bosses",
  command: "npm run balance:bosses",
  method: `
The players are [the autopilot's profiles](../develop/balance.md). A typical bag is what its picks would have made of the
offers by that floor.`,
  tables: {
    Fights: `
The All-Nighter's, at Pitch +0, from the sealing of the room: ${BOSS_SEEDS} seeds, the classes in turn, each with a typical
bag. Vibe is topped up, so that every fight ends. The last three columns are means, and damage includes the boss's helpers'.`,
    Dodging: `
Each attack, with its shortest warning, at a player on each tile of the room, who is burning out and so at their slowest.
A dodge is one straight run, typed 250 ms after the marks show, on a keyboard without releases.`,
    "Standing still": `
A Selector stands on each open tile in or within two of the room, and fires in each of the eight directions, until hurt or
until the boss has gone 45 s unharmed. In Arcade the ropes are open and the boss is alone, with no bin, crack or Sound Guy
to help it. In the All-Nighter the player has a typical bag.`,
  },
};

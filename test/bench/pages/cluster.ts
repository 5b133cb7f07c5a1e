import { GAMES_A_NODE, TRIAL_SECONDS, WARM_UP_SECONDS } from "../cluster/games.ts";
import { KEYS } from "../cluster/relay-delay.ts";
import type { Page } from "../results.ts";

export const CLUSTER: Page = {
  file: "docs/results/cluster.md",
  title: "Many nodes",
  command: "npm run bench:cluster",
  method: `
The nodes are the real \`serve\`, and the players OpenSSH at 80×24 in 256 colours, each with an account. They share one
machine and its loopback with PostgreSQL, so a real network's delay comes on top.`,
  tables: {
    Targets: "",
    "Games on one, two and four nodes": `
The three arcades run at once, each on its own database. A node has ${GAMES_A_NODE} solo games of Arcade's level 1, played with random
keys. CPU is the nodes' own, over ${TRIAL_SECONDS} s, after ${WARM_UP_SECONDS} s to warm up. Queries include a node's 60 heartbeats a minute. A fuller
node shares both those and its fixed CPU among more games, and one whose ticks are late draws fewer frames.`,
    "Key to picture": `
The median of ${KEYS} keys, from writing one to \`ssh\` until it passes on the frame that shows it. Two players on one node
take turns, one of them relayed by another node. The lobby answers at once. A game answers at its next tick, which makes
the difference there uncertain by about a millisecond.`,
  },
};

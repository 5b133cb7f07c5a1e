import { setTimeout as sleep } from "node:timers/promises";
import { Database } from "#hosts/postgres/database.ts";
import { report } from "../results.ts";
import { type Finding, under } from "../speed/findings.ts";
import { keepPlaying } from "../speed/typing.ts";
import { connect, newAccount, startNodes } from "./rig.ts";

export const GAMES_A_NODE = 3;
export const WARM_UP_SECONDS = 15;
export const TRIAL_SECONDS = 25;

/** So many nodes on a database of their own, with every player in a game. */
async function fullArcade(serverUrl: string, count: number) {
  const server = new Database(serverUrl, { timeoutMs: 60_000 });
  await server.query(`CREATE DATABASE nodes${count}`).finally(() => server.close());
  const nodes = await startNodes(serverUrl.replace(/postgres$/, `nodes${count}`), count);
  const total = async (name: string) =>
    (await Promise.all(nodes.map((node) => node.metric(name)))).flat().reduce((sum, value) => sum + value);
  const calls = nodes.flatMap(({ port }) => Array.from({ length: GAMES_A_NODE }, () => connect(port, newAccount())));
  const players = await Promise.all(calls);
  await Promise.all(players.map((player) => player.playAlone()));
  const read = async () => ({
    cpuSeconds: await total("cpu_seconds_total"),
    seconds: performance.now() / 1000,
    queries: await total("queries_total"),
    games: await total("games"),
    lateShare: (await total("late_ticks_ratio")) / count,
  });
  return { nodes, players, read };
}

/** The three arcades run side by side, so that whatever else the machine does weighs on all alike. */
export async function gamesOnNodes(serverUrl: string): Promise<Finding[]> {
  const arcades = await Promise.all([1, 2, 4].map((count) => fullArcade(serverUrl, count)));
  const players = arcades.flatMap((arcade) => arcade.players);
  const readAfter = (seconds: number) =>
    sleep(seconds * 1000).then(() => Promise.all(arcades.map(({ read }) => read())));
  // Every node's players type alike.
  const stops = players.map((player, index) => keepPlaying(`${index % GAMES_A_NODE}`, player.type));
  const [begun, warm, ended] = [await readAfter(0), await readAfter(WARM_UP_SECONDS), await readAfter(TRIAL_SECONDS)];
  for (const end of [...stops, ...players.map(({ end }) => end)]) end();
  await Promise.all(arcades.flatMap(({ nodes }) => nodes.map((node) => node.stop())));
  const rows = ended.map(({ cpuSeconds, seconds, queries, games, lateShare }, index) => ({
    nodes: arcades[index].nodes.length,
    games,
    cpuPercent: (100 * (cpuSeconds - warm[index].cpuSeconds)) / (seconds - warm[index].seconds) / games,
    latePercent: Number((100 * lateShare).toFixed(1)),
    queries: (60 * (queries - begun[index].queries)) / (seconds - begun[index].seconds) / games,
  }));
  report("Games on one, two and four nodes", [
    ["Nodes", "Games", "% of a core for each", "% of ticks late", "Queries for each player-minute"],
    ...rows.map(Object.values),
  ]);
  const costs = rows.map(({ cpuPercent }) => cpuPercent);
  return [
    under("CPU for each game, most over least", 15, 100 * (Math.max(...costs) / Math.min(...costs) - 1), "%"),
    // Nodes that are starved all get the same CPU, whatever they would have used.
    under("Ticks late meanwhile, for that to count", 10, Math.max(...rows.map((row) => row.latePercent)), "%"),
  ];
}

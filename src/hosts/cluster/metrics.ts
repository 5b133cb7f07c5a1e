import { createServer } from "node:http";
import type { Arcade } from "../server/arcade.ts";
import { bind } from "../server/listener.ts";

/** By Prometheus's convention, a name that ends in `_total` only ever grows. */
const METRICS = {
  players: "Sessions on this node, kept seats included.",
  games: "Games on this node, alone or together.",
  connections: "Clients at this node's public doors.",
  relays_out: "Channels that this node relays to another.",
  relays_in: "Channels that other nodes relay here.",
  late_ticks_ratio: "The share of recent ticks, or in a crowd of their pairs, with no time to spare.",
  draining: "1 once this node has been told to stop.",
  other_nodes: "Other nodes in the directory.",
  database_away: "1 while the database cannot be reached.",
  waiting_saves: "Saves that wait for the database.",
  queries_total: "Queries sent to the database.",
  cpu_seconds_total: "Processor time used.",
  resident_bytes: "Memory held.",
} as const;

export type NodeMetrics = Readonly<Record<keyof typeof METRICS, number>>;

/** A reading for each worker that is up, by its number. */
export type MetricsByWorker = ReadonlyMap<number, NodeMetrics>;

export interface DatabaseGauges {
  readonly queries: number;
  readonly isAway: boolean;
}

export function metricsOf(arcade: Arcade, database?: DatabaseGauges): NodeMetrics {
  const { directory, node } = arcade;
  const { user, system } = process.cpuUsage();
  return {
    players: directory.presences.size,
    games: directory.rooms,
    connections: arcade.connections,
    relays_out: node.relaysOut,
    relays_in: node.relaysIn,
    late_ticks_ratio: arcade.loop.lateShare,
    draining: Number(directory.isDraining),
    other_nodes: directory.others.count,
    database_away: Number(database?.isAway ?? false),
    waiting_saves: arcade.waitingSaves,
    queries_total: database?.queries ?? 0,
    cpu_seconds_total: (user + system) / 1e6,
    resident_bytes: process.memoryUsage.rss(),
  };
}

function exposition(readings: MetricsByWorker): string {
  const lines = Object.entries(METRICS).flatMap(([key, meaning]) => {
    const name = `vinyl_gauntlet_${key}`;
    const samples = [...readings].map(
      ([worker, values]) => `${name}{worker="${worker}"} ${values[key as keyof NodeMetrics]}`,
    );
    return [`# HELP ${name} ${meaning}`, `# TYPE ${name} ${key.endsWith("_total") ? "counter" : "gauge"}`, ...samples];
  });
  return `${lines.join("\n")}\n`;
}

/** Serves `/healthz` and `/metrics`. A node whose database is away is healthy, since its games go on. */
export async function serveMetrics(host: string, port: number, read: () => Promise<MetricsByWorker>): Promise<void> {
  const server = createServer(async ({ url = "" }, response) => {
    const answer = (status: number, text: string, type = "text/plain"): void =>
      void response.writeHead(status, { "Content-Type": type }).end(text);
    const [path] = url.split("?");
    if (path === "/metrics") answer(200, exposition(await read()), "text/plain; version=0.0.4");
    else if (path !== "/healthz") answer(404, "There is /healthz, and /metrics.\n");
    else if ([...(await read()).values()].some(({ draining }) => !draining)) answer(200, "ok\n");
    else answer(503, "takes no players\n");
  });
  await bind(server, { host, port });
  // A scraper keeps its connection open, and that must not hold up an exit either.
  server.unref().on("connection", (socket) => socket.unref());
}

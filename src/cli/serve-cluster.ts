import { type Command, InvalidArgumentError } from "commander";
import { UsageError } from "#arcade/user-error.ts";
import type { ClusterOptions } from "#hosts/cluster/node.ts";
import type { Service } from "#hosts/cluster/service.ts";
import type { Log } from "#hosts/server/log.ts";
import { type DatabaseFlags, databaseUrlOf, flagFor, intParser } from "./flags.ts";
import { print } from "./output.ts";

type Advertised = ClusterOptions["advertise"];

/** The flags of `serve` that make it one node of several, or several. */
export interface ClusterFlags extends DatabaseFlags {
  readonly workers?: number;
  readonly advertise?: Advertised;
  readonly drainSeconds?: number;
  readonly metricsHost: string;
  readonly metricsPort?: number;
}

/** What those flags mean for one node. */
export interface NodeSettings {
  readonly advertise: Advertised;
  readonly drainSeconds: number;
  readonly log: Log;
}

const LOOPBACK_HOST = "127.0.0.1";
const USUAL_DRAIN_SECONDS = 30;
const MOST_WORKERS = 256;
const LAST_PORT = 65_535;

export function addClusterFlags(command: Command): void {
  command
    .option("--workers <n>", "with --database: run so many nodes, on the same ports", intParser(1, MOST_WORKERS))
    .option("--advertise <host:port>", "with --database: where other nodes reach this one", parseAdvertised)
    .option(
      "--drain-seconds <n>",
      `with --database: the time that players get after SIGTERM (default: ${USUAL_DRAIN_SECONDS})`,
      intParser(0, 86_400),
    )
    .option("--metrics-port <n>", "serve /healthz and /metrics on this port", intParser(1, LAST_PORT))
    .option("--metrics-host <address>", "where that listens", LOOPBACK_HOST);
}

function parseAdvertised(text: string): Advertised {
  const [, port] = /^[^/@?#]+:(\d+)$/.exec(text) ?? [];
  const host = URL.parse(`ws://${text}`)?.hostname.replace(/^\[|\]$/g, "");
  if (port && host && !/^(0\.0\.0\.0|::)$/.test(host)) return { host, port: Number(port) };
  throw new InvalidArgumentError("It takes one of this machine's addresses and a port, such as 10.0.0.11:7000.");
}

/** Runs the node that `open` opens, or workers that each do, until a signal ends them. */
export async function runNodes(flags: ClusterFlags, open: (settings: NodeSettings) => Promise<Service>): Promise<void> {
  const { workers = 1, metricsHost, metricsPort } = flags;
  const hasDatabase = databaseUrlOf(flags) !== undefined;
  const stray = (["workers", "advertise", "drainSeconds"] as const).find((name) => flags[name] !== undefined);
  if (stray && !hasDatabase) throw new UsageError(`${flagFor(stray)} needs --database`);
  const { host, port } = flags.advertise ?? { host: LOOPBACK_HOST, port: 0 };
  if (port + workers - 1 > LAST_PORT) throw new UsageError("--advertise leaves no port for the last worker");
  const { drainSeconds = hasDatabase ? USUAL_DRAIN_SECONDS : 0 } = flags;
  const [{ runUntilSignalled }, { Workers, work, workerNumber }, { serveMetrics }, { stampedLog }] = await Promise.all([
    import("#hosts/cluster/service.ts"),
    import("#hosts/cluster/workers.ts"),
    import("#hosts/cluster/metrics.ts"),
    import("#hosts/server/log.ts"),
  ]);
  const log = stampedLog(print);
  const number = workers > 1 ? workerNumber() : null;
  if (number !== null) {
    const advertise = { host, port: port && port + number - 1 };
    return work(() => open({ advertise, drainSeconds, log: (event) => log(`w${number} ${event}`) }));
  }
  let service: Service | null = null;
  if (metricsPort) await serveMetrics(metricsHost, metricsPort, async () => (await service?.read()) ?? new Map());
  service = await (workers > 1
    ? new Workers(log).start(workers)
    : open({ advertise: { host, port }, drainSeconds, log }));
  if (service) await runUntilSignalled(service, print, log);
}

import { hostname } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { packageFile } from "#arcade/files/package-files.ts";
import { UsageError } from "#arcade/user-error.ts";
import type { Service } from "#hosts/cluster/service.ts";
import type { Arcade, OpenWebDoor } from "#hosts/server/arcade.ts";
import { LIMIT_ROWS, type Limits } from "#hosts/server/limits.ts";
import { TrustedProxies } from "#hosts/server/trusted-proxies.ts";
import { databaseOption, databaseUrlOf, flagFor, intParser } from "./flags.ts";
import { addClusterFlags, type ClusterFlags, type NodeSettings, runNodes } from "./serve-cluster.ts";

interface ServeOptions extends Limits, ClusterFlags {
  readonly host: string;
  readonly port: number;
  readonly publicHost?: string;
  readonly publicPort?: number;
  readonly webPort?: number;
  readonly publicUrl?: string;
  readonly trustProxy?: TrustedProxies;
  readonly compression: boolean;
}

/** In seconds, about the longest that one of Node's timers can be set for. */
const LARGEST_LIMIT = 2_000_000;

const LOOPBACK = /^(127\.|localhost$|::1$)/;
const EVERY_ADDRESS = /^(0\.0\.0\.0|::|)$/;

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("run the arcade, where anyone with an ssh client or a browser can play")
    .option("--host <address>", "where to listen; 0.0.0.0 lets other machines in", "127.0.0.1")
    .option("--port <n>", "the port to listen on", intParser(0, 65_535), 2222)
    .option("--public-host <name>", "the host that invitations name")
    .option("--public-port <n>", "the port that invitations name", intParser(1, 65_535))
    .option("--web-port <n>", "also serve the game to browsers, on this port", intParser(0, 65_535))
    .option("--public-url <url>", "where browsers find it, such as https://arcade.example.org", parseOrigin)
    .option("--trust-proxy <cidr,...>", "proxies that must say whose connection they pass on", parseProxies)
    .option("--no-compression", "do not insist on zlib for OpenSSH clients")
    .addOption(databaseOption())
    .action((options: ServeOptions) => runNodes(options, (settings) => openNode(options, settings)));
  addClusterFlags(command);
  for (const [name, { usual, meaning, least = 1 }] of LIMIT_ROWS) {
    command.option(`${flagFor(name)} <n>`, meaning, intParser(least, LARGEST_LIMIT), usual);
  }
}

function parseOrigin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("It takes http:// or https://, a host and perhaps a port, with no path.");
}

function parseProxies(text: string, proxies: TrustedProxies = new TrustedProxies()): TrustedProxies {
  if (text.split(",").every((range) => proxies.add(range.trim()))) return proxies;
  throw new InvalidArgumentError("It takes addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8.");
}

function publicHostOf({ publicHost, publicUrl, host }: ServeOptions): string {
  const ofUrl = publicUrl && new URL(publicUrl).hostname.replace(/^\[|\]$/g, "");
  return publicHost ?? ofUrl ?? (EVERY_ADDRESS.test(host) ? hostname() : host);
}

async function webDoorOf({ host, webPort, publicUrl, trustProxy }: ServeOptions): Promise<OpenWebDoor | undefined> {
  if (webPort === undefined) {
    if (publicUrl) throw new UsageError("--public-url needs --web-port");
    return undefined;
  }
  const { webDoor } = await import("#hosts/web/door.ts");
  const pageFolder = packageFile("dist", "page");
  return webDoor({ host, port: webPort, proxies: trustProxy, publicUrl, pageFolder });
}

function greetingOf({ directory, webPort }: Arcade, { host, publicUrl, trustProxy }: ServeOptions): string {
  const lines = [
    `The arcade is open. To play: ${directory.sshCommand()}`,
    directory.web && `In a browser: ${directory.web.home}${publicUrl ? ` (from port ${webPort})` : ""}`,
    LOOPBACK.test(host) && !trustProxy && "Only this machine can reach it. To let friends in, add --host 0.0.0.0",
  ];
  return lines.filter(Boolean).join("\n");
}

async function openNode(options: ServeOptions, { advertise, drainSeconds, log }: NodeSettings): Promise<Service> {
  const openWebDoor = await webDoorOf(options);
  const [{ hostServer }, { sshDoor }, { dataFolder }, { CATALOGUE, REPORTS }] = await Promise.all([
    import("#hosts/server/host.ts"),
    import("#hosts/ssh/door.ts"),
    import("#hosts/data-folder.ts"),
    import("./catalogue.ts"),
  ]);
  const { host, port, publicPort } = options;
  const publicHost = publicHostOf(options);
  const folder = join(await dataFolder(), "server");
  const url = databaseUrlOf(options);
  const shared =
    url === undefined
      ? undefined
      : await (await import("#hosts/postgres/node.ts")).joinDatabase(url, folder, options, log);
  const openDoor = sshDoor({
    host,
    port,
    proxies: options.trustProxy,
    compresses: options.compression,
    hostKey: shared?.hostKey,
  });
  const where = { openDoor, openWebDoor, publicHost, publicPort, folder, state: shared?.state };
  const what = { catalogue: CATALOGUE, reports: REPORTS, limits: options };
  const node = { cluster: shared && { shared: shared.directory, advertise }, database: shared?.database, drainSeconds };
  return hostServer({ ...where, ...what, ...node, log, greetingOf: (arcade) => greetingOf(arcade, options) });
}

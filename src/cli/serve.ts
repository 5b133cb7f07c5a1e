import { hostname } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import { UsageError } from "#arcade/user-error.ts";
import type { OpenWebDoor } from "#hosts/server/arcade.ts";
import { LIMIT_ROWS, type Limits } from "#hosts/server/limits.ts";
import { TrustedProxies } from "#hosts/server/trusted-proxies.ts";
import { type DatabaseFlags, databaseOption, databaseUrlOf, flagFor, intParser } from "./flags.ts";
import { print } from "./output.ts";

interface ServeOptions extends Limits, DatabaseFlags {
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
    .action(serve);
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
  const pageFolder = fileURLToPath(new URL("page", import.meta.url));
  return webDoor({ host, port: webPort, proxies: trustProxy, publicUrl, pageFolder });
}

async function serve(options: ServeOptions): Promise<void> {
  const openWebDoor = await webDoorOf(options);
  const [{ hostServer }, { sshDoor }, { stampedLog }, { dataFolder }, { CATALOGUE, REPORTS }] = await Promise.all([
    import("#hosts/server/host.ts"),
    import("#hosts/ssh/door.ts"),
    import("#hosts/server/log.ts"),
    import("#hosts/data-folder.ts"),
    import("./catalogue.ts"),
  ]);
  const { host, port, publicPort } = options;
  const publicHost = publicHostOf(options);
  const folder = join(dataFolder(), "server");
  const log = stampedLog(print);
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
  await hostServer({ ...where, ...what, log }, ({ directory, webPort }) => {
    print(`The arcade is open. To play: ${directory.sshCommand()}`);
    if (directory.web)
      print(`In a browser: ${directory.web.home}${options.publicUrl ? ` (from port ${webPort})` : ""}`);
    if (LOOPBACK.test(host)) print("Only this machine can reach it. To let friends in, add --host 0.0.0.0");
  });
  await shared?.database.close();
}

import { hostname } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { LIMIT_ROWS, type Limits } from "#hosts/server/limits.ts";
import { flagFor, intParser } from "./flags.ts";
import { print } from "./output.ts";

interface ServeOptions extends Limits {
  readonly host: string;
  readonly port: number;
  readonly publicHost?: string;
  readonly publicPort?: number;
  readonly webPort?: number;
  readonly compression: boolean;
}

/** In seconds, about the longest that one of Node's timers can be set for. */
const LARGEST_LIMIT = 2_000_000;

const LOOPBACK = /^(127\.|localhost$|::1$)/;
const EVERY_ADDRESS = /^(0\.0\.0\.0|::|)$/;

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("run the SSH arcade, where anyone with an ssh client can play")
    .option("--host <address>", "where to listen; 0.0.0.0 lets other machines in", "127.0.0.1")
    .option("--port <n>", "the port to listen on", intParser(0, 65_535), 2222)
    .option("--public-host <name>", "the host that invitations name")
    .option("--public-port <n>", "the port that invitations name", intParser(1, 65_535))
    .option("--web-port <n>", "also serve the game to browsers, on this port", intParser(0, 65_535))
    .option("--no-compression", "do not insist on zlib for OpenSSH clients")
    .action(serve);
  for (const [name, { usual, meaning, least = 1 }] of LIMIT_ROWS) {
    command.option(`${flagFor(name)} <n>`, meaning, intParser(least, LARGEST_LIMIT), usual);
  }
}

async function serve(options: ServeOptions): Promise<void> {
  const [{ hostServer }, { sshDoor }, { stampedLog }, { dataFolder }, { CATALOGUE, REPORTS }] = await Promise.all([
    import("#hosts/server/host.ts"),
    import("#hosts/ssh/door.ts"),
    import("#hosts/server/log.ts"),
    import("#hosts/data-folder.ts"),
    import("./catalogue.ts"),
  ]);
  const { host, port, publicPort } = options;
  const publicHost = options.publicHost ?? (EVERY_ADDRESS.test(host) ? hostname() : host);
  const openDoor = sshDoor({ host, port, compresses: options.compression });
  const pageFolder = fileURLToPath(new URL("page", import.meta.url));
  const openWebDoor =
    options.webPort === undefined
      ? undefined
      : (await import("#hosts/web/door.ts")).webDoor({ host, port: options.webPort, pageFolder });
  const where = { openDoor, openWebDoor, publicHost, publicPort, folder: join(dataFolder(), "server") };
  const what = { catalogue: CATALOGUE, reports: REPORTS, limits: options };
  await hostServer({ ...where, ...what, log: stampedLog(print) }, ({ directory, webPort }) => {
    print(`The arcade is open. To play: ${directory.sshCommand()}`);
    if (webPort) print(`In a browser: http://${publicHost}:${webPort}/`);
    if (LOOPBACK.test(host)) print("Only this machine can reach it. To let friends in, add --host 0.0.0.0");
  });
}

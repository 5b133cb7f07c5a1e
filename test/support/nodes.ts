import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { withDeadline } from "./deadline.ts";

/** Ports that were all free on loopback a moment ago. */
export async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

export interface NodeSetup {
  databaseUrl: string;
  home: string;
  /** On loopback. */
  host?: string;
  metricsPort: number;
  flags?: string[];
}

/** The real `serve` on a database. Await `opened`, and end it with `stop`. */
export function spawnNode({ databaseUrl, home, host = "127.0.0.1", metricsPort, flags = [] }: NodeSetup) {
  const where = ["--host", host, "--port", "0", "--metrics-host", host, "--metrics-port", `${metricsPort}`];
  const child = spawn(process.execPath, ["bin/vinyl-gauntlet.js", "serve", ...where, ...flags], {
    env: { PATH: process.env.PATH, VINYL_GAUNTLET_HOME: home, VINYL_GAUNTLET_DATABASE: databaseUrl },
  });
  const exited = once(child, "close");
  let log = "";
  const opened = new Promise<number>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (data) => {
        log += data;
        const found = /ssh -p (\d+) /.exec(log);
        if (found) resolve(Number(found[1]));
      });
    }
    void exited.then(() => reject(new Error(`the node ended: ${log}`)));
  });
  const get = (path: string) => fetch(`http://${host}:${metricsPort}${path}`);
  return {
    /** With the port that its invitations name. */
    opened: withDeadline(opened, () => `the node never opened: ${log}`),
    log: () => log,
    get,
    /** Each worker's value of one of the arcade's metrics. */
    async metric(name: string) {
      const samples = (await (await get("/metrics")).text()).matchAll(
        RegExp(`^vinyl_gauntlet_${name}\\{.*} (.*)`, "gm"),
      );
      return Array.from(samples, ([, value]) => Number(value));
    },
    signal: (name: NodeJS.Signals) => child.kill(name),
    /** Returns the exit status. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return (await withDeadline(exited, () => `the node never stopped: ${log}`))[0];
    },
  };
}

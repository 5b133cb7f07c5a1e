import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export const DATABASE_PASSWORD = "open-sesame";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65_534;

/** The folder of PostgreSQL's programs, if it is installed. Debian keeps them off the path. */
export function postgresPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const folders = process.platform === "win32" ? [] : [...versions, ...(process.env.PATH ?? "").split(delimiter)];
  return folders.find((folder) => existsSync(join(folder, "initdb")));
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A throwaway PostgreSQL on loopback. `settings` are those of postgresql.conf. */
export async function startPostgres(settings = {}) {
  const programs = postgresPrograms();
  if (!programs) throw new Error("PostgreSQL is not installed");
  const folder = mkdtempSync(join(tmpdir(), "vinyl-gauntlet-postgres-"));
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : null;
  if (user) chownSync(folder, user.uid, user.gid);
  const how = { ...user, cwd: folder, env: { LC_ALL: "C" } };
  writeFileSync(join(folder, "password"), DATABASE_PASSWORD);
  const login = ["--username=arcade", "--pwfile=password", "--auth=scram-sha-256"];
  execFileSync(join(programs, "initdb"), ["--no-sync", "--encoding=UTF8", ...login, "data"], how);
  const port = await freePort();
  const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: "", ...settings };
  const flags = Object.entries(all).map(([name, value]) => `--${name}=${value}`);
  let stop = async () => {};

  async function start() {
    const child = spawn(join(programs, "postgres"), ["-D", "data", ...flags], how);
    const exit = once(child, "exit");
    stop = async () => void (child.kill("SIGINT") && (await exit));
    let said = "";
    await new Promise((resolve, reject) => {
      child.stderr.on("data", (bytes) => {
        said = (said + bytes).slice(-4000);
        if (said.includes("ready to accept connections")) resolve();
      });
      void exit.then(() => reject(new Error(`PostgreSQL did not start:\n${said}`)));
    });
  }

  await start();
  return {
    url: `postgres://arcade:${DATABASE_PASSWORD}@127.0.0.1:${port}/postgres`,
    /** After `stop`, with the same data and port. */
    start,
    stop: () => stop(),
    async remove() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

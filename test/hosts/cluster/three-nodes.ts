import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, onTestFailed, onTestFinished, type TestContext } from "vitest";
import { PostgresDirectory } from "#hosts/cluster/postgres-directory.ts";
import { Database } from "#hosts/postgres/database.ts";
import { importFolder } from "#hosts/postgres/import-folder.ts";
import type { Size } from "#screen/canvas.ts";
import { cellOf, tapAt } from "#test/support/keystrokes.ts";
import type { LiveScreen } from "#test/support/live-screen.ts";
import { freePorts, spawnNode } from "#test/support/nodes.ts";
import { breakableLink, newDatabaseUrl } from "#test/support/postgres.ts";
import { postgresPrograms } from "#test/support/postgres-server.js";
import { scratchFolder } from "#test/support/scratch.ts";
import { newKey, SshClients } from "#test/support/ssh.ts";
import { needs } from "#test/support/system-tools.ts";
import { until } from "#test/support/until.ts";
import { WebClient } from "#test/support/web-client.ts";

const FIXTURE =
  "test/store/fixtures/0.1.0/server/players/37c9e489e978e7cb296c90f73be3c5a01f08e241ee4f3811221660a00e588269";
const NAMES = ["one", "two", "three"];
const sha256 = (data: string | Buffer) => createHash("sha256").update(data).digest("hex");
export const HOSTS = ["127.0.0.11", "127.0.0.12", "127.0.0.13"];

/** Presses and releases, as a terminal with the kitty protocol sends them. Ctrl+C goes as it is. */
export const taps = (keys: string) =>
  keys.replace(/[ -~\r]/g, (key) => `\x1b[${key.charCodeAt(0)}u\x1b[${key.charCodeAt(0)};1:3u`);

/** Waits for each screen, and answers it. */
export async function go<Screen extends LiveScreen>(screen: Screen, ...steps: [sees: string | RegExp, keys: string][]) {
  for (const [wanted, keys] of steps) {
    if (wanted) await screen.sees(wanted);
    screen.type(taps(keys));
  }
  return screen;
}

export async function click(screen: LiveScreen, words: string) {
  screen.type(tapAt(cellOf(await screen.sees(words), words)));
}

type AtEnd = (end: () => unknown) => void;

/** HAProxy, with the manual's configuration as it is written. Returns the way to give it a command. */
function startHaproxy(folder: string, atEnd: AtEnd, variables: Record<string, string | number>) {
  const manual = /^```haproxy\n(.*?)^```/ms.exec(readFileSync("docs/host/cluster.md", "utf8"))?.[1] ?? "";
  const [socket, file] = [join(folder, "admin"), join(folder, "haproxy.cfg")];
  writeFileSync(file, `global\n  maxconn 200\n  nbthread 1\n  stats socket ${socket} level admin\n${manual}`);
  const child = spawn("haproxy", ["-f", file], { env: { PATH: process.env.PATH, ...variables }, stdio: "ignore" });
  const exited = once(child, "close");
  atEnd(() => child.kill("SIGKILL") && exited);
  return (command: string) => text(connect(socket).end(`${command}\n`)).catch(() => "");
}

/**
 * Three nodes, each on a loopback address of its own, behind HAProxy and on one database. They start when a test first
 * asks for them, and the rest of its file shares them.
 */
export function threeNodes(flags: string[]) {
  const ends: (() => unknown)[] = [];
  let started: ReturnType<typeof startThree> | undefined;
  afterAll(async () => {
    for (const end of ends.reverse()) await end();
  });
  return async (context: TestContext) => {
    for (const tool of ["ssh", "haproxy"]) needs(context, tool);
    needs(context, "Linux's many loopback addresses", process.platform === "linux");
    needs(context, "PostgreSQL", postgresPrograms() !== undefined);
    started ??= startThree(context, flags, (end) => void ends.push(end));
    const arcade = await started;
    onTestFailed(() =>
      console.error(arcade.nodes.map((node, index) => `Node ${NAMES[index]}:\n${node.log()}`).join("")),
    );
    return arcade;
  };
}

async function startThree(context: TestContext, flags: string[], atEnd: AtEnd) {
  const folder = mkdtempSync(join(tmpdir(), "vinyl-gauntlet-"));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  const databaseUrl = await newDatabaseUrl(context);
  const link = await breakableLink(databaseUrl, atEnd);
  const [sshPort, webPort, SSH_PORT, WEB_PORT, METRICS_PORT] = await freePorts(5);
  const homes = NAMES.map((name) => join(folder, name));
  const nodes: ReturnType<typeof spawnNode>[] = [];
  const ssh = new SshClients(sshPort, join(folder, "known_hosts"));
  const haproxy = startHaproxy(folder, atEnd, {
    ...{ SSH_BIND: `127.0.0.1:${sshPort}`, WEB_BIND: `127.0.0.1:${webPort}`, SSH_PORT, WEB_PORT, METRICS_PORT },
    ...Object.fromEntries(HOSTS.map((host, index) => [`NODE${index + 1}`, host])),
  });

  async function bothDoorsShow(index: number, status: RegExp) {
    const rows = (await haproxy("show stat")).split("\n").filter((row) => row.includes(`,${NAMES[index]},`));
    return rows.length === 2 && rows.every((row) => status.test(row));
  }

  /** Between the two, a node has failed one check and is still sent callers. */
  const isUp = (index: number) => bothDoorsShow(index, /,UP,.*,L7OK,/);
  const isDown = (index: number) => bothDoorsShow(index, /,DOWN,/);

  async function start(index: number) {
    const host = HOSTS[index];
    const own = {
      ...{ port: SSH_PORT, "web-port": WEB_PORT, advertise: `${host}:0`, "trust-proxy": "127.0.0.1" },
      ...{ "public-url": `http://127.0.0.1:${webPort}`, "public-port": sshPort, "max-late-percent": 100 },
    };
    const all = [...Object.entries(own).flatMap(([name, value]) => [`--${name}`, `${value}`]), ...flags];
    const node = spawnNode({ databaseUrl: link.url, home: homes[index], host, metricsPort: METRICS_PORT, flags: all });
    nodes[index] = node;
    atEnd(() => node.stop("SIGKILL"));
    await node.opened;
    await until(() => isUp(index));
  }

  /** HAProxy gives the next callers to this node, or with null chooses for itself again. */
  async function steer(index: number | null) {
    const weights = NAMES.map((name, each) => `${name} ${index === null || index === each ? 1 : 0}`);
    await haproxy(["ssh", "web"].flatMap((door) => weights.map((weight) => `set weight ${door}/${weight}`)).join(";"));
  }

  function sshPerson(name: string, size?: Size) {
    const key = newKey();
    return {
      name,
      key,
      id: sha256(Buffer.from(readFileSync(`${key}.pub`, "utf8").split(" ")[1], "base64")),
      async enter(index: number | null, user = name) {
        await steer(index);
        const pty = ssh.ssh({ key, user, size });
        await pty.sees(/\S/);
        return Object.assign(pty, { drop: () => pty.process.kill("SIGKILL"), gone: () => pty.exited });
      },
      async report(index: number | null, command: "notebook" | "my-scores") {
        await steer(index);
        return (await ssh.exec(`${command} --format csv`, { key, user: name })).stdout;
      },
    };
  }

  function webPerson(name: string, size?: Size) {
    const key = sha256(name);
    const browser = new WebClient(webPort, { cookie: `vinyl-gauntlet=${key}` });
    return {
      name,
      id: sha256(`browser ${key}`),
      browser,
      async enter(index: number | null, invitation?: string) {
        await steer(index);
        const page = await browser.enter({ invitation, size });
        onTestFinished(() => page.webSocket.terminate());
        await page.sees(/\S/);
        return Object.assign(page, { drop: () => page.webSocket.terminate(), gone: () => page.goodbye() });
      },
      async report(index: number | null, command: "notebook" | "my-scores") {
        await steer(index);
        return (await browser.get(`/${command}.csv`)).text;
      },
    };
  }

  const database = new Database(databaseUrl, { timeoutMs: 60_000 });
  atEnd(() => database.close());

  /** Until its next heartbeat, the node that someone has left is still sent their next visit. */
  async function forgotten(...people: { id: string }[]) {
    const directory = new PostgresDirectory(database.query);
    for (const { id } of people) await until(async () => (await directory.holderOf(id, "")) === null);
  }

  /** Ages a dead node's lease, as so many seconds would. */
  async function ageLease(index: number, seconds: number) {
    const text = "UPDATE nodes SET expires = expires - $2 * interval '1 second' WHERE address LIKE $1";
    await database.query(text, [`${HOSTS[index]}:%`, seconds]);
  }

  /** Imports each as a regular, with three records in their notebook and the way down to level 10. */
  async function enrol(...people: { name: string; id: string }[]) {
    const server = scratchFolder();
    for (const { name, id } of people) {
      const own = join(server, "players", id);
      cpSync(join(FIXTURE, "notebook.jsonl"), join(own, "notebook.jsonl"));
      writeFileSync(join(own, "player.json"), JSON.stringify({ v: 1, name }));
      writeFileSync(join(own, "gauntlet-progress.json"), JSON.stringify({ v: 1, deepestLevel: 10 }));
    }
    await database.transaction((query) => importFolder(query, server, console.error));
  }

  await Promise.all(HOSTS.map((_, index) => start(index)));
  const ports = { ssh: sshPort, web: webPort, nodeSsh: SSH_PORT, nodeWeb: WEB_PORT };
  return { link, nodes, ports, ssh, start, steer, isUp, isDown, enrol, forgotten, ageLease, sshPerson, webPerson };
}

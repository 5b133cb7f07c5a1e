import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { freePorts, spawnNode } from "#test/support/nodes.ts";
import { sshArguments } from "#test/support/ssh-arguments.ts";
import { benchFolder, until } from "../speed/bounds.ts";
import { answerAsXterm } from "../speed/typing.ts";

const folder = benchFolder();
const leftovers = new Set<() => void>();
process.on("exit", () => {
  for (const end of leftovers) end();
});

export async function startNodes(databaseUrl: string, count: number) {
  const flags = ["--drain-seconds", "0", "--max-per-address", "100", "--max-late-percent", "100"];
  const started = (await freePorts(count)).map(async (metricsPort) => {
    const node = spawnNode({ databaseUrl, home: folder, metricsPort, flags });
    leftovers.add(() => node.signal("SIGKILL"));
    return { ...node, port: await node.opened };
  });
  return Promise.all(started);
}

let keys = 0;
export function newAccount() {
  const key = join(folder, `key${++keys}`);
  execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key]);
  return { key, user: `player${keys}` };
}

/** OpenSSH's client at 80×24 in 256 colours, once it shows the lobby. */
export async function connect(port: number, account: ReturnType<typeof newAccount>) {
  const args = sshArguments(port, join(folder, `known_hosts${port}`), { ...account, flags: ["-tt"] });
  const env = { PATH: process.env.PATH, TERM: "xterm-256color" };
  const ssh = spawn("ssh", args, { env, stdio: ["pipe", "pipe", "ignore"] });
  const type = (bytes: string) => void ssh.stdin.write(bytes);
  const end = () => void ssh.kill("SIGKILL");
  let output = "";
  leftovers.add(end);
  ssh.stdin.on("error", () => {});
  ssh.stdout.setEncoding("utf8").on("data", answerAsXterm(type));
  ssh.stdout.on("data", (data: string) => (output = (output + data).slice(-50_000)));
  const sent = (words: string) => until(words, () => output.includes(words));
  async function playAlone() {
    type("p");
    await sent("press any key");
    type("\r");
    await sent("VIBE");
  }
  await sent("alone");
  return { stdout: ssh.stdout, output: () => output, type, end, playAlone };
}

import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { sshArguments } from "#test/support/ssh-arguments.ts";
import { benchFolder, until } from "./bounds.ts";
import type { Reading } from "./gauge.ts";
import type { Play } from "./subjects.ts";
import { answerAsXterm, keepPlaying } from "./typing.ts";

export const SHIPPED_LEVELS = Array.from({ length: 12 }, (_, index) => `${index + 1}`);
export const TERMS = { "256": "xterm-256color", "24-bit": "xterm-direct" };

/** The bench's own server, on loopback, in a process of its own. */
export async function startServer(play: Play, levels: string[], script = fileURLToPath(import.meta.url)) {
  const folder = benchFolder();
  const args = ["--as-server", folder, play, ...levels];
  const server = fork(script, args, { execArgv: [...process.execArgv, "--expose-gc"] });
  const reply = async <Answer>(): Promise<Answer> => (await once(server, "message"))[0];
  const ask = <Answer = Reading>(what: "start" | "read" | "memory") => {
    server.send(what);
    return reply<Answer>();
  };
  const end = () => Promise.all([once(server, "exit"), server.disconnect()]);
  return { port: await reply<number>(), knownHosts: join(folder, "known_hosts"), process: server, ask, end };
}

/** OpenSSH's client, as a guest who goes through the lobby into a game at 80×24 and then never rests. */
export async function startPlayer(port: number, knownHosts: string, user: string, term: string) {
  const args = sshArguments(port, knownHosts, { user, flags: ["-tt"] });
  const env = { PATH: process.env.PATH, TERM: term };
  const ssh = spawn("ssh", args, { env, stdio: ["pipe", "pipe", "ignore"] });
  const type = (bytes: string) => void ssh.stdin.write(bytes);
  const player = { bytes: 0, isResting: false, end: () => {} };
  let output = "";
  const keep = (data: string) => (output += data);
  ssh.stdin.on("error", () => {});
  ssh.stdout.setEncoding("latin1").on("data", answerAsXterm(type)).on("data", keep);
  ssh.stdout.on("data", (data: string) => (player.bytes += data.length));
  await until("the lobby", () => output.includes("alone"), 5);
  type("p");
  await until("the game", () => output.includes("VIBE"), 5);
  ssh.stdout.off("data", keep);
  const stop = keepPlaying(user, (keys) => player.isResting || type(keys));
  player.end = () => void [stop(), ssh.kill("SIGKILL")];
  return player;
}

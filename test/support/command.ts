import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { DEADLINE_MS } from "./deadline.ts";
import { scratchFolder } from "./scratch.ts";
import { systemOnly } from "./system-tools.ts";

systemOnly("the built command");

export const bin = fileURLToPath(new URL("../../bin/vinyl-gauntlet.js", import.meta.url));

/** What every start of the command is given: an empty data folder, and a code cache that is not the developer's own. */
export function usualEnvironment() {
  const XDG_CACHE_HOME = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));
  return { PATH: process.env.PATH, VINYL_GAUNTLET_HOME: scratchFolder(), XDG_CACHE_HOME };
}

/** Runs the real command with pipes for its streams and, unless `env` names one, an empty data folder. */
export function run(args: string[], env: Record<string, string> = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [bin, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
    timeout: DEADLINE_MS,
    killSignal: "SIGKILL",
    env: { ...usualEnvironment(), ...env },
  });
  if (error) throw new Error(`${args.join(" ")} did not finish, after:\n${stdout}${stderr}`, { cause: error });
  return { status, stdout, stderr };
}

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";

const COMMIT = "bc34c9f";
const FOLDER = resolve("node_modules/.cache/vinyl-gauntlet-0.1.0");

/** Builds the bench of release 0.1.0, once, and returns its script. It needs git, with the history, and tar. */
export function releasedBench() {
  const script = join(FOLDER, "dist/speed.js");
  if (existsSync(script)) return script;
  mkdirSync(FOLDER, { recursive: true });
  const input = execFileSync("git", ["archive", COMMIT], { maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: FOLDER, input });
  execFileSync("npm", ["ci", "--ignore-scripts", "--silent"], { cwd: FOLDER });
  // It then finds ours, further up, whose cipher may have been compiled.
  rmSync(join(FOLDER, "node_modules/ssh2"), { recursive: true });
  buildSync({
    entryPoints: [join(FOLDER, "test/bench/speed.ts")],
    outfile: script,
    ...{ bundle: true, format: "esm", platform: "node", target: "node20.19", packages: "external" },
  });
  return script;
}

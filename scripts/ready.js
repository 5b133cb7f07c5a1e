// Installs and builds whatever a clone lacks, so that `npm start`, `npm test` and an install from git need no command
// before them. It imports no package, since there may be none, and leaves stdout to the command that follows.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { env, platform } from "node:process";

function runNode(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: ["ignore", process.stderr, process.stderr] });
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => existsSync(join("node_modules", name)));
}

function isBuilt() {
  const builtMs = statSync(join("dist", "main.js"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return readdirSync("src", { recursive: true }).every((name) => statSync(join("src", name)).mtimeMs <= builtMs);
}

function isLinkToHere(path) {
  return existsSync(path) && lstatSync(path).isSymbolicLink() && realpathSync(path) === realpathSync(".");
}

/** The npm that runs this script, by its path: on Windows `npm` itself is a batch file, which needs a shell. */
function runNpm(...args) {
  runNode(env.npm_execpath, ...args, "--no-audit", "--no-fund");
}

// `npm ci` runs this script too, and inherits the flags of whichever npm started it.
if (!isInstalled() && env.npm_command !== "ci") {
  console.error("Installing the game's packages, which happens once.");
  runNpm("ci", "--include=dev", "--global=false", "--location=project");
}
if (!isBuilt()) runNode(join("scripts", "build.js"));

// For `npm install -g` of a git URL, npm links its temporary clone into place, and then deletes the clone. A real
// install takes the link's place. npm sets `_PACOTE_NO_PREPARE_` only while it prepares a clone.
const link = join(env.npm_config_global_prefix ?? "", platform === "win32" ? "" : "lib", "node_modules/vinyl-gauntlet");
if (env._PACOTE_NO_PREPARE_ && env.npm_command !== "ci" && isLinkToHere(link)) {
  unlinkSync(link);
  runNpm("install", "--install-links");
}

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "vinyl-gauntlet/package.json" with { type: "json" };
import { expect, test } from "vitest";
import { bin, run } from "../support/command.ts";
import { Pty } from "../support/pty.ts";
import { scratchFile, scratchFolder } from "../support/scratch.ts";
import { needs } from "../support/system-tools.ts";

test("--version and --help", () => {
  expect(run(["--version"])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
  expect(run(["--help"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/play.*frame.*doctor/s) });
});

test("the help for --per-genre says which files are cut by default", () => {
  const help = run(["tunes", "import", "--help"]).stdout.replace(/\s+/g, " ");
  expect(help).toContain("default: all, but 500 of a dump or of a table with have or want");
});

test.each([
  [[], 2, "needs a terminal"],
  [["fram"], 2, "unknown command 'fram'"],
  [["--mute", "grid-battle"], 2, "put 'grid-battle' first"],
  [["--colour"], 2, "unknown option '--colour'"],
  [["--class", "dj"], 2, "digger, selector, promoter, sound-tech"],
  [["--fps", "0"], 2, "whole number from 1"],
  [["--players", "3"], 2, "from 1 to 2"],
  [["--daily", "--seed", "x"], 2, "cannot be used with"],
  [["--level", "0"], 2, "no level 0"],
  [["--level", "absent.txt"], 1, "absent.txt"],
  [["frame", "--tick", "5"], 2, "Did you mean --ticks?"],
  [["frame", "--ticks", "1.5"], 2, "whole number"],
  [["frame", "--size", "80"], 2, "as in 80x24"],
  [["frame", "--difficulty", "hard"], 2, "--difficulty goes with --game fire-nation"],
  [["frame", "--game", "fire-nation", "--vibe", "9"], 2, "--vibe goes with --game vinyl-gauntlet"],
  [["frame", "--reaction", "250", "--script", "run.txt"], 2, "--reaction is for the autopilot"],
  [["frame", "--class", "dj"], 2, "digger, selector, promoter, sound-tech"],
  [["levels"], 2, "levels needs a command: use check, show"],
  [["tunes"], 2, "tunes needs a command: use list, import"],
  [["help", "fram"], 2, "unknown command 'fram'"],
  [["levels", "help", "chek"], 2, "unknown command 'chek'"],
  [["frame", "--game", "grid-battle", "--level", "2"], 2, "grid-battle has no use for --level"],
  [["tunes", "import", "docs"], 1, "docs: this is a folder"],
  [["tunes", "import", "package.json/x"], 1, "package.json/x: not a directory"],
  [["levels", "check", "\x1b[2J\n.txt"], 1, ".txt"],
])("%j exits %i with one line that says: %s", (args, status, cause) => {
  const result = run(args);
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(/^\P{Cc}+\n$/u) });
  expect(result.stderr).toContain(cause);
});

test("a closed pipe is no error", (context) => {
  needs(context, "sh");
  const script = '{ "$@"; echo "status $?" >&2; } | true';
  const args = ["-c", script, "sh", process.execPath, bin, "frame", "--size", "1000x1000", "--format", "ansi"];
  expect(spawnSync("sh", args, { encoding: "utf8" }).stderr).toBe("status 0\n");
});

test("a copy that was never built says so", () => {
  const copy = scratchFile("vinyl-gauntlet.cjs", readFileSync(bin));
  const { status, stderr } = spawnSync(process.execPath, [copy], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*not built.*npm start.*\n$/)]);
});

test("an old Node is told which it needs", () => {
  const old = scratchFile("old.cjs", 'Object.defineProperty(process.versions, "node", { value: "20.18.3" });');
  expect(run([], { NODE_OPTIONS: `--require ${JSON.stringify(old)}` })).toEqual({
    status: 1,
    stdout: "",
    stderr: "vinyl-gauntlet: needs Node 20.19 or later, and this is Node 20.18.3\n",
  });
});

test("a user with no home is told to name a folder, and then needs none", () => {
  const homeless = scratchFile(
    "homeless.cjs",
    'require("node:os").homedir = () => { throw Object.assign(new Error("ENOENT"), { syscall: "uv_os_homedir" }); };',
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(homeless)}` };
  expect(run(["scores"], env)).toEqual({ status: 0, stdout: "No scores yet.\n", stderr: "" });
  expect(run(["scores"], { ...env, VINYL_GAUNTLET_HOME: "" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*no home folder: set VINYL_GAUNTLET_HOME.*\n$/),
  });
});

test("doctor reports without a terminal, and says what to install", () => {
  const { status, stdout } = run(["doctor"], { PATH: "", FORCE_COLOR: "3" });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Colours.*Key release +unknown.*Sound.*Speech/s);
  expect(stdout).not.toContain("\x1b");
});

test("doctor asks a real terminal, and puts it back", async () => {
  const pty = Pty.game(["doctor"]);
  expect((await pty.exited).exitCode).toBe(0);
  expect(pty.emulator.text()).toMatch(/Colours +256.*Key release +not reported.*Mouse +reported/s);
  expect(pty.output.indexOf("$p")).toBeGreaterThan(pty.output.indexOf("\x1b[?1049h"));
  expect(pty.modesLeftOn()).toEqual([]);
});

test("doctor tells a VS Code user what to set, and ends with a block that names no folder or address", () => {
  const home = join(scratchFolder(), "שיר🎵");
  const env = {
    PATH: "",
    TERM_PROGRAM: "vscode",
    SSH_CONNECTION: "192.0.2.7 1 192.0.2.8 22",
    VINYL_GAUNTLET_HOME: home,
  };
  const [advice, block] = run(["doctor"], env).stdout.split("```");
  expect(advice).toMatch(/Terminal +vscode.*minimumContrastRatio to 1.*ZQSD/s);
  expect(advice).toContain(home);
  expect(block).toMatch(/vinyl-gauntlet \d.* on \w+.*Node: .*Terminal: vscode.*Sound: .*Speech: .*SSH_CONNECTION/s);
  expect(block).not.toMatch(/192\.0\.2|🎵/);
});

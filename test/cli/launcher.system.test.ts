import { existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { CACHE_FILE } from "#hosts/local/code-cache.ts";
import { bin, run } from "#test/support/command.ts";
import { Pty } from "#test/support/pty.ts";
import { scratchFile, scratchFolder } from "#test/support/scratch.ts";
import { needsUnix } from "#test/support/system-tools.ts";

beforeEach(needsUnix);

const CACHES = process.platform === "darwin" ? "Library/Caches" : ".cache";

/** A user who has never played. */
function newUser(home = scratchFolder()) {
  const env = { HOME: home, XDG_CACHE_HOME: "", SSH_TTY: "muted" };
  const file = join(home, CACHES, "vinyl-gauntlet", CACHE_FILE);

  /** Sees the title and leaves, with no word said. Returns whether that wrote the cache. */
  async function start([program, ...args] = [process.execPath]) {
    if (existsSync(file)) utimesSync(file, 1, 1);
    const pty = new Pty(program, [...args, bin], { env });
    await pty.sees(/press any key.*Notebook/s);
    pty.type("\x03");
    expect([(await pty.exited).exitCode, pty.emulator.text().trim()]).toEqual([0, ""]);
    return existsSync(file) && statSync(file).mtimeMs !== 1000;
  }
  return { env, file, start };
}

test("a first start writes the cache, and later ones run from it, and can still load a package", async () => {
  const { env, start } = newUser();
  expect([await start(), await start()]).toEqual([true, false]);
  const progress = scratchFile("gauntlet-progress.json", '{ "v": 1, /* for jsonc-parser */ "class": "promoter" }');
  await Pty.game([], { env: { ...env, VINYL_GAUNTLET_HOME: dirname(progress) } }).sees("Play as Promoter");
});

test("only a start that shows the title writes it", async () => {
  const { env, file } = newUser();
  run(["--version"], env);
  const pty = Pty.game(["--level", "1"], { env });
  await pty.sees("VIBE");
  pty.type("\x03");
  await pty.exited;
  expect(existsSync(file)).toBe(false);
});

test("a cache that is damaged, cut short, or of another Node or other V8 flags is replaced", async () => {
  const { file, start } = newUser();
  await start();
  writeFileSync(file, readFileSync(file).fill(0xff, 1000, 9000));
  expect(await start()).toBe(true);
  writeFileSync(file, readFileSync(file).subarray(0, 9000));
  expect(await start()).toBe(true);
  const otherNode = scratchFile("node.cjs", 'Object.defineProperty(process, "version", { value: "v99.0.0" });');
  expect(await start([process.execPath, "--require", otherNode])).toBe(true);
  expect(await start([process.execPath, "--require", otherNode, "--no-opt"])).toBe(true);
});

test("with nowhere to write it, or no room, the game starts all the same", async () => {
  expect(await newUser(scratchFile("home", "not a folder")).start()).toBe(false);
  const { file, start } = newUser();
  await start(["sh", "-c", 'ulimit -f 20; exec "$@"', "sh", process.execPath]);
  expect(existsSync(file)).toBe(false);
});

test("starts that write it at once leave a sound one", async () => {
  const { start } = newUser();
  await Promise.all([start(), start(), start()]);
  expect(await start()).toBe(false);
});

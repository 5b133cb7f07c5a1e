// `npm run check:install`: each way to install the package, tried by a stranger. The git URL gets the last commit.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import manifest from "vinyl-gauntlet/package.json" with { type: "json" };
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startGame } from "#api/game.ts";
import { CACHE_FILE } from "#hosts/local/code-cache.ts";
import { visit } from "#test/support/browser.ts";
import type { Pty } from "#test/support/pty.ts";
import { SshClients } from "#test/support/ssh.ts";
import { until } from "#test/support/until.ts";
import { Stranger } from "./stranger.ts";

const MOST_TARBALL_BYTES = 1_500_000;
const PLAY_SCREEN = "AIM";
const BELONGS = [
  /^(LICENSE|README\.md|package\.json)$/,
  /^bin\/(vinyl-gauntlet\.js|package\.json)$/,
  /^dist\/(launcher\.cjs|main\.js|api\.js|[a-z]+-child\.js|LICENSE-[a-z-]+\.md)$/,
  /^dist\/(page\/[\w.-]+|types\/.+\.d\.ts)$/,
  /^levels\/.+\.(txt|jsonc?)$/,
];

function pack(...flags: string[]) {
  return JSON.parse(execFileSync("npm", ["pack", "--json", ...flags], { encoding: "utf8", stdio: "pipe" }))[0];
}

/** Each leaves the package in this folder, and returns what npm calls it there. */
const SOURCES = {
  "the tarball": (folder: string) => `file:${join(folder, pack("--pack-destination", folder).filename)}`,
  "a git URL"(folder: string) {
    execFileSync("git", ["clone", "--quiet", "--bare", "--no-local", "--depth=1", ".", join(folder, "game.git")]);
    return `git+file://${join(folder, "game.git")}`;
  },
};

/** Each returns the command, and the folder from which the package can be imported. */
const WAYS = {
  npx(stranger: Stranger, source: string) {
    const command = ["npx", "--yes", "--allow-git=all", source];
    stranger.run(...command, "--version");
    const installs = join(stranger.home, ".npm", "_npx");
    return { command, folder: join(installs, readdirSync(installs)[0]) };
  },
  "npm install -g"(stranger: Stranger, source: string) {
    const prefix = join(stranger.home, "my programs");
    stranger.run("npm", "install", "-g", "--allow-git=all", "--prefix", prefix, source);
    return { command: [join(prefix, "bin", "vinyl-gauntlet")], folder: join(prefix, "lib") };
  },
};

/** Fires west, and sees the player turn. */
async function seesPlay(pty: Pty) {
  await pty.sees(PLAY_SCREEN);
  pty.type("\x1b[D");
  await pty.sees("◂@");
}

async function leaves(pty: Pty) {
  pty.type("\x03");
  expect([(await pty.exited).exitCode, pty.modesLeftOn()]).toEqual([0, []]);
}

test("the tarball is under 1.5 MB, and holds nothing stray", () => {
  const { size, files } = pack("--dry-run");
  console.log(`${files.length} files in ${size} bytes`);
  expect(size).toBeLessThan(MOST_TARBALL_BYTES);
  expect(files.filter(({ path }) => !BELONGS.some((pattern) => pattern.test(path)))).toEqual([]);
});

const cases = Object.keys(SOURCES).flatMap((source) => Object.keys(WAYS).map((way) => [source, way]));

describe.each(cases)("from %s by %s", (source, way) => {
  let stranger: Stranger;
  let command: string[];
  let folder: string;

  beforeAll(() => {
    stranger = new Stranger();
    const name = SOURCES[source](stranger.home);
    stranger.moveIn();
    ({ command, folder } = WAYS[way](stranger, name));
  });
  afterAll(() => stranger.leave());

  test("it has its version, and startGame imports", () => {
    expect(stranger.run(...command, "--version")).toBe(`${manifest.version}\n`);
    const code = 'import { startGame } from "vinyl-gauntlet"; process.stdout.write(startGame().step(60).text());';
    const text = stranger.run("sh", "-c", 'cd "$1" && node --input-type=module -e "$2"', "sh", folder, code);
    expect(text).toBe(startGame().step(60).text());
  });

  test("Arcade plays on a first start, and the All-Nighter from the cache", async () => {
    const arcade = stranger.onPty(...command);
    await arcade.sees("press any key");
    arcade.type("\r");
    await seesPlay(arcade);
    await leaves(arcade);
    const caches = process.platform === "darwin" ? "Library/Caches" : ".cache";
    expect(existsSync(join(stranger.home, caches, "vinyl-gauntlet", CACHE_FILE))).toBe(true);

    const night = stranger.onPty(...command, "--mode", "all-nighter");
    await night.sees(/press any key.*ALL-NIGHTER/s);
    night.type("\r");
    await night.sees("KEEP ONE RECORD");
    // A choice takes no notice of keys that come too soon, or too fast.
    await until(() => {
      night.type("\r");
      return night.sees(PLAY_SCREEN, 1500).catch(() => false);
    });
    await seesPlay(night);
    await leaves(night);
  });

  test("both doors open", async (context) => {
    const server = stranger.onPty(...command, "serve", "--port", "0", "--web-port", "0", "--max-late-percent", "100");
    const [, port, url] = /ssh -p (\d+) .*(http:\S+)/s.exec(await server.sees(/http:\S+\n/));
    const guest = new SshClients(Number(port)).ssh();
    await guest.sees("LOBBY");
    guest.type("p");
    await guest.sees("CONTROLS");
    guest.type("\r");
    await seesPlay(guest);

    const visitor = await visit(context, url);
    await visitor.sees("LOBBY");
    await visitor.press("p");
    await visitor.sees("CONTROLS");
    await visitor.press("Enter");
    await visitor.sees(PLAY_SCREEN);
    await visitor.press("ArrowLeft");
    await visitor.sees("◂@");
    server.type("\x03");
    await server.exited;
  });
});

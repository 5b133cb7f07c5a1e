// Each folder under fixtures/ was saved by that release itself, in play, beside what it then printed.
// Its `host-key` is only a fixture: it was made for this test, is public, and must never be a real server's.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import ssh2 from "ssh2";
import { expect, test } from "vitest";
import { REPORTS } from "#cli/catalogue.ts";
import { RESCUED, savedLevelFormat } from "#fire-nation/data/saved-levels.ts";
import { FIRE_SETTINGS } from "#fire-nation/data/settings.ts";
import { openProfile } from "#gauntlet/data/profile.ts";
import { loadRun, RUN_SLOTS } from "#gauntlet/data/saved-run.ts";
import { SAVED_SETTINGS } from "#grid-battle/data/saved-settings.ts";
import { newPrivateKey } from "#hosts/ssh/host-key.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { Store } from "#store/store.ts";
import { arrive } from "#test/games/gauntlet/screens/support.ts";
import { memoryArcade } from "#test/hosts/server/memory-arcade.ts";
import { run } from "#test/support/command.ts";
import { tapOn } from "#test/support/keystrokes.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { startServer } from "#test/support/ssh.ts";
import { logIn } from "#test/support/ssh2-client.ts";

const RELEASE = new URL("fixtures/0.1.0/", import.meta.url);
const ADA = "37c9e489e978e7cb296c90f73be3c5a01f08e241ee4f3811221660a00e588269";
const RENAMED = "53d54f9299d708580861509f0f86d6ac3eaa4ca264377fead0b6460d7a4e4fb1";
const textOf = (file: string) => readFileSync(new URL(file, RELEASE), "utf8");

function copy() {
  const home = scratchFolder();
  cpSync(RELEASE, home, { recursive: true });
  return home;
}

test.each(["local", `server/players/${ADA}`])(
  "every document that 0.1.0 saved in %s opens as it was",
  async (folder) => {
    const problems: string[] = [];
    const store = new Store(diskStorage(join(copy(), folder)), { log: (problem) => problems.push(problem) });
    const player = await arrive({}, store);
    const { settings, progress } = await openProfile(player.session);
    const opened = {
      "settings.json": player.session.settings.value,
      "gauntlet-settings.json": settings.value,
      "gauntlet-progress.json": progress.value,
      "gauntlet-run.json": await store.load(RUN_SLOTS.arcade),
      "grid-battle.json": await store.load(SAVED_SETTINGS),
      "fire-nation/settings.json": await store.load(FIRE_SETTINGS),
      "fire-nation/unsaved.json": await store.load(RESCUED),
      "fire-nation/levels/my-level.saved.json": await store.load(savedLevelFormat("my-level")),
    };
    for (const [file, value] of Object.entries(opened)) {
      const { v: _, ...saved } = JSON.parse(textOf(`${folder}/${file}`));
      expect(value, file).toMatchObject(saved);
    }
    await player.sees("Resume level 2");
    await player.type("\r");
    await player.sees("LEVEL 2");
    expect(problems).toEqual([]);
  },
);

test("a run that 0.1.0 saved resumes unranked, and its scores stay on the board, marked", async () => {
  const store = new Store(diskStorage(join(copy(), "local")));
  expect(await loadRun(store)).toMatchObject({ table: null, checkpoint: { level: 2, players: [{ score: 1500 }] } });
  const player = await arrive({}, store);
  await player.sees("Earlier rules, so unranked");
  await tapOn(player, "High scores");
  await player.sees("DJX");
  expect(await player.screen()).toMatch(/DJX +3000\* Selector.*\* under earlier rules/s);
});

test("0.1.0's scores are marked in text alone", () => {
  const env = { VINYL_GAUNTLET_HOME: join(copy(), "local") };
  expect(run(["scores"], env).stdout).toMatch(/Keeper .*-\d\d \*\n.*DJX .*-\d\d \*\n\n\* under earlier rules\n$/);
  expect(run(["scores", "--format", "csv"], env).stdout).toMatch(
    /^game,table,rank,name,points,class,level,date\n[^*]+$/,
  );
});

test("0.1.0's local folder prints what it printed then", () => {
  const env = { VINYL_GAUNTLET_HOME: join(copy(), "local") };
  for (const [command, rows] of Object.entries(JSON.parse(textOf("local-printed.json")))) {
    const { stdout, stderr } = run([...command.split(" "), "--format", "json"], env);
    expect([JSON.parse(stdout), stderr]).toMatchObject([rows, ""]);
  }
});

test("0.1.0's server keeps its players' names, and prints what it printed then", async () => {
  const folder = join(copy(), "server");
  const { connect, sees, printed, log } = await memoryArcade({}, { folder, reports: REPORTS });
  for (const [command, rows] of Object.entries(JSON.parse(textOf("server-printed.json")))) {
    expect(JSON.parse(await printed({ keyId: ADA, userName: "" }, `${command} --format json`))).toMatchObject(rows);
  }
  expect(await printed({ keyId: ADA, userName: "" }, "scores")).toContain("* under earlier rules");
  await sees(connect({ keyId: RENAMED, userName: "bo" }), "You are selector.");
  await sees(connect({ keyId: "0".repeat(64), userName: "ada" }), "You are ada2.");
  expect(log.join()).not.toMatch(/unreadable|cannot/);
});

test("0.1.0's server keeps its host key, and a run that is resumed there outlives SIGKILL", async () => {
  const [home, privateKey] = [copy(), newPrivateKey()];
  const publicOf = (key: string) => ssh2.utils.parseKey(key).getPublicSSH();
  const players = join(home, "server", "players");
  renameSync(join(players, ADA), join(players, createHash("sha256").update(publicOf(privateKey)).digest("hex")));
  const hostVerifier = (key: Buffer) => key.equals(publicOf(textOf("server/host-key")));
  for (let start = 0; start < 2; start++) {
    const server = await startServer([], home);
    const shell = await (await logIn(server.port, { privateKey, hostVerifier })).shell();
    await shell.sees("You are ada.");
    shell.type("p");
    await shell.sees("Resume level 2");
    shell.type("\r");
    await shell.sees("VIBE");
    await server.stop("SIGKILL");
  }
});

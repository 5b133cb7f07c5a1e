import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { NOTEBOOK, readEntries } from "#gauntlet/data/notebook/entries.ts";
import { loadRun, RunSaver } from "#gauntlet/data/saved-run.ts";
import { openDatabase } from "#hosts/postgres/database.ts";
import { exportFolder } from "#hosts/postgres/export-folder.ts";
import { importFolder } from "#hosts/postgres/import-folder.ts";
import { openFolderState } from "#hosts/server/server-state.ts";
import { newPrivateKey } from "#hosts/ssh/host-key.ts";
import { USUAL_LIMITS } from "#test/hosts/server/counter-game.ts";
import { enter, entryOf } from "#test/hosts/server/state-contract.ts";
import { run } from "#test/support/command.ts";
import { ManualClock } from "#test/support/manual-clock.ts";
import { newDatabaseUrl } from "#test/support/postgres.ts";
import { postgresPrograms } from "#test/support/postgres-server.js";
import { allScores, pastScoresText, scoreOf } from "#test/support/scores.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { startState } from "./support.ts";

const RELEASE = fileURLToPath(new URL("../../store/fixtures/0.1.0/", import.meta.url));
const ADA = "37c9e489e978e7cb296c90f73be3c5a01f08e241ee4f3811221660a00e588269";
const PHONE = { id: "01".repeat(32), accountId: ADA, label: "Chrome on Android", joined: "2026-03-02T10:00:00.000Z" };

function bytesUnder(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file), "latin1")]));
}

function oldServer() {
  const folder = scratchFolder();
  cpSync(join(RELEASE, "server"), folder, { recursive: true });
  return folder;
}

async function movingNode(context, url?: string) {
  const node = await startState(url ?? (await newDatabaseUrl(context)));
  const warnings: string[] = [];
  return Object.assign(node, {
    warnings,
    import: (folder: string) =>
      node.database.transaction((query) => importFolder(query, folder, (line) => warnings.push(line))),
    async export() {
      const folder = scratchFolder();
      await node.database.transaction((query) => exportFolder(query, folder));
      return folder;
    },
  });
}

const asAda = (state) => enter(state, 0, "", { id: ADA });

test("0.1.0's server goes in and out with every byte unchanged, and a second import adds nothing", async (context) => {
  const url = await newDatabaseUrl(context);
  const out = join(scratchFolder(), "new", "server");
  const imports = [
    run(["database", "import", RELEASE, "--database", url]),
    run(["database", "import"], { VINYL_GAUNTLET_HOME: RELEASE, VINYL_GAUNTLET_DATABASE: url }),
  ];
  expect([...imports, run(["database", "export", out, "--database", url])]).toEqual(
    [
      `Added 2 players and 2 leaderboard scores from ${join(RELEASE, "server")}.\n`,
      `Added 0 players and 0 leaderboard scores from ${join(RELEASE, "server")}.\n`,
      `Wrote 2 players and 2 leaderboard scores to ${out}.\n`,
    ].map((stdout) => ({ status: 0, stdout, stderr: "" })),
  );
  expect(bytesUnder(out)).toEqual(bytesUnder(join(RELEASE, "server")));
  expect(statSync(join(out, "host-key")).mode & 0o777).toBe(0o600);
});

test("an archive, damage and UTF-16 come out as they went in, and what is played afterwards follows them", async (context) => {
  const [node, folder] = [await movingNode(context), oldServer()];
  appendFileSync(join(folder, "shared/scores.jsonl"), pastScoresText(70, 3));
  const before = await openFolderState(folder, USUAL_LIMITS, () => {}, new ManualClock());
  await before.browsers.put(PHONE);
  const notebook = join(folder, "players", ADA, NOTEBOOK.file);
  writeFileSync(notebook, `\ufeff${readFileSync(notebook, "utf8")}`, "utf16le");
  appendFileSync(join(folder, "shared/scores.jsonl"), Buffer.from('\0\xff\n{"v":1,"id":"torn', "latin1"));
  expect(await node.import(folder)).toEqual({ players: 2, scores: 212 });
  expect(node.warnings).toEqual([expect.stringMatching(/scores.jsonl:3: unreadable/)]);
  expect(bytesUnder(await node.export())).toEqual(bytesUnder(folder));
  expect([await allScores(node.scoreboard), await node.browsers.of(ADA)]).toEqual([
    await allScores(before.scoreboard),
    [PHONE],
  ]);

  const ada = await asAda(node);
  expect([ada.name, (await readEntries(ada.store)).size]).toEqual(["ada", 3]);
  const laptop = { ...PHONE, id: "02".repeat(32), joined: "2026-04-01T00:00:00.000Z" };
  await Promise.all([ada.rename("lovelace"), ada.store.append(NOTEBOOK, [entryOf("new")]), node.browsers.put(laptop)]);
  await node.scoreboard.submit(scoreOf("new", "all-time", 1e6));
  const out = await node.export();
  expect(await node.import(out)).toEqual({ players: 0, scores: 0 });
  const after = await openFolderState(out, USUAL_LIMITS, () => {}, new ManualClock());
  const { name, store } = await asAda(after);
  expect([name, await readEntries(store), await after.browsers.of(ADA)]).toEqual([
    "lovelace",
    await readEntries(ada.store),
    [PHONE, laptop],
  ]);
  expect(await allScores(after.scoreboard)).toEqual(await allScores(node.scoreboard));
});

test("a later import adds what the folder has gained, and brings back no wrecked run", async (context) => {
  const [node, folder] = [await movingNode(context), oldServer()];
  await enter(node, 1, "SELECT0R");
  await node.import(folder);
  const { store } = await asAda(node);
  await new RunSaver(store, await loadRun(store)).end();
  const old = await openFolderState(folder, USUAL_LIMITS, () => {}, new ManualClock());
  await (await asAda(old)).store.append(NOTEBOOK, [entryOf("later")]);
  await old.scoreboard.submit(scoreOf("later", "all-time", 1));
  await old.close();
  expect(await node.import(folder)).toEqual({ players: 1, scores: 1 });
  const again = (await asAda(node)).store;
  expect([await loadRun(again), (await again.read(NOTEBOOK)).length]).toEqual([null, 4]);
  expect(node.warnings).toEqual([
    expect.stringMatching(/they are now selector2$/),
    expect.stringMatching(/gauntlet-run.json: the database's own is kept$/),
  ]);
});

test("a pg_dump restores all that was saved, and play goes on from there", async (context) => {
  const [url, newUrl] = [await newDatabaseUrl(context, "DATABASE"), await newDatabaseUrl(context, "DATABASE")];
  const node = await movingNode(context, url);
  await node.import(oldServer());
  await (await asAda(node)).store.append(NOTEBOOK, [entryOf("before")]);
  await node.scoreboard.submit(scoreOf("before", "all-time", 1));
  const tool = (name: string) => join(postgresPrograms(), name);
  const input = execFileSync(tool("pg_dump"), [url]);
  execFileSync(tool("psql"), ["-X", "-v", "ON_ERROR_STOP=1", newUrl], { input });
  const restored = await movingNode(context, newUrl);
  expect(bytesUnder(await restored.export())).toEqual(bytesUnder(await node.export()));
  await (await asAda(restored)).store.append(NOTEBOOK, [entryOf("after")]);
  expect(await restored.scoreboard.submit(scoreOf("after", "all-time", 1))).toBe(true);
  const tunes = await (await asAda(restored)).store.read(NOTEBOOK);
  expect(tunes.slice(-2)).toEqual([entryOf("before"), entryOf("after")]);
});

test("an import replaces no host key, and an export no file", async (context) => {
  const [node, folder] = [await movingNode(context), oldServer()];
  const other = scratchFolder();
  writeFileSync(join(other, "host-key"), newPrivateKey());
  await node.import(other);
  await expect(node.import(folder)).rejects.toThrow("the database has another host key");
  expect(bytesUnder(await node.export())).toEqual(bytesUnder(other));
  await expect(node.database.transaction((query) => exportFolder(query, folder))).rejects.toThrow("not empty");
  expect(existsSync(join(folder, "players", ADA))).toBe(true);
});

test("a wrong or unreachable URL gets one line, which never holds the password", async (context) => {
  const { host, pathname, password } = new URL(await newDatabaseUrl(context));
  const at = (secret: string, rest = host + pathname) => `postgres://arcade:${secret}@${rest}`;
  const urls = [
    [at(password, `${host}/nowhere`), `cannot use the database at ${host}: database "nowhere" does not exist`],
    [at("hunter2", `/x?host=${scratchFolder()}`), "no such file"],
    [at("hunter2%"), "password authentication failed"],
    ...[at("2/hunter2"), at("2?a=hunter2"), at("#hunter2"), "host=here password=hunter2", ""].map((url) => [
      url,
      "should look like",
    ]),
  ];
  for (const [url, words] of urls) {
    const { message } = await openDatabase(url).catch((error) => error);
    expect(message).toContain(words);
    expect(message).not.toMatch(new RegExp(`\n|hunter2|${password}`));
  }
  const cases: [args: string[], status: number, words: string][] = [
    [["serve", "--port", "0", "--database", at("hunter2", `${host}/x?sslmode=require`)], 1, "does not support SSL"],
    [["serve", `--databse=${at("hunter2")}`], 2, "unknown option"],
    [["database", "export", at("hunter2")], 2, "put --database before it"],
  ];
  for (const [args, status, words] of cases) {
    const result = run(args);
    expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(/^vinyl-gauntlet: .*\n$/) });
    expect(result.stderr).toContain(words);
    expect(result.stderr).not.toMatch(new RegExp(`hunter2|${password}`));
  }
});

// The database goes away while people play, behind a link that each test cuts.
import { appendFileSync, cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NOTEBOOK } from "#gauntlet/data/notebook/entries.ts";
import { NotebookWriter } from "#gauntlet/data/notebook/reveal.ts";
import { loadRun, RunSaver } from "#gauntlet/data/saved-run.ts";
import { newsOf } from "#gauntlet/view/reveal.ts";
import { PostgresDirectory } from "#hosts/cluster/postgres-directory.ts";
import { newPrivateKey } from "#hosts/ssh/host-key.ts";
import { runAt } from "#test/games/gauntlet/screens/support.ts";
import { ADA, GUEST, memoryArcade } from "#test/hosts/server/memory-arcade.ts";
import { enter, entryOf, idOf } from "#test/hosts/server/state-contract.ts";
import { testArcade } from "#test/hosts/ssh/support.ts";
import { breakableLink, newDatabaseUrl } from "#test/support/postgres.ts";
import { allScores, scoreOf } from "#test/support/scores.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { startServer } from "#test/support/ssh.ts";
import { until } from "#test/support/until.ts";
import { WebClient } from "#test/support/web-client.ts";
import { startState } from "./support.ts";

/** A node behind the link, and one that never loses the database. */
async function twoNodes(context, folder = scratchFolder()) {
  const url = await newDatabaseUrl(context);
  const link = await breakableLink(url);
  return { link, node: await startState(link.url, { folder }), other: await startState(url) };
}

const spillsOf = ({ folder }) => readdirSync(join(folder, "waiting")).map((file) => join(folder, "waiting", file));
const tunesOn = async ({ accounts }, n: number) =>
  (await (await accounts.read(idOf(n), () => {})).read(NOTEBOOK)).map(({ tune }) => tune.id);

test("through lost replies and outages, all that is shown as saved is committed, and every save lands once", async (context) => {
  const { link, node, other } = await twoNodes(context);
  const players = await Promise.all([0, 1, 2].map((n) => enter(node, n)));
  const writers = players.map(({ store }) => new NotebookWriter(store, "seed", true));
  const savers = players.map(({ store }) => new RunSaver(store));
  const level = { number: 1, plan: { name: "Shop" } } as never;
  const faults = [() => {}, () => link.cutAfterCommitOf("land_saves"), link.cut];
  const shown: Record<string, number> = {};
  const made: string[] = [];
  for (let round = 0; round < 6; round++) {
    faults[round % faults.length]();
    for (const id of [`${round}a`, `${round}b`]) {
      made.push(id);
      const turns = writers.map(async (writer, n) => {
        const news = newsOf([await writer.identify(entryOf(id).tune, level)]);
        shown[news] = (shown[news] ?? 0) + 1;
        if (news === "NEW IN THE NOTEBOOK") expect(await tunesOn(other, n)).toEqual(made);
        await Promise.all([
          savers[n].save(runAt(made.length)),
          node.scoreboard.submit(scoreOf(`${id} ${n}`, "all-time", 5)),
        ]);
      });
      await Promise.all(turns);
    }
    link.mend();
    await until(() => !node.accounts.isAway);
  }
  expect(shown).toEqual({ "NEW IN THE NOTEBOOK": 12, "NEW, NOT SAVED YET": 24 });
  for (const n of [0, 1, 2]) {
    expect(await tunesOn(other, n)).toEqual(made);
    expect((await loadRun((await enter(other, n)).store))?.checkpoint.level).toBe(12);
  }
  expect([(await allScores(other.scoreboard)).length, node.waitingSaves, spillsOf(node)]).toEqual([36, 0, []]);
});

test("saves that wait outlive their node, and land once though two processes and a copy send them", async (context) => {
  const { link, node, other } = await twoNodes(context);
  const { store } = await enter(node, 1);
  link.cutAfterCommitOf("land_saves");
  for (const id of ["a", "b", "c"]) await store.append(NOTEBOOK, [entryOf(id)]);
  expect([await tunesOn(other, 1), node.waitingSaves]).toEqual([["a"], 3]);
  // This is the disk as a node that is killed in mid-write leaves it.
  const [folder, copy] = [scratchFolder(), scratchFolder()];
  for (const each of [folder, copy]) cpSync(node.folder, each, { recursive: true });
  appendFileSync(spillsOf({ folder })[0], '{"v":1,"kind":"app');
  await node.close();
  expect(node.log.at(-1)).toMatch(/for the next start: 3$/);
  link.mend();
  await Promise.all([folder, folder, copy].map((each) => startState(link.url, { folder: each })));
  expect([await tunesOn(other, 1), spillsOf({ folder })]).toEqual([["a", "b", "c"], []]);
});

test("a wreck that waited counts though its player has since come in elsewhere, but undoes nothing newer", async (context) => {
  const { link, node, other } = await twoNodes(context);
  const savers = await Promise.all([1, 2].map(async (n) => new RunSaver((await enter(node, n)).store)));
  for (const saver of savers) await saver.save(runAt(3));
  link.cut();
  for (const saver of savers) await saver.end();
  await enter(other, 1);
  const { store } = await enter(other, 2);
  await new RunSaver(store, await loadRun(store)).save(runAt(4));
  link.mend();
  await until(() => node.waitingSaves === 0);
  const runs = await Promise.all([1, 2].map(async (n) => loadRun((await enter(other, n)).store)));
  expect(runs.map((run) => run?.checkpoint.level)).toEqual([undefined, 4]);
});

test("with no disk either, saves wait in memory and the log says so once", async (context) => {
  const { link, node, other } = await twoNodes(context);
  writeFileSync(join(node.folder, "waiting"), "a file where the folder should be");
  const { store } = await enter(node, 1);
  link.cut();
  for (const id of ["a", "b"]) await store.append(NOTEBOOK, [entryOf(id)]);
  link.mend();
  await until(() => node.waitingSaves === 0);
  expect([await tunesOn(other, 1), node.log.filter((line) => line.includes("only in memory")).length]).toEqual([
    ["a", "b"],
    1,
  ]);
});

test("a game goes on and its player is told, while a caller waits or chooses to be a guest", async (context) => {
  const { link, node } = await twoNodes(context);
  await node.scoreboard.submit(scoreOf("old", "all-time", 5));
  await node.scoreboard.current();
  const { connect, sees, printed, clock } = await memoryArcade({}, { state: node });
  const ada = connect(ADA);
  ada.type("p");
  await sees(ada, "PLAYING");
  const queries = node.database.queries;
  await clock.advance(5000);
  expect(node.database.queries).toBe(queries);

  link.cut();
  ada.type("s");
  expect(await sees(ada, "your saves wait")).toContain("PLAYING");
  expect(await node.scoreboard.top("vinyl-gauntlet", "all-time")).toHaveLength(1);
  const [patient, hasty, gone] = [1, 2, 3].map((n) => connect({ keyId: idOf(n), userName: `dj${n}x` }));
  const browser = connect({ keyId: null, userName: "", isUnchecked: true });
  for (const caller of [patient, hasty, gone, browser]) await sees(caller, "Wait here");
  hasty.type("g");
  gone.type("q");
  await sees(hasty, "You are ~dj2x, a guest: as the database was away");
  await sees(connect({ keyId: null, userName: "bo" }), "You are ~bo");
  expect(await printed({ keyId: idOf(4), userName: "" }, "notes")).toContain("database is away just now");
  ada.type("s\x03");
  await sees(ada, "your latest saves wait");

  link.mend();
  await sees(patient, "You are dj1x.");
  expect([gone.exitStatus, browser.isOpen]).toEqual([0, false]);
  expect(await printed(ADA, "notes")).toBe("a note by ada\na note by ada\r\n");
  expect(node.log.slice(0, 2)).toEqual([expect.stringContaining("the database is away"), "the database is back"]);
});

test("a browser that drops in an outage has its seat back, and another does not", async (context) => {
  const { link, node } = await twoNodes(context);
  const { connect, sees } = await memoryArcade({}, { state: node });
  const browser = (id: string | null) => ({ id, label: "A browser", origin: "" });
  const unchecked = (id: string | null) =>
    connect({ keyId: null, userName: "", browser: browser(id), isUnchecked: true });
  const [page, guest] = [connect({ ...ADA, browser: browser("phone") }), connect({ ...GUEST, browser: browser(null) })];
  for (const each of [page, guest]) await sees(each, "Play alone");
  page.type("p");
  await sees(page, "PLAYING");
  link.cut();
  page.close();
  for (const id of ["laptop", null]) await sees(unchecked(id), "Wait here");
  await sees(unchecked("phone"), "PAUSED");
});

test("a node that was frozen gives up the seat of whoever has come in elsewhere, and keeps the others", async (context) => {
  const { node, other } = await twoNodes(context);
  const cluster = { shared: new PostgresDirectory(node.database.query), advertise: { host: "127.0.0.1", port: 0 } };
  const { play, clock, directory } = await testArcade({}, undefined, undefined, { state: node, cluster });
  const [moved] = [
    await play({ privateKey: newPrivateKey() }),
    await play({ privateKey: newPrivateKey(), username: "bo" }),
  ];
  await enter(other, 0, "", { id: [...directory.presences][0].player.id });
  clock.leap(4000);
  await moved.sees("connected from somewhere else");
  await until(() => `${[...directory.presences].map(({ player }) => player.name)}` === "bo");
});

test("a browser waits for the database, and a run that began without it outlives SIGKILL", async (context) => {
  const link = await breakableLink(await newDatabaseUrl(context));
  async function start(home?: string, headers = {}) {
    const server = await startServer(["--database", link.url, "--web-port", "0"], home);
    const [, port] = await until(() => /In a browser: \S+:(\d+)/.exec(server.log()));
    return { server, browser: new WebClient(Number(port), headers) };
  }
  const { server, browser } = await start();
  const page = await browser.enter();
  await page.sees("Play alone");
  link.cut();
  await page.sees("your saves wait");
  page.tap("\r");
  await page.sees("Notebook");
  page.tap("\r");
  await page.sees((screen) => !screen.includes("Notebook"));
  page.tap("\r");
  await page.sees("LANYARDS");
  page.type("\x03");
  expect(await page.goodbye()).toMatchObject({ reason: expect.stringContaining("your latest saves wait") });
  await server.stop("SIGKILL");

  link.mend();
  const later = await start(server.home, { cookie: browser.headers.cookie });
  const again = await later.browser.enter();
  await again.sees("Play alone");
  again.tap("p");
  await again.sees("Resume level 1");
  link.cut();
  const patient = await new WebClient(later.browser.port).enter();
  await patient.sees("Wait here");
  link.mend();
  expect(await patient.goodbye()).toMatchObject({ mayRetry: true });
  await again.sees("all that waited is saved");
});

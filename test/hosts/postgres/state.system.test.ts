import { expect, test } from "vitest";
import { storedScoreboard } from "#arcade/scores.ts";
import { NOTEBOOK } from "#gauntlet/data/notebook/entries.ts";
import { loadRun, RunSaver } from "#gauntlet/data/saved-run.ts";
import type { DatabaseAccounts } from "#hosts/postgres/accounts.ts";
import { sharedHostKey } from "#hosts/postgres/host-key.ts";
import { databaseBrowsers } from "#hosts/postgres/joined-browsers.ts";
import { loadHostKey } from "#hosts/ssh/host-key.ts";
import { runAt } from "#test/games/gauntlet/screens/support.ts";
import { testExpiringValues } from "#test/hosts/server/expiring-values-contract.ts";
import { testJoinedBrowsers } from "#test/hosts/server/joined-browsers-contract.ts";
import { enter, entryOf, idOf, testServerState } from "#test/hosts/server/state-contract.ts";
import { connectTo, newDatabaseUrl } from "#test/support/postgres.ts";
import { allScores, scoreOf } from "#test/support/scores.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { until } from "#test/support/until.ts";
import { startState } from "./support.ts";

testServerState(async (context) => {
  const url = await newDatabaseUrl(context);
  return (limits) => startState(url, { limits });
});

testExpiringValues(async (context) => {
  const { values, database } = await startState(await newDatabaseUrl(context));
  const pass = (ms: number) =>
    database.query("UPDATE expiring_values SET expires = expires - $1 * interval '1 ms'", [ms]);
  return { values, pass };
});

testJoinedBrowsers(async (context) => {
  const { query } = await connectTo(await newDatabaseUrl(context));
  return () => databaseBrowsers(query);
});

async function twoNodes(context) {
  const url = await newDatabaseUrl(context);
  return [await startState(url), await startState(url)];
}

test("on two nodes at once, those who take one name get one each, and only one rename wins", async (context) => {
  const nodes = await twoNodes(context);
  const accounts = await Promise.all(
    Array.from({ length: 16 }, (_, n) => enter(nodes[n % 2], n, n < 8 ? "milo" : "MIL0")),
  );
  expect(new Set(accounts.map(({ name }) => name.slice(4))).size).toBe(16);
  const renames = await Promise.all(accounts.map((account) => account.rename("selector")));
  expect(renames.filter(Boolean)).toHaveLength(1);
});

test("a late write by a node that lost the account cannot revive a wrecked run, but its tune is kept", async (context) => {
  const [here, there] = await twoNodes(context);
  let isTakenOver = false;
  const old = await enter(here, 1, "ada", { onTakenOver: () => (isTakenOver = true) });
  const saver = new RunSaver(old.store);
  await saver.save(runAt(3));
  await there.accounts.read(idOf(1), () => {});
  await saver.save(runAt(4));
  expect(isTakenOver).toBe(false);

  const { store } = await enter(there, 1);
  await new RunSaver(store, await loadRun(store)).end();
  await Promise.all([saver.save(runAt(5)), old.store.append(NOTEBOOK, [entryOf("late")])]);
  const found = await here.accounts.read(idOf(1), () => {});
  expect([isTakenOver, await loadRun(found), await found.read(NOTEBOOK)]).toEqual([true, null, [entryOf("late")]]);
});

/** Player 1 logs in there, and has to wait for what `work` has done here to be committed. */
async function loginBehind([here, there], work: (uncommitted) => Promise<unknown>, wantedName?: string) {
  const { query } = there.database;
  const [login] = await here.database.transaction(async (uncommitted) => {
    Object.assign(here.database, { query: uncommitted });
    await work(uncommitted);
    const [{ pid }] = await uncommitted("SELECT pg_backend_pid() AS pid");
    const waiting = enter(there, 1, wantedName);
    await until(async () => (await query("SELECT FROM pg_locks WHERE $1 = ANY (pg_blocking_pids(pid))", [pid]))[0]);
    return [waiting];
  });
  return login;
}

test("a login that has to wait for a save from another node reads that save", async (context) => {
  const [here, there] = await twoNodes(context);
  const { store } = await enter(here, 1);
  await store.append(NOTEBOOK, [entryOf("a")]);
  const login = await loginBehind([here, there], () => store.append(NOTEBOOK, [entryOf("b")]));
  expect(await login.store.read(NOTEBOOK)).toEqual([entryOf("a"), entryOf("b")]);
});

test("a login that has to wait for the same player's first gets that name, and holds no other", async (context) => {
  const [here, there] = await twoNodes(context);
  const login = await loginBehind([here, there], () => enter(here, 1, "ada"), "bo");
  expect([login.name, (await enter(there, 2, "bo")).name]).toEqual(["ada", "bo"]);
});

test("a login that has to wait for the last visit to give up its name takes that name again", async (context) => {
  const [here, there] = await twoNodes(context);
  await enter(here, 1, "ada");
  const login = await loginBehind([here, there], (uncommitted) => uncommitted("DELETE FROM players"), "ada");
  expect([login.name, (await enter(there, 2, "ada")).name]).toEqual(["ada", "ada2"]);
});

test("two visits that both compact a log lose none of each other's scores", async (context) => {
  const [here, there] = await twoNodes(context);
  const stores = [(await enter(here, 1)).store, (await enter(there, 1)).store];
  const boards = stores.map((store) => storedScoreboard(store, 2));
  for (let n = 0; n < 30; n++) {
    await boards[n % 2].submit(scoreOf(`${n}`, "all-time", n));
    await stores[n % 2].flush();
  }
  expect(await allScores(storedScoreboard((await enter(here, 1)).store))).toHaveLength(30);
});

test("the names that a dead node held lapse, and those of a live one do not", async (context) => {
  const [dead, live] = await twoNodes(context);
  await enter(dead, 1, "ada", { isGuest: true });
  await (await enter(dead, 2, "cy")).store.append(NOTEBOOK, [entryOf("a")]);
  await enter(live, 3, "bo");
  await live.database.query("UPDATE players SET held_until = held_until - interval '1 hour'");
  await (live.accounts as DatabaseAccounts).renewNames();
  const later = await Promise.all(["ada", "bo", "cy"].map((name, n) => enter(live, 10 + n, name)));
  expect(later.map(({ name }) => name)).toEqual(["ada", "bo2", "cy2"]);
});

test("a login takes one query, and players are counted only when the arcade is nearly full", async (context) => {
  const url = await newDatabaseUrl(context);
  const [here, there] = [await startState(url, { limits: { maxPlayers: 3 } }), await startState(url)];
  async function logIn(n: number) {
    const before = here.database.queries;
    const { isGuest } = await enter(here, n);
    return `${isGuest ? "guest" : "account"} in ${here.database.queries - before}`;
  }
  const addPlayer = (query, n: number) => query("INSERT INTO players (id) VALUES ($1)", [idOf(n)]);
  await (await enter(there, 1)).store.append(NOTEBOOK, [entryOf("a")]);
  await (await enter(there, 2)).rename("bo");
  expect([await logIn(1), await logIn(2), await logIn(10)]).toEqual(Array(3).fill("account in 1"));

  // As in an import that fails, and then in one that does not.
  await there.database.transaction((query) => addPlayer(query, 3).then(() => query("ROLLBACK")));
  expect(await logIn(11)).toBe("account in 2");
  await addPlayer(there.database.query, 3);
  expect([await logIn(12), await logIn(13), await logIn(1)]).toEqual(["guest in 2", "guest in 1", "account in 1"]);
});

test("nodes that start together agree on a host key, which is the one that players know", async (context) => {
  const { query } = await connectTo(await newDatabaseUrl(context));
  const [old, fresh] = [scratchFolder(), scratchFolder()];
  const known = await loadHostKey(old);
  const keys = [await sharedHostKey(query, old), await sharedHostKey(query, fresh)];
  expect(keys.map((key) => key.equals(known))).toEqual([true, true]);
  await query("DELETE FROM host_key");
  const [one, other] = await Promise.all([sharedHostKey(query, fresh), sharedHostKey(query, fresh)]);
  expect([one.equals(other), one.equals(known)]).toEqual([true, false]);
});

test("tables that are asked for together share a query, and each gets its own", async (context) => {
  const { scoreboard, database } = await startState(await newDatabaseUrl(context));
  const scores = ["a", "b", "b"].map((table, n) => scoreOf(`${n}`, table, 9 - n));
  await Promise.all(scores.map(scoreboard.submit));
  const before = database.queries;
  const tables = await Promise.all(["b", "none", "a"].map((table) => scoreboard.top("vinyl-gauntlet", table)));
  expect([tables, database.queries - before]).toEqual([[scores.slice(1), [], scores.slice(0, 1)], 1]);
});

test("a save that the database will never take is refused alone", async (context) => {
  const { scoreboard, log } = await startState(await newDatabaseUrl(context));
  const scores = [1, Number.NaN, 3].map((points) => scoreOf(`${points}`, "all-time", points));
  expect(await Promise.all(scores.map(scoreboard.submit))).toEqual([true, false, true]);
  expect([await allScores(scoreboard), log]).toEqual([
    [scores[2], scores[0]],
    [expect.stringContaining("refused a save")],
  ]);
});

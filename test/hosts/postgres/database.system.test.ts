import { expect, test } from "vitest";
import { Database, DatabaseAway, nullIfAway, openDatabase } from "#hosts/postgres/database.ts";
import { migrate } from "#hosts/postgres/migrations.ts";
import { breakableLink, connectTo, newDatabaseUrl } from "#test/support/postgres.ts";
import { until } from "#test/support/until.ts";

test("nodes that start together take each step once, and an older node starts beside a newer", async (context) => {
  const url = await newDatabaseUrl(context);
  const nodes = await Promise.all([connectTo(url), connectTo(url), connectTo(url)]);
  const newer = { later: "CREATE TABLE later (n int); INSERT INTO later VALUES (1)" };
  await Promise.all(nodes.map((node) => node.transaction((query) => migrate(query, newer))));
  expect(await (await connectTo(url)).query("SELECT n FROM later")).toEqual([{ n: 1 }]);
});

test("a database that falls silent is away too, and can be closed", async (context) => {
  const link = await breakableLink(await newDatabaseUrl(context));
  const database = new Database(link.url, { timeoutMs: 100, retryMs: 20 });
  await until(() => database.query("SELECT 1").catch(nullIfAway));
  link.silence();
  await expect(database.query("SELECT 1")).rejects.toThrow(DatabaseAway);
  await database.close();
  await expect(openDatabase(link.url, { timeoutMs: 100 })).rejects.toThrow(/^cannot use the database at .*timeout/);
});

test("while the database is away no query is sent, and the log hears of its going and its return", async (context) => {
  const link = await breakableLink(await newDatabaseUrl(context));
  const log: string[] = [];
  const database = await connectTo(link.url, { log: (line) => log.push(line) });
  await expect(database.query("SELECT nonsense")).rejects.toThrow("nonsense");
  link.cut();
  for (const _ of [1, 2, 3]) await expect(database.query("SELECT 1")).rejects.toThrow(DatabaseAway);
  expect(database.queries).toBe(2);
  link.mend();
  await until(() => !database.isAway);
  expect(await database.query("SELECT $1::int AS n", [7])).toEqual([{ n: 7 }]);
  expect(log).toEqual([expect.stringMatching(/^the database is away: \w/), "the database is back"]);
});

import { describe, expect, type TestContext, test } from "vitest";
import { systemClock } from "#arcade/clock.ts";
import { EmbeddedDirectory } from "#hosts/cluster/embedded-directory.ts";
import { PostgresDirectory } from "#hosts/cluster/postgres-directory.ts";
import type { SharedDirectory } from "#hosts/cluster/shared-directory.ts";
import { breakableLink, connectTo, newDatabaseUrl } from "#test/support/postgres.ts";
import { until } from "#test/support/until.ts";

const game = (title: string) => ({ id: "g", cabinet: "C", title, freeSlots: 3, isByInvitation: false, spectators: 1 });
const at = (id: string) => ({ id, address: `${id}.test:7000` });
const node = (id: string, changes = {}) => ({ ...at(id), players: 2, load: 0.25, games: [], ...changes });
const keys = (...each: string[]) => new Set(each);

/** The ways of two nodes to one directory. */
type Open = (context: TestContext, leaseMs: number) => Promise<SharedDirectory[]>;

const VERSIONS: Record<string, Open> = {
  embedded: async (_, leaseMs) => Array(2).fill(new EmbeddedDirectory(systemClock, leaseMs)),
  async PostgreSQL(context, leaseMs) {
    const { query } = await connectTo(await newDatabaseUrl(context));
    return [new PostgresDirectory(query, leaseMs), new PostgresDirectory(query, leaseMs)];
  },
};

describe.each(Object.entries(VERSIONS))("the %s directory", (_, open) => {
  test("gives a node the others as they last were, and finds what they hold", async (context) => {
    const [a, b] = await open(context, 600_000);
    expect(await a.renew(node("a", { games: [game("one")] }), keys("ada", "code"))).toEqual([]);
    for (const _ of ["new", "unchanged"]) {
      expect(await b.renew(node("b"), keys("bo"))).toEqual([node("a", { games: [game("one")] })]);
    }
    const found = () => Promise.all(["ada", "code", "cy", "bo"].map((key) => b.holderOf(key, "b")));
    expect(await found()).toEqual([at("a"), at("a"), null, null]);

    const changed = node("a", { load: null, players: 0, games: [game(`it's "two" \0 ♪`)] });
    expect(await a.renew(changed, keys("code", "cy"))).toEqual([node("b")]);
    expect(await b.renew(node("b"), keys("bo"))).toEqual([changed]);
    expect(await found()).toEqual([null, at("a"), at("a"), null]);

    await a.release("a");
    expect([await b.renew(node("b"), keys()), await found()]).toEqual([[], [null, null, null, null]]);
    await a.renew(changed, keys("code", "cy"));
    expect([await b.renew(node("b"), keys()), await found()]).toEqual([[changed], [null, at("a"), at("a"), null]]);
  });

  test("forgets a node that stops renewing its lease", async (context) => {
    const [a, b] = await open(context, 50);
    await a.renew(node("a"), keys("ada"));
    await until(async () => (await b.renew(node("b"), keys())).length === 0);
    expect(await b.holderOf("ada", "b")).toBeNull();
  });
});

test("a heartbeat whose reply is lost leaves no key behind, and none is kept as it was typed", async (context) => {
  const link = await breakableLink(await newDatabaseUrl(context));
  const database = await connectTo(link.url);
  const directory = new PostgresDirectory(database.query, 600_000);
  await directory.renew(node("a"), keys("stays", "goes and returns"));
  link.cutAfterCommitOf("INSERT INTO nodes");
  await expect(directory.renew(node("a"), keys("stays", "comes and goes"))).rejects.toThrow("away");
  link.mend();
  await until(() => !database.isAway);
  await directory.renew(node("a"), keys("stays", "goes and returns"));
  const found = ["stays", "goes and returns", "comes and goes"].map((key) => directory.holderOf(key, "b"));
  expect(await Promise.all(found)).toEqual([at("a"), at("a"), null]);
  expect(JSON.stringify(await database.query("SELECT * FROM node_keys"))).not.toContain("stays");
});

test("in a large arcade a heartbeat reads the games of a few nodes, and each has its turn", async (context) => {
  const { query } = await connectTo(await newDatabaseUrl(context));
  const [reader, ...writers] = Array.from({ length: 6 }, () => new PostgresDirectory(query, 600_000));
  const news: string[][] = [];
  for (const round of ["1", "2", "3"]) {
    const games = [game(round.repeat(20_000))];
    for (const [index, writer] of writers.entries()) await writer.renew(node("bcdef"[index], { games }), keys());
    const others = await reader.renew(node("a"), keys());
    news.push(others.map(({ games: [first] }) => first?.title[0] ?? "-"));
  }
  expect(news.map((each) => each.join(""))).toEqual(["11---", "1122-", "31223"]);
});

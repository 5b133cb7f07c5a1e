import { describe, expect, type TestContext, test } from "vitest";
import { systemClock } from "#arcade/clock.ts";
import { randomBelow, seedRandom } from "#engine/random.ts";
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

test("a heartbeat gives what the embedded directory does, as nodes change, leave, lapse and return", async (context) => {
  const { query } = await connectTo(await newDatabaseUrl(context));
  const embedded = new EmbeddedDirectory(systemClock, 600_000);
  const nodes = [..."abcd"].map((id) => ({ entry: node(id), directory: new PostgresDirectory(query, 600_000) }));
  const random = seedRandom("directory");
  for (let step = 0; step < 200; step++) {
    const { entry, directory } = nodes[randomBelow(random, nodes.length)];
    const fate = randomBelow(random, 10);
    Object.assign(entry, [{ games: [game(`${step}`)] }, { games: [] }, { players: step }, { load: step / 200 }][fate]);
    if (fate < 7) {
      const expected = await embedded.renew({ ...entry }, keys());
      expect(await directory.renew(entry, keys())).toEqual(expected.toSorted((a, b) => a.id.localeCompare(b.id)));
    } else {
      await embedded.release(entry.id);
      if (fate === 7) await directory.release(entry.id);
      else await query("UPDATE nodes SET expires = now() WHERE id = $1", [entry.id]);
    }
  }
});

test("a node's games are read once for each change, even one that is committed after a later heartbeat", async (context) => {
  const database = await connectTo(await newDatabaseUrl(context));
  let writersQuery = database.query;
  const writer = new PostgresDirectory((text, values) => writersQuery(text, values), 600_000);
  const reader = new PostgresDirectory(database.query, 600_000);
  const read = async () => (await reader.renew(node("a"), keys()))[0].games;
  await writer.renew(node("b", { games: [game("one")] }), keys());
  await read();
  const first = await read();
  await writer.renew(node("b", { games: [game("one")], players: 9 }), keys());
  await database.transaction(async (query) => {
    writersQuery = query;
    await writer.renew(node("b", { games: [game("two")] }), keys());
    for (const _ of [1, 2]) expect(await read()).toBe(first);
  });
  expect(await read()).toEqual([game("two")]);
});

test("in a large arcade every node has a share of the lobby, which goes first to games that can be joined", async (context) => {
  const { query } = await connectTo(await newDatabaseUrl(context));
  const games = Array.from({ length: 100 }, (_, n) => ({ ...game(`${n}`), freeSlots: n < 90 ? 0 : 1 }));
  async function listedAmong(ids: string) {
    const directories = [...ids].map(() => new PostgresDirectory(query, 600_000));
    const beat = (index: number) => directories[index].renew(node(ids[index], { games }), keys());
    for (const _ of ["to be there", "to hear of all the others", "to keep to its share"]) {
      for (const index of directories.keys()) await beat(index);
    }
    return (await beat(0)).map((other) => other.games);
  }
  expect(await listedAmong("abc")).toEqual([games, games]);
  expect(await listedAmong("abcde")).toEqual(Array(4).fill([...games.slice(90), ...games.slice(0, 40)]));
});

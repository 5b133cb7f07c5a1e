// Drives the real database code as 100 nodes and 10,000 players would, on a PostgreSQL of its own.
// Fewer nodes may be given, for a quick look: `npm run bench:database -- 10`.
import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { PUBLISHED_PLACES, storedScoreboard } from "#arcade/scores.ts";
import { randomBelow, seedRandom } from "#engine/random.ts";
import { NOTEBOOK } from "#gauntlet/data/notebook/entries.ts";
import { RUN_SLOTS } from "#gauntlet/data/saved-run.ts";
import { PostgresDirectory } from "#hosts/cluster/postgres-directory.ts";
import { openDatabase } from "#hosts/postgres/database.ts";
import { openDatabaseState } from "#hosts/postgres/state.ts";
import type { Account } from "#hosts/server/accounts.ts";
import { startPostgres } from "../support/postgres-server.js";
import { scoreOf } from "../support/scores.ts";
import { entryAt, keyOf, runAt, seed, TABLES } from "./database/seed.ts";
import { DATABASE } from "./pages/database.ts";
import { publish, report } from "./results.ts";
import { percentile } from "./ssh-arcade/rig.ts";

const NODES = Number(process.argv[2] ?? 100);
const [PLAYERS_A_NODE, GAMES_A_NODE, SECONDS, TARGET_MS] = [100, 50, 30, 50];
const PLAYERS = NODES * PLAYERS_A_NODE;
const LIMITS = { maxPlayers: 2 * PLAYERS, maxPlayerKb: 1024 };

const random = seedRandom("database");
const times = new Map<string, number[]>();
const pending: Promise<unknown>[] = [];
let isMeasuring = false;

async function timed<Result>(name: string, work: () => Promise<Result>) {
  const startMs = performance.now();
  const result = await work();
  if (isMeasuring)
    times
      .set(name, times.get(name) ?? [])
      .get(name)
      ?.push(performance.now() - startMs);
  return result;
}

/** With a line in the log, the database has been taken to be away, and the figures would mean nothing. */
function fail(line: string) {
  console.error(line);
  process.exitCode = 1;
}

async function startNode(url: string, folder: string, index: number) {
  // A machine that is too busy should show in the figures, and not as a database that is away.
  const database = await openDatabase(url, { log: fail, timeoutMs: 600_000 });
  const state = await openDatabaseState(database, folder, LIMITS, fail);
  const directory = new PostgresDirectory(database.query);
  const seats: { id: string; account: Account; level: number; gameId: string }[] = [];
  const node = { database, state, directory, id: randomUUID(), seats, renewal: null as Promise<unknown> | null };
  const seat = async (n: number) => {
    const id = keyOf(index * PLAYERS_A_NODE + n);
    seats[n] = { id, account: await enter(node, id), level: 1, gameId: randomUUID() };
  };
  await Promise.all(Array.from({ length: PLAYERS_A_NODE }, (_, n) => seat(n)));
  return node;
}

type Node = Awaited<ReturnType<typeof startNode>>;
type Seat = Node["seats"][number];

async function enter({ state }, id: string): Promise<Account> {
  const account = await state.accounts.enter({ id, wantedName: "dj", isGuest: false, log: fail });
  if (!account) throw new Error("a caller had to wait");
  return account;
}

async function logIn(node: Node, id: string) {
  await node.directory.holderOf(id, node.id);
  const account = await enter(node, id);
  await account.store.load(RUN_SLOTS.arcade);
  return account;
}

function heartbeat(node: Node) {
  const games = node.seats.slice(0, GAMES_A_NODE).map(({ gameId: id, account, level }) => {
    const title = `${account.name}, level ${level}`;
    return { id, cabinet: "Vinyl Gauntlet", title, freeSlots: 0, isByInvitation: false, spectators: 0 };
  });
  const entry = { id: node.id, address: "10.0.0.11:7000", players: PLAYERS_A_NODE, load: 0.5, games };
  const keys = new Set(node.seats.flatMap(({ id, gameId }) => [id, gameId]));
  node.renewal ??= timed("A heartbeat", () => node.directory.renew(entry, keys)).finally(() => (node.renewal = null));
  return node.renewal;
}

async function clearLevel(_node: Node, seat: Seat) {
  const { store } = seat.account;
  await timed("A save", () => store.append(NOTEBOOK, [entryAt(++seat.level)]));
  await timed("A save", () => store.save(RUN_SLOTS.arcade, runAt(seat.level)));
}

async function endGame(node: Node, seat: Seat) {
  const { scoreboard } = node.state;
  const { store } = seat.account;
  const score = scoreOf(randomUUID(), TABLES[randomBelow(random, TABLES.length)], randomBelow(random, 2e6));
  await Promise.all([
    timed("A save", () => store.save(RUN_SLOTS.arcade, null)),
    storedScoreboard(store).submit(score),
    timed("A board", () => scoreboard.top(score.game, score.table, PUBLISHED_PLACES)).then(() =>
      timed("A save", () => scoreboard.submit(score)),
    ),
  ]);
  await Promise.all(TABLES.map((table) => timed("A board", () => scoreboard.top(score.game, table))));
  Object.assign(seat, { level: 1, gameId: randomUUID() });
  await heartbeat(node);
}

/** Every other caller is new, and wants a name that many have. */
async function changePlayer(node: Node, seat: Seat) {
  await seat.account.leave();
  if (randomBelow(random, 2)) seat.id = randomUUID();
  seat.account = await timed("A login", () => logIn(node, seat.id));
  await Promise.all([timed("Every current board", () => node.state.scoreboard.current()), heartbeat(node)]);
}

/** Each happens to each player once in so many seconds, on average. */
const HABITS = [
  [clearLevel, 60],
  [endGame, 300],
  [changePlayer, 600],
] as const;

/** As on a node that has run for a while: a connection keeps a statement's plan only after its fifth use. */
async function warmUp(node: Node) {
  for (const seat of node.seats.slice(0, 6)) for (const [habit] of HABITS) await habit(node, seat);
}

/** Nothing waits for what came before it, so a slow database gets no less to do. */
async function play(nodes: Node[], seconds: number) {
  const soon = (atMs: number, work: () => Promise<unknown>) => pause(atMs).then(work);
  const startMs = performance.now();
  for (let second = 0; second < seconds; second++) {
    const due = nodes.map((node, index) => soon((1000 * index) / NODES, () => heartbeat(node)));
    for (const [habit, everySeconds] of HABITS) {
      for (let count = 0; count < PLAYERS / everySeconds; count++) {
        const node = nodes[randomBelow(random, NODES)];
        const seat = node.seats[randomBelow(random, PLAYERS_A_NODE)];
        due.push(soon(randomBelow(random, 1000), () => habit(node, seat)));
      }
    }
    pending.push(Promise.all(due).catch((error) => fail(String(error))));
    await pause(Math.max(0, startMs + 1000 * (second + 1) - performance.now()));
  }
}

/** Linux counts each process's time in hundredths of a second. */
async function postgresSeconds(query) {
  const fields = (await query("SELECT pid FROM pg_stat_activity")).map(({ pid }) =>
    readFileSync(`/proc/${pid}/stat`, "utf8").split(" "),
  );
  return fields.reduce((sum, each) => sum + Number(each[13]) + Number(each[14]), 0) / 100;
}

async function countersOf(nodes: Node[]) {
  const { user, system } = process.cpuUsage();
  const queries = nodes.reduce((sum, { database }) => sum + database.queries, 0);
  return [performance.now() / 1000, queries, await postgresSeconds(nodes[0].database.query), (user + system) / 1e6];
}

const postgres = await startPostgres({ max_connections: 4 * NODES + 20, shared_buffers: "1GB", max_wal_size: "4GB" });
const folder = mkdtempSync(join(tmpdir(), "vinyl-gauntlet-nodes-"));
const nodes: Node[] = [];
try {
  const seeder = await openDatabase(postgres.url, { timeoutMs: 600_000 });
  await seeder.transaction((query) => seed(query, PLAYERS, 10_000 * NODES));
  for (const chore of ["VACUUM ANALYZE", "CHECKPOINT"]) await seeder.query(chore);
  await seeder.close();
  for (let index = 0; index < NODES; index++) nodes.push(await startNode(postgres.url, folder, index));
  for (const node of nodes) await heartbeat(node);
  // These were empty a moment ago. A running arcade's plans are made for them as they are.
  await nodes[0].database.query("ANALYZE nodes, node_keys");
  for (let first = 0; first < NODES; first += 2) await Promise.all(nodes.slice(first, first + 2).map(warmUp));
  for (const node of nodes) await heartbeat(node);
  await play(nodes, 5);
  const before = await countersOf(nodes);
  isMeasuring = true;
  await play(nodes, SECONDS);
  const [seconds, queries, postgresCpu, ownCpu] = (await countersOf(nodes)).map(
    (count, index) => count - before[index],
  );
  await Promise.all(pending);

  const rows = ["A login", "A board", "Every current board", "A save", "A heartbeat"].map((name, index) => {
    const all = times.get(name) ?? [];
    const verdict = percentile(all, 0.99) < TARGET_MS ? "met" : "missed";
    return [name, all.length / seconds, percentile(all, 0.5), percentile(all, 0.99), index < 3 ? verdict : ""];
  });
  report("How long each takes", [["", "A second", "Median, ms", "p99, ms", "Target"], ...rows]);
  report("What it costs", [
    ["Queries a second", "Queries a player-minute", "PostgreSQL, cores", "All the nodes, cores", "Load average"],
    [queries / seconds, (60 * queries) / seconds / PLAYERS, postgresCpu / seconds, ownCpu / seconds, loadavg()[0]],
  ]);
  if (!process.exitCode) publish(DATABASE);
} finally {
  await Promise.all(nodes.map(({ state, database }) => state.close().then(() => database.close())));
  await postgres.remove();
  rmSync(folder, { recursive: true, force: true });
}

// One process's share of the nodes. It takes each step when test/bench/database.ts names it, and sends back the result.
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { PUBLISHED_PLACES, storedScoreboard } from "#arcade/scores.ts";
import { randomBelow, seedRandom } from "#engine/random.ts";
import { NOTEBOOK } from "#gauntlet/data/notebook/entries.ts";
import { RUN_SLOTS } from "#gauntlet/data/saved-run.ts";
import { PostgresDirectory } from "#hosts/cluster/postgres-directory.ts";
import { openDatabase } from "#hosts/postgres/database.ts";
import { openDatabaseState } from "#hosts/postgres/state.ts";
import type { Account } from "#hosts/server/accounts.ts";
import { scoreOf } from "#test/support/scores.ts";
import { entryAt, keyOf, PLAYERS_A_NODE, runAt, TABLES } from "./seed.ts";

const [url, folder, ...numbers] = process.argv.slice(2);
const [NODES, PROCESSES, OWN_NUMBER] = numbers.map(Number);
const [GAMES_A_NODE, SETTLING_SECONDS, SECONDS] = [50, 5, 30];
const PLAYERS = NODES * PLAYERS_A_NODE;
const LIMITS = { maxPlayers: 2 * PLAYERS, maxPlayerKb: 1024 };

/** Every process draws the whole arcade's schedule, and does the part that falls on its own nodes. */
const schedule = seedRandom("database");
const random = seedRandom(`database ${OWN_NUMBER}`);
/** By their number in the whole arcade. */
const nodes = new Map<number, Node>();
const times: Record<string, number[]> = {};
const pending: Promise<unknown>[] = [];
let isMeasuring = false;

async function timed<Result>(name: string, work: () => Promise<Result>) {
  const startMs = performance.now();
  const result = await work();
  times[name] ??= [];
  if (isMeasuring) times[name].push(performance.now() - startMs);
  return result;
}

/** With a line in the log, the database has been taken to be away, and the figures would mean nothing. */
function fail(line: string) {
  console.error(line);
  process.exitCode = 1;
}

async function startNode(index: number) {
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
  // Like a lobby, it keeps the last that it heard, and nothing before that.
  node.renewal ??= timed("A heartbeat", () => node.directory.renew(entry, keys))
    .then((others) => void Object.assign(node, { others }))
    .finally(() => (node.renewal = null));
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

/** As on a node that has run for a while: its code is compiled, and each of its connections has been used. */
async function warmUp(node: Node) {
  const seats = node.seats.slice(0, 4);
  for (const [habit] of [...HABITS, ...HABITS]) await Promise.all(seats.map((seat) => habit(node, seat)));
}

/** Nothing waits for what came before it, so a slow database gets no less to do. */
async function play(seconds: number) {
  const soon = (atMs: number, work: () => Promise<unknown>) => pause(atMs).then(work);
  const startMs = performance.now();
  for (let second = 0; second < seconds; second++) {
    const due = [...nodes].map(([index, node]) => soon((1000 * index) / NODES, () => heartbeat(node)));
    for (const [habit, everySeconds] of HABITS) {
      for (let count = 0; count < PLAYERS / everySeconds; count++) {
        const [index, seat, atMs] = [NODES, PLAYERS_A_NODE, 1000].map((bound) => randomBelow(schedule, bound));
        const node = nodes.get(index);
        if (node) due.push(soon(atMs, () => habit(node, node.seats[seat])));
      }
    }
    pending.push(Promise.all(due).catch((error) => fail(String(error))));
    await pause(Math.max(0, startMs + 1000 * (second + 1) - performance.now()));
  }
}

function counters() {
  const { user, system } = process.cpuUsage();
  return [[...nodes.values()].reduce((sum, { database }) => sum + database.queries, 0), (user + system) / 1e6];
}

const STEPS = {
  async start() {
    for (let index = OWN_NUMBER; index < NODES; index += PROCESSES) nodes.set(index, await startNode(index));
  },
  async renew() {
    for (const node of nodes.values()) await heartbeat(node);
  },
  async warmUp() {
    for (const node of nodes.values()) await warmUp(node);
    // What 10,000 logins in a few seconds have left is no part of the load.
    globalThis.gc?.();
  },
  settle: () => play(SETTLING_SECONDS),
  async measure() {
    const before = counters();
    isMeasuring = true;
    await play(SECONDS);
    const [queries, cpuSeconds] = counters().map((count, index) => count - before[index]);
    await Promise.all(pending);
    return { times, queries, cpuSeconds, hasFailed: Boolean(process.exitCode) };
  },
};

process.on("message", async (step: keyof typeof STEPS) => process.send?.((await STEPS[step]()) ?? null));
process.on("disconnect", () => process.exit());

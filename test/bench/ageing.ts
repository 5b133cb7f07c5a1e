// Compares what a login, High scores and the end of a game cost on a new server and on a ten-year-old one.
// Fewer days may be given, for a quick look: `npm run bench:ageing -- 365`.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { systemClock } from "#arcade/clock.ts";
import { rankScores } from "#arcade/ranking.ts";
import type { Session } from "#arcade/session.ts";
import { CATALOGUE, REPORTS } from "#cli/catalogue.ts";
import { openProfile } from "#gauntlet/data/profile.ts";
import { loadRun, RunSaver } from "#gauntlet/data/saved-run.ts";
import { loadBoards } from "#gauntlet/screens/high-scores.ts";
import { openArcade } from "#hosts/server/arcade.ts";
import type { PendingConnection } from "#hosts/server/connection-registry.ts";
import { shippedTunes } from "#tunes/pools/shipped.ts";
import { USUAL_LIMITS } from "../hosts/server/counter-game.ts";
import { dailyTableOf, pastScoresText, scoreOf } from "../support/scores.ts";
import { AGEING } from "./pages/ageing.ts";
import { publish, type Rows, report } from "./results.ts";

const DAYS = Number(process.argv[2] ?? 3650);
const [PLAYERS, VISITS, FRAME_MS] = [10_000, 250, 1000 / 30];
const REGULAR = PLAYERS - 1;

const keyOf = (player: number) => `${player}`.padStart(64, "0");
const linesOf = (records: object[]) => records.map((record) => `${JSON.stringify({ v: 1, ...record })}\n`).join("");
const tableOf = (table: string, length: number) => Array.from({ length }, (_, n) => scoreOf(`${table} ${n}`, table, n));

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function makeFolder(folder: string, players: number, isOld: boolean) {
  function write(file: string, text: string) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  for (let n = 0; n < players; n++) write(`players/${keyOf(n)}/player.json`, linesOf([{ name: `dj${n}` }]));
  if (!isOld) return folder;
  const current = linesOf([
    ...tableOf("all-time", 1000),
    ...tableOf("together", 100),
    ...tableOf(dailyTableOf(0), 100),
  ]);
  write("shared/scores.jsonl", pastScoresText(DAYS, 100) + current);
  const entries = shippedTunes()
    .slice(0, 1000)
    .map((tune) => ({ tune, found: "2026-01-01", level: 1, place: "Shop" }));
  write(`players/${keyOf(REGULAR)}/notebook.jsonl`, linesOf(entries));
  write(`players/${keyOf(REGULAR)}/scores.jsonl`, pastScoresText(365, 1) + linesOf(tableOf("all-time", 3210)));
  return folder;
}

/** A server whose game only hands over its session, behind a door that is a function. */
async function open(folder: string) {
  let onConnection: (pending: PendingConnection) => void;
  let onSession: (session: Session) => void;
  const play = (session: Session) => [onSession(session), session.show(() => ({ draw() {} }))][1];
  const startMs = cpuMs();
  const arcade = await openArcade({
    openDoor: async () => ({ port: 22, onConnection: (listener) => (onConnection = listener), close() {} }),
    catalogue: { ...CATALOGUE, main: { ...CATALOGUE.main, play } },
    ...{ publicHost: "arcade.test", folder, clock: systemClock, reports: REPORTS, limits: USUAL_LIMITS },
    ...{ speech: async () => undefined, log() {} },
  });
  const startSeconds = (cpuMs() - startMs) / 1000;

  function connect(player: number, command = "") {
    const window = command ? null : { term: "xterm", mode: { depth: "256" }, size: { columns: 80, rows: 24 } };
    const channel = {
      window,
      isOpen: true,
      backlog: 0,
      linkBytes: 0,
      unconsumed: 0,
      onClose() {},
      print() {},
      warn() {},
    };
    const closed = new Promise<void>((close) => Object.assign(channel, { close }));
    // A terminal's reply to this query is what lets a session end.
    channel.write = (bytes) =>
      Buffer.from(bytes).includes("\x1b[c") && setImmediate(channel.onData, Buffer.from("\x1b[?1;2c"));
    const accept = ({ serve }) => {
      serve(channel, { keyId: keyOf(player), userName: "" }, command);
      return { closed, dismiss() {} };
    };
    onConnection({ address: "192.0.2.1", reject() {}, accept });
    return { channel, closed };
  }

  async function logIn(player: number) {
    const { channel, closed } = connect(player);
    const entering = new Promise<Session>((resolve) => (onSession = resolve));
    channel.onData(Buffer.from("p"));
    const session = await entering;
    await Promise.all([openProfile(session), loadRun(session.seat.store)]);
    return { session, leave: () => [session.end(), closed][1] };
  }

  return { ...arcade, startSeconds, connect, logIn };
}

type Server = Awaited<ReturnType<typeof open>>;

async function finishGame({ directory }: Server, session: Session, points: number) {
  const score = scoreOf(crypto.randomUUID(), points % 2 ? "all-time" : dailyTableOf(0), points);
  void new RunSaver(session.seat.store).end();
  await rankScores(session, [{ own: score, shared: score }]);
  await session.scoreboard.sign(score, "ADA");
  // A read waits its turn behind any compaction.
  await Promise.all([session.seat.store.flush(), directory.scoreboard.current()]);
}

let bestPoints = 1_000_000;

/** Returns the CPU time of each step. */
async function visit(server: Server, player: number) {
  const times = [cpuMs()];
  const { session, leave } = await server.logIn(player);
  times.push(cpuMs());
  await loadBoards(session);
  times.push(cpuMs());
  await finishGame(server, session, bestPoints++);
  times.push(cpuMs());
  await leave();
  return times.slice(1).map((time, step) => time - times[step]);
}

async function longestWaitMs(work: () => Promise<unknown>) {
  let [longest, wall, cpu] = [0, performance.now(), cpuMs()];
  const probe = setInterval(() => {
    longest = Math.max(longest, Math.min(performance.now() - wall, cpuMs() - cpu));
    [wall, cpu] = [performance.now(), cpuMs()];
  }, 1);
  await work();
  await new Promise((resolve) => setTimeout(resolve, 2));
  clearInterval(probe);
  return longest;
}

async function measureWaits(old: Server) {
  const rows: Rows = [["Meanwhile", "Longest wait, ms", "Frames missed", "Target"]];
  const visits = async () => {
    for (let player = 0; player < VISITS; player++) await visit(old, VISITS + player);
  };
  for (const [name, work] of Object.entries({
    "A regular's first visit, which compacts their year": () => visit(old, REGULAR),
    [`${VISITS} visits`]: visits,
    "A late score for a day five years ago": () =>
      old.directory
        .enter({ id: "late", name: "late", isGuest: false })
        .publish(scoreOf("late", dailyTableOf(DAYS >> 1), 1e6)),
    "`ssh host scores`": () => old.connect(0, "scores").closed,
    "`ssh host scores --format json`": () => old.connect(0, "scores --format json").closed,
  })) {
    const waitMs = await longestWaitMs(work);
    const missed = Math.floor(waitMs / FRAME_MS);
    rows.push([name, waitMs, missed, missed <= 2 ? "met" : "missed"]);
  }
  report("How long other games wait", rows);
}

async function measureCosts(young: Server, old: Server) {
  const means = [0, 1, 2].map(() => [0, 0, 0]);
  for (let round = 0; round < VISITS; round++) {
    const costs = [await visit(young, round), await visit(old, round), await visit(old, REGULAR)];
    for (const [who, steps] of costs.entries())
      for (const [step, ms] of steps.entries()) means[who][step] += ms / VISITS;
  }
  const rows = ["Logging in", "Opening High scores", "Finishing a game"].map((name, step) => {
    const [fresh, aged, regular] = means.map((steps) => steps[step]);
    return [name, fresh, aged, aged / fresh, aged / fresh <= 2 ? "met" : "missed", regular, regular / fresh];
  });
  report("What a visit costs", [["", "New", "Old", "Ratio", "Target", "Old, for a regular", "Ratio"], ...rows]);
}

const root = mkdtempSync(join(tmpdir(), "vinyl-gauntlet-ageing-"));
try {
  const young = await open(makeFolder(join(root, "new"), VISITS, false));
  const first = await open(makeFolder(join(root, "old"), PLAYERS, true));
  await first.close();
  const old = await open(join(root, "old"));
  await measureWaits(old);
  await measureCosts(young, old);
  report("Starting", [
    ["", "CPU time, s"],
    [`New, with ${VISITS} players`, young.startSeconds],
    ["Old, the first time", first.startSeconds],
    ["Old, after that", old.startSeconds],
  ]);
  await Promise.all([young.close(), old.close()]);
  publish(AGEING);
} finally {
  rmSync(root, { recursive: true, force: true });
}

// Drives the real database code as 100 nodes and 10,000 players would, on a PostgreSQL of its own.
// Fewer nodes may be given, for a quick look: `npm run bench:database -- 10`.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { openDatabase } from "#hosts/postgres/database.ts";
import { startPostgres } from "../support/postgres-server.js";
import { PLAYERS_A_NODE, seed } from "./database/seed.ts";
import { DATABASE } from "./pages/database.ts";
import { publish, report } from "./results.ts";
import { percentile } from "./ssh-arcade/rig.ts";

const NODES = Number(process.argv[2] ?? 100);
const PLAYERS = NODES * PLAYERS_A_NODE;
/** Real nodes share no heap. In one process, each would wait whenever the garbage of all the others was collected. */
const PROCESSES = 2;
const TARGET_MS = 50;

/** Returns the way to have it take a step, and to end it. */
function startProcess(url: string, folder: string, number: number) {
  const args = [url, folder, NODES, PROCESSES, number].map(String);
  const child = fork("scripts/run.js", ["test/bench/database/nodes.ts", ...args], { execArgv: ["--expose-gc"] });
  const exit = once(child, "exit");
  return {
    async take(step: string) {
      child.send(step);
      const died = exit.then(() => Promise.reject(new Error(`a process of nodes ended at "${step}"`)));
      return (await Promise.race([once(child, "message"), died]))[0];
    },
    async end() {
      if (child.connected) child.disconnect();
      await exit;
    },
  };
}

/** Linux counts each process's time in hundredths of a second. */
async function postgresSeconds(query) {
  const fields = (await query("SELECT pid FROM pg_stat_activity")).map(({ pid }) =>
    readFileSync(`/proc/${pid}/stat`, "utf8").split(" "),
  );
  return fields.reduce((sum, each) => sum + Number(each[13]) + Number(each[14]), 0) / 100;
}

const postgres = await startPostgres({ max_connections: 4 * NODES + 20, shared_buffers: "1GB", max_wal_size: "4GB" });
const folder = mkdtempSync(join(tmpdir(), "vinyl-gauntlet-nodes-"));
const processes = Array.from({ length: PROCESSES }, (_, number) => startProcess(postgres.url, folder, number));
const allTake = (step: string) => Promise.all(processes.map(({ take }) => take(step)));
const database = await openDatabase(postgres.url, { timeoutMs: 600_000 });
try {
  await database.transaction((query) => seed(query, PLAYERS, 10_000 * NODES));
  for (const chore of ["VACUUM ANALYZE", "CHECKPOINT"]) await database.query(chore);
  for (const step of ["start", "renew"]) await allTake(step);
  // All their rows are new. A running arcade's plans are made for them as they are.
  await database.query("VACUUM ANALYZE players, nodes, node_keys");
  for (const step of ["warmUp", "renew", "settle"]) await allTake(step);
  const [startMs, cpuBefore] = [performance.now(), await postgresSeconds(database.query)];
  const shares = await allTake("measure");
  const seconds = (performance.now() - startMs) / 1000;
  const postgresCpu = (await postgresSeconds(database.query)) - cpuBefore;
  const [queries, ownCpu] = ["queries", "cpuSeconds"].map((key) => shares.reduce((sum, share) => sum + share[key], 0));

  const rows = ["A login", "A board", "Every current board", "A save", "A heartbeat"].map((name, index) => {
    const all = shares.flatMap(({ times }) => times[name] ?? []);
    const verdict = percentile(all, 0.99) < TARGET_MS ? "met" : "missed";
    return [name, all.length / seconds, percentile(all, 0.5), percentile(all, 0.99), index < 3 ? verdict : ""];
  });
  report("How long each takes", [["", "A second", "Median, ms", "p99, ms", "Target"], ...rows]);
  report("What it costs", [
    ["Queries a second", "Queries a player-minute", "PostgreSQL, cores", "All the nodes, cores", "Load average"],
    [queries / seconds, (60 * queries) / seconds / PLAYERS, postgresCpu / seconds, ownCpu / seconds, loadavg()[0]],
  ]);
  if (shares.some(({ hasFailed }) => hasFailed)) process.exitCode = 1;
  else publish(DATABASE);
} finally {
  await Promise.all([database.close(), ...processes.map(({ end }) => end())]);
  await postgres.remove();
  rmSync(folder, { recursive: true, force: true });
}

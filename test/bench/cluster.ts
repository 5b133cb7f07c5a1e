// Many nodes on one PostgreSQL. Name `games` or `relay` to measure only that.
import { startPostgres } from "#test/support/postgres-server.js";
import { gamesOnNodes } from "./cluster/games.ts";
import { relayDelay } from "./cluster/relay-delay.ts";
import { CLUSTER } from "./pages/cluster.ts";
import { publish, report } from "./results.ts";
import type { Finding } from "./speed/findings.ts";

const PARTS = { games: gamesOnNodes, relay: relayDelay };

const chosen = process.argv.slice(2);
const postgres = await startPostgres();
const findings: Finding[] = [];
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (chosen.length === 0 || chosen.includes(name)) findings.push(...(await measure(postgres.url)));
  }
} finally {
  await postgres.remove();
}
report("Targets", [
  ["Measure", "Target", "Result", "Met"],
  ...findings.map(({ measure, target, result, isMet }) => [measure, target, result, isMet ? "yes" : "no"]),
]);
publish(CLUSTER);

// What the bench runs in a second process: the real hosts and the real game, with a gauge on them.

import { renameSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { systemClock } from "#arcade/clock.ts";
import type { Session } from "#arcade/session.ts";
import { CATALOGUE, REPORTS } from "#cli/catalogue.ts";
import { seedRandom, shuffled } from "#engine/random.ts";
import { LARGEST_BAG } from "#gauntlet/content/night/numbers.ts";
import { shippedCatalogue } from "#gauntlet/data/catalogue.ts";
import { gauntletProgram } from "#gauntlet/program.ts";
import { hostLocally } from "#hosts/local/host.ts";
import { openArcade } from "#hosts/server/arcade.ts";
import { LIMIT_ROWS, type Limits } from "#hosts/server/limits.ts";
import { sshDoor } from "#hosts/ssh/door.ts";
import { Gauge } from "./gauge.ts";
import { keepAlive, keepSwarming } from "./swarm.ts";

/** At each SIGUSR2, writes a reading to the file and starts the next. */
async function playLocally(level: string, readingFile: string) {
  const gauge = new Gauge(keepSwarming);
  const program = gauntletProgram({ level });
  process.on("SIGUSR2", () => {
    writeFileSync(`${readingFile}.part`, JSON.stringify(gauge.read()));
    renameSync(`${readingFile}.part`, readingFile);
    gauge.start();
  });
  await hostLocally((session) => program(gauge.watch(session)), {});
}

async function residentMb() {
  for (let round = 0; round < 3; round++) await sleep(30, globalThis.gc?.());
  return process.memoryUsage.rss() / 2 ** 20;
}

/** Arcade by the player's keys, Arcade by the autopilot, or a night with a full bag. */
export type Play = "arcade" | "autopilot" | "all-nighter";

function fullBag(seed: string) {
  return { mode: "all-nighter" as const, bag: shuffled(seedRandom(seed), shippedCatalogue()).slice(0, LARGEST_BAG) };
}

/** "Play alone" begins on each of these levels in turn. It answers the messages of the process that forked it. */
async function serve(folder: string, how: Play, ...levels: string[]) {
  const gauge = new Gauge(keepAlive);
  const usual = Object.fromEntries(LIMIT_ROWS.map(([name, limit]) => [name, limit.usual])) as Limits;
  let count = 0;
  const play = (session: Session) => {
    const [level, seed] = [levels[count++ % levels.length], `bench ${count}`];
    const program = gauntletProgram({ level, seed, ...(how === "all-nighter" && fullBag(seed)) });
    return program(gauge.watch(session, how === "autopilot"));
  };
  const { port } = await openArcade({
    openDoor: sshDoor({ host: "127.0.0.1", port: 0, compresses: true }),
    ...{ publicHost: "127.0.0.1", folder, clock: systemClock },
    limits: { ...usual, maxPerAddress: usual.maxConnections, maxLatePercent: 100 },
    catalogue: { ...CATALOGUE, main: { ...CATALOGUE.main, play } },
    reports: REPORTS,
    speech: async () => undefined,
    log() {},
  });
  const answers = { start: () => gauge.start(), read: () => gauge.read(), memory: residentMb };
  process.on("message", async (what: keyof typeof answers) => process.send?.((await answers[what]()) ?? true));
  process.on("disconnect", () => process.exit());
  process.send?.(port);
}

export const SUBJECTS = { "--as-local-game": playLocally, "--as-server": serve };

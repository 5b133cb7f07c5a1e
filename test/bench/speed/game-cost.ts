import { setTimeout as sleep } from "node:timers/promises";
import { report } from "../results.ts";
import { mean } from "../statistics.ts";
import { type Finding, ratioAtMost } from "./findings.ts";
import type { Reading } from "./gauge.ts";
import { releasedBench } from "./release.ts";
import { SHIPPED_LEVELS, startPlayer, startServer, TERMS } from "./server.ts";
import type { Play } from "./subjects.ts";

/** Three on each level: about as many as 0.1.0 can give every frame when the host is slow. */
const GAMES = 36;
/** V8 is still compiling for about this many, which a real server does once. */
const WARM_UP_TURNS = 14;
const TURNS = 12;
const SETTLING_MS = 300;
const TURN_MS = 1700;

/** A server full of players, which is frozen, and whose players rest, but for its turns. */
async function contestant(name: string, play: Play, games: number, script?: string) {
  const server = await startServer(play, SHIPPED_LEVELS, script);
  const players: Awaited<ReturnType<typeof startPlayer>>[] = [];
  while (players.length < games) {
    players.push(await startPlayer(server.port, server.knownHosts, `player${players.length}`, TERMS["256"]));
  }
  const freeze = (isFrozen: boolean) => {
    for (const player of players) player.isResting = isFrozen;
    server.process.kill(isFrozen ? "SIGSTOP" : "SIGCONT");
  };
  // A frozen process would outlive a bench that fails.
  process.on("exit", () => freeze(false));
  freeze(true);
  const readings: Reading[] = [];
  const meanOf = (field: "enemies" | "framesPerSecond" | "cpuPercent") =>
    mean(readings.slice(WARM_UP_TURNS).map((reading) => reading[field]));
  return {
    async takeTurn() {
      freeze(false);
      await sleep(SETTLING_MS);
      await server.ask("start");
      await sleep(TURN_MS);
      readings.push(await server.ask("read"));
      freeze(true);
    },
    async end() {
      freeze(false);
      for (const player of players) player.end();
      await server.end();
      const [enemies, frames, percent] = [meanOf("enemies"), meanOf("framesPerSecond"), meanOf("cpuPercent")];
      // By frames, since a server that is out of time drops them, and would otherwise look cheap.
      return { name, games, enemies, frames, percent, each: (percent * 10_000) / games / frames };
    },
  };
}

export async function gameCost(): Promise<Finding[]> {
  const script = releasedBench();
  // The first to start can cost some per cent more than it should, so the order favours no verdict.
  const contestants = [
    await contestant("The All-Nighter", "all-nighter", 2 * GAMES),
    await contestant("Arcade", "arcade", 2 * GAMES),
    await contestant("Arcade", "arcade", GAMES),
    await contestant("Arcade in 0.1.0", "arcade", GAMES, script),
  ];
  for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) for (const each of contestants) await each.takeTurn();
  const rows = await Promise.all(contestants.map((each) => each.end()));
  const [night, twiceAsMany, asMany, released] = rows.map(({ each }) => each);
  report("A game's cost to the server", [
    ["Game", "Games", "Enemies in each", "Frames a second", "% of a core", "µs a frame", "Against 0.1.0"],
    ...rows.map((row) => [...Object.values(row), row.each / released]),
  ]);
  return [
    ratioAtMost("CPU for an Arcade game against 0.1.0, with as many games", 0.5, asMany / released),
    ratioAtMost("The same, with twice as many as 0.1.0 has", 0.5, twiceAsMany / released),
    ratioAtMost("CPU for a night with a full bag, against an Arcade game", 1.5, night / twiceAsMany),
  ];
}

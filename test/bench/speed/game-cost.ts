import { setTimeout as sleep } from "node:timers/promises";
import { report } from "../results.ts";
import { type Finding, ratioAtMost } from "./findings.ts";
import { releasedBench } from "./release.ts";
import { SHIPPED_LEVELS, startPlayer, startServer, TERMS } from "./server.ts";
import type { Play } from "./subjects.ts";

/** Few enough that two servers and all their clients fit on two cores, with every frame drawn. */
const GAMES = 24;
/** V8 is still compiling for about this long, which a real server does once. */
const WARM_UP_MS = 40_000;
const TRIAL_MS = 30_000;

interface Contestant {
  readonly name: string;
  readonly play: Play;
  readonly script?: string;
}

/** Runs a server for each, all at once. `percent` is the share of a core that one game takes. */
async function sideBySide(...contestants: Contestant[]) {
  const servers = await Promise.all(contestants.map(({ play, script }) => startServer(play, SHIPPED_LEVELS, script)));
  const players = [];
  for (let count = 0; count < GAMES; count++) {
    const arrivals = servers.map(({ port, knownHosts }) =>
      startPlayer(port, knownHosts, `player${count}`, TERMS["256"]),
    );
    players.push(...(await Promise.all(arrivals)));
  }
  await sleep(WARM_UP_MS);
  await Promise.all(servers.map(({ ask }) => ask("start")));
  await sleep(TRIAL_MS);
  const readings = await Promise.all(servers.map(({ ask }) => ask("read")));
  for (const player of players) player.end();
  await Promise.all(servers.map(({ end }) => end()));
  return readings.map(({ enemies, framesPerSecond, cpuPercent, games }, index) => ({
    name: contestants[index].name,
    enemies,
    framesPerSecond,
    percent: cpuPercent / games,
  }));
}

export async function gameCost(): Promise<Finding[]> {
  const arcade: Contestant = { name: "Arcade", play: "arcade" };
  const [released, today] = await sideBySide(
    { name: "Arcade in 0.1.0", play: "arcade", script: releasedBench() },
    arcade,
  );
  const [again, night] = await sideBySide(arcade, { name: "The All-Nighter", play: "all-nighter" });
  report("A game's cost to the server", [
    ["Pair", "Game", "Enemies in each", "Frames a second", "% of a core for each"],
    ...[released, today, again, night].map((row, index) => [1 + (index >> 1), ...Object.values(row)]),
  ]);
  return [
    ratioAtMost("Server CPU for an Arcade game, against 0.1.0", 0.5, today.percent / released.percent),
    ratioAtMost("The same for a night with a full bag, against Arcade", 1.5, night.percent / again.percent),
  ];
}

import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS } from "#arcade/loop.ts";
import { report } from "../results.ts";
import { until } from "./bounds.ts";
import { type Finding, holdsRate, under } from "./findings.ts";
import type { Reading } from "./gauge.ts";
import { SHIPPED_LEVELS, startPlayer, startServer, TERMS } from "./server.ts";

const PLAYERS = 100;
const CROWDS = [40, 60, 80, PLAYERS];
const WARM_UP_MS = 4000;
const TRIAL_MS = 10_000;
const WHOLE_LEVELS = { "3": "level 3, a crowd", "11": "level 11, the Archive", "20": "level 20, a maze" };

/** Counts what crosses the socket in each direction. */
async function countingProxy(port: number) {
  const counts = { down: 0, up: 0 };
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    near.on("data", (data) => (counts.up += data.length)).pipe(far);
    far.on("data", (data) => (counts.down += data.length)).pipe(near);
    for (const socket of [near, far]) socket.on("error", () => {});
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return { counts, port: (proxy.address() as AddressInfo).port };
}

/** From connecting until the level is cleared. The autopilot steers inside the server, while the client types. */
async function playLevel(level: string, term: string) {
  const server = await startServer("autopilot", [level]);
  const { counts, port } = await countingProxy(server.port);
  const player = await startPlayer(port, server.knownHosts, "ada", term);
  await server.ask("start");
  await until(`the end of level ${level}`, async () => (await server.ask("read")).phase === "level-clear", 200);
  const { seconds, framesPerSecond } = await server.ask("read");
  const [raw, down, up] = [player.bytes, counts.down, counts.up].map((bytes) => bytes / 1000 / seconds);
  player.end();
  await server.end();
  return { seconds, framesPerSecond, raw, down, up };
}

export async function sshLevel(): Promise<Finding[]> {
  const plays = await Promise.all(
    Object.entries(WHOLE_LEVELS).flatMap(([level, name]) =>
      Object.entries(TERMS).map(async ([depth, term]) => ({
        label: `${name}, ${depth}`,
        ...(await playLevel(level, term)),
      })),
    ),
  );
  report("A whole level over SSH", [
    [
      "Level and colours",
      "Seconds",
      "Frames a second",
      "KB/s before zlib",
      "KB/s on the socket",
      "KB/s from the player",
    ],
    ...plays.map(Object.values),
  ]);
  return plays.map(({ label, down }) => under(`SSH, ${label}`, 4, down, "KB/s"));
}

export async function sshLoad(): Promise<Finding[]> {
  const server = await startServer("arcade", SHIPPED_LEVELS);
  const emptyMb = await server.ask<number>("memory");
  const players = [];
  const readings: Reading[] = [];
  for (const crowd of CROWDS) {
    while (players.length < crowd) {
      players.push(await startPlayer(server.port, server.knownHosts, `player${players.length}`, TERMS["256"]));
    }
    await sleep(WARM_UP_MS);
    await server.ask("start");
    await sleep(TRIAL_MS);
    readings.push(await server.ask("read"));
  }
  await server.ask("start");
  const fullMb = await server.ask<number>("memory");
  for (const player of players) player.end();
  await server.end();

  report("The server under load", [
    [
      "Games",
      "Enemies in each",
      "Ticks a second",
      "Frames a second",
      "p99 lateness, ms",
      "Of frames, ms",
      "% of a core",
    ],
    ...readings.map((at) => [
      at.games,
      at.enemies,
      at.ticksPerSecond,
      at.framesPerSecond,
      at.lateMs,
      at.frameLateMs,
      at.cpuPercent,
    ]),
  ]);
  const { leastFramesPerSecond, lateMs } = readings[CROWDS.length - 1];
  return [
    holdsRate(`${PLAYERS} games, frames to the worst served`, 30, leastFramesPerSecond),
    under(`${PLAYERS} games, p99 tick lateness`, Number(TICK_MS.toFixed(1)), lateMs, "ms"),
    under(`${PLAYERS} games, resident memory for each`, 2, (fullMb - emptyMb) / PLAYERS, "MB"),
  ];
}

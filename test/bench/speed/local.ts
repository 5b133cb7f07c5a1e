import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Size } from "#screen/canvas.ts";
import { feed } from "#test/screen/appearance.ts";
import { addMargins } from "#test/screen/encoding/margins.ts";
import { Emulator } from "#test/support/emulator.ts";
import { report } from "../results.ts";
import { percentile } from "../ssh-arcade/rig.ts";
import { benchFolder, until } from "./bounds.ts";
import { type Finding, holdsRate, under } from "./findings.ts";
import type { Reading } from "./gauge.ts";
import { onPty } from "./pty.ts";
import { startUp } from "./start-up.ts";
import { swarmRows } from "./swarm.ts";
import { keepPlaying, LEFT, RIGHT } from "./typing.ts";

const SMALL = { columns: 80, rows: 24 };
const LARGE = { columns: 200, rows: 50 };
const KEYS = 300;
const WARM_UP_MS = 5000;
const TRIAL_MS = 10_000;
const PAUSE_MS = 3000;

async function startSwarm(size: Size) {
  const home = benchFolder();
  const [level, readingFile] = [join(home, "swarm.txt"), join(home, "reading.json")];
  writeFileSync(level, swarmRows(80, 40).join("\n"));
  const args = [fileURLToPath(import.meta.url), "--as-local-game", level, readingFile];
  const { pty, end } = onPty(args, size, { VINYL_GAUNTLET_HOME: home });
  const emulator = new Emulator(size);
  const game = { pty, end, read, emulator, bytes: 0, onScreen: () => {} };
  addMargins(emulator);
  pty.onData((data) => {
    game.bytes += data.length;
    feed(emulator, data);
    game.onScreen();
  });
  async function read(): Promise<Reading> {
    rmSync(readingFile, { force: true });
    pty.kill("SIGUSR2");
    await until("a reading", () => existsSync(readingFile));
    return JSON.parse(readFileSync(readingFile, "utf8"));
  }
  await until("the game", () => emulator.text().includes("VIBE"));
  return game;
}
type Game = Awaited<ReturnType<typeof startSwarm>>;

async function measurePlay(game: Game) {
  const stop = keepPlaying("local", (bytes) => game.pty.write(bytes));
  await sleep(WARM_UP_MS);
  await game.read();
  await sleep(TRIAL_MS);
  stop();
  return game.read();
}

/** From writing an arrow to the screen on which the panel gives its way as the aim. */
async function timeKeys(game: Game) {
  const delaysMs: number[] = [];
  const aimRow = game.emulator.lines().findIndex((line) => line.includes("AIM"));
  if (aimRow < 0) throw new Error("the panel shows no aim");
  const aimShown = () => game.emulator.terminal.buffer.active.getLine(aimRow)?.translateToString();
  for (let count = 0; count <= KEYS; count++) {
    const [key, sign] = count % 2 === 0 ? [LEFT, "AIM W"] : [RIGHT, "AIM E"];
    // Longer than a chord, and out of step with the ticks.
    await sleep(70 + Math.random() * 17);
    const startMs = performance.now();
    game.pty.write(key);
    await new Promise<void>((resolve) => (game.onScreen = () => aimShown()?.includes(sign) && resolve()));
    delaysMs.push(performance.now() - startMs);
  }
  return delaysMs.slice(1);
}

async function measurePause(game: Game) {
  game.pty.write("p");
  await until("the pause screen", () => game.emulator.text().includes("Play on"));
  await sleep(PAUSE_MS);
  await game.read();
  game.bytes = 0;
  await sleep(PAUSE_MS);
  return { ...(await game.read()), bytes: game.bytes };
}

export async function local(): Promise<Finding[]> {
  const starts = await startUp();
  const small = await startSwarm(SMALL);
  const plays = [await measurePlay(small)];
  const delaysMs = await timeKeys(small);
  const { bytes, timers } = await measurePause(small);
  await small.end();
  const large = await startSwarm(LARGE);
  plays.push(await measurePlay(large));
  await large.end();

  report("The local game", [
    ["Size", "Enemies alive", "Ticks a second", "Frames a second", "% of a core"],
    ...plays.map((play, index) => [
      ["80×24", "200×50"][index],
      ...[play.enemies, play.ticksPerSecond, play.framesPerSecond, play.cpuPercent],
    ]),
  ]);
  report("Key to frame", [
    ["Median", "p99"],
    [percentile(delaysMs, 0.5), percentile(delaysMs, 0.99)],
  ]);
  const result = `${bytes} bytes, ${timers} timers`;
  return [
    holdsRate("Local ticks with 80 enemies", 60, Math.min(...plays.map((play) => play.ticksPerSecond))),
    holdsRate("Local frames with 80 enemies", 60, Math.min(...plays.map((play) => play.framesPerSecond))),
    under("Key to changed frame, p99", 25, percentile(delaysMs, 0.99), "ms"),
    ...starts,
    { measure: "Paused", target: "no bytes, no timer", result, isMet: bytes + timers === 0 },
  ];
}

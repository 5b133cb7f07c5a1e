import { fork } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type Clock, systemClock } from "#arcade/clock.ts";
import type { Ticker } from "#arcade/loop.ts";
import { TICK_MS } from "#arcade/loop.ts";
import { pressedKey } from "#arcade/scene.ts";
import type { Session } from "#arcade/session.ts";
import { CATALOGUE, REPORTS } from "#cli/catalogue.ts";
import { openArcade } from "#hosts/server/arcade.ts";
import { LIMIT_ROWS, type Limits } from "#hosts/server/limits.ts";
import { sshDoor } from "#hosts/ssh/door.ts";
import { webDoor } from "#hosts/web/door.ts";
import type { Canvas } from "#screen/canvas.ts";
import { drawText } from "#screen/text.ts";
import { type Page, publish } from "../results.ts";

export interface Reading {
  /** Of every tick since `start`. */
  lateMs: number[];
  /** The process's CPU time from each tick to the next, which other processes do not swell. */
  busyMs: number[];
  /** Heap and buffers, after collecting garbage. */
  heldMb: number;
  rssMb: number;
  timers: number;
  handles: number;
  processListeners: number;
  presences: number;
  /** The log's line for each session that has thrown. */
  crashes: string[];
}

export interface Rig {
  port: number;
  webPort: number;
  folder: string;
  ask(what: "start" | "read"): Promise<Reading>;
}

export const HOLD_SECONDS = 1;

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

/** The last digits of the wall clock, which a client on this machine can compare with its own. */
export const stamp = () => Date.now() % 100_000;

/** The demo, with the time of drawing in a corner of every frame. */
function stamped(watch: (session: Session) => Promise<void>) {
  return (session: Session) => {
    const show = session.show.bind(session);
    session.show = (screen) =>
      show((finish) => {
        const scene = screen(finish);
        const draw = scene.draw.bind(scene);
        return Object.assign(scene, {
          draw(canvas: Canvas) {
            draw(canvas);
            drawText(canvas, 0, 0, `@${`${stamp()}`.padStart(5, "0")}@`, 0xffffff, 0);
          },
        });
      });
    return watch(session);
  };
}

const faulty = {
  ...CATALOGUE.main,
  id: "faulty",
  name: "Faulty",
  play: (session: Session) =>
    session.show<void>(() => ({
      draw: (canvas) => drawText(canvas, 0, 0, "about to throw", 0xffffff),
      input(event) {
        if (pressedKey(event)) throw new Error("on purpose");
      },
    })),
};

/** The server's side: the real arcade, plus a cabinet that throws, reporting on itself when asked. */
export async function serveAndMeasure(folder: string, limits: Partial<Limits> = {}, readMore = () => ({})) {
  let timers = 0;
  const crashes: string[] = [];
  const clock: Clock = {
    nowMs: systemClock.nowMs,
    after(delayMs, action) {
      let isSet = true;
      const unset = () => {
        timers -= Number(isSet);
        isSet = false;
      };
      const cancel = systemClock.after(delayMs, () => [unset(), action()]);
      timers++;
      return () => void [unset(), cancel()];
    },
  };
  const usual = Object.fromEntries(LIMIT_ROWS.map(([name, limit]) => [name, limit.usual])) as Limits;
  const demo: typeof CATALOGUE.demo = (loop) => {
    const game = CATALOGUE.demo(loop);
    return Object.assign(game, { watch: stamped(game.watch.bind(game)) });
  };
  const { port, webPort, loop, directory } = await openArcade({
    openDoor: sshDoor({ host: "127.0.0.1", port: 0, compresses: true }),
    openWebDoor: webDoor({ host: "127.0.0.1", port: 0, pageFolder: "dist/page" }),
    ...{ publicHost: "127.0.0.1", folder, clock, reports: REPORTS },
    limits: { ...usual, maxPerAddress: 100, holdSeconds: HOLD_SECONDS, handshakeSeconds: 3, ...limits },
    catalogue: { ...CATALOGUE, backRoom: [faulty], demo },
    speech: async () => undefined,
    log: (line) => void (line.includes(" crashed: ") && crashes.push(line)),
  });

  let [lateMs, busyMs, lastMs, lastCpuMs] = [[] as number[], [] as number[], 0, 0];
  const probe: Ticker = {
    tick() {
      const nowMs = clock.nowMs();
      if (lastMs) lateMs.push(Math.max(0, nowMs - lastMs - TICK_MS));
      const { user, system } = process.cpuUsage();
      if (lastMs) busyMs.push((user + system) / 1000 - lastCpuMs);
      [lastMs, lastCpuMs] = [nowMs, (user + system) / 1000];
    },
    fail() {},
  };
  process.on("disconnect", () => process.exit());
  process.on("message", async (what) => {
    loop.stop(probe);
    for (let presence = 0; presence < 3; presence++) await sleep(30, globalThis.gc?.());
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    const processListeners = process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0);
    const counts = {
      timers,
      handles: process.getActiveResourcesInfo().length,
      processListeners,
      presences: directory.presences.size,
      crashes,
      ...readMore(),
    };
    process.send?.({ lateMs, busyMs, heldMb: (heapUsed + arrayBuffers) / 2 ** 20, rssMb: rss / 2 ** 20, ...counts });
    [lateMs, busyMs, lastMs] = [[], [], 0];
    if (what === "start") loop.start(probe);
  });
  process.send?.({ port, webPort });
}

/** Runs the script again, to call `serveAndMeasure`, for as long as `use` takes. It fails if that server ends. */
export async function withRig(script: string, use: (rig: Rig) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), "vinyl-gauntlet-"));
  const server = fork(fileURLToPath(script), [folder], { execArgv: ["--expose-gc"] });
  const reply = <Message>() => new Promise<Message>((resolve) => server.once("message", resolve));
  const ask = (what: string) => server.send(what) && reply<Reading>();
  const ended = new Promise((_, fail) => server.once("exit", () => fail(new Error("the server has ended"))));
  try {
    await Promise.race([ended, reply<object>().then((ports) => use({ ...ports, folder, ask } as Rig))]);
  } finally {
    server.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  }
}

const LONGEST_MS = 8 * 60_000;

/** Runs the script again as the server, and here the trials that the command line names, or all of them. */
export async function runTrials(script: string, page: Page, trials: Record<string, (rig: Rig) => Promise<void>>) {
  setTimeout(() => process.exit(1), LONGEST_MS).unref();
  if (process.send) return serveAndMeasure(process.argv[2]);
  const named = process.argv.slice(2);
  await withRig(script, async (rig) => {
    for (const [name, trial] of Object.entries(trials))
      if (named.length === 0 || named.includes(name)) await trial(rig);
  });
  publish(page);
  process.exit(0);
}

import { GCProfiler } from "node:v8";
import { DIRECTIONS } from "#engine/direction.ts";
import { EventBuffer } from "#engine/events.ts";
import { seconds } from "#engine/tick.ts";
import { NO_INPUT } from "#gauntlet/rules/controls.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import { step } from "#gauntlet/rules/game.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { figure, report } from "../results.ts";
import { percentile } from "../ssh-arcade/rig.ts";
import { type Finding, ratioAtMost, under } from "./findings.ts";
import { keepSwarming, swarmGame } from "./swarm.ts";

const RUN_TICKS = seconds(30);
/** Until then V8 is still compiling, and the code that it puts on the heap would count as garbage. */
const WARM_UP_RUNS = 24;
const RUNS = 9;
const TURN_TICKS = 25;

/** A player who runs and fires all the time, in every direction by turns. */
const SCRIPT = Array.from({ length: 24 }, (_, turn) => [
  { ...NO_INPUT, move: DIRECTIONS[(turn * 3) % 8], fire: DIRECTIONS[(turn * 5 + (turn >> 3)) % 8] },
]);

/** Returns how many enemies were alive, summed over the ticks. */
function play(state: GameState, events: Events, count: number) {
  let alive = 0;
  for (let tick = 0; tick < count; tick++) {
    keepSwarming(state);
    step(state, SCRIPT[Math.floor(state.tick / TURN_TICKS) % SCRIPT.length], events);
    alive += state.level.enemies.live.length;
  }
  return alive;
}

/** What the heap grew by, plus what was collected meanwhile. */
function bytesAllocatedBy(work: () => void) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = process.memoryUsage().heapUsed;
  work();
  let bytes = process.memoryUsage().heapUsed - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

function measureRun(enemies: number, side: number) {
  const state = swarmGame(enemies, side);
  const events: Events = new EventBuffer();
  play(state, events, seconds(3));
  const run = { alive: 0, micros: 0, garbage: 0 };
  const bytes = bytesAllocatedBy(() => {
    const startMs = performance.now();
    run.alive = play(state, events, RUN_TICKS) / RUN_TICKS;
    run.micros = ((performance.now() - startMs) * 1000) / RUN_TICKS;
  });
  if (state.phase !== "playing") throw new Error("the game ended while it was being measured");
  return { ...run, garbage: (bytes - bytesAllocatedBy(() => {})) / RUN_TICKS };
}

function measureSwarm(enemies: number, side: number) {
  const runs = Array.from({ length: WARM_UP_RUNS + RUNS }, () => measureRun(enemies, side)).slice(WARM_UP_RUNS);
  const median = (key: keyof (typeof runs)[number]) =>
    percentile(
      runs.map((run) => run[key]),
      0.5,
    );
  return { map: `${side}×${side}`, alive: median("alive"), micros: median("micros"), garbage: median("garbage") };
}

export async function ticks(): Promise<Finding[]> {
  const swarms = [measureSwarm(80, 40), measureSwarm(200, 256), measureSwarm(2000, 256)];
  const [usual, tenth, most] = swarms;
  report("A tick", [["Map", "Enemies alive", "Microseconds", "Bytes of garbage"], ...swarms.map(Object.values)]);
  const result = `${figure(usual.garbage)} bytes`;
  return [
    under("A tick with 80 enemies", 50, usual.micros, "µs"),
    { measure: "Garbage a tick", target: "none", result, isMet: usual.garbage < 1 },
    under("A tick with 2,000 enemies on 256×256", 2, most.micros / 1000, "ms"),
    ratioAtMost("2,000 enemies against 200", 12, most.micros / tenth.micros),
  ];
}

import cluster, { type Worker } from "node:cluster";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import type { Log } from "../server/log.ts";
import type { MetricsByWorker, NodeMetrics } from "./metrics.ts";
import { nextEndingSignal, type Service } from "./service.ts";

const NUMBER_VARIABLE = "VINYL_GAUNTLET_WORKER";
const RESTART_MS = 1000;
/** A worker that is stuck is left out of the metrics, and so is not counted as healthy. */
const READING_MS = 1000;

type Order = "read" | "stop" | "hurry";
type Report = readonly ["open", string] | readonly ["reading", NodeMetrics | undefined];

/** From 1, or null in a process that is not a worker. */
export function workerNumber(): number | null {
  return cluster.isWorker ? Number(process.env[NUMBER_VARIABLE]) : null;
}

/** A worker's side: says that it is open, and runs until the primary, or a signal, stops it. */
export function work(open: () => Promise<Service>): Promise<void> {
  // Its link to the primary would keep it alive.
  return open()
    .then(obey)
    .finally(() => cluster.worker?.disconnect());
}

async function obey(service: Service): Promise<void> {
  const send = (report: Report): void => void process.send?.(report, () => {});
  const told = new Promise<void>((resolve) => {
    process.on("message", async (order: Order) => {
      if (order === "read") send(["reading", [...(await service.read()).values()][0]]);
      else if (order === "hurry") service.hurry();
      else resolve();
    });
  });
  const signal = nextEndingSignal();
  send(["open", service.greeting]);
  await Promise.race([told, signal]);
  await service.stop();
}

/** Runs this same command in several processes, which share its public ports, and replaces any that ends. */
export class Workers implements Service {
  greeting = "";
  readonly #log: Log;
  readonly #open = new Map<number, Worker>();
  readonly #exits = new Set<Promise<unknown>>();
  #isStopping = false;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Null if one could not open. It has then said why, and its exit status becomes this process's. */
  async start(count: number): Promise<Service | null> {
    for (let number = 1; number <= count; number++) {
      const status = await this.#fork(number);
      if (status === 0) continue;
      this.hurry();
      await this.stop();
      process.exitCode = status;
      return null;
    }
    return this;
  }

  async read(): Promise<MetricsByWorker> {
    const signal = AbortSignal.timeout(READING_MS);
    const asked = [...this.#open].map(async ([number, worker]): Promise<[number, NodeMetrics][]> => {
      tell(worker, "read");
      const [reading] = await once(worker, "reading", { signal }).catch(() => []);
      return reading ? [[number, reading]] : [];
    });
    return new Map((await Promise.all(asked)).flat());
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    for (const worker of this.#open.values()) tell(worker, "stop");
    await Promise.all(this.#exits);
  }

  hurry(): void {
    for (const worker of this.#open.values()) tell(worker, "hurry");
  }

  /** Resolves to 0 when it is open, or else to its exit status. */
  #fork(number: number): Promise<number> {
    const worker = cluster.fork({ [NUMBER_VARIABLE]: number }).setMaxListeners(0);
    worker.on("message", ([name, value]: Report) => worker.emit(name, value));
    const exit = new Promise<number | string>((resolve) =>
      worker.on("exit", (status, signal) => resolve(status ?? signal)),
    );
    this.#exits.add(exit);
    void exit.then(() => this.#exits.delete(exit));
    return new Promise((resolve) => {
      void exit.then((status) => resolve(Number(status) || 1));
      worker.on("open", (greeting: string) => {
        this.#log(`w${number} is process ${worker.process.pid}`);
        this.greeting = greeting;
        this.#open.set(number, worker);
        if (this.#isStopping) tell(worker, "stop");
        void exit.then((status) => this.#replace(number, status));
        resolve(0);
      });
    });
  }

  async #replace(number: number, status: number | string): Promise<void> {
    this.#open.delete(number);
    if (!this.#isStopping) this.#log(`w${number} ended with ${status}, and is started again`);
    do await setTimeout(RESTART_MS, null, { ref: !this.#isStopping });
    while (!this.#isStopping && (await this.#fork(number)) !== 0);
  }
}

function tell(worker: Worker, order: Order): void {
  worker.send(order, () => {});
}

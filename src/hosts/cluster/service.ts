import type { Log } from "../server/log.ts";
import { ENDING_SIGNALS } from "../signals.ts";
import type { MetricsByWorker } from "./metrics.ts";

/** What a process runs until it is told to stop: one node, or workers that are one each. */
export interface Service {
  /** What to print now that it is open. */
  readonly greeting: string;
  read(): Promise<MetricsByWorker>;
  /** Gives players their time, and settles when all is saved. */
  stop(): Promise<void>;
  /** Cuts that time short. */
  hurry(): void;
}

/** Settles with the name of the next signal that asks this process to end. None ends it by itself from now on. */
export function nextEndingSignal(): Promise<string> {
  return new Promise((resolve) => {
    // Under nohup the output is a file, and the server is meant to outlive the shell.
    const isHeeded = (name: string): boolean => name !== "SIGHUP" || process.stdout.isTTY;
    for (const name of ENDING_SIGNALS) process.on(name, () => isHeeded(name) && resolve(name));
  });
}

/** Says that it is open, and stops it at a signal. A second hurries it. */
export async function runUntilSignalled(service: Service, print: (text: string) => void, log: Log): Promise<void> {
  const signal = nextEndingSignal();
  print(service.greeting);
  log(`closing on ${await signal}`);
  void nextEndingSignal().then(() => service.hurry());
  await service.stop();
  log("closed");
}

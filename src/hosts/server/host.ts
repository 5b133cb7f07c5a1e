import { systemClock } from "#arcade/clock.ts";
import { counted } from "#arcade/wording.ts";
import { airhorn } from "#audio/airhorn.ts";
import { samplesOf } from "#audio/oscillators.ts";
import { cachedSpeech } from "#audio/speech.ts";
import { drain } from "../cluster/draining.ts";
import { type DatabaseGauges, type MetricsByWorker, metricsOf } from "../cluster/metrics.ts";
import type { Service } from "../cluster/service.ts";
import { type Arcade, openArcade, type ServerOptions } from "./arcade.ts";
import { traceOf } from "./log.ts";

export interface HostOptions extends Omit<ServerOptions, "clock" | "speech"> {
  /** How long players have, once it is told to stop. */
  readonly drainSeconds: number;
  readonly database?: DatabaseGauges & { close(): Promise<void> };
  greetingOf(arcade: Arcade): string;
}

/** Gives this process over to the arcade. */
export async function hostServer(options: HostOptions): Promise<Service> {
  const { log, drainSeconds, database } = options;
  // The airhorn takes longer than a tick to synthesise, which must not happen while people are playing.
  samplesOf(airhorn);
  const arcade = await openArcade({ ...options, clock: systemClock, speech: cachedSpeech(process.env) });
  // A fault that escapes one game's guards is no reason to end a hundred others.
  process.on("uncaughtException", (error) => log(`stray fault: ${traceOf(error)}`));
  let hurry = (): void => {};
  const hurried = new Promise<void>((resolve) => {
    hurry = resolve;
  });
  return {
    greeting: options.greetingOf(arcade),
    read: async (): Promise<MetricsByWorker> => new Map([[1, metricsOf(arcade, database)]]),
    hurry,
    async stop(): Promise<void> {
      if (drainSeconds > 0) {
        log(`draining: players have ${counted(drainSeconds, "second")}, or until a second signal`);
        await drain(arcade, drainSeconds, hurried);
      }
      await arcade.close();
      await database?.close();
    },
  };
}

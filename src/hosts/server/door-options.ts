import type { Clock } from "#arcade/clock.ts";
import type { Limits } from "./limits.ts";
import type { Log } from "./log.ts";

export interface DoorOptions {
  readonly limits: Limits;
  /** Holds the host key, the leaderboards and every player's data. */
  readonly folder: string;
  readonly clock: Clock;
  readonly log: Log;
}

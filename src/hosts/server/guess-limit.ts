import { UserError } from "#arcade/user-error.ts";
import type { ExpiringValues } from "./expiring-values.ts";

const MOST_MISSES = 10;
const FORGIVEN_AFTER_MS = 60_000;

export class TooManyGuesses extends UserError {
  constructor() {
    super("Too many wrong codes. Please wait a minute.");
  }
}

/** Looks a secret up, unless its caller's network has missed too often, so that none can be found by trying. */
export async function limitGuesses<Found>(
  values: ExpiringValues,
  network: string,
  lookUp: () => Promise<Found | null>,
): Promise<Found | null> {
  const key = `misses ${network}`;
  if (Number(await values.get(key)) >= MOST_MISSES) throw new TooManyGuesses();
  const found = await lookUp();
  if (found === null) await values.increment(key, FORGIVEN_AFTER_MS);
  return found;
}

import { createHash } from "node:crypto";
import type { Clock } from "#arcade/clock.ts";

/** Short-lived texts by key, which every node of an arcade sees alike. One that has expired is as if it never was. */
export interface ExpiringValues {
  /** Replaces any that the key has. */
  put(key: string, value: string, lifeMs: number): Promise<void>;
  get(key: string): Promise<string | null>;
  /** Gets and removes. Of any number of callers at once, only one gets it. */
  take(key: string): Promise<string | null>;
  /** Adds 1 to a count, which `get` gives in digits, and returns it. Its life runs from when it was 1. */
  increment(key: string, lifeMs: number): Promise<number>;
}

/** Whoever can read the values learns no secret from their keys. */
export function keyForSecret(purpose: string, secret: string): string {
  return `${purpose} ${createHash("sha256").update(secret).digest("hex")}`;
}

const SWEEP_EVERY_MS = 60_000;

/** For an arcade that is one process. They are lost when it ends. */
export function memoryValues(clock: Clock): ExpiringValues {
  const entries = new Map<string, { readonly value: string; readonly untilMs: number }>();
  let sweptMs = clock.nowMs();

  function living(key: string): ReturnType<typeof entries.get> {
    const entry = entries.get(key);
    return entry && entry.untilMs > clock.nowMs() ? entry : undefined;
  }

  function set(key: string, value: string, untilMs: number): void {
    entries.set(key, { value, untilMs });
    if (clock.nowMs() - sweptMs < SWEEP_EVERY_MS) return;
    sweptMs = clock.nowMs();
    for (const each of entries.keys()) if (!living(each)) entries.delete(each);
  }

  return {
    put: async (key, value, lifeMs): Promise<void> => set(key, value, clock.nowMs() + lifeMs),
    get: async (key): Promise<string | null> => living(key)?.value ?? null,
    async take(key): Promise<string | null> {
      const entry = living(key);
      entries.delete(key);
      return entry?.value ?? null;
    },
    async increment(key, lifeMs): Promise<number> {
      const entry = living(key);
      const count = Number(entry?.value ?? 0) + 1;
      set(key, `${count}`, entry?.untilMs ?? clock.nowMs() + lifeMs);
      return count;
    },
  };
}

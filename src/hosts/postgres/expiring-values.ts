import type { ExpiringValues } from "../server/expiring-values.ts";
import type { Query } from "./migrations.ts";

const EXPIRY = "now() + $3 * interval '1 millisecond'";

const PUT = `
  INSERT INTO expiring_values VALUES ($1, $2, ${EXPIRY})
  ON CONFLICT (key) DO UPDATE SET value = excluded.value, expires = excluded.expires`;

const INCREMENT = `
  INSERT INTO expiring_values AS old VALUES ($1, $2, ${EXPIRY}) ON CONFLICT (key) DO UPDATE SET
    value = CASE WHEN old.expires > now() THEN (old.value::bigint + 1)::text ELSE excluded.value END,
    expires = CASE WHEN old.expires > now() THEN old.expires ELSE excluded.expires END
  RETURNING value`;

/** They expire by the database's clock, so the nodes' clocks need not agree. */
export function databaseValues(query: Query): ExpiringValues {
  const select = async (text: string, ...values: unknown[]): Promise<string | null> =>
    (await query<{ value: string }>(text, values))[0]?.value ?? null;
  return {
    put: async (key, value, lifeMs): Promise<void> => void (await query(PUT, [key, value, lifeMs])),
    get: (key) => select("SELECT value FROM expiring_values WHERE key = $1 AND expires > now()", key),
    take: (key) => select("DELETE FROM expiring_values WHERE key = $1 AND expires > now() RETURNING value", key),
    increment: async (key, lifeMs): Promise<number> => Number(await select(INCREMENT, key, "1", lifeMs)),
  };
}

export async function removeExpiredValues(query: Query): Promise<void> {
  await query("DELETE FROM expiring_values WHERE expires < now()");
}

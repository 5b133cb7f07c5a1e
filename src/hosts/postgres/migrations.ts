import { DIRECTORY_TABLES } from "../cluster/directory-tables.ts";
import { BROWSERS_SCHEMA, PLAYERS_SCHEMA, SAVES_SCHEMA, SCORES_SCHEMA } from "./schema.ts";

export type Query = <Row extends object>(text: string, values?: readonly unknown[]) => Promise<Row[]>;

/**
 * By name, in order. A step that has been released is never changed, and a new one only adds, so that nodes of two
 * releases can run side by side.
 */
export const MIGRATIONS: Readonly<Record<string, string>> = {
  players: PLAYERS_SCHEMA,
  scores: SCORES_SCHEMA,
  saves: SAVES_SCHEMA,
  directory: DIRECTORY_TABLES,
  browsers: BROWSERS_SCHEMA,
};

/** Any number that nothing else in the database locks by. */
const LOCK = 0x76696e79;

/** Takes the steps that are missing, within one transaction. Nodes that start together take turns. */
export async function migrate(query: Query, steps: Readonly<Record<string, string>> = MIGRATIONS): Promise<void> {
  await query("SELECT pg_advisory_xact_lock($1)", [LOCK]);
  await query("CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)");
  const taken = new Set((await query<{ name: string }>("SELECT name FROM migrations")).map(({ name }) => name));
  for (const [name, step] of Object.entries(steps)) {
    if (taken.has(name)) continue;
    await query(step);
    await query("INSERT INTO migrations VALUES ($1)", [name]);
  }
}

import { isAllowedName, namesNear, skeletonOf } from "#arcade/online/names.ts";
import type { Query } from "./migrations.ts";

const NAMES_AT_ONCE = 24;

/**
 * Gives player $1 the first free one of the names in $2 and $3, if the condition holds. Of two who reach for the same
 * skeleton at once, the primary key lets one have it, and the other gets no row.
 */
export function claimIf(condition: string): string {
  return `
    INSERT INTO names
    SELECT skeleton, name, $1 FROM unnest($2::text[], $3::text[]) WITH ORDINALITY AS wanted (skeleton, name, place)
    WHERE ${condition} AND NOT EXISTS (SELECT FROM names WHERE skeleton = wanted.skeleton AND player <> $1)
    ORDER BY place LIMIT 1
    ON CONFLICT (skeleton) DO UPDATE SET name = excluded.name WHERE names.player = $1
    RETURNING skeleton, name`;
}

const CLAIM = `
  WITH claimed AS (${claimIf("true")}),
  given_up AS (DELETE FROM names USING claimed WHERE player = $1 AND names.skeleton <> claimed.skeleton)
  SELECT name FROM claimed`;

/** The values that `claimIf` takes. */
export function claimValues(player: string, wanted: readonly string[]): unknown[] {
  const names = wanted.filter(isAllowedName);
  return [player, names.map(skeletonOf), names];
}

/** As many as are tried in one query. */
export function nextNames(near: Iterator<string, never>): string[] {
  return Array.from({ length: NAMES_AT_ONCE }, () => near.next().value);
}

/** Gives the player the first of these that is free, in place of any name that they had. */
export async function claimOneOf(query: Query, player: string, wanted: readonly string[]): Promise<string | null> {
  const [claimed] = await query<{ name: string }>(CLAIM, claimValues(player, wanted));
  return claimed?.name ?? null;
}

export async function claimNearest(query: Query, player: string, wanted: string): Promise<string> {
  const near = namesNear(wanted);
  const names: string[] = [];
  for (;;) {
    names.push(...nextNames(near));
    const name = await claimOneOf(query, player, names);
    if (name !== null) return name;
  }
}

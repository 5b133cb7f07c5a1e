import { isAllowedName, namesNear, skeletonOf } from "#arcade/online/names.ts";
import type { Query } from "./migrations.ts";

const NAMES_AT_ONCE = 24;

/** Of two who reach for the same skeleton at once, the primary key lets one have it, and the other gets no row. */
const CLAIM = `
  WITH claimed AS (
    INSERT INTO names
    SELECT skeleton, name, $1 FROM unnest($2::text[], $3::text[]) WITH ORDINALITY AS wanted (skeleton, name, place)
    WHERE NOT EXISTS (SELECT FROM names WHERE skeleton = wanted.skeleton AND player <> $1) ORDER BY place LIMIT 1
    ON CONFLICT (skeleton) DO UPDATE SET name = excluded.name WHERE names.player = $1
    RETURNING skeleton, name
  ), given_up AS (DELETE FROM names USING claimed WHERE player = $1 AND names.skeleton <> claimed.skeleton)
  SELECT name FROM claimed`;

/** Gives the player the first of these that is free, in place of any name that they had. */
export async function claimOneOf(query: Query, player: string, wanted: readonly string[]): Promise<string | null> {
  const names = wanted.filter(isAllowedName);
  const [claimed] = await query<{ name: string }>(CLAIM, [player, names.map(skeletonOf), names]);
  return claimed?.name ?? null;
}

export async function claimNearest(query: Query, player: string, wanted: string): Promise<string> {
  const near = namesNear(wanted);
  const names: string[] = [];
  for (;;) {
    names.push(...Array.from({ length: NAMES_AT_ONCE }, () => near.next().value));
    const name = await claimOneOf(query, player, names);
    if (name !== null) return name;
  }
}

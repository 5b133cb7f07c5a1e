/**
 * A table whose rows all have every column, in one order. V8 finds a field at once among objects of one shape, and has
 * to look it up among many.
 */
export function sameShape<Id extends string, Row extends object>(table: Record<Id, Row>): Record<Id, Row> {
  const columns = new Set(Object.values<Row>(table).flatMap(Object.keys));
  const blanks = [...columns].map((column) => [column, undefined]);
  const rows = Object.entries<Row>(table).map(([id, row]) => [
    id,
    Object.fromEntries([...blanks, ...Object.entries(row)]),
  ]);
  return Object.fromEntries(rows);
}

/**
 * A table whose rows all have every column, in one order. V8 finds a field at once among objects of one shape, and has
 * to look it up among many.
 */
export function sameShape<Table extends Record<string, object>>(table: Table): Table {
  const columns = new Set(Object.values(table).flatMap(Object.keys));
  const blanks = [...columns].map((column) => [column, undefined]);
  const rows = Object.entries(table).map(([id, row]) => [id, Object.fromEntries([...blanks, ...Object.entries(row)])]);
  return Object.fromEntries(rows);
}

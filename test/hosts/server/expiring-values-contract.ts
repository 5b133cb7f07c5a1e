import { expect, type TestContext, test } from "vitest";
import type { ExpiringValues } from "#hosts/server/expiring-values.ts";

const MINUTE = 60_000;

/** `open` gives empty values, and a way to make time pass for them. */
export function testExpiringValues(
  open: (context: TestContext) => Promise<{ values: ExpiringValues; pass(ms: number): Promise<unknown> }>,
) {
  test("a value is there until its life is over, and a new one replaces it", async (context) => {
    const { values, pass } = await open(context);
    await values.put("a", "old", MINUTE);
    await values.put("a", 'it\'s; "new"', 3 * MINUTE);
    await values.put("b", "short", MINUTE);
    await pass(2 * MINUTE);
    expect([await values.get("a"), await values.get("b"), await values.take("b")]).toEqual([
      'it\'s; "new"',
      null,
      null,
    ]);
    await pass(2 * MINUTE);
    expect(await values.get("a")).toBe(null);
  });

  test("of many who take a value at once, one gets it", async (context) => {
    const { values } = await open(context);
    await values.put("code", "ada", MINUTE);
    const taken = await Promise.all(Array.from({ length: 8 }, () => values.take("code")));
    expect(taken.filter((value) => value !== null)).toEqual(["ada"]);
    expect(await values.get("code")).toBe(null);
  });

  test("a count loses nothing that is added at once, and starts again when the life of its first is over", async (context) => {
    const { values, pass } = await open(context);
    const counts = await Promise.all([1, 2, 3].map(() => values.increment("misses", 3 * MINUTE)));
    expect(counts.sort()).toEqual([1, 2, 3]);
    await pass(2 * MINUTE);
    expect([await values.increment("misses", 3 * MINUTE), await values.get("misses")]).toEqual([4, "4"]);
    await pass(2 * MINUTE);
    expect(await values.increment("misses", 3 * MINUTE)).toBe(1);
  });
}

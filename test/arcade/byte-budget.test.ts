import { expect, test } from "vitest";
import { ByteBudget } from "#arcade/terminal/byte-budget.ts";

/** The decoration after each second, in thirds. */
function thirdsAfter(...bytesASecond: number[]) {
  const budget = new ByteBudget();
  return bytesASecond.map((bytes, second) => {
    budget.spend(bytes, 1000 * (second + 1));
    return Math.round(3 * budget.decoration);
  });
}

test("decoration goes step by step while the budget is overspent, and soon comes back however long that lasted", () => {
  expect(thirdsAfter(4000, 4000, 4000)).toEqual([3, 3, 3]);
  expect(thirdsAfter(6000, 6000, 6000, 90_000, 2000, 2000, 2000)).toEqual([2, 1, 0, 0, 1, 2, 3]);
});

test("a quiet spell saves nothing up", () => {
  expect(thirdsAfter(0, 0, 0, 6500)).toEqual([3, 3, 3, 2]);
});

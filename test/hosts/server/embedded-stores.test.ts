import { describe } from "vitest";
import { memoryValues } from "#hosts/server/expiring-values.ts";
import { storedBrowsers } from "#hosts/server/joined-browsers.ts";
import { ManualClock } from "#test/support/manual-clock.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { testExpiringValues } from "./expiring-values-contract.ts";
import { testJoinedBrowsers } from "./joined-browsers-contract.ts";

describe("expiring values in memory", () => {
  testExpiringValues(async () => {
    const clock = new ManualClock();
    return { values: memoryValues(clock), pass: (ms) => clock.advance(ms) };
  });
});

describe("joined browsers in a file", () => {
  testJoinedBrowsers(async () => {
    const folder = scratchFolder();
    return () => storedBrowsers(folder, () => {});
  });
});

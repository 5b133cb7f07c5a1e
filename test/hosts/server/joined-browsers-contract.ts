import { expect, type TestContext, test } from "vitest";
import type { JoinedBrowsers } from "#hosts/server/joined-browsers.ts";

const [ADA, BO] = ["ad".repeat(32), "b0".repeat(32)];
const PHONE = { id: "01".repeat(32), accountId: ADA, label: "Chrome on Android", joined: "2026-03-02T10:00:00.000Z" };
const LAPTOP = { id: "02".repeat(32), accountId: ADA, label: "Firefox on Linux", joined: "2026-03-01T10:00:00.000Z" };

/** `open` gives an arcade with no browsers, as a function that connects to it afresh each time. */
export function testJoinedBrowsers(open: (context: TestContext) => Promise<() => JoinedBrowsers>) {
  test("an account's browsers are listed oldest first, and outlast a restart", async (context) => {
    const connect = await open(context);
    for (const browser of [PHONE, LAPTOP]) await connect().put(browser);
    const browsers = connect();
    expect([await browsers.of(ADA), await browsers.of(BO)]).toEqual([[LAPTOP, PHONE], []]);
    expect([await browsers.accountOf(PHONE.id), await browsers.accountOf(ADA)]).toEqual([ADA, null]);
  });

  test("a browser is in one account at a time, and another node sees it move", async (context) => {
    const connect = await open(context);
    const [here, there] = [connect(), connect()];
    await here.put(PHONE);
    expect(await there.accountOf(PHONE.id)).toBe(ADA);
    await here.put({ ...PHONE, accountId: BO });
    expect(await there.accountOf(PHONE.id)).toBe(BO);
    expect([await there.of(ADA), await there.of(BO)]).toEqual([[], [{ ...PHONE, accountId: BO }]]);
  });
}

import { expect, test } from "vitest";
import { BandwidthProbe } from "#arcade/terminal/bandwidth-probe.ts";
import { TestPlayer } from "../support/test-player.ts";

const [QUICK_MS, SLOW_MS] = [2, 80];

function probeAfter(...probesMs: number[]) {
  const probe = new BandwidthProbe();
  for (const tookMs of probesMs) probe.probed(800, tookMs, 0);
  return probe;
}

test("it takes two like probes in a row to judge a link", () => {
  expect(probeAfter(SLOW_MS).wantsProbe(0)).toBe(true);
  expect(probeAfter(SLOW_MS, QUICK_MS, SLOW_MS).isLowBandwidth).toBe(false);
  expect(probeAfter(SLOW_MS, SLOW_MS).isLowBandwidth).toBe(true);
  expect(probeAfter(SLOW_MS, SLOW_MS, QUICK_MS).isLowBandwidth).toBe(true);
  expect(probeAfter(SLOW_MS, SLOW_MS, QUICK_MS, QUICK_MS).isLowBandwidth).toBe(false);
});

test("a fast link is probed again only after a late frame, and a slow one ever more seldom", () => {
  const fast = probeAfter(QUICK_MS, QUICK_MS);
  expect(fast.wantsProbe(60_000)).toBe(false);
  fast.noteLateFrame();
  expect([fast.wantsProbe(4999), fast.wantsProbe(5000)]).toEqual([false, true]);
  const slow = probeAfter(SLOW_MS, SLOW_MS, SLOW_MS);
  expect([slow.wantsProbe(9999), slow.wantsProbe(10_000)]).toEqual([false, true]);
});

test("a terminal that draws slowly on a fast link keeps the full picture, unspoilt", async () => {
  const bandwidthModes = new Set<boolean | undefined>();
  let count = 0;
  const player = new TestPlayer(
    (session) =>
      session.show(() => ({
        draw(canvas) {
          bandwidthModes.add(canvas.mode.isLowBandwidth);
          canvas.put(count++ % 10, 0, 35, 0xffffff);
        },
        tick: () => true,
      })),
    { terminal: { isRemote: true }, replyDelayMs: (_, text) => (text.includes("#") ? 300 : 0) },
  );
  await player.wait(8000);
  expect([...bandwidthModes]).toEqual([undefined]);
  expect((await player.screen()).trim()).toBe("#");
});

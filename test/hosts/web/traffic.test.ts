import { expect, test } from "vitest";
import { scratchFolder } from "#test/support/scratch.ts";
import { GAMES, trafficOf } from "./traffic.ts";

const PHONE = { columns: 47, rows: 38 };
const MONITOR = { columns: 147, rows: 37 };
const SECONDS = 6;

test.for(Object.keys(GAMES))("%s is heard on a phone, and costs it under 6 KB/s", async (game) => {
  const { bytesPerSecond, cues } = await trafficOf(game, PHONE, SECONDS, scratchFolder());
  expect(bytesPerSecond).toBeLessThan(6000);
  expect(cues.map(({ type }) => type)).toContain("effect");
});

test("on a monitor too Fire Nation costs under 6 KB/s, in its hardest wave and the rain after it", async () => {
  const { busiest } = await trafficOf("Fire Nation 10, sweeping the jet", MONITOR, 30, scratchFolder());
  expect(busiest).toBeLessThan(6000);
});

test("Fire Nation's song is sent once, and cued about once a second", async () => {
  const { cues } = await trafficOf("Fire Nation", PHONE, SECONDS, scratchFolder());
  const music = cues.filter((cue) => cue.type === "music");
  expect(music.filter(({ song }) => song)).toHaveLength(1);
  expect(music.length).toBeGreaterThan(2);
  expect(music.length).toBeLessThan(2 * SECONDS);
  expect(cues.map(({ type }) => type)).toContain("effect");
});

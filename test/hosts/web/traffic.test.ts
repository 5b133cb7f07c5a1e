import { expect, test } from "vitest";
import { scratchFolder } from "#test/support/scratch.ts";
import { GAMES, trafficOf } from "./traffic.ts";

const PHONE = { columns: 47, rows: 38 };

test.for(Object.keys(GAMES))("%s is heard on a phone, and costs it under 6 KB/s", async (game) => {
  const { bytesPerSecond, cues } = await trafficOf(game, PHONE, 6, scratchFolder());
  expect(bytesPerSecond).toBeLessThan(6000);
  expect(cues.map(({ type }) => type)).toContain("effect");
  const music = cues.filter(({ type }) => type === "music");
  expect(music.length > 0).toBe(game === "Fire Nation");
  expect(music.length).toBeLessThan(12);
});

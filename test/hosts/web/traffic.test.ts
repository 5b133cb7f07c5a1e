import { expect, test } from "vitest";
import { scratchFolder } from "#test/support/scratch.ts";
import { GAMES, trafficOf } from "./traffic.ts";

const PHONE = { columns: 47, rows: 38 };
const SECONDS = 6;

// Fire Nation's picture costs more than that once its field fills: see docs/results/browser-door.md.
test.for(Object.keys(GAMES).filter((game) => game !== "Fire Nation"))(
  "%s is heard on a phone, and costs it under 6 KB/s",
  async (game) => {
    const { bytesPerSecond, cues } = await trafficOf(game, PHONE, SECONDS, scratchFolder());
    expect(bytesPerSecond).toBeLessThan(6000);
    expect(cues.map(({ type }) => type)).toContain("effect");
  },
);

test("Fire Nation's song is sent once, and then cued about once a second", async () => {
  const { cues } = await trafficOf("Fire Nation", PHONE, SECONDS, scratchFolder());
  const music = cues.filter((cue) => cue.type === "music");
  expect(music.filter(({ song }) => song)).toHaveLength(1);
  expect(music.length).toBeGreaterThan(2);
  expect(music.length).toBeLessThan(2 * SECONDS);
  expect(cues.map(({ type }) => type)).toContain("effect");
});

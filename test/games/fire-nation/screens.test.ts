import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shippedLevels } from "#fire-nation/data/level-files/load.ts";
import { paintBackdrop } from "#fire-nation/view/backdrop.ts";
import { Pixels } from "#fire-nation/view/frame-buffers.ts";
import { colourOf256, nearestOf256 } from "#screen/encoding/palette-256.ts";
import { memoryStorage } from "#store/storage.ts";
import { Store } from "#store/store.ts";
import { cellOf, DOWN, ESC, keys, LEFT, swipe, tapOn } from "#test/support/keystrokes.ts";
import { allScores } from "#test/support/scores.ts";
import { atTitle, playAndLose } from "./support/cabinet.ts";

test("the gear's sliders run from 0.5 to 2 by mouse and keys, and are saved", async () => {
  const seat = { store: new Store(memoryStorage()) };
  const player = await atTitle({ seat });
  await tapOn(player, "{*}");
  const [column, row] = cellOf(await player.sees("> X"), "> X");
  await player.type(swipe([column + 10, row], [79, row + 3]));
  await keys(player, DOWN, ...Array(7).fill(LEFT), ESC);
  const later = await atTitle({ seat });
  await keys(later, "g");
  expect(await later.screen()).toMatch(/X .* 2\.0x[\s\S]*Y .* 0\.5x/);
});

test("settings of version 1 open", async () => {
  const store = new Store(memoryStorage());
  await store.storage.replace(
    "fire-nation/settings.json",
    readFileSync(new URL("fixtures/settings-v1.json", import.meta.url), "utf8"),
  );
  const player = await atTitle({ seat: { store } });
  await player.sees("Difficulty: Hard, score x4");
  await keys(player, "g");
  expect(await player.screen()).toMatch(/1\.5x[\s\S]*0\.7x/);
});

test("a lost run is signed and listed under its difficulty, and the next starts from level 1", async () => {
  const player = await atTitle();
  await playAndLose(player);
  await player.sees("1st place with 80");
  await keys(player, "Ada\r");
  await player.sees("Play again");
  await keys(player, " ");
  expect(await player.screen()).toContain("THE WELL IS DRY");
  await keys(player, "\r");
  expect(await player.sees("LEVEL 1: First Sparks")).toMatch(/000000[\s\S]*WELL #+ 100/);
  await keys(player, "p", "q");
  await player.sees("Play again");
  await tapOn(player, "Leaderboards");
  expect(await player.sees("Hard: this machine")).toMatch(/1 {2}Ada +80 +level 1/);
  await keys(player, LEFT);
  expect(await player.sees("Medium: this machine")).toContain("No scores yet.");
});

test("losing focus pauses, there is no gear in play, and a run cut off keeps its score", async () => {
  const player = await atTitle();
  await keys(player, "p");
  await player.sees("LEVEL 1");
  await player.wait(7500);
  await keys(player, "g", " ");
  await player.sees("000040");
  await keys(player, "\x1b[O", "g");
  const paused = await player.sees("PAUSED");
  await player.wait(3000);
  expect(await player.screen()).toBe(paused);
  await player.type("\x03", 500);
  expect(await allScores(player.session.scoreboard)).toMatchObject([
    { game: "fire-nation", table: "medium", points: 40 },
  ]);
});

test("the help gives the commands, and scrolls in the smallest window", async () => {
  const player = await atTitle({ size: { columns: 40, rows: 15 } });
  await tapOn(player, "How to see and publish");
  expect(await player.sees(/ vinyl-gauntlet scores.*npm start scores/s)).not.toContain("npx");
  await keys(player, ...Array(15).fill(DOWN));
  expect(await player.screen()).toMatch(/ssh -p 2222 HOST scores[\s\S]*will not be[ |\n]+published/);
  await keys(player, ESC, "q");
  expect(player.ending).toEqual({});
});

test("at 80x24 the keys are all said, and giving up brings the score card", async () => {
  const player = await atTitle();
  await keys(player, "p");
  expect(await player.sees("LEVEL 1")).toMatch(/P pause[\s\S]*TANK.*Arrows aim {2}Space spray {2}R refill/);
  await player.wait(7500);
  await keys(player, " ");
  await player.sees("000040");
  await keys(player, "p", "q");
  await player.sees("1st place with 40");
  expect(await keys(player, "\r")).toMatch(/YOU GAVE UP[\s\S]*40 points[\s\S]*Play again/);
  expect(await allScores(player.session.scoreboard)).toHaveLength(1);
});

test("in 256 colours every level's sky has tints that the terminal has", () => {
  const pixels = new Pixels({ columns: 80, rows: 22 }, { depth: "256", ascii: false });
  for (const level of shippedLevels().keys()) {
    const colours = [...paintBackdrop(pixels, level, 0)];
    expect(colours.filter((colour) => colourOf256(nearestOf256(colour)) !== colour)).toEqual([]);
    expect(colours.filter((colour) => colour % 0x010101 !== 0).length / colours.length).toBeGreaterThan(0.15);
  }
});

import { expect, test } from "vitest";
import { FIRST_MAZE } from "#gauntlet/content/mazes/recipe.ts";
import { THEME_IDS } from "#gauntlet/content/themes.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";

const { levels, treasureRooms } = chooseLevels();
const letters = levels.map(({ rows }) => rows.join(""));
const levelsWith = (letter: string) => letters.flatMap((map, index) => (map.includes(letter) ? [index + 1] : []));

test("there are three levels of each theme, in order", () => {
  expect(levels.map(({ theme }) => theme)).toEqual(THEME_IDS.flatMap((theme) => [theme, theme, theme]));
});

test("no file takes the number of a maze", () => {
  expect(levels).toHaveLength(FIRST_MAZE - 1);
});

test("each has its own name and lore, a rope and a secret wall", () => {
  expect(new Set(["", ...levels.flatMap(({ name, lore }) => [name, lore])]).size).toBe(1 + 2 * 12);
  expect(levelsWith("D")).toHaveLength(12);
  expect(levelsWith("?")).toHaveLength(12);
});

test("level 1 has one bin and no Sound Guy, and the rest have two to four bins", () => {
  expect(letters[0].match(/[GS]/g)).toEqual(["G"]);
  for (const map of letters.slice(1)) expect([2, 3, 4]).toContain(map.split("G").length - 1);
});

test("every level from 2 has a Sound Guy", () => {
  expect(levelsWith("S")).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test("bosses hold every fourth level, and enemies wait for their theme", () => {
  expect([..."QN8"].map(levelsWith)).toEqual([[4, 8, 12], [8], [12]]);
  expect([..."SR4TZM3"].map((letter) => levelsWith(letter)[0])).toEqual([2, 4, 4, 5, 7, 10, 10]);
});

test("a treasure room holds gold and nothing that hurts", () => {
  expect(treasureRooms).toHaveLength(4);
  for (const { rows } of treasureRooms) expect(rows.join("")).toMatch(/^[WLPX$]+$/);
});

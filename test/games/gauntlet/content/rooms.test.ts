import { expect, test } from "vitest";
import { BLOCK, MARKS } from "#gauntlet/content/floors/rooms.ts";
import { LEGEND, PLAN_DEFAULTS } from "#gauntlet/content/level-plan.ts";
import { shippedRooms } from "#gauntlet/data/level-files/rooms.ts";
import { findStrictDeadEnd } from "#gauntlet/rules/level-check.ts";

const { starts, passages, halls, sides, secrets, booths } = shippedRooms();
const allHalls = Object.values(halls).flat();
const all = [...starts, ...passages, ...allHalls, ...sides, ...secrets, ...booths];
const namesOf = (rooms) => rooms.map(({ name }) => name);
const having = (pattern: RegExp, rooms = all) => namesOf(rooms.filter(({ rows }) => pattern.test(rows.join(""))));

test("each room has a name, an idea and a grid of its own", () => {
  for (const key of ["name", "idea", "rows"])
    expect(new Set(["", ...all.map((room) => `${room[key]}`)]).size).toBe(all.length + 1);
});

test.each(all)("$name is whole blocks of known letters, walled but for its doors", ({ rows, poses }) => {
  expect(rows.map((row) => row.length)).toEqual(rows.map(() => rows[0].length));
  expect([rows[0].length % BLOCK, rows.length % BLOCK]).toEqual([1, 1]);
  const unknown = [...rows.join("")].filter((letter) => !LEGEND[letter] && !Object.values(MARKS).includes(letter));
  expect(unknown).toEqual([]);
  expect([rows[0], rows.at(-1), ...rows.map((row) => row[0] + row.at(-1))].join("")).toMatch(/^[W+]+$/);
  expect(
    rows
      .slice(1, -1)
      .map((row) => row.slice(1, -1))
      .join(""),
  ).not.toContain(MARKS.door);
  expect(poses[0].doors).not.toEqual([]);
});

test("rooms bring only what their kind may", () => {
  expect(having(/P/)).toEqual(namesOf(starts));
  expect(having(/X/)).toEqual(namesOf(booths));
  expect(having(/P.*P|X.*X|[DKEAGSQN8]/)).toEqual([]);
  expect(having(/[^W.+*$?POC]/, [...starts, ...secrets])).toEqual([]);
  expect(having(/\*/, [...sides, ...secrets])).toEqual(namesOf([...sides, ...secrets]));
  expect(having(/%/)).toEqual(having(/\^/));
  expect(having(/V.*V/)).toEqual(having(/V/));
  expect(namesOf([...passages, ...allHalls].filter(({ poses }) => poses[0].doors.length < 2))).toEqual([]);
});

test("from any door of a room, a player can get to its other doors, its places and its start or booth", () => {
  const deadEnds = all.flatMap(({ name, rows, poses: [{ doors }] }) =>
    doors.flatMap((entry) => {
      // The level check proves a way to every boss.
      const grid = rows.map((row) => [...row.replace(/[*&,PX]/g, "Q").replaceAll(MARKS.door, "W")]);
      for (const { x, y } of doors) grid[y][x] = "Q";
      grid[entry.y][entry.x] = "P";
      grid[entry.y - entry.outY][entry.x - entry.outX] = "X";
      const deadEnd = findStrictDeadEnd({ ...PLAN_DEFAULTS, rows: grid.map((row) => row.join("")) });
      return deadEnd ? `${name}, from ${entry.x},${entry.y}: ${deadEnd.cause}` : [];
    }),
  );
  expect(deadEnds).toEqual([]);
});

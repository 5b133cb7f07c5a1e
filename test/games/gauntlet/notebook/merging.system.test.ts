import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "#test/support/command.ts";
import { scratchFile, scratchFolder } from "#test/support/scratch.ts";

const row = (changes: object) => ({ artist: "A", title: "T", genre: "jazz", found: "2026-03-01", id: "a", ...changes });

function merge(text: string, home = scratchFolder()) {
  const { status, stderr } = run(["notebook", "import", scratchFile("theirs", text)], { VINYL_GAUNTLET_HOME: home });
  return { status, said: stderr.replace(/^.*theirs/gm, "") };
}

test("in JSON that an editor has laid out again, bad rows are named by their lines, and the first finding counts", () => {
  const rows = [
    row({}),
    row({ title: { toString: 1 } }),
    row({ found: "2026-02-31" }),
    row({ found: "2026-04-01 9:30" }),
  ];
  const home = scratchFolder();
  expect(merge(`// mine\n${JSON.stringify(rows, null, 2).replace(/\n]$/, ",]")}`, home)).toEqual({
    status: 0,
    said: expect.stringMatching(/^:10: skipped: it has no title\n:19: skipped: "2026-02-31" is not a date.*\n$/),
  });
  const entries = JSON.parse(run(["notebook", "--format", "json"], { VINYL_GAUNTLET_HOME: home }).stdout);
  expect(entries).toMatchObject([{ found: "2026-03-01T00:00:00.000Z" }]);
});

test.each([
  ["none of its rows can be read", JSON.stringify([row({ genre: "polka" })])],
  ['it has no "found" column', "artist,title,genre,id\nA,T,jazz,a"],
  [':1: two columns are headed "title"', "artist,title,title"],
])("a notebook is refused: %s", (cause, text) => {
  expect(merge(text)).toEqual({ status: 1, said: expect.stringContaining(cause) });
});

test("a notebook.jsonl is read with its keys in any order, and a name is cut as in a CSV", () => {
  const tune = { artist: "a".repeat(5000), genre: "jazz", grail: false, id: "a", label: "L", title: "T", year: 1960 };
  const line = JSON.stringify({ found: "2026-03-01T00:00:00.000Z", level: 1, place: "Shop", tune, v: 1 });
  const home = scratchFolder();
  expect(merge(`${line}\n`, home)).toEqual({ status: 0, said: "" });
  const entries = JSON.parse(run(["notebook", "--format", "json"], { VINYL_GAUNTLET_HOME: home }).stdout);
  expect(entries).toMatchObject([{ artist: "a".repeat(300), title: "T" }]);
});

test("feats go to another machine as CSV, as JSON or as their own log, and are added once", () => {
  const log = readFileSync("test/games/gauntlet/screens/fixtures/format-1/feats.jsonl", "utf8");
  const win = { kind: "win", id: "techno-9", date: "2026-03-01T00:00:00.000Z" };
  const exported = (home: string, format: string) =>
    run(["notebook", "--feats", "--format", format], { VINYL_GAUNTLET_HOME: home }).stdout;
  const [first, second] = [scratchFolder(), scratchFolder()];
  expect(merge(`${log}${JSON.stringify({ v: 1, ...win })}\n`, first)).toEqual({ status: 0, said: "" });
  const json = exported(first, "json");
  expect(JSON.parse(json)).toMatchObject([{ kind: "blend", id: "hoover", name: "Hoover" }, win]);
  const csv = `${exported(first, "csv")}loss,a,2026-03-01,\n`;
  expect(merge(csv, second).said).toBe(':4: skipped: "loss" is neither blend nor win\n');
  expect(merge(json, second)).toEqual({ status: 0, said: "" });
  expect(readFileSync(join(second, "feats.jsonl"), "utf8")).toBe(readFileSync(join(first, "feats.jsonl"), "utf8"));
});

import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Cabinet, FrameRequest } from "#arcade/cabinet.ts";
import { readTextFile } from "#arcade/files/text-file.ts";
import { UserError } from "#arcade/user-error.ts";
import { fireNation } from "#fire-nation/cabinet.ts";
import { gauntlet } from "#gauntlet/cabinet.ts";
import { checkLevels } from "#gauntlet/data/level-files/commands.ts";
import { readExport } from "#gauntlet/data/notebook/merging.ts";
import { readRecordFile } from "#gauntlet/data/notebook/record-file.ts";
import { gridBattle } from "#grid-battle/cabinet.ts";
import { Canvas } from "#screen/canvas.ts";
import { synergyQuest } from "#synergy-quest/cabinet.ts";
import { scratchFile } from "../support/scratch.ts";
import { fuzzing } from "./fuzzing.ts";

const NASTY = [
  ...["", "\n", "\r", "\t", " ", '"', ",", ":", "{", "]", "<", "&", "/*", "\\", "#", "\ufeff", "\x1b[2J", "\x9b", "❤️"],
  ...["0", "-1", "0.5", "1e999", "99999999999999999999", "null", "constructor", "__proto__"],
];

/** The sample with a few of its words and signs dropped, doubled or replaced: by others of its own, or nasty ones. */
function slipsIn(sample: string, more: string) {
  const pieces = sample.match(/[a-z_]+|[\d.]+|./gs);
  const piece = fc.oneof(fc.constantFrom(...pieces, ...more), fc.constantFrom(...NASTY));
  const slip = fc.tuple(fc.nat(pieces.length - 1), fc.nat(2), piece);
  return fc.array(slip, { minLength: 1, maxLength: 4 }).map((slips) => {
    const changed = [...pieces];
    for (const [at, dropped, text] of slips) changed.splice(at, dropped, text);
    return changed.join("");
  });
}

async function play(cabinet: Cabinet, request: Partial<FrameRequest>) {
  const canvas = new Canvas({ columns: 80, rows: 24 }, { depth: "24-bit", ascii: false });
  return (await cabinet.loadFrame())({ ticks: 60, ...request }, canvas);
}

function playLevel(level: string) {
  checkLevels([level]);
  return play(gauntlet, { level, autopilot: true });
}

const LEVEL = "name: Shop\ntheme: archive\nmax-enemies: 9\nWWWWWWW\nWP.K.GW\nW.C.WDW\nW$A.WXW\nWWWWWWW\n";
const EVERY_MAP_LETTER = readFileSync("docs/play/levels.md", "utf8")
  .match(/(?<=`)\S(?=`)/g)
  .join("");
const FIRE_LEVEL = `{"id":"a","title":"A","music":"","duration_ms":1000,"spawns":[
{"time_ms":0,"type":"inferno_boss","lane":1},{"time_ms":10,"type":"swift_cinder","lane":0}]}`;
const NOTEBOOK_CSV = 'artist,title,year,genre,found,level,id\nA,"T",1990,jazz,2026-03-01T21:00:00Z,7,a\n';
const NOTEBOOK_JSON = '[{"artist":"A","title":"T","year":1990,"genre":"jazz","found":"2026-03-01","level":7,"id":"a"}]';
const DUMP = `<releases><release><artists><artist><name>A</name></artist></artists><title>T</title>
<genres><genre>Jazz</genre></genres><released>1990</released><master_id>7</master_id></release></releases>`;

const EXPORTIFY = 'Track URI,Track Name,Artist Name(s),Album Release Date\nx,T,"A\\, B",1990-01\n';
const COLLECTIONS = "test/tunes/fixtures/collections";

const script = (cabinet: Cabinet) => (path: string) => play(cabinet, { script: path });
const notebook = (path: string) => readExport(path, () => {});
const records = (path: string) => readRecordFile(path, { onBadRow: () => {} });

test.each([
  ["a level", LEVEL, playLevel, EVERY_MAP_LETTER],
  ["a Fire Nation level", FIRE_LEVEL, (level: string) => play(fireNation, { level }), ""],
  ["a Gauntlet script", "0 e n\n5 - sw airhorn dig # now\n", script(gauntlet), ""],
  ["a Fire Nation script", "0 spray 1280 0.5\n5 vacuum\n9 rest 0 720\n", script(fireNation), ""],
  ["a Grid Battle script", "0 1 n shoot-e undo submit\n5 2 s s s submit\n", script(gridBattle), ""],
  ["a Synergy Quest script", "0 e\n5 - cut\n9 nw dash inventory\n", script(synergyQuest), ""],
  ["a notebook in CSV", NOTEBOOK_CSV, notebook, ""],
  ["a notebook in JSON", NOTEBOOK_JSON, notebook, ""],
  ["a CSV of records", NOTEBOOK_CSV, records, ""],
  ["a dump", DUMP, records, ""],
  ["a playlist from Exportify", EXPORTIFY, records, ""],
  ...readdirSync(COLLECTIONS)
    .filter((name) => name !== "expected.json")
    .map((name) => [name, readTextFile(`${COLLECTIONS}/${name}`), records, ""]),
])("%s with slips in it is used, or refused in one line that names it", async (_, sample, use, more) => {
  await use(scratchFile("file", sample));
  const property = fc.asyncProperty(slipsIn(sample, more), async (text) => {
    const path = scratchFile("file", text);
    try {
      await use(path);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      expect(error.message.replace(path, "FILE")).toMatch(/^FILE:\P{Cc}{1,200}$/u);
      expect(error.message).not.toMatch(/undefined|is not a function/);
    }
  });
  await fc.assert(property, fuzzing(30));
});

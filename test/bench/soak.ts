// Plays for a long time, and fails on an exception or on anything held that keeps growing:
// `npm run soak -- [--minutes 30] [--seed TEXT] [PART…]`. A part is a cabinet, `nights` or `doors`.
import { parseArgs } from "node:util";
import { CABINETS } from "#cli/cabinets.ts";
import { soakCabinet } from "./soak/cabinet.ts";
import { serveDoors, soakDoors } from "./soak/doors.ts";
import { soakNights } from "./soak/nights.ts";
import type { SoakOptions } from "./soak/verdict.ts";

const PARTS: Record<string, (options: SoakOptions) => Promise<void>> = {
  ...Object.fromEntries(CABINETS.map((cabinet) => [cabinet.id, (options) => soakCabinet(cabinet, options)])),
  nights: soakNights,
  doors: (options) => soakDoors(import.meta.url, options),
};

async function soak() {
  const { values, positionals } = parseArgs({
    options: { minutes: { type: "string", default: "30" }, seed: { type: "string", default: "soak" } },
    allowPositionals: true,
  });
  const minutes = Number(values.minutes);
  if (!(minutes > 0)) throw new Error("--minutes takes a number above 0");
  if (!positionals.every((name) => name in PARTS)) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS))
    await PARTS[name]({ minutes, seed: values.seed });
}

await (process.send ? serveDoors(process.argv[2]) : soak());

// Every speed target in one table: `npm run bench`. Name sections to run only those, as in `npm run bench -- ticks`.
import { loadavg } from "node:os";
import { SPEED } from "./pages/speed.ts";
import { machine, publish, report } from "./results.ts";
import type { Finding } from "./speed/findings.ts";
import { frames } from "./speed/frames.ts";
import { gameCost } from "./speed/game-cost.ts";
import { local } from "./speed/local.ts";
import { sshLevel, sshLoad } from "./speed/ssh.ts";
import { SUBJECTS } from "./speed/subjects.ts";
import { ticks } from "./speed/ticks.ts";

const SECTIONS: Record<string, () => Promise<Finding[]>> = {
  ticks,
  frames,
  local,
  "ssh-level": sshLevel,
  "game-cost": gameCost,
  "ssh-load": sshLoad,
};
const LONGEST_MS = 25 * 60_000;

async function measure(named: string[]) {
  const unknown = named.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown) {
    console.error(`there is no section "${unknown}": use ${Object.keys(SECTIONS).join(", ")}`);
    process.exit(2);
  }
  console.log(`${machine()}, load ${loadavg()[0]}\n`);
  const findings: Finding[] = [];
  for (const name of named.length > 0 ? named : Object.keys(SECTIONS)) findings.push(...(await SECTIONS[name]()));
  const rows = findings.map(({ measure, target, result, isMet }) => [
    measure,
    target,
    result,
    isMet ? "met" : "MISSED",
  ]);
  report("Targets", [["Measure", "Target", "Result", "Verdict"], ...rows]);
  publish(SPEED);
  process.exit(0);
}

setTimeout(() => process.exit(1), LONGEST_MS).unref();
const [first, ...rest] = process.argv.slice(2);
if (Object.hasOwn(SUBJECTS, first)) await SUBJECTS[first](...rest);
else await measure(process.argv.slice(2));

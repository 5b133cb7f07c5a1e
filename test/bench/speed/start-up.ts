import { cpSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { packageFile } from "#arcade/files/package-files.ts";
import { feed } from "#test/screen/appearance.ts";
import { Emulator } from "#test/support/emulator.ts";
import { report } from "../results.ts";
import { percentile } from "../ssh-arcade/rig.ts";
import { benchFolder, until } from "./bounds.ts";
import { type Finding, ratioAtMost } from "./findings.ts";
import { onPty } from "./pty.ts";

const SIZE = { columns: 80, rows: 24 };
const ROUNDS = 21;
/** As soon as a player could answer the title. Whatever arrives until then counts as a part of it. */
const REACTION_MS = 150;
/** Seldom, so that the bench takes little from the start that it times. */
const LOOK_MS = 50;
const SAVED = packageFile("test", "store", "fixtures", "0.1.0", "local");

async function timeBareNode() {
  const startMs = performance.now();
  await onPty(["-e", "0"], SIZE, {}).exited;
  return performance.now() - startMs;
}

/** Until the title's last byte, and then from a key until the game's first frame. */
async function timeStart(variables: Record<string, string>) {
  const emulator = new Emulator(SIZE);
  const unread: { data: string; atMs: number }[] = [];
  /** When the output came that first showed this. */
  async function shown(words: string) {
    let atMs = 0;
    const isShown = () => {
      while (unread.length > 0 && !emulator.text().includes(words)) {
        atMs = unread[0].atMs;
        feed(emulator, unread.shift().data);
      }
      return emulator.text().includes(words);
    };
    await until(`"${words}"`, isShown, LOOK_MS);
    return atMs;
  }

  const startMs = performance.now();
  const { pty, exited } = onPty([packageFile("bin", "vinyl-gauntlet.js")], SIZE, variables);
  pty.onData((data) => unread.push({ data, atMs: performance.now() }));
  const promptMs = await shown("press any key");
  await sleep(promptMs + REACTION_MS - performance.now());
  const titleMs = (unread.at(-1)?.atMs ?? promptMs) - startMs;
  const pressedMs = performance.now();
  pty.write("\r");
  const keyMs = (await shown("VIBE")) - pressedMs;
  pty.write("\x03");
  await exited;
  return { titleMs, keyMs };
}

export async function startUp(): Promise<Finding[]> {
  const folder = benchFolder();
  const empty = () => mkdtempSync(join(folder, "home-"));
  const played = () => {
    const copy = empty();
    cpSync(SAVED, copy, { recursive: true });
    return copy;
  };
  const trials = Object.entries({
    "A first start, with no cache": () => ({ HOME: empty(), VINYL_GAUNTLET_HOME: empty() }),
    "Nothing saved, 24-bit colour": () => ({ HOME: folder, VINYL_GAUNTLET_HOME: empty() }),
    "A player's saves, 256 colours": () => ({ HOME: folder, VINYL_GAUNTLET_HOME: played(), TERM: "xterm-256color" }),
  }).map(([name, variables]) => ({ name, variables, starts: [] }));

  await timeStart(trials[1].variables());
  for (let round = 0; round < ROUNDS; round++) {
    for (const { variables, starts } of trials) {
      const bareMs = await timeBareNode();
      const { titleMs, keyMs } = await timeStart(variables());
      starts.push([bareMs, titleMs, titleMs / bareMs, keyMs]);
    }
  }
  const medianOf = (starts: number[][], column: number) =>
    percentile(
      starts.map((start) => start[column]),
      0.5,
    );
  report("Start-up", [
    ["Start", "node -e 0", "To the title", "Ratio", "First key to play"],
    ...trials.map(({ name, starts }) => [name, ...starts[0].map((_, column) => medianOf(starts, column))]),
  ]);
  const worst = Math.max(...trials.slice(1).map(({ starts }) => medianOf(starts, 2)));
  return [ratioAtMost("Start to title, against `node -e 0`", 3.5, worst)];
}

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Cabinet } from "#arcade/cabinet.ts";
import { TICK_MS } from "#arcade/loop.ts";
import type { Program } from "#arcade/session.ts";
import { gauntlet } from "#gauntlet/cabinet.ts";
import { gauntletProgram } from "#gauntlet/program.ts";
import { Monkey } from "#test/support/monkey.ts";
import { TestPlayer } from "#test/support/test-player.ts";
import { games } from "./games.ts";
import { heldHere, judge, SAMPLES, type Sample, type SoakOptions } from "./verdict.ts";

const WILD_SHARE = 0.15;
/** After so long with no play, the monkey is taken to be lost in the menus. */
const LOST_MS = 10_000;
/** Code that is loaded and compiled late takes some memory, and a sample may come on any screen. */
const MOST_GROWTH = { MB: 4, games: 2, timers: 3 };

/** Time in menus does not count. */
const playedMs = () => games.ticks * TICK_MS;

let startAgain = () => {};

/** One session lasts the whole run, so that a leak in it shows. Random keys clear few levels, so each start is deeper. */
function overAndOver(cabinet: Cabinet): Program {
  return async (session) => {
    for (let start = 0; ; start++) {
      const isDeeper = cabinet === gauntlet && start % 4 !== 0;
      const program = isDeeper ? gauntletProgram({ level: String(start % 17 || 60) }) : cabinet.play;
      await session.show<void>((finish) => {
        startAgain = finish;
        session.launch(() => program(session).then(finish));
        return { draw() {} };
      });
    }
  };
}

async function playUntil(ms: number, player: TestPlayer, monkey: Monkey) {
  while (playedMs() < ms) {
    const before = playedMs();
    await monkey.play(LOST_MS, WILD_SHARE);
    if (playedMs() > before) continue;
    startAgain();
    await player.wait(500);
    await player.type("\r", 500);
  }
}

/** Plays a cabinet through its real screens, on random keys, clicks and resizes. */
export async function soakCabinet(cabinet: Cabinet, { minutes, seed }: SoakOptions) {
  // The level editor exports to the current folder, and ".." is a name that a monkey can type.
  const [home, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "vinyl-gauntlet-"))];
  mkdirSync(join(folder, "exports"));
  process.chdir(join(folder, "exports"));
  try {
    const player = new TestPlayer(overAndOver(cabinet), { terminal: { framesPerSecond: 2 } });
    const monkey = new Monkey(player, seed);
    const samples: Sample[] = [];
    games.ticks = 0;
    while (samples.length < SAMPLES) {
      await playUntil((minutes * 60_000 * (samples.length + 1)) / SAMPLES, player, monkey);
      await player.resize({ columns: 80, rows: 24 });
      samples.push(await heldHere(player.clock));
    }
    const [played, inAll] = [playedMs(), player.clock.nowMs()].map((ms) => Math.floor(ms / 60_000));
    judge(`${cabinet.id}: ${played} of ${inAll} minutes in play`, samples, MOST_GROWTH);
    await player.type("\x03");
  } finally {
    startAgain = () => {};
    process.chdir(home);
    rmSync(folder, { recursive: true });
  }
}

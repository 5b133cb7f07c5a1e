import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { TICK_MS } from "#arcade/loop.ts";
import { rankScores } from "#arcade/ranking.ts";
import { storedScoreboard } from "#arcade/scores.ts";
import type { Session } from "#arcade/session.ts";
import { REPORTS } from "#cli/catalogue.ts";
import { NOTEBOOK } from "#gauntlet/data/notebook/entries.ts";
import { RunSaver } from "#gauntlet/data/saved-run.ts";
import { FolderAccounts } from "#hosts/server/folder-accounts.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { Store } from "#store/store.ts";
import { runAt } from "#test/games/gauntlet/screens/support.ts";
import { allScores, dailyTableOf, pastScoresText, scoreOf } from "#test/support/scores.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { until } from "#test/support/until.ts";
import { shippedTunes } from "#tunes/pools/shipped.ts";
import { CATALOGUE, USUAL_LIMITS } from "./counter-game.ts";
import { ADA, GUEST, memoryArcade } from "./memory-arcade.ts";

function folderWith(file: string, text: string) {
  const folder = scratchFolder();
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), text);
  return folder;
}

/** Its game scores however it is left, as a party's does. */
const SCORING = {
  ...CATALOGUE,
  main: {
    ...CATALOGUE.main,
    play: (session: Session) =>
      CATALOGUE.main.play(session).finally(() => {
        const score = scoreOf(crypto.randomUUID(), "together", 5);
        void rankScores(session, [{ own: score, shared: score }]);
      }),
  },
};

async function playing({ connect, sees }, login = ADA) {
  const channel = connect(login);
  channel.type("p");
  await sees(channel, "PLAYING");
  return channel;
}

test("an old server's text report leaves out past days, and its CSV and JSON are whole, at the client's pace", async () => {
  const folder = folderWith("shared/scores.jsonl", pastScoresText(70, 3));
  const { directory, printed, connect, clock } = await memoryArcade({}, { folder, reports: REPORTS });
  expect(readFileSync(join(folder, "shared/scores.jsonl"), "utf8")).toBe("");
  await directory.scoreboard.submit(scoreOf("new", dailyTableOf(0), 5));
  expect((await printed(GUEST, "scores")).match(/daily-\S+/g)).toEqual([dailyTableOf(0)]);
  expect(JSON.parse(await printed(GUEST, "scores --format json"))).toHaveLength(211);

  const slow = Object.assign(connect(GUEST, "scores --format csv"), { backlog: 1e6 });
  await clock.advance(200);
  expect(slow.output).toBe("game,table,rank,name,points,class,level,date\n");
  slow.backlog = 0;
  await until(() => clock.advance(20).then(() => !slow.isOpen));
  expect(slow.output.trim().split("\n")).toHaveLength(212);
});

test("a server that closes on 20 players has every score by the time that it has closed", async () => {
  const folder = scratchFolder();
  const arcade = await memoryArcade({ maxPerAddress: 20 }, { folder, catalogue: SCORING });
  const logins = Array.from({ length: 20 }, (_, n) => ({ keyId: `${n}`.padStart(64, "0"), userName: `dj${n}x` }));
  for (const login of logins) await playing(arcade, login);
  await Promise.all([arcade.close(), arcade.clock.advance(1000)]);
  expect(await allScores(storedScoreboard(new Store(diskStorage(join(folder, "shared")))))).toHaveLength(20);
});

test("a save that fails is in the log once, with who and why, and is said again when the player has left", async () => {
  const arcade = await memoryArcade({}, { folder: folderWith("players", "a file where the folder should be") });
  const ada = await playing(arcade);
  ada.type("s");
  await arcade.sees(ada, "not saved");
  ada.type("s\x03");
  await arcade.sees(ada, "Thanks for playing");
  expect([ada.output, ada.exitStatus]).toEqual([
    expect.stringMatching(/crates.\s+cannot save to your locker.*\s+$/),
    1,
  ]);
  expect(arcade.log.filter((line) => line.includes("cannot save"))).toEqual([
    `#1 ada (players/${ADA.keyId}): cannot save to ${join("your locker", "notes.jsonl")}: not a directory`,
  ]);
});

test("a score that cannot reach the leaderboard is said to its player and in the log", async () => {
  const arcade = await memoryArcade({}, { folder: folderWith("shared", "a file"), catalogue: SCORING });
  const ada = await playing(arcade);
  ada.type("\x03");
  await arcade.sees(ada, "could not save your score");
  expect(arcade.log.join("\n")).toMatch(/cannot save to .*scores.jsonl.*\n#1 ada .*could not save your score/);
});

test("a regular's year does not fill their quota", async () => {
  const folder = folderWith(`${ADA.keyId}/scores.jsonl`, pastScoresText(325, 11));
  const store = await new FolderAccounts(folder, { ...USUAL_LIMITS, maxPlayerKb: 512 }).read(ADA.keyId, () => {});
  const entries = shippedTunes().map((tune) => ({ tune, found: "2026-01-01", level: 1, place: "Shop" }));
  const board = storedScoreboard(store);
  const saves = [
    store.append(NOTEBOOK, entries),
    board.submit(scoreOf("new", "all-time", 5)),
    new RunSaver(store).save(runAt(9)),
  ];
  expect(await Promise.all(saves)).toEqual([true, true, true]);
  await store.flush();
  expect([(await allScores(board)).length, (await store.read(NOTEBOOK)).length]).toEqual([3576, entries.length]);
});

test("a server that falls behind starts no game until it has caught up, but one stall does not count", async () => {
  const arcade = await memoryArcade();
  const { loop, clock, connect, sees, log } = arcade;
  let slowTicks = 1;
  loop.start({ tick: () => slowTicks-- > 0 && clock.stall(TICK_MS), fail() {} });
  await playing(arcade);
  slowTicks = 120;
  await until(() => clock.advance(500).then(() => slowTicks <= 0));
  const late = connect(GUEST);
  late.type("p");
  await sees(late, "too busy for another game");
  expect(log).toContainEqual(expect.stringMatching(/~bo was refused: The arcade is too busy/));
  await clock.advance(2000);
  late.type("p");
  await sees(late, "PLAYING");
});

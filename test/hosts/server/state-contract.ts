import { expect, type TestContext, test } from "vitest";
import { storedScoreboard } from "#arcade/scores.ts";
import { savedLevelFormat, savedLevelNames } from "#fire-nation/data/saved-levels.ts";
import { NOTEBOOK, readEntries } from "#gauntlet/data/notebook/entries.ts";
import { loadRun, RunSaver } from "#gauntlet/data/saved-run.ts";
import type { AccountLimits } from "#hosts/server/accounts.ts";
import type { ServerState } from "#hosts/server/server-state.ts";
import { runAt } from "#test/games/gauntlet/screens/support.ts";
import { allScores, dailyTableOf, scoreOf } from "#test/support/scores.ts";

export const idOf = (n: number) => n.toString(16).padStart(64, "0");

export function entryOf(id: string) {
  const tune = {
    id,
    artist: "Björk'); --",
    title: "A\u0000B 🎺",
    label: "L",
    year: 1993,
    genre: "house",
    grail: false,
  } as const;
  return { tune, found: "2026-01-01T00:00:00.000Z", level: 1, place: "Shop" };
}

export async function enter({ accounts }: ServerState, n: number, wantedName = "ada", more = {}) {
  const account = await accounts.enter({ id: idOf(n), wantedName, isGuest: false, log() {}, ...more });
  if (!account) throw new Error("the accounts are away");
  return account;
}

type Start = (limits?: Partial<AccountLimits>) => Promise<ServerState>;

/** `newArcade` gives an empty arcade, as a function that starts a server on it. */
export function testServerState(newArcade: (context: TestContext) => Promise<Start>) {
  test("what a player saves is there for a report and after a restart, and a guest's is not", async (context) => {
    const start = await newArcade(context);
    const state = await start();
    const [ada, guest] = [await enter(state, 1), await enter(state, 2, "bo", { isGuest: true })];
    const level = { text: "// mine", folder: null, savedAt: "2026-01-01" };
    for (const { store, leave } of [ada, guest]) {
      const saves = [
        store.append(NOTEBOOK, [entryOf("a")]),
        store.append(NOTEBOOK, [entryOf("b")]),
        new RunSaver(store).save(runAt(4)),
        ...["kept", "gone"].map((name) => store.save(savedLevelFormat(name), level)),
        store.save(savedLevelFormat("gone"), null),
      ];
      expect(await Promise.all(saves)).not.toContain(false);
      await leave();
    }
    expect(await (await state.accounts.read(idOf(1), () => {})).read(NOTEBOOK)).toEqual([entryOf("a"), entryOf("b")]);
    const later = await start();
    const { name, store } = await enter(later, 1, "someone");
    expect([name, (await loadRun(store))?.checkpoint.level, await savedLevelNames(store)]).toEqual([
      "ada",
      4,
      ["kept"],
    ]);
    expect((await readEntries((await enter(later, 2)).store)).size).toBe(0);
  });

  test("a player's own scores are whole after their log is compacted", async (context) => {
    const start = await newArcade(context);
    for (const visit of [0, 1]) {
      const { store } = await enter(await start(), 1);
      const board = storedScoreboard(store, 2);
      for (let n = 0; n < 9; n++) await board.submit(scoreOf(`${visit} ${n}`, "all-time", n));
      await store.flush();
    }
    const { storage } = (await enter(await start(), 1)).store;
    const lines = await Promise.all(
      [...(await storage.sizes("")).keys()].filter((file) => file.startsWith("scores")).map(storage.read),
    );
    expect([lines.length, lines.join("").match(/\n/g)?.length]).toEqual([2, 18]);
  });

  test("no two names look alike, and only a player who has saved keeps theirs while out", async (context) => {
    const state = await (await newArcade(context))();
    const [milo, copy] = [await enter(state, 1, "milo"), await enter(state, 2, "M1L0", { isGuest: true })];
    expect([milo.name, copy.name, (await enter(state, 3, "root")).name]).toEqual([
      "milo",
      "M1L02",
      expect.not.stringMatching("root"),
    ]);
    expect([await copy.rename("rni-lo"), await copy.rename("admin"), copy.name]).toEqual([false, false, "M1L02"]);
    expect([await milo.rename("MILO"), await milo.rename("selector"), await copy.rename("milo")]).toEqual([
      true,
      true,
      true,
    ]);
    for (const account of [milo, copy]) await account.leave();
    expect([(await enter(state, 4, "milo")).name, (await enter(state, 5, "selector")).name]).toEqual([
      "milo",
      "selector2",
    ]);
  });

  test("many who take one name at once get one each", async (context) => {
    const state = await (await newArcade(context))();
    const accounts = await Promise.all(Array.from({ length: 40 }, (_, n) => enter(state, n, "dj")));
    expect(new Set(accounts.map(({ name }) => name)).size).toBe(40);
  });

  test("a visit that ends after the next has begun leaves it its name", async (context) => {
    const state = await (await newArcade(context))();
    const first = await enter(state, 1, "bo", { isGuest: true });
    expect((await enter(state, 1, "bo", { isGuest: true })).name).toBe("bo");
    await first.leave();
    expect((await enter(state, 2, "bo")).name).toBe("bo2");
  });

  test("past the limits a newcomer is a guest, and a level is refused", async (context) => {
    const state = await (await newArcade(context))({ maxPlayers: 1, maxPlayerKb: 1 });
    await (await enter(state, 9)).leave();
    const { store, leave } = await enter(state, 1);
    const save = (text: string) => store.save(savedLevelFormat("a"), { text, folder: null, savedAt: "" });
    expect([await save("short"), await save("long".repeat(300))]).toEqual([true, false]);
    await leave();
    expect([(await enter(state, 2)).isGuest, (await enter(state, 1)).isGuest]).toEqual([true, false]);
  });

  test("a board is best first, then earliest, and a score with the same id replaces its first form", async (context) => {
    const start = await newArcade(context);
    const { scoreboard } = await start();
    const [today, past] = [dailyTableOf(0), dailyTableOf(3)];
    const late = { ...scoreOf("late", "all-time", 7), date: "2021-01-01T00:00:00.000Z" };
    const [first, second, low] = [
      scoreOf("z", "all-time", 7),
      scoreOf("a", "all-time", 7),
      scoreOf("low", "all-time", 1),
    ];
    const days = [scoreOf("past", past, 3), scoreOf("today", today, 2)];
    for (const score of [late, first, second, low, ...days]) expect(await scoreboard.submit(score)).toBe(true);
    await scoreboard.sign({ ...low, points: 9 }, "BO");
    const allTime = [{ ...low, points: 9, name: "BO" }, first, second, late];
    const board = (await start()).scoreboard;
    expect(await board.top("vinyl-gauntlet", "all-time", 3)).toEqual(allTime.slice(0, 3));
    expect([await board.top("vinyl-gauntlet", past), await board.top("other", past)]).toEqual([[days[0]], []]);
    expect(await board.current()).toEqual([allTime, [days[1]]]);
    expect(await allScores(board)).toEqual([...allTime, ...days]);
  });
}

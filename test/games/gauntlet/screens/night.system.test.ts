import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { storedScoreboard } from "#arcade/scores.ts";
import { BLENDS } from "#gauntlet/content/night/blends.ts";
import { powerTitle, powerWords } from "#gauntlet/content/night/powers.ts";
import { bagNamed, shippedCatalogue, sleeveOf } from "#gauntlet/data/catalogue.ts";
import { chooseLevels, ownLevel } from "#gauntlet/data/level-files/load.ts";
import { readEntries } from "#gauntlet/data/notebook/entries.ts";
import { readFeats } from "#gauntlet/data/notebook/feats.ts";
import { saveImport } from "#gauntlet/data/notebook/imports.ts";
import { GAME_ID } from "#gauntlet/data/ranking.ts";
import { loadRun, RUN_SLOTS } from "#gauntlet/data/saved-run.ts";
import { newGame } from "#gauntlet/rules/game.ts";
import { Match } from "#gauntlet/screens/match.ts";
import { playSeat } from "#gauntlet/screens/play/play.ts";
import { DOWN, ESC, keys, RIGHT, tapOn } from "#test/support/keystrokes.ts";
import { TestPlayer } from "#test/support/test-player.ts";
import { GENRES } from "#tunes/tune.ts";
import { planOf } from "../support/play.ts";
import { record } from "../support/records.ts";
import { arrive, newStore, storeWithRun } from "./support.ts";

const NIGHT = { mode: "all-nighter" } as const;
const PICK = "KEEP ONE RECORD";
const ENTER = "\r";
const TO_THE_BOOTH = "WWWW\nWPXW\nWWWW";

/** Waits out the time in which an Enter might be a held one. */
async function settled(player: TestPlayer, text: string) {
  await player.sees(text);
  await player.wait(900);
  return player.screen();
}

/** A seat at a night that the test can see into. */
async function seat({ bag, classes = ["selector"], size, store = newStore(), ...options }) {
  let match: Match;
  const player = new TestPlayer(
    async (session) => {
      const night = { catalogue: shippedCatalogue(), sleeveOf, bag };
      match = new Match(session.loop, { ...ownLevel(planOf(TO_THE_BOOTH)), seed: "test", classes, night, ...options });
      await playSeat(session, match, { players: [...classes.keys()], table: "all-nighter", keepsNotebook: true });
    },
    { size, seat: { store }, terminal: { framesPerSecond: 10 } },
  );
  await player.sees(bag ? "VIBE" : PICK);
  const { state } = match.simulation;
  return { player, store, state, night: state.players[0].night };
}

async function atBooth(options) {
  const table = await seat(options);
  Object.assign(table.state.players[0], table.state.level.booths[0]);
  await settled(table.player, PICK);
  return { ...table, offers: table.night.choice.offers };
}

/** A night saved with its pick open, and its feats. */
async function storeAtFloor8() {
  const store = newStore();
  for (const file of ["all-nighter-run.json", "feats.jsonl"]) {
    await store.storage.replace(file, readFileSync(`test/games/gauntlet/screens/fixtures/format-1/${file}`, "utf8"));
  }
  return store;
}

const plainOffer = (offers) => offers.findIndex(({ names }) => names.length === 0);
const rubbedOffer = (offers) => offers.findIndex(({ names }) => names.length > 0);
const barTo = (player: TestPlayer, index: number) => keys(player, ...Array(index).fill(RIGHT));

test("a newcomer's Enter starts Arcade, and the title remembers a change of mode", async () => {
  const store = newStore();
  expect(await keys(await arrive({}, store), ENTER)).toMatch(/LEVEL 1(?!.*HYPE)/s);
  const switcher = await arrive({}, store);
  expect(await tapOn(switcher, "Go to All-Nighter")).toContain("fight with them");
  const later = await arrive({}, store);
  await keys(later, ENTER);
  await later.sees(PICK);
  expect(await (await arrive({ daily: true }, store)).screen()).toContain("- ARCADE -");
});

test("held keys choose nothing: neither those of play, nor the Enter that led here", async () => {
  const player = await arrive({ ...NIGHT, seed: "held" });
  await player.type(ENTER, 0);
  await player.sees(PICK);
  await player.wait(550);
  for (const key of [ENTER, RIGHT, " ", "d", "1"]) for (let count = 0; count < 15; count++) await player.type(key, 40);
  expect(await player.screen()).toContain(PICK);
});

test("a booth's three go in the notebook, even when passed, and the opening three do not", async () => {
  const { player, store, state, night } = await seat({ bag: undefined });
  await settled(player, PICK);
  await keys(player, "n");
  expect([night.bag, (await readEntries(store)).size]).toEqual([[], 0]);
  Object.assign(state.players[0], state.level.booths[0]);
  await settled(player, PICK);
  const ids = night.choice.offers.map(({ record }) => record.id);
  await keys(player, "n");
  await player.sees("3 NEW IN THE NOTEBOOK");
  expect([...(await readEntries(store)).keys()].sort()).toEqual(ids.sort());
});

test("a seed gives the same offers, whatever the notebook holds", async () => {
  const store = newStore();
  const offered = async () => {
    const player = await arrive({ ...NIGHT, seed: "same" }, store);
    await tapOn(player, "Play as");
    return (await player.sees(PICK)).split("\n").slice(8, 15);
  };
  const first = await offered();
  const { player } = await atBooth({ bag: [], seed: "same", store });
  await keys(player, "n");
  await player.sees("3 NEW IN THE NOTEBOOK");
  await saveImport(
    store,
    "mine.csv",
    GENRES.map((genre, nth) => ({ ...record(genre), id: `import-${nth}` })),
  );
  expect(await offered()).toEqual(first);
});

test("a rubbed-off artist shows nowhere until it has been called, and a right call pays", async () => {
  const { player, offers, state } = await atBooth({ bag: [] });
  const { record, names } = offers[rubbedOffer(offers)];
  expect(await barTo(player, rubbedOffer(offers))).not.toContain(record.artist.slice(0, 12));
  await keys(player, ENTER);
  await player.sees("CALL IT");
  expect(await keys(player, "p", "r")).not.toContain(record.artist.slice(0, 12));
  await keys(player, ESC, ESC, "x", "x");
  const { score } = state.players[0];
  expect(await keys(player, ...Array(names.indexOf(record.artist) + 1).fill(DOWN), ENTER)).toContain("Right!");
  expect(state.players[0].score).toBe(score + 1000);
});

test("a full bag asks which record goes, and Esc goes back to the offers", async () => {
  const bag = ["disco", "jazz", "techno"].map((scene) => record(scene));
  const { player, offers, night } = await atBooth({ bag });
  await barTo(player, plainOffer(offers));
  expect(await keys(player, ENTER)).toContain("WHICH RECORD GOES");
  expect(await keys(player, ESC)).toContain(PICK);
  await keys(player, ENTER);
  expect(await tapOn(player, "jazz  ")).toContain("Improvise goes");
  await tapOn(player, "jazz  ");
  expect(night.bag.map(({ id }) => id).sort()).toEqual(
    [bag[0].id, bag[2].id, offers[plainOffer(offers)].record.id].sort(),
  );
});

test("on the smallest screen a first tap opens an offer, and a second keeps it", async () => {
  const { player, offers, night } = await atBooth({ bag: [], size: { columns: 40, rows: 15 } });
  const { scene, id } = offers[2].record;
  expect(await tapOn(player, powerTitle(scene, 1))).toContain(`> ${scene.toUpperCase()} <`);
  expect(night.bag).toEqual([]);
  await tapOn(player, powerTitle(scene, 1));
  expect(night.bag).toMatchObject([{ id }]);
});

test("pause explains all that is on, and reordering makes a blend that the notebook keeps", async () => {
  const bag = [record("house", { year: 1987 }), record("jazz"), record("techno", { year: 1987 })];
  const { player } = await seat({ bag });
  const paused = await keys(player, "p");
  for (const { scene } of bag) expect(paused).toContain(powerWords(scene, 1));
  const page = await keys(player, "r", ENTER, DOWN, ENTER);
  expect(page).toContain(BLENDS["chicago-to-detroit"].says);
  expect(page).toMatch(/same era \+1.*fire 3% faster/s);
  await keys(player, ESC, ESC);
  await keys(player, "p", "n");
  expect(await tapOn(player, "blends")).toMatch(/Chicago to Detroit: house & techno.*blends.* 1\/14/s);
});

test("two on a keyboard choose in turn, each for their own bag", async () => {
  const { player, state } = await seat({ bag: undefined, classes: ["selector", "digger"] });
  await settled(player, "PLAYER 1");
  await keys(player, "n");
  await settled(player, "PLAYER 2");
  await barTo(player, plainOffer(state.players[1].night.choice.offers));
  expect((await keys(player, ENTER)).match(/HYPE/g)).toHaveLength(2);
  expect(state.players.map(({ night }) => night.bag.length)).toEqual([0, 1]);
});

test("a pick that is left alone comes to rest, and a key wakes it", async () => {
  const { player, state } = await seat({ bag: undefined });
  await player.wait(25_000);
  const { tick } = state;
  await player.wait(1000);
  expect(state.tick).toBe(tick);
  expect(await keys(player, "n")).toContain("VIBE");
});

test("a night has a slot of its own, and comes back with its bag or its open pick", async () => {
  const store = await storeWithRun();
  const player = await arrive({ ...NIGHT, bag: bagNamed(["techno-9"]) }, store);
  await keys(player, ENTER);
  await player.sees("Locked Groove");
  await keys(player, "p", "q");
  expect(await loadRun(store)).toMatchObject({ table: "all-time", checkpoint: { level: 2 } });
  const later = await arrive(NIGHT, store);
  await tapOn(later, "Resume level 1");
  await later.sees("Locked Groove");

  const other = newStore();
  const first = await arrive(NIGHT, other);
  await keys(first, ENTER);
  const cards = (await first.sees(PICK)).split("\n").slice(8, 15);
  await keys(first, "p", "q");
  const second = await arrive(NIGHT, other);
  await keys(second, ENTER);
  expect((await second.sees(PICK)).split("\n").slice(8, 15)).toEqual(cards);
  expect((await loadRun(other, RUN_SLOTS["all-nighter"]))?.table).toBe("all-nighter");
});

test("a night that is left on its first floor does not hide a deeper one, even after its pick", async () => {
  const store = await storeAtFloor8();
  const player = await arrive(NIGHT, store);
  await tapOn(player, "Play as");
  await settled(player, PICK);
  expect(await keys(player, "n")).toContain("VIBE");
  await keys(player, "p", "q");
  expect(await (await arrive(NIGHT, store)).screen()).toContain("Resume level 8");
});

test("a right call pays once, however often the night is left and resumed", async () => {
  const store = await storeAtFloor8();
  const saved = async () => (await loadRun(store, RUN_SLOTS["all-nighter"])).checkpoint;
  const resume = await saved();
  const { seed } = await loadRun(store, RUN_SLOTS["all-nighter"]);
  const { players } = newGame({
    ...chooseLevels(),
    seed,
    classes: [],
    night: { catalogue: shippedCatalogue() },
    resume,
  });
  const { offers } = players[0].night.choice;
  const { record, names } = offers[rubbedOffer(offers)];
  const resumed = async () => {
    const player = await arrive(NIGHT, store);
    await tapOn(player, "Resume level 8");
    return player;
  };
  const caller = await resumed();
  await settled(caller, PICK);
  await barTo(caller, rubbedOffer(offers));
  await keys(caller, ENTER);
  await settled(caller, "WHICH RECORD GOES");
  await keys(caller, ENTER);
  await settled(caller, "CALL IT");
  await keys(caller, ...Array(names.indexOf(record.artist) + 1).fill(DOWN), ENTER);
  await caller.sees("Right!");
  // The caller's window is never closed, as after a crash.
  const later = await resumed();
  await later.sees("HYPE");
  await keys(later, "p", "q");
  expect((await saved()).players[0].score).toBe(resume.players[0].score + 1000);
});

test("a night that is won ends at dawn, with its score on the table and its records marked", async () => {
  const bag = bagNamed(["techno-9", "house-5"]);
  const { player, store, state } = await seat({ bag, custom: false });
  Object.assign(state.players[0], state.level.booths[0]);
  expect(await player.sees("YOU PLAYED THE WHOLE NIGHT")).toMatch(/1st place.*put your initials/s);
  expect(await storedScoreboard(store).top(GAME_ID, "all-nighter")).toHaveLength(1);
  expect([...(await readFeats(store)).win.keys()].sort()).toEqual(["house-5", "techno-9"]);
  while (!(await readEntries(store)).has("techno-9")) await player.wait(50);
  const reader = await arrive({}, store);
  await tapOn(reader, "Notebook", " techno ");
  await reader.sees(/♦ Rhythim.*You won a night/s);
});

test("From my crate says how to fill an empty one, and then offers its records, unranked", async () => {
  const store = newStore();
  const player = await arrive(NIGHT, store);
  await tapOn(player, "From my crate");
  await player.sees("tunes import FILE");
  await saveImport(
    store,
    "mine.csv",
    GENRES.map((genre, nth) => ({ ...record(genre), id: `import-${nth}`, title: "Home Taping" })),
  );
  await tapOn(player, "Back", "From my crate");
  expect((await player.sees(PICK)).match(/Home Taping/g)).toHaveLength(3);
  expect(await loadRun(store, RUN_SLOTS["all-nighter"])).toMatchObject({ table: null, isFromCrate: true });
});

test("a night and its feats, as format 1 has them, open whole", async () => {
  const store = await storeAtFloor8();
  const player = await arrive(NIGHT, store);
  await tapOn(player, "Resume level 8");
  expect(await settled(player, PICK)).toContain("Study in Brown");
  expect(await keys(player, "r")).toMatch(/5 of 5.*No Way Back.*Spice/s);
  expect([...(await readFeats(store)).blend.keys()]).toEqual(["hoover"]);
});

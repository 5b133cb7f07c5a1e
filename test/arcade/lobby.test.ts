import { expect, test } from "vitest";
import type { Cabinet } from "#arcade/cabinet.ts";
import { type Arrival, lobbyProgram } from "#arcade/lobby/program.ts";
import type { Catalogue } from "#arcade/lobby/screen.ts";
import type { OpenGame } from "#arcade/online/open-game.ts";
import { newScore } from "#arcade/scores.ts";
import type { Session } from "#arcade/session.ts";
import { drawText } from "#screen/text.ts";
import { tapOn } from "../support/keystrokes.ts";
import { TestDirectory } from "../support/test-directory.ts";
import type { TestPlayerOptions } from "../support/test-player.ts";

/** Shows its words until Q. */
const sign = (words: string) => (session: Session) =>
  session.show<void>((finish) => ({
    draw: (canvas) => drawText(canvas, 0, 0, words, 0xffffff),
    input: (event) => event.type === "key" && event.key === "q" && finish(),
  }));

const cabinet = (name: string): Cabinet => ({
  ...{ id: name.toLowerCase(), name, blurb: "a game" },
  play: sign(`playing ${name}`),
  loadFrame: () => Promise.reject(),
});

const openGame = (title: string, changes: Partial<OpenGame> = {}): OpenGame => ({
  ...{ cabinet: "Main", title: () => title, freeSlots: () => 2 },
  ...{ join: sign(`seated at ${title}`), watch: sign(`watching ${title}`), ...changes },
});

const catalogue: Catalogue = {
  main: cabinet("Main"),
  backRoom: [cabinet("Duel"), cabinet("Waves")],
  openGame: sign("hosting"),
  demo: () => openGame("The demo", { freeSlots: () => 0 }),
  signRows: () => 1,
  drawSign: (canvas, area) => drawText(canvas, area.left, area.top, "THE SIGN", 0xffffff),
};

async function lobby(
  options?: TestPlayerOptions,
  arrive: (directory: TestDirectory["directory"]) => Arrival = () => ({}),
) {
  const server = new TestDirectory();
  const { directory } = server;
  directory.list(openGame("The demo", { freeSlots: () => 0 }));
  const naming = { rename: async () => true };
  const player = server.enter(
    "ada",
    (presence) => lobbyProgram({ directory, presence, catalogue, ...naming }, arrive(directory)),
    options,
  );
  await player.wait(100);
  return { directory, player };
}

test.each([
  [80, 24],
  [45, 30],
  [40, 15],
])("the lobby at %ix%i", async (columns, rows) => {
  const { directory, player } = await lobby({ size: { columns, rows } });
  directory.list(openGame("Level 3: bo, cy"), "bo").spectators = 2;
  directory.list(openGame("A duel", { isByInvitation: true, cabinet: "Duel" }), "di");
  await player.wait(100);
  expect(await player.screen()).toMatchSnapshot();
  await player.type("j");
  expect(await player.screen()).toMatchSnapshot();
});

test("the bar keeps its row", async () => {
  const { player } = await lobby();
  await player.type("o");
  await player.sees("hosting");
  await player.type("q");
  expect(await player.sees("LOBBY")).toContain("> Open a game <");
});

test("it is still: no bytes and no timer, until the directory changes", async () => {
  const { directory, player } = await lobby();
  const { length } = player.writes;
  await player.wait(5000);
  expect([player.writes.length, player.clock.timerCount]).toEqual([length, 0]);
  directory.list(openGame("A new game"), "bo");
  await player.sees("A new game");
});

test("every cabinet and open game can be reached by mouse, and leads back", async () => {
  const { directory, player } = await lobby();
  directory.list(openGame("Bo's game"), "bo");
  for (const [clicks, shown] of [
    [["Play alone"], "playing Main"],
    [["Open a game"], "hosting"],
    [["Back room", "  Waves  "], "playing Waves"],
    [["[Join ]"], "seated at Bo's game"],
    [["[Watch]"], "watching Bo's game"],
    [["The demo"], "watching The demo"],
  ] as const) {
    for (const words of clicks) await tapOn(player, words);
    expect(await player.screen()).toContain(shown);
    await player.type("q", 1000);
  }
  await tapOn(player, "Leave");
  expect(player.ending).toEqual({});
});

test("the bar stays on its game while others open, and leaves one that closes", async () => {
  const { directory, player } = await lobby();
  const first = directory.list(openGame("First"), "bo");
  await player.type("j\x1b[B");
  directory.list(openGame("Second"), "cy");
  await player.sees(/The demo +>Watch</);
  await player.type("\x1b[B", 1000);
  await player.sees(/First +>Join </);
  directory.unlist(first);
  await player.sees(/Second +>Join </);
  await player.type("\x1b[C\r");
  await player.sees("watching Second");
});

test("a long list scrolls", async () => {
  const { directory, player } = await lobby();
  for (let count = 1; count <= 20; count++) directory.list(openGame(`Game ${count}.`), "bo");
  await player.type("j\x1b[A");
  expect(await player.sees(/The demo +>Watch</)).toContain("16 more games");
});

test("an invitation to a full game leads to the lobby, with the reason", async () => {
  const { player } = await lobby({}, (directory) => ({
    errand: { to: "join", listingId: directory.list(openGame("Full", { freeSlots: () => 0 }), "bo").id },
  }));
  expect(await player.sees("Every seat in that game is taken")).toContain("Play alone");
});

test("the leaderboards show each cabinet's tables in turn", async () => {
  const { directory, player } = await lobby();
  const score = { game: "main", table: "all-time", rulesVersion: 1, details: { class: "digger", level: 3 } };
  await directory.scoreboard.submit(newScore({ ...score, name: "bo", points: 900 }));
  await directory.scoreboard.submit(newScore({ ...score, name: "cy", points: 12_000 }));
  await directory.scoreboard.submit(newScore({ ...score, game: "waves", table: "hard", name: "di", points: 5 }));
  await player.type("l");
  expect(await player.sees("MAIN · ALL-TIME")).toMatch(/1\. +cy +12000 +digger +level 3.*\n.*2\. +bo +900/);
  await player.type("\r");
  expect(await player.sees("WAVES · HARD")).toContain("di");
});

test("of the tables that last a day, the leaderboards show only today's", async () => {
  const { directory, player } = await lobby();
  const today = `daily-${new Date().toISOString().slice(0, 10)}`;
  const score = { game: "main", name: "bo", rulesVersion: 1, details: {} };
  await directory.scoreboard.submit(newScore({ ...score, table: "daily-2026-03-01", points: 900 }));
  await directory.scoreboard.submit(newScore({ ...score, table: today, points: 5 }));
  await player.type("l");
  expect(await player.sees("MAIN · DAILY")).toContain(today.toUpperCase());
});

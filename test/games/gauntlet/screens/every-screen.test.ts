import fc from "fast-check";
import { expect, test } from "vitest";
import { Loop } from "#arcade/loop.ts";
import type { Scene } from "#arcade/scene.ts";
import { showPause } from "#arcade/screens/pause.ts";
import { SeatControls } from "#gauntlet/controls/seat-controls.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { openProfile } from "#gauntlet/data/profile.ts";
import { loadRun, RunSaver } from "#gauntlet/data/saved-run.ts";
import { demoScreen, drawBestiaryCard, drawLoreCard } from "#gauntlet/screens/attract/attract.ts";
import { classScreen } from "#gauntlet/screens/class-select.ts";
import { highScoresScreen } from "#gauntlet/screens/high-scores.ts";
import { initialsScreen } from "#gauntlet/screens/initials.ts";
import { Match } from "#gauntlet/screens/match.ts";
import { spectateScreen } from "#gauntlet/screens/online/spectator.ts";
import { endingScreen, gameOverScreen } from "#gauntlet/screens/play/end-screens.ts";
import { pauseMenu } from "#gauntlet/screens/play/menus.ts";
import { playSeat } from "#gauntlet/screens/play/play.ts";
import { settingsScreen } from "#gauntlet/screens/settings/settings.ts";
import { titleScreen } from "#gauntlet/screens/title.ts";
import { menuPage, titleMenu } from "#gauntlet/screens/title-menu.ts";
import { keys, tapOn } from "#test/support/keystrokes.ts";
import { ManualClock } from "#test/support/manual-clock.ts";
import { TestPlayer } from "#test/support/test-player.ts";
import { levelFile, newStore, PHONE } from "./support.ts";

const score = (name: string, points: number) => {
  return { id: name, name, points, date: "2031-05-06T00:00:00Z", details: { class: "digger", level: 7 } };
};
const card = (draw) => (): Scene => ({ draw: (canvas) => draw(canvas, 0) });
const never = () => false;

/** The match is on a clock of its own that stands still, so that no picture changes by itself. */
async function contextFor(session, classes = ["selector"]) {
  const levels = chooseLevels(levelFile("name: Back Office\nWWWWWW\nWP..XW\nWWWWWW"));
  const match = new Match(new Loop(new ManualClock()), { ...levels, seed: "test", classes });
  const profile = await openProfile(session);
  const terms = { players: [0], table: null, keepsNotebook: false };
  return { session, match, state: match.simulation.state, profile, levels, ...terms };
}

const pause = (players: number) => (context) =>
  showPause(context.session, pauseMenu(context, new SeatControls(context.session, context.profile, players)));
const showing = (screenOf) => (context) => context.session.show(screenOf(context));
const settings = showing(({ session, profile }) => settingsScreen(session, profile));

/** Each screen, and what to tap to reach it from there. */
const SCREENS = {
  title: [
    showing((context) =>
      titleScreen(
        context.state,
        titleMenu({ ...context, class: "selector", mode: "arcade", players: 1, backRoom: [] }, null),
      ),
    ),
  ],
  "class select": [showing(() => classScreen("Pick one", "selector"))],
  "back room": [showing(() => menuPage("Back room", [{ label: "Pinball", note: "A silver ball", value: 1 }]))],
  play: [(context) => playSeat(context.session, context.match, context)],
  spectating: [showing(({ session, match }) => spectateScreen(session, match, () => []))],
  pause: [pause(1)],
  "pause for two": [pause(2)],
  settings: [settings],
  keys: [settings, "Keys for two"],
  "new key": [settings, "Keys for one", "Move up"],
  "game over": [
    showing(({ state }) => {
      const players = [{ ...state.players[0], score: 900, lastHurtBy: "gear-nerd" }];
      const placings = [{ player: 0, place: 2 }];
      return gameOverScreen(
        { state, players, placings, tunes: ["坂本 — B (C, 1980)"], asksForInitials: true, hasTitle: true },
        never,
      );
    }),
  ],
  initials: [showing(() => initialsScreen("2nd place with 900", "DUB"))],
  "high scores": [
    showing(() => highScoresScreen([{ title: "ALL TIME", scores: [score("ACE", 1200), score("DUB", 900)] }])),
  ],
  ending: [showing(({ match }) => endingScreen(match, never))],
  demo: [showing(({ session, match, profile }) => demoScreen(session, profile, match))],
  lore: [showing(() => card(drawLoreCard))],
  bestiary: [showing(() => card(drawBestiaryCard))],
};

async function open(name: string, size, mode = { depth: "none", ascii: false }) {
  const [show, ...taps] = SCREENS[name];
  const player = new TestPlayer(async (session) => show(await contextFor(session)), { size, terminal: { mode } });
  await player.wait(100);
  await tapOn(player, ...taps);
  return player;
}

const DESK = { columns: 80, rows: 24 };
const EDGES = [
  [1, 1],
  [500, 200],
  [500, 1],
  [1, 200],
  [40, 15],
  [39, 15],
  [150, 40],
];
const SOME = fc.sample(fc.tuple(fc.integer({ min: 40, max: 160 }), fc.integer({ min: 15, max: 45 })), {
  seed: 5,
  numRuns: 3,
});

test.each(Object.keys(SCREENS))("%s, on a desk and on a phone", async (name) => {
  expect(await (await open(name, DESK)).screen()).toMatchSnapshot();
  expect(await (await open(name, PHONE)).screen()).toMatchSnapshot();
});

test.each(Object.keys(SCREENS))("%s is the same after any run of resizes", async (name) => {
  const player = await open(name, DESK, { depth: "24-bit", ascii: false });
  const before = await player.screen();
  for (const [columns, rows] of [...EDGES, ...SOME]) await player.resize({ columns, rows });
  await player.resize(DESK);
  // A window too small to play in pauses the game.
  if (name === "play") await keys(player, "p");
  expect(player.ending).toBeUndefined();
  expect(await player.screen()).toBe(before);
});

test.each([
  ["Go deeper", 13, 0],
  ["Dream the shop", 1, 1],
  ["\x03", 13, 0],
])("at the ending, %j leads to level %i", async (choice, level, loop) => {
  let left: unknown;
  const player = new TestPlayer(async (session) => {
    const match = new Match(session.loop, { ...chooseLevels("12"), seed: "test", classes: ["digger"] });
    match.simulation.state.phase = "ending";
    const saver = { save: async ({ checkpoint }) => (left = checkpoint), offerFirst() {} };
    await playSeat(session, match, { players: [0], table: null, keepsNotebook: false, saver });
  });
  await player.sees("Go deeper");
  await player.wait(1000);
  if (choice !== "\x03") expect(await tapOn(player, choice)).toContain("VIBE");
  await keys(player, "\x03");
  expect(left).toMatchObject({ level, loop });
});

test("at the ending, Go home banks the score, shows the run, and leaves nothing to resume", async () => {
  const store = newStore();
  const player = new TestPlayer(
    async (session) => {
      const match = new Match(session.loop, { ...chooseLevels("12"), seed: "test", classes: ["digger"] });
      Object.assign(match.simulation.state.players[0], { score: 41_200, lastHurtBy: "poser" });
      match.simulation.state.phase = "ending";
      await playSeat(session, match, {
        players: [0],
        table: "all-time",
        keepsNotebook: false,
        saver: new RunSaver(store),
      });
    },
    { seat: { store } },
  );
  await player.sees("Go home");
  await player.wait(1000);
  expect(await loadRun(store)).not.toBeNull();
  await tapOn(player, "Go home");
  await player.sees("Score 41200, 1st place!");
  expect(await player.screen()).toMatchSnapshot();
  expect(await player.session.scoreboard.top("vinyl-gauntlet", "all-time")).toMatchObject([{ points: 41_200 }]);
  await keys(player, "q");
  expect([player.ending, await loadRun(store)]).toEqual([{}, null]);
});

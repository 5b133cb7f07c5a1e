import { expect, test } from "vitest";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { newGame } from "#gauntlet/rules/game.ts";
import type { GameOptions } from "#gauntlet/rules/state.ts";
import { fly } from "#test/games/gauntlet/support/fly.ts";
import { planOf, play, seconds } from "#test/games/gauntlet/support/play.ts";

/** Plays the map to its end, and lists what happened, as `kind` or `kind subject`. */
function flyThrough(map: string, options: Partial<GameOptions> = {}) {
  const { state } = play(map, options);
  const happened: string[] = [];
  const pilots = state.players.map(({ index }) => createAutopilot({ seed: `${index}` }));
  fly(state, pilots, seconds(120), (events) => {
    for (const { kind, subject } of events) happened.push(`${kind} ${subject}`.trim());
    return state.phase !== "playing";
  });
  expect(state.phase).toBe("level-clear");
  return happened;
}

const hurts = (happened: string[]) => happened.filter((event) => event.startsWith("player-hurt"));

test("it shoots the bin in its way, fetches the lanyard and opens the rope", () => {
  expect(flyThrough("K.G....P..D.X")).toEqual(expect.arrayContaining(["bin-destroyed", "rope-opened"]));
});

test("it goes out of its way for an espresso only when it needs one", () => {
  const map = "E.........P.X";
  expect(flyThrough(map, { vibe: 900 })).toContain("pickup-taken espresso");
  expect(flyThrough(map)).not.toContain("pickup-taken espresso");
});

test("it does not shoot through an espresso at a bin", () => {
  expect(flyThrough("P...E..G.X", { vibe: 900 })).toContain("pickup-taken espresso");
});

test("it opens a secret wall when there is no other way", () => {
  expect(flyThrough("P...?.X")).toContain("secret-opened");
});

test("it flanks a gatekeeper", () => {
  const happened = flyThrough(`
    ...........
    ...........
    ...........
    P.....T.X..
    ...........
    ...........
    ...........`);
  expect(happened).toContain("enemy-killed gatekeeper");
  expect(hurts(happened)).toEqual([]);
});

test("it steps off a marked tile, even the booth", () => {
  const happened = flyThrough(`
    ....WWW
    .PX.WZW
    ....WWW`);
  expect(happened).toContain("lob-landed");
  expect(hurts(happened)).toEqual([]);
});

test("it leads the Sound Guy away from the booth, and keeps its last airhorn", () => {
  const happened = flyThrough(`
    ..................
    ..................
    ..........P...X..S
    ..................
    ..................`);
  expect([...hurts(happened), ...happened.filter((event) => event === "airhorn")]).toEqual([]);
});

test("with three airhorns, it spends one on a Sound Guy who bars a corridor", () => {
  const happened = flyThrough("PAA......S.....X");
  expect([...hurts(happened), ...happened.filter((event) => event.startsWith("airhorn"))]).toEqual(["airhorn"]);
});

test.each([
  ["Q", "mite-queen"],
  ["N", "spectral-conductor"],
  ["8", "monstrous-78-rpm"],
])("it beats %s before it tries the booth", (letter, kind) => {
  const floor = `${".".repeat(16)}\n`.repeat(5);
  expect(flyThrough(`${floor}PX........${letter}.....\n${floor}`)).toContain(`boss-defeated ${kind}`);
});

test("a party of four shares one lanyard", () => {
  const classes = ["digger", "selector", "sound-tech", "selector"] as const;
  expect(flyThrough("K....P....D..1.X", { classes })).toContain("rope-opened");
});

test.each([0, 100, 250])("with a reaction time of %i ms it sees an enemy that late", (reactionMs) => {
  const { state } = play("P.....2");
  fly(state, [createAutopilot({ seed: "", reactionMs })], seconds(1), (events) => events.has("vinyl-fired"));
  expect(state.tick - 1).toBe(seconds(reactionMs / 1000));
});

test("in the Archive it does not fire at what the dark hides", () => {
  const firstAim = (map: string) =>
    createAutopilot({ seed: "" })(play(planOf(map, { theme: "archive" })).state, 0).fire;
  expect(firstAim("P........2")).toBeNull();
  expect(firstAim("P.......L2")).toBe("e");
});

test("it changes nothing but through its controls", () => {
  const state = newGame({ ...chooseLevels("8"), seed: "", classes: ["selector"] });
  const pilot = createAutopilot({ seed: "" });
  for (let round = 0; round < 10; round++) {
    fly(state, [pilot], seconds(2));
    const before = JSON.stringify(state);
    for (let tick = 0; tick < 12; tick++) pilot(state, 0);
    expect(JSON.stringify(state)).toBe(before);
  }
});

test.each(["1", "2", "3"])("on seed %s it meets two mites on their own before it meets their queen", (seed) => {
  const state = newGame({ ...chooseLevels("4"), seed, classes: ["selector"] });
  let met = 0;
  fly(state, [createAutopilot({ seed })], seconds(120), (events) => {
    for (const { kind, subject } of events)
      met += Number(/^enemy-(killed|spent)$/.test(kind) && subject === "dust-mite");
    return events.has("boss-met");
  });
  expect(met).toBe(2);
});

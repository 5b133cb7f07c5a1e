import { expect, test } from "vitest";
import { apply, join, leave } from "#gauntlet/rules/commands.ts";
import { startLevel } from "#gauntlet/rules/descent.ts";
import { playNight, range } from "#test/games/gauntlet/support/night.ts";
import { record } from "#test/games/gauntlet/support/records.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("a night counts its time, kills and harm, and a resume carries on from its checkpoint's", () => {
  const game = playNight("2.P..1", []);
  game.until("enemy-killed", { fire: "e" });
  game.until("player-hurt");
  const totals = { ticks: game.state.tick, kills: 1, bestHype: 1, harm: { "gear-nerd": 80 } };
  expect(game.night.totals).toEqual(totals);
  startLevel(game.state, 1);
  const { checkpoint } = game.state;
  game.until("player-hurt");
  expect(playNight("P.", [], { resume: throughJson(checkpoint) }).night.totals).toEqual(totals);
});

test("a pick takes none of the night's time, and a last hit costs only the vibe that was left", () => {
  const game = playNight("P2", undefined, { vibe: 30 });
  game.wait(100);
  expect(game.night.totals.ticks).toBe(0);
  game.until("game-over", { answer: { offer: null } });
  expect(game.night.totals.harm).toEqual({ "gear-nerd": 30 });
});

test("whoever takes a bot's bag does not take its kills", () => {
  const { state } = range("P..1", [record("jazz")]).shoot("e");
  leave(state, 0);
  join(state, "digger", 0, true);
  expect(state.players[0].night).toMatchObject({ bag: [{ scene: "jazz" }], totals: { kills: 0, ticks: 0 } });
});

test("leaving and coming back renews neither soul's limit nor Rewind, until the next floor", () => {
  const bag = [record("soul"), record("jungle"), record("white labels")];
  const game = playNight("1.........PX.1", bag, { vibe: 1000 });
  const { state } = game;
  game.until("enemy-killed", { fire: "e" });
  game.wait(90);
  game.hold({ move: "e" }, 10);
  game.until("blend-used");
  const { healed } = game.night.charges;
  expect(healed).toBeGreaterThan(0);
  join(state, throughJson(leave(state, 0)));
  expect(state.players[0].night.charges).toMatchObject({ healed, hasRewound: true });
  const taken = leave(state, 0);
  startLevel(state, 13);
  join(state, taken);
  expect(state.players[0].night.charges).toMatchObject({ healed: 0, hasRewound: false });
});

test("with two on a keyboard, the first's wrong call is saved while the second is choosing", () => {
  const { state, night } = playNight("P..", undefined, { classes: ["selector", "digger"] });
  const offer = night.choice.offers.findIndex(({ names }) => names.length > 0);
  const { names, record: kept } = night.choice.offers[offer];
  apply(state, { type: "pick", player: 0, offer });
  apply(state, { type: "call", player: 0, name: names.findIndex((name) => name !== kept.artist) });
  const { players } = playNight("P..", undefined, { resume: throughJson(state.checkpoint) }).state;
  expect(players[0].night).toMatchObject({ hecklers: 12, choice: null, bag: [{ id: kept.id }] });
  expect(players[1].night.choice.offers).toEqual(state.players[1].night.choice.offers);
});

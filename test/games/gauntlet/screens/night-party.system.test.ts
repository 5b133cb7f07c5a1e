import { expect, test } from "vitest";
import { readEntries } from "#gauntlet/data/notebook/entries.ts";
import type { Party } from "#gauntlet/screens/online/party.ts";
import { openParty } from "#gauntlet/screens/online/program.ts";
import { keys, RIGHT } from "#test/support/keystrokes.ts";
import { TestDirectory } from "#test/support/test-directory.ts";

const PICK = "KEEP ONE RECORD";
const STAIRS = "WHICH STAIRS";
const ENTER = "\r";
const SLOW = { terminal: { framesPerSecond: 2 } };

/** Ada at the opening pick of a party's night. */
async function opened(bots = 0) {
  const server = new TestDirectory();
  const ada = server.play("ada", (session, listGame) => openParty(session, listGame, () => "party"), SLOW);
  await ada.sees("taste is a weapon");
  await keys(ada, ENTER);
  await ada.sees("GREEN ROOM");
  for (const key of `g${"b".repeat(bots)}`) await ada.type(key, 900);
  await keys(ada, ENTER);
  await ada.sees(PICK);
  await ada.wait(900);
  const { state } = ([...server.directory.listings][0].game as Party).match.simulation;
  return { server, ada, state, players: state.players };
}

async function joined(server: TestDirectory) {
  const bo = server.join("bo", SLOW);
  await bo.sees("taste is a weapon");
  await keys(bo, ENTER);
  return bo;
}

test("the clock picks for a dawdler, a spectator sees the pick, and a bot's seat comes with its bag", async () => {
  const { server, ada, players } = await opened(3);
  expect(await ada.screen()).toMatch(/1\d s/);
  await server.watch("cy", SLOW).sees(`ada: ${PICK}`);
  await ada.sees("HYPE", 17_000);
  expect(players.map(({ night }) => night.bag.length)).toEqual([1, 1, 1, 1]);
  const { bag } = players[3].night;
  await (await joined(server)).sees("HYPE");
  expect(players[3].night.bag).toEqual(bag);
});

test("a late joiner makes the pick that they missed while the floor plays on", async () => {
  const { server, ada, state, players } = await opened();
  await keys(ada, "n");
  await ada.wait(200);
  const bo = await joined(server);
  await bo.sees("You are late");
  expect(state.phase).toBe("playing");
  await bo.sees("HYPE", 8000);
  expect(players[1].night.bag).toHaveLength(1);
});

test("a drop during a pick holds nobody up, and the same offers wait", async () => {
  const { server, ada, state, players } = await opened();
  const bo = await joined(server);
  await bo.sees(PICK);
  const { offers } = players[1].night.choice;
  await keys(ada, "n");
  await ada.sees("Still choosing: bo");
  await server.drop(bo);
  expect(state.phase).toBe("playing");
  await server.comeBack(bo);
  await bo.sees(PICK);
  expect(players[1].night.choice.offers).toEqual(offers);
});

test("a drop during a call declines it, and the booth's records still reach the notebook", async () => {
  const { server, ada, state, players } = await opened();
  await keys(ada, "n");
  Object.assign(players[0], state.level.booths[0]);
  await ada.sees(STAIRS, 10_000);
  await ada.wait(900);
  await keys(ada, ENTER);
  await ada.sees(PICK);
  await ada.wait(900);
  const { offers } = players[0].night.choice;
  await keys(ada, ...Array(offers.findIndex(({ names }) => names.length > 0)).fill(RIGHT), ENTER);
  await ada.sees("CALL IT");
  await server.drop(ada);
  await server.comeBack(ada);
  await ada.sees("3 NEW IN THE NOTEBOOK");
  expect(players[0].night.bag).toHaveLength(1);
  expect((await readEntries(ada.session.seat.store)).size).toBe(3);
});

test("everyone sees the stairs, and only whoever filled the booth can choose them", async () => {
  const { server, ada, state, players } = await opened();
  const bo = await joined(server);
  await bo.sees(PICK);
  await bo.wait(900);
  for (const player of [ada, bo]) await keys(player, "n");
  Object.assign(players[1], state.level.booths[0]);
  expect(await ada.sees(STAIRS, 10_000)).toMatch(/bo: .*STAIRS/);
  await ada.wait(900);
  await keys(ada, ENTER);
  const [, second] = players[1].night.choice.stairs;
  await keys(bo, RIGHT, ENTER);
  await ada.sees(PICK);
  expect(state.level.floor.stairs).toEqual(second);
});

test("the green room sets the pitch, and at dawn the party and a spectator can turn to each player's set", async () => {
  const server = new TestDirectory();
  const ada = server.play("ada", (session, listGame) => openParty(session, listGame, () => "party"), SLOW);
  await ada.sees("taste is a weapon");
  await keys(ada, ENTER);
  await ada.sees("GREEN ROOM");
  await keys(ada, "g", "b", "p", "2", ENTER);
  await ada.sees(/Pitch \+2\. .*you play unranked/s);
  await ada.wait(900);
  await keys(ada, ENTER);
  await ada.sees(PICK);
  await keys(ada, "n");
  await ada.sees("PITCH +2");
  for (const player of ([...server.directory.listings][0].game as Party).match.simulation.state.players)
    player.vibe = 0;
  await ada.sees(/TRAINWRECK.*\[ada: 0\] +Bot Side A.*\(unranked\)/s);
  await keys(ada, "r");
  await ada.sees("GREEN ROOM");
  const cy = server.watch("cy", SLOW);
  await cy.sees(/\[ada: 0\].*Kills/s);
  await keys(cy, RIGHT);
  await cy.sees("[Bot Side A");
});

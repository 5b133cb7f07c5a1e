import { expect, test } from "vitest";
import type { LiveScreen } from "#test/support/live-screen.ts";
import { WebClient } from "#test/support/web-client.ts";
import { click, go, taps, threeNodes } from "./three-nodes.ts";

const SAVED = "Your score is on this server's leaderboard";
const LESSON = "Mouse: hold to spray";
/** Drawing is most of what this costs. */
const LOW = { columns: 80, rows: 15 };

const arcadeFor = threeNodes(["--max-rooms", "2", "--drain-seconds", "3"]);

async function sitAtFireNation(screen: LiveScreen) {
  await go(screen, ["Play alone", "b"], [/BACK ROOM.*Back /s, ""]);
  await click(screen, "Fire Nation  ");
  await go(screen, ["Editor mode", "p"]);
}

/** Sprays straight ahead until the first creature is out, and pauses. It comes as the lesson goes. */
async function earnPoints(screen: LiveScreen) {
  await screen.sees(LESSON);
  await screen.sees((text) => !text.includes(LESSON));
  do screen.type(taps(screen.emulator.text().includes("EMPTY") ? "r" : " "));
  while (!(await screen.sees(/000(?!000)\d{3}|WELL IS DRY/, 600).catch(() => false)));
  await go(screen, ["", "p"], ["PAUSED", ""]);
}

async function playAgain(screen: LiveScreen) {
  await click(screen, "Play again");
  await earnPoints(screen);
}

test("a full node, a database that is away, a killed node and a SIGTERM lose no save, and double none", async (context) => {
  const arcade = await arcadeFor(context);
  const { nodes, link, sshPerson, webPerson } = arcade;
  const people = [sshPerson("ada", LOW), webPerson("bea", LOW), sshPerson("cyd", LOW), webPerson("dot", LOW)];
  const each = async (name: string) => (await Promise.all(nodes.map((node) => node.metric(name)))).flat();
  const shown = [0, 0, 0, 0];
  await arcade.enrol(...people);

  // All come to the first node, which has room for two.
  await arcade.steer(0);
  const lobby = await new WebClient(arcade.ports.web).enter({ size: { columns: 80, rows: 40 } });
  const [screens, runs] = [[], []];
  for (const person of people) {
    screens.push(await person.enter(0));
    await sitAtFireNation(screens.at(-1));
    runs.push(earnPoints(screens.at(-1)));
    await lobby.sees(`${person.name}, `);
  }
  await Promise.all(runs);
  const [ada, bea, cyd, dot] = screens;
  expect([await each("games"), await each("relays_out")]).toEqual([
    [2, 1, 1],
    [2, 0, 0],
  ]);
  await Promise.all([0, 3].map((index) => go(screens[index], ["PAUSED", "q"], [SAVED, ""]).then(() => shown[index]++)));

  // The other two end their runs while the database is away, and all four play on.
  link.cut();
  await lobby.sees((screen) => !screen.includes("cyd, ") && screen.includes("ada, "));
  await Promise.all([bea, cyd].map((screen) => go(screen, ["PAUSED", "q"], ["when the database is back", ""])));
  await Promise.all(screens.map(playAgain));
  expect([await each("database_away"), (await nodes[0].get("/healthz")).status]).toEqual([[1, 1, 1], 200]);
  link.mend();
  await Promise.all(screens.map((screen) => screen.sees("all that waited is saved")));
  for (const index of [1, 2]) shown[index]++;
  await lobby.sees((screen) => people.every(({ name }) => screen.includes(`${name}, `)));

  // The run that is killed was never shown as saved.
  const killed = nodes.findLastIndex((node) => node.log().includes("cyd came in"));
  await nodes[killed].stop("SIGKILL");
  expect(await cyd.sees("you were playing on has stopped")).toContain("Play alone");
  await arcade.ageLease(killed, 9);
  await lobby.sees((screen) => !screen.includes("cyd, ") && screen.includes("dot, "));

  // Those who play on it have their runs' scores kept. The one whom it only relays has their seat kept.
  const stopped = nodes[0].stop();
  await Promise.all(screens.map((screen) => screen.sees("This server restarts in")));
  expect(await stopped).toBe(0);
  for (const page of [bea, dot]) expect(await page.gone()).toMatchObject({ mayRetry: true });
  for (const pty of [ada, cyd]) expect(await pty.gone().then(() => pty.modesLeftOn())).toEqual([]);
  shown[0]++;
  shown[1]++;
  const last = 3 - killed;
  await go(await people[3].enter(last), ["PAUSED", "q"], [SAVED, ""]).then(() => shown[3]++);

  const rows = (csv: string, name = "") =>
    csv.split("\n").filter((row) => row.startsWith("fire-nation") && row.includes(name));
  const board = (await arcade.ssh.exec("scores --format csv")).stdout;
  const own = [];
  for (const person of people) own.push(rows(await person.report(last, "my-scores")).length);
  const found = { own, published: people.map(({ name }) => rows(board, `,${name},`).length) };
  expect([shown, found]).toEqual([[2, 2, 1, 2], { own: shown, published: shown }]);
});

import { expect, test } from "vitest";
import { logIn } from "#test/support/ssh2-client.ts";
import { until } from "#test/support/until.ts";
import { WebClient } from "#test/support/web-client.ts";
import { click, go, taps, threeNodes } from "./three-nodes.ts";

const SAVED = "Your score is on this server's leaderboard";

async function sitAtFireNation(screen: LiveScreen) {
  await go(screen, ["Play alone", "b"], [/BACK ROOM.*Back /s, ""]);
  await click(screen, "Fire Nation  ");
  await go(screen, ["Editor mode", "p"]);
}

/** Sprays straight ahead, sparing the tank, until the first creature is out. Then pauses. */
async function earnPoints(screen: LiveScreen) {
  await screen.sees("000000");
  do screen.type(taps(" "));
  while (!(await screen.sees(/000(?!000)\d{3}|WELL IS DRY/, 600).catch(() => false)));
  await go(screen, ["", "p"], ["PAUSED", ""]);
}

async function playAgain(screen: LiveScreen) {
  await click(screen, "Play again");
  await earnPoints(screen);
}

test("a full node, a database that is away, a killed node and a SIGTERM lose no save, and double none", async (context) => {
  const arcade = await threeNodes(context, ["--max-rooms", "2", "--drain-seconds", "3"]);
  const { nodes, link, sshPerson, webPerson } = arcade;
  const people = [sshPerson("ada"), webPerson("bea"), sshPerson("cyd"), webPerson("dot")];
  const each = async (name: string) => (await Promise.all(nodes.map((node) => node.metric(name)))).flat();
  const shown = [0, 0, 0, 0];
  arcade.enrol(...people);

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
  for (const [index, screen] of screens.entries())
    await go(screen, ["PAUSED", "q"], [SAVED, ""]).then(() => shown[index]++);

  link.cut();
  await lobby.sees((screen) => !screen.includes("cyd, ") && screen.includes("ada, "));
  await Promise.all(
    screens.map((screen) =>
      playAgain(screen).then(() => go(screen, ["PAUSED", "q"], ["when the database is back", ""])),
    ),
  );
  expect([await each("database_away"), (await nodes[0].get("/healthz")).status]).toEqual([[1, 1, 1], 200]);
  link.mend();
  await Promise.all(screens.map((screen, index) => screen.sees("all that waited is saved").then(() => shown[index]++)));
  await lobby.sees((screen) => people.every(({ name }) => screen.includes(`${name}, `)));

  // The run that is killed was never shown as saved.
  await Promise.all(screens.map(playAgain));
  const killed = nodes.findLastIndex((node) => node.log().includes("cyd came in"));
  await nodes[killed].stop("SIGKILL");
  expect(await cyd.sees("you were playing on has stopped")).toContain("Play alone");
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
  expect([shown, found]).toEqual([[3, 3, 2, 3], { own: shown, published: shown }]);
});

test("through a rolling restart and a kill the arcade never closes, and every solo run resumes", async (context) => {
  const arcade = await threeNodes(context, ["--drain-seconds", "600"]);
  const { nodes, ports, sshPerson, webPerson } = arcade;
  const people = [sshPerson("ada"), webPerson("bea"), sshPerson("cyd")];
  const levels = [4, 7, 10];
  const screens = [];
  arcade.enrol(...people);
  for (const [index, person] of people.entries()) {
    const screen = await go(await person.enter(index), ["Play alone", "p"]);
    for (const words of ["Start deeper", `Level ${levels[index]}:`]) await click(screen, words);
    screens.push(await go(screen, ["taste is a weapon", "\r"], ["VIBE", "p"], ["PAUSED", ""]));
  }

  /** A caller at each door, wherever HAProxy sends them. */
  async function call() {
    const link = await logIn(ports.ssh);
    for (const screen of [await link.shell(), await new WebClient(ports.web).enter()]) {
      await go(screen, ["Play alone", "\x03"]);
    }
    link.client.end();
  }
  async function whileCalling(work: Promise<unknown>) {
    let isDone = false;
    void work.finally(() => (isDone = true)).catch(() => {});
    do await call();
    while (!(await until(() => isDone, 1000).catch(() => false)));
    return work;
  }
  let resumed = 0;
  async function resumeThoseWhoWereCutOff(index: number) {
    for (const [place, person] of people.entries()) {
      if (!nodes[index].log().includes(`${person.name} came in`)) continue;
      await screens[place].gone();
      const screen = await go(await person.enter(null), ["Play alone", "p"], [`Resume level ${levels[place]}`, "\r"]);
      expect(await screen.sees("VIBE")).toMatch(RegExp(`LEVEL +${levels[place]}\\b`, "i"));
      screens[place] = await go(screen, ["VIBE", "p"], ["PAUSED", ""]);
      resumed++;
    }
  }

  await arcade.steer(null);
  for (const index of [0, 1, 2]) {
    nodes[index].signal("SIGTERM");
    await whileCalling(until(async () => !(await arcade.isUp(index))));
    expect((await nodes[index].get("/healthz")).status).toBe(503);
    expect(await whileCalling(nodes[index].stop())).toBe(0);
    await resumeThoseWhoWereCutOff(index);
    await whileCalling(arcade.start(index));
  }
  const busy = nodes.findIndex((node) => people.some(({ name }) => node.log().includes(`${name} came in`)));
  const before = resumed;
  await nodes[busy].stop("SIGKILL");
  await resumeThoseWhoWereCutOff(busy);
  expect([before >= people.length, resumed > before]).toEqual([true, true]);
});

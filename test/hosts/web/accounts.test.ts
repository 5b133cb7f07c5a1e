import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { CATALOGUE as REAL, REPORTS } from "#cli/catalogue.ts";
import { NOTEBOOK } from "#gauntlet/data/notebook/entries.ts";
import { noteFeats, readFeats } from "#gauntlet/data/notebook/feats.ts";
import { newPrivateKey } from "#hosts/ssh/host-key.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { Store } from "#store/store.ts";
import type { LiveScreen } from "#test/support/live-screen.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { until } from "#test/support/until.ts";
import type { WebClient } from "#test/support/web-client.ts";
import { CATALOGUE } from "../server/counter-game.ts";
import { webArcade } from "./support.ts";

const ANDROID = { "user-agent": "Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Mobile Safari/537.36" };
const SECRET = /\b\w{5}-\w{5}-\w{5}\b/;
const secretOn = (screen: string) => SECRET.exec(screen)?.[0] ?? "";
const nameOn = (screen: string) => /You are (\w+)/.exec(screen)?.[1];

const found = (title: string) => ({
  tune: { id: title, artist: "An Artist", title, label: "A Label", year: 1990, genre: "techno", grail: false } as const,
  ...{ found: "2026-03-01T00:00:00.000Z", level: 1, place: "The Bins" },
});

async function accountsArcade(folder = scratchFolder()) {
  const arcade = await webArcade({
    folder,
    reports: REPORTS,
    catalogue: { ...CATALOGUE, mergeProgress: REAL.mergeProgress },
  });

  /** The files of whoever has this name, and is here now. */
  function lockerOf(name?: string) {
    const { player } = [...arcade.directory.presences].find(({ player }) => player.name === name) ?? {};
    return new Store(diskStorage(join(folder, "players", `${player?.id}`)));
  }

  /** Takes each step as soon as its words are on the screen, and hurries the polling. */
  async function steps(screen: LiveScreen, ...pairs: [words: string, keys: string][]) {
    for (const [words, keys] of pairs) {
      await until(() => screen.emulator.text().includes(words) || arcade.clock.leap(100));
      screen.type(keys);
    }
    return screen.emulator.text();
  }

  async function makeCode(screen: LiveScreen) {
    return secretOn(await steps(screen, ["LOBBY", "n"], ["YOUR PASS", "b"], ["YOUR BROWSERS", "a"], ["YOUR CODE", ""]));
  }

  async function typeCode(browser: WebClient, code: string) {
    const page = await browser.enter();
    const name = nameOn(await page.sees("You are"));
    await steps(page, ["LOBBY", "n"], ["YOUR PASS", "c"], ["TYPE A CODE", code]);
    page.tap("\r");
    return Object.assign(page, { name });
  }

  async function joinTo(maker: LiveScreen, browser: WebClient) {
    const page = await typeCode(browser, await makeCode(maker));
    await steps(maker, ["IS THAT YOU?", "y"], ["has joined", ""]);
    arcade.clock.leap(500);
    return page.goodbye();
  }

  return { ...arcade, lockerOf, steps, makeCode, typeCode, joinTo };
}

test("a code joins a browser to an SSH account once, with its notebook, and that outlasts a restart", async () => {
  const arcade = await accountsArcade();
  const privateKey = newPrivateKey();
  const [ada, phone] = [await arcade.enter({ privateKey }), arcade.browser(ANDROID)];
  const code = await arcade.makeCode(ada);
  const page = await arcade.typeCode(phone, code.toUpperCase().replaceAll("-", " "));
  await arcade.lockerOf("ada").append(NOTEBOOK, [found("Hers"), found("Shared")]);
  await arcade.lockerOf(page.name).append(NOTEBOOK, [found("Shared"), found("=<b>From the phone")]);
  await noteFeats(arcade.lockerOf(page.name), "blend", ["acid-dub"]);
  const progress = { file: "gauntlet-progress.json", version: 1, schema: v.looseObject({}) };
  await arcade.lockerOf("ada").save(progress, { initials: "ADA", openPitch: 1, deepestLevel: 9 });
  await arcade.lockerOf(page.name).save(progress, { initials: "TEL", openPitch: 3, deepestLevel: 4 });
  await page.sees("Now say yes where ada");
  await (await arcade.typeCode(arcade.browser(), code)).sees("That code opens nothing");
  expect((await phone.get("/notebook.txt")).text).not.toContain("Hers");

  await arcade.steps(ada, ["Chrome on Android, where", "y"], ["added 1 record to your notebook", ""]);
  expect(await page.goodbye()).toMatchObject({ reason: "This browser has joined your account.", mayRetry: true });
  expect([...(await readFeats(arcade.lockerOf("ada"))).blend.keys()]).toEqual(["acid-dub"]);
  expect(await arcade.lockerOf("ada").load(progress)).toMatchObject({ initials: "ADA", openPitch: 3, deepestLevel: 9 });
  await (await phone.enter()).sees("You are ada. This browser keeps");
  await ada.sees("somewhere else");
  await Promise.all([arcade.close(), until(() => arcade.clock.leap(500) ?? arcade.directory.presences.size === 0)]);

  const again = await accountsArcade(arcade.folder);
  const download = await again.browser({ cookie: `${phone.headers.cookie}` }).get("/notebook.csv");
  expect(download.headers["content-disposition"]).toBe('attachment; filename="notebook.csv"');
  expect(download.text.split("\n").map((row) => row.split(",")[1])).toEqual([
    "title",
    "Hers",
    "Shared",
    "'=<b>From the phone",
    undefined,
  ]);
  expect(download.text).toBe(await (await logIn(again.port, { privateKey })).exec("notebook --format csv"));
  const key = `${phone.headers.cookie}`.split("=")[1];
  const kept = await diskStorage(arcade.folder).read("shared/browsers.jsonl");
  expect([...arcade.log, ...again.log, kept].join("\n")).not.toMatch(new RegExp(`${key}|${code.slice(0, 5)}`, "i"));
});

test("a browser that is refused, or stops waiting, stays who it was", async () => {
  const arcade = await accountsArcade();
  const [ada, phone] = [await arcade.enter({ privateKey: newPrivateKey() }), arcade.browser()];
  const refused = await arcade.typeCode(phone, await arcade.makeCode(ada));
  await arcade.steps(ada, ["IS THAT YOU?", "\r"], ["YOUR BROWSERS", "a"]);
  await arcade.steps(refused, ["That was refused", ""]);

  const impatient = await arcade.typeCode(arcade.browser(), secretOn(await ada.sees("YOUR CODE")));
  await arcade.steps(ada, ["IS THAT YOU?", ""]);
  await arcade.steps(impatient, ["NEARLY THERE", "q"], ["YOUR PASS", ""]);
  await arcade.steps(ada, ["IS THAT YOU?", "y"], ["has stopped waiting", ""]);
  expect(arcade.log.join("\n")).not.toContain("joined");
  expect(nameOn(refused.emulator.text())).toBe(refused.name);
});

test("a code dies with its card, with its maker's link, and after five minutes", async () => {
  const arcade = await accountsArcade();
  const endings: ((maker: Awaited<ReturnType<typeof arcade.enter>>) => Promise<unknown>)[] = [
    (maker) => arcade.steps(maker, ["YOUR CODE", "q"], ["YOUR BROWSERS", ""]),
    (maker) => arcade.clock.hurryUntil(() => maker.link.socket.destroy() && arcade.log.at(-1)?.endsWith(" left")),
    (maker) => arcade.clock.leap(300_000) ?? maker.sees("five minutes are up"),
  ];
  for (const end of endings) {
    const maker = await arcade.enter({ privateKey: newPrivateKey() });
    const code = await arcade.makeCode(maker);
    await end(maker);
    await (await arcade.typeCode(arcade.browser(), code)).sees("That code opens nothing");
  }
  expect(arcade.log.filter((line) => line.endsWith("typed a code that opens nothing"))).toHaveLength(3);
});

test("after ten wrong codes even the right one waits a minute", async () => {
  const arcade = await accountsArcade();
  const code = await arcade.makeCode(await arcade.enter({ privateKey: newPrivateKey() }));
  const page = await arcade.typeCode(arcade.browser(), "bcdfg-hjkmn-pqrst");
  const misses = () => arcade.log.filter((line) => line.endsWith("opens nothing")).length;
  for (let count = 1; count < 10; count++) page.tap("\r");
  await until(() => misses() === 10);
  await (await arcade.typeCode(arcade.browser(), code)).sees("Too many wrong codes");
  arcade.clock.leap(60_000);
  await (await arcade.typeCode(arcade.browser(), code)).sees("NEARLY THERE");
  expect(misses()).toBe(10);
});

test("the browser that began an account can be shut out from another, and starts afresh", async () => {
  const arcade = await accountsArcade();
  const [lost, laptop] = [arcade.browser(ANDROID), arcade.browser()];
  const first = await lost.enter();
  const name = nameOn(await first.sees("You are"));
  await arcade.lockerOf(name).append(NOTEBOOK, [found("Kept")]);
  await arcade.joinTo(first, laptop);
  const page = await laptop.enter();
  await arcade.steps(page, ["Your account", "n"], ["YOUR PASS", "b"], ["A browser, this one", "s\r"]);
  await arcade.steps(page, ["SHUT IT OUT?", "x"]);
  expect(await page.sees("YOUR BROWSERS")).not.toContain("Android");
  expect(nameOn(await (await lost.enter()).sees("You are"))).not.toBe(name);
  const notebooks = await Promise.all([lost, laptop].map((browser) => browser.get("/notebook.json")));
  expect(notebooks.map(({ text }) => JSON.parse(text).length)).toEqual([0, 1]);

  await arcade.steps(page, ["this one", "s\r"], ["get back in", "x"]);
  expect(await page.goodbye()).toMatchObject({ reason: "This browser starts afresh.", mayRetry: true });
});

test("a browser that keeps no cookies is a guest, is told why, and has nothing to download", async () => {
  const arcade = await accountsArcade();
  const page = await arcade.browser().socket({ type: "play", size: { columns: 80, rows: 24 } });
  await arcade.steps(page, ["with cookies blocked", "n"]);
  expect(await page.sees("YOUR PASS")).not.toMatch(/code|browsers/);
  expect(page.output + JSON.stringify(page.messages)).not.toMatch(/ssh/i);
  expect((await arcade.browser().get("/notebook.csv")).status).toBe(403);
});

test("a sound link hears its player's game and can do nothing else, until it expires", async () => {
  const arcade = await accountsArcade();
  const player = await arcade.enter();
  const listen = (token: string) => arcade.browser().socket({ type: "listen", token });
  const guestToken = secretOn(await player.sees("Dropped?"));
  const token = secretOn(await arcade.steps(player, ["LOBBY", "n"], ["YOUR PASS", "h"], ["/listen#", "q"]));
  await arcade.steps(player, ["YOUR PASS", "\r"]);
  const ear = await listen(token);
  await arcade.steps(player, ["LOBBY", "p"], ["PLAYING", ""]);
  await until(() => arcade.log.some((line) => line.endsWith("is listening")));
  ear.type("\x03");
  player.type("v");
  await until(() => ear.messages.some(({ type }) => type === "say"));
  expect(ear.output).toBe("");

  await (await arcade.enter({ username: token })).sees("That code opens nothing");
  await (await arcade.browser().enter({ invitation: token })).sees("That code opens nothing");
  expect((await (await listen(guestToken)).goodbye())?.reason).toContain("has expired, or was mistyped");
  expect(arcade.log.join("\n")).not.toContain(token.slice(0, 5));
  arcade.clock.leap(6 * 60 * 60_000);
  for (const late of [ear, await listen(token)]) expect((await late.goodbye())?.reason).toContain("has expired");
});

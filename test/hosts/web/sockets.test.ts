import { expect, test } from "vitest";
import { airhorn } from "#audio/airhorn.ts";
import { LARGEST_MESSAGE_BYTES } from "#hosts/web/protocol.ts";
import { PACKING_VERSION } from "#screen/packing/frame-format.ts";
import { narrowLinkTo } from "#test/support/narrow-port.ts";
import { invitationOn } from "#test/support/screen-codes.ts";
import { until } from "#test/support/until.ts";
import { type SocketScreen, WebClient } from "#test/support/web-client.ts";
import { tickOn } from "../server/counter-game.ts";
import { webArcade } from "./support.ts";

const PLAY = { type: "play", size: { columns: 80, rows: 24 } };
const cuesOf = ({ messages }: SocketScreen) => messages.filter(({ type }) => type !== "heartbeat");

test("a page plays at its own size, follows a new one, and is told goodbye", async () => {
  const page = await (await webArcade()).playIn();
  await page.sees("at 80x24 24-bit");
  page.webSocket.send(JSON.stringify({ type: "resize", size: { columns: 70, rows: 20 } }));
  await page.sees("at 70x20");
  page.type("\x03");
  const reason = "Thanks for playing. Mind the crates.";
  expect(await page.goodbye()).toEqual({ type: "goodbye", reason, status: 0, mayRetry: false });
});

test("a dropped socket keeps the seat, a second window takes it over, and each is told every sound afresh", async () => {
  const arcade = await webArcade();
  const browser = arcade.browser();
  const sounds = [
    { type: "volume", volume: 1 },
    { type: "effect", id: 0, effect: airhorn },
    { type: "effect", id: 0 },
  ];
  async function expectSounds(page: SocketScreen) {
    for (const key of "hhv") page.tap(key);
    await until(() => cuesOf(page).length >= 4);
    expect(cuesOf(page)).toEqual([...sounds, { type: "say", line: "A line." }]);
  }
  const first = await arcade.playIn(browser);
  await expectSounds(first);
  first.webSocket.terminate();
  await until(() => arcade.log.some((line) => line.endsWith("their seat is kept")));
  const second = await browser.enter();
  const tick = tickOn(await second.sees("PAUSED"));
  await expectSounds(second);
  expect(tickOn(await (await browser.enter()).sees("PAUSED"))).toBe(tick);
  expect(await second.goodbye()).toMatchObject({ reason: expect.stringContaining("somewhere else"), mayRetry: false });
  expect(arcade.spoken).toEqual([]);
});

test("both doors count against the same limits, and a page is told to try again when it is full or closing", async () => {
  const arcade = await webArcade({ limits: { maxConnections: 2 } });
  const [page] = [await arcade.playIn(), await arcade.enter()];
  const full = await (await arcade.browser().enter()).goodbye();
  expect(full).toMatchObject({ reason: "The arcade is full. Please try again in a while.", mayRetry: true });
  void arcade.close();
  expect(await page.goodbye()).toMatchObject({
    reason: expect.stringMatching(/^The arcade is closing/),
    mayRetry: true,
  });
});

test("a page that asks for nothing, or presses nothing, is sent home for good", async () => {
  const arcade = await webArcade({ limits: { handshakeSeconds: 100, idleSeconds: 200 } });
  const [mute, idle] = [await arcade.browser().socket(), await arcade.playIn()];
  arcade.clock.leap(101_000);
  expect(await mute.goodbye()).toMatchObject({ reason: "That took too long. Please try again.", mayRetry: false });
  arcade.clock.leap(101_000);
  expect(await idle.goodbye()).toMatchObject({ reason: expect.stringContaining("wandered off"), mayRetry: false });
});

test("a guessed invitation opens nothing, and after ten even the right one waits", async () => {
  const arcade = await webArcade();
  const host = await arcade.play();
  host.type("t");
  const code = invitationOn(await host.sees("@arcade.test"));
  const guess = async (invitation: string) => arcade.browser().enter({ invitation });
  await (await guess(code.slice(0, 7))).sees("That invitation is cut short");
  await (await guess(`${code}).`)).sees("PLAYING");
  for (let count = 0; count < 10; count++) await (await guess(`bcdfg-hjkm${count}`)).sees("That code opens nothing");
  await (await guess(code)).sees("Too many wrong codes");
  expect(arcade.log.join("\n")).not.toMatch(new RegExp(`${code.slice(0, 5)}|bcdfg`));
});

/** Each of these is followed by a look at a bystander, whose game must have gone on. */
const MISBEHAVIOUR: Record<string, [act: (page: SocketScreen) => void, logged: string]> = {
  "a message too large, however small it is compressed": [
    ({ webSocket }) => webSocket.send(Buffer.alloc(LARGEST_MESSAGE_BYTES + 1, "s")),
    "Max payload size exceeded",
  ],
  "a flood that is small until it is inflated": [
    ({ webSocket }) => Array.from({ length: 200 }, () => webSocket.send(Buffer.alloc(LARGEST_MESSAGE_BYTES, " "))),
    "more than anyone can type",
  ],
  "a flood of empty messages": [
    ({ webSocket }) => Array.from({ length: 10_000 }, () => webSocket.send(Buffer.alloc(0), { compress: false })),
    "more than anyone can type",
  ],
  "text that is no message": [({ webSocket }) => webSocket.send("{"), "do not understand each other"],
  "a second opening": [({ webSocket }) => webSocket.send(JSON.stringify(PLAY)), "do not understand each other"],
  "a size that is none": [
    ({ webSocket }) => webSocket.send(JSON.stringify({ type: "resize", size: { columns: -1, rows: 1e99 } })),
    "do not understand each other",
  ],
};

test.for(Object.entries(MISBEHAVIOUR))("%s ends that socket alone", async ([, [act, logged]]) => {
  const arcade = await webArcade();
  const [bystander, page] = [await arcade.playIn(), await arcade.playIn()];
  act(page);
  await page.goodbye();
  expect(arcade.log.join("\n")).toContain(logged);
  const tick = tickOn(bystander.emulator.text());
  await bystander.sees((screen) => screen.includes("PLAYING") && tickOn(screen) > tick);
});

test("an address whose socket was dropped for abuse may open no other for a while", async () => {
  const arcade = await webArcade();
  const page = await arcade.playIn();
  page.webSocket.send(Buffer.alloc(LARGEST_MESSAGE_BYTES + 1));
  await page.goodbye();
  await expect(arcade.browser().socket()).rejects.toThrow(/hang up|ECONNRESET|EPIPE/);
  await Object.assign(arcade.browser(), { localAddress: "127.0.0.2" }).socket();
  arcade.clock.leap(5000);
  await arcade.playIn();
});

test("an opening cannot ask for a command or claim an account", async () => {
  const arcade = await webArcade();
  const page = await arcade.browser().socket({ ...PLAY, command: "notes", keyId: "ad".repeat(32), ticket: "any" });
  await page.sees("a guest");
  const other = await arcade.browser().socket({ type: "relay", ticket: "any" });
  expect((await other.goodbye())?.status).toBe(1);
  expect(other.output).toBe("");
});

test("a page that stops reading is sent almost nothing more, and is then dropped", async () => {
  const arcade = await webArcade();
  const [bystander, page] = [await arcade.playIn(), await arcade.playIn()];
  // What a link may be owed goes by what it carried lately, so the lobby's large frames must be past.
  await arcade.clock.hurryUntil(() => tickOn(page.emulator.text()) > 120);
  const [before, seenBefore, tick] = [page.output.length, bystander.output.length, tickOn(page.emulator.text())];
  page.webSocket.pause();
  await arcade.clock.hurryUntil(() => tickOn(bystander.emulator.text()) > tick + 120);
  const seen = bystander.output.length - seenBefore;
  await until(() => arcade.clock.leap(5000) ?? arcade.log.includes("#2 disconnected"));
  page.webSocket.resume();
  expect(await page.goodbye()).toBeUndefined();
  expect(page.output.length - before).toBeLessThan(seen / 2);
});

test("a newcomer who has saved nothing has the same name after a reload", async () => {
  const arcade = await webArcade();
  const browser = arcade.browser();
  const names = new Set();
  for (let visit = 0; visit < 4; visit++) {
    const page = await browser.enter();
    names.add(/You are (\w+)/.exec(await page.sees("You are"))?.[1]);
    page.type("\x03");
    await page.goodbye();
  }
  expect(names.size).toBe(1);
});

test("a link of 10 KB/s gets the full picture", async () => {
  const arcade = await webArcade();
  const page = await arcade.playIn(new WebClient(await narrowLinkTo(arcade.webPort, 10)));
  expect(await page.sees(/tick [4-9]\d/)).toContain("80x24 24-bit xterm-page");
});

test("a page that was loaded from another version is sent escape codes", async () => {
  const arcade = await webArcade();
  const page = await arcade.browser().socket({ ...PLAY, packing: PACKING_VERSION + 1 });
  const received: Buffer[] = [];
  page.webSocket.on("message", (data: Buffer) => received.push(data));
  await page.sees("You are");
  expect(`${Buffer.concat(received)}`).toContain("Play alone");
});

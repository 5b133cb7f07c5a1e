import { once } from "node:events";
import { connect } from "node:net";
import { Duplex, PassThrough, Writable } from "node:stream";
import { expect, test } from "vitest";
import { networkOf } from "#hosts/server/connection-registry.ts";
import { newPrivateKey } from "#hosts/ssh/host-key.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { until } from "#test/support/until.ts";
import { testArcade } from "./support.ts";

test.each([
  [{ maxConnections: 2 }, "The arcade is full"],
  [{ maxPerAddress: 2 }, "Too many connections from your address"],
])("past %o a client is told why, and gets in once there is room", async (limits, message) => {
  const arcade = await testArcade(limits);
  const [first] = [await logIn(arcade.port), await logIn(arcade.port)];
  await expect(logIn(arcade.port)).rejects.toThrow(message);
  first.client.end();
  await until(() => arcade.log.includes("#1 disconnected"));
  await (await arcade.enter()).sees("Play alone");
});

test.each([
  ["203.0.113.9", "203.0.113.9"],
  ["::ffff:203.0.113.9", "203.0.113.9"],
  ["::ffff:cb00:7109", "203.0.113.9"],
  ["2001:0DB8:1:2::6", "2001:db8:1:2::/64"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  ["2001:db8::7", "2001:db8:0:0::/64"],
  ["::1", "0:0:0:0::/64"],
])("%s counts as %s", (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test.each(["", "SSH-2.0-slow\r\n"])(
  "a handshake that stops after %j is ended, though it never hangs up",
  async (start) => {
    const arcade = await testArcade();
    const socket = connect({ port: arcade.port, host: "127.0.0.1", allowHalfOpen: true });
    let received = "";
    socket.on("data", (data) => (received += data)).write(start);
    await until(() => received.includes(start ? "curve25519" : "SSH-2.0"));
    arcade.clock.leap(60_000);
    await once(socket, "end");
    expect(received).toContain("That took too long");
    arcade.clock.leap(2000);
    await until(() => arcade.log.includes("#1 disconnected"));
    socket.destroy();
  },
);

test("a client with OpenSSH's name that waits for the server's list of algorithms gets it, and logs in", async () => {
  const arcade = await testArcade();
  const socket = connect(arcade.port, "127.0.0.1").on("error", () => {});
  let [received, writes] = ["", 0];
  socket.on("data", (data) => (received += data));
  const sock = Duplex.from({
    readable: socket.pipe(new PassThrough()),
    writable: new Writable({
      async write(bytes, _, done) {
        const isIdent = writes++ === 0 || `${bytes}` === "\r\n";
        if (!isIdent) await arcade.clock.hurryUntil(() => received.includes("curve25519"));
        socket.write(bytes, () => done());
      },
    }),
  });
  const algorithms = { compress: ["none" as const, "zlib@openssh.com" as const] };
  const link = await logIn(arcade.port, { sock, ident: "OpenSSH_9.9", algorithms });
  expect(await link.exec("notes")).toContain("no notes");
});

test("a connection that logs in and asks for nothing is ended too", async () => {
  const arcade = await testArcade();
  const link = await logIn(arcade.port);
  arcade.clock.leap(60_000);
  await link.closed;
  expect(arcade.log.join()).toContain("took too long");
});

test("a client that keeps trying to log in is sent away", async () => {
  const arcade = await testArcade({ maxAuthTries: 2 });
  let tries = 0;
  const authHandler = () => ({ type: "none", username: "ada", count: ++tries }) as const;
  await expect(logIn(arcade.port, { authHandler })).rejects.toThrow();
  expect(tries).toBe(8);
});

test("a session too many is told so, and the others carry on", async () => {
  const arcade = await testArcade({ maxChannels: 1 });
  const shell = await arcade.enter();
  expect(await shell.link.exec("notes")).toContain("Too many sessions");
  shell.type("p");
  await shell.sees("PLAYING");
});

test("keys past the input rate are dropped, with a word", async () => {
  const shell = await (await testArcade({ maxInputRate: 512 })).play();
  shell.type(`${"a".repeat(600)}q`);
  expect(await shell.sees("some of it was dropped")).toContain("PLAYING");
});

test("a paste past the input rate arrives whole, and keys work after it", async () => {
  const arcade = await testArcade();
  const shell = await arcade.play();
  for (const part of ["\x1b[200~", "x".repeat(5000), "x".repeat(15_000), "\x1b[201~"]) shell.type(part);
  await arcade.clock.hurryUntil(() => /pasted|dropped/.test(shell.emulator.text()));
  expect(shell.emulator.text()).toContain("pasted 20000");
  shell.type("q");
  await shell.sees("Play alone");
});

test("an idle player is sent home, however busily their terminal replies", async () => {
  const arcade = await testArcade({ idleSeconds: 100 });
  const [idle, busy] = [await arcade.play(), await arcade.play()];
  arcade.clock.leap(50_000);
  busy.type("t");
  await busy.sees("@arcade.test");
  arcade.clock.leap(50_000);
  await idle.sees("wandered off");
  expect([...arcade.directory.presences].filter((presence) => presence.isPlaying)).toHaveLength(1);
});

test("with every room taken a newcomer is told, and can still watch", async () => {
  const arcade = await testArcade({ maxRooms: 1, maxSpectators: 1 });
  await arcade.play();
  const [second, third] = [await arcade.enter(), await arcade.enter({ privateKey: newPrivateKey() })];
  second.type("p");
  await second.sees("Every cabinet is taken");
  second.type("j\r");
  await second.sees("PLAYING");
  await third.sees("1 watching");
  third.type("j\r");
  await third.sees("too thick to see over");
});

test("a window that keeps changing is followed only so many cells a second, and ends at its last size", async () => {
  const arcade = await testArcade();
  const shell = await arcade.play();
  const startMs = arcade.clock.nowMs();
  const repaints = () => shell.output.split("at 300x100").length - 1;
  for (let turn = 0; turn < 20; turn++) {
    shell.channel.setWindow(10_000 + turn, 10_000, 0, 0);
    await shell.link.exec("notes");
    arcade.clock.leap(200);
    await shell.link.exec("notes");
  }
  expect(repaints()).toBeGreaterThanOrEqual(2);
  expect(repaints()).toBeLessThanOrEqual(2 + (arcade.clock.nowMs() - startMs) / 2000);
  shell.channel.setWindow(16, 50, 0, 0);
  await shell.sees("at 50x16");
});

test.each([
  [0, 0, "80x24"],
  [10_000, 10_000, "80x20"],
  [2 ** 32 - 1, 18, "80x18"],
])("a window of %i by %i is drawn as %s, at the start or later", async (cols, rows, size) => {
  const arcade = await testArcade({ maxColumns: 80, maxRows: cols ? 20 : 100 });
  const shell = await arcade.enter({}, { cols, rows });
  shell.type("p");
  await shell.sees(`at ${size}`);
  shell.channel.setWindow(16, 50, 0, 0);
  await shell.sees("at 50x16");
  shell.channel.setWindow(rows, cols, 0, 0);
  await shell.sees(`at ${size}`);
});

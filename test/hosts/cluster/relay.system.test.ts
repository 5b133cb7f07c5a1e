import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { newProbeBytes } from "#arcade/terminal/bandwidth-probe.ts";
import type { Terminal } from "#arcade/terminal/terminal.ts";
import { BYTES_PER_SAMPLE, SAMPLE_RATE } from "#audio/pcm.ts";
import { drain } from "#hosts/cluster/draining.ts";
import { EmbeddedDirectory } from "#hosts/cluster/embedded-directory.ts";
import { issueTicket, TICKET_LIFE_MS } from "#hosts/cluster/tickets.ts";
import { DatabaseAway } from "#hosts/postgres/database.ts";
import type { Limits } from "#hosts/server/limits.ts";
import { openFolderState } from "#hosts/server/server-state.ts";
import { newPrivateKey } from "#hosts/ssh/host-key.ts";
import { ManualClock } from "#test/support/manual-clock.ts";
import { decodePcm, peak } from "#test/support/samples.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { invitationOn, tokenOn } from "#test/support/screen-codes.ts";
import { SshClients } from "#test/support/ssh.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { needs } from "#test/support/system-tools.ts";
import { until } from "#test/support/until.ts";
import { SocketScreen } from "#test/support/web-client.ts";
import { USUAL_LIMITS } from "../server/counter-game.ts";
import { webArcade } from "../web/support.ts";
import { go, taps } from "./three-nodes.ts";

/** Nodes in this process, with one tiny game. Their leases and tickets age only when `clock` is told to. */
async function nodes(...limits: Partial<Limits>[]) {
  const clock = new ManualClock();
  const shared = new EmbeddedDirectory(clock, Number.POSITIVE_INFINITY);
  const state = await openFolderState(scratchFolder(), USUAL_LIMITS, () => {}, clock);
  const cluster = { shared, advertise: { host: "127.0.0.1", port: 0 } };
  const all = await Promise.all(limits.map((own) => webArcade({ limits: own, cluster, state })));
  /** Spares the wait for two heartbeats: one to tell the news, and one to hear it. */
  async function skipToNews() {
    for (const { clock } of [...all, ...all]) await setImmediate(clock.leap(1000));
  }
  await skipToNews();
  await until(() => all.every(({ directory }) => directory.others.count === all.length - 1));
  /** Waits until every node can find it. */
  const holderOf = (key: string) => until(() => shared.holderOf(key, "nobody"));
  async function openGame(node: (typeof all)[number], login?: object) {
    const host = await node.play(login);
    host.type(taps("t"));
    const code = invitationOn(await host.sees("@arcade.test"));
    return Object.assign(host, { code, holder: await holderOf(code) });
  }
  return Object.assign(all, { clock, shared, values: state.values, holderOf, openGame, skipToNews });
}

const relaysOf = (all: Awaited<ReturnType<typeof nodes>>) =>
  `${all.map(({ node }) => `${node.relaysOut}/${node.relaysIn}`)}`;

test("a guest goes from node to node with their name, token, data and listener, and is never relayed twice", async () => {
  const all = await nodes({}, {}, {});
  const [a, b, c] = all;
  const guest = await a.play({ username: "gus" });
  const token = tokenOn(guest.lobby);
  const home = await all.holderOf(token);
  const chunks: Buffer[] = [];
  (await (await logIn(a.port, { username: token })).start("listen")).on("data", (chunk) => chunks.push(chunk));
  await go(guest, ["PLAYING", "s"], ["saved", "q"]);

  for (const [node, relays] of [
    [b, "2/0,0/2,0/0"],
    [c, "2/0,0/0,0/2"],
    [a, "0/0,0/0,0/0"],
  ] as const) {
    const host = await all.openGame(node);
    await all.skipToNews();
    await go(guest, [/A table +.Join/, "j\r"], ["~gus at 80x24 256 xterm-256color", "s"]);
    await until(() => relaysOf(all) === relays);
    const heard = Buffer.concat(chunks).length;
    await until(() => guest.type(taps("h")) ?? peak(decodePcm(Buffer.concat(chunks).subarray(heard))) > 0);
    await go(guest, ["saved", "q"], ["Play alone", ""]);
    // The tiny game leaves its listing open.
    for (const listing of node.directory.listings) if (listing.hostId) node.directory.unlist(listing);
    host.type("\x03");
    await all.skipToNews();
    await guest.sees((screen) => !screen.includes("A table"));
  }
  expect(tokenOn(guest.emulator.text())).toBe(token);
  expect(`${Buffer.concat(chunks)}`.match(/RIFF/g)).toHaveLength(1);
  // The node that they left lets their token go at its next heartbeat.
  await until(async () => (await all.shared.holderOf(token, home.id)) === null);
  await all.holderOf(token);
  expect(await (await logIn(b.port, { username: token })).exec("notes")).toBe("a note by ~gus\n".repeat(4));
  expect(all.flatMap(({ log }) => log).join()).not.toContain(token);
});

test("a relayed window is resized, and its last line and exit status reach the client", async () => {
  const all = await nodes({}, {});
  const shell = await all[0].enter({ username: (await all.openGame(all[1])).code });
  await shell.sees("at 80x24");
  shell.channel.setWindow(20, 60, 0, 0);
  await shell.sees("at 60x20");
  const exit = once(shell.channel, "exit");
  shell.type(taps("x"));
  await shell.sees("The needle skipped");
  expect(await exit).toEqual([1]);
});

test("an invitation ends its player's session on another node, and saves it first", async () => {
  const all = await nodes({}, {}, {});
  const login = { privateKey: newPrivateKey(), username: "bo" };
  const first = await go(await all[0].play(login), ["PLAYING", "s"]);
  const { code } = await all.openGame(all[1]);
  await (await all[2].enter({ ...login, username: code })).sees(/^bo at/m);
  await first.sees("You have gone to another game.");
  expect(all.map(({ directory }) => directory.presences.size)).toEqual([0, 2, 0]);
  expect(await (await logIn(all[0].port, login)).exec("notes")).toBe("a note by bo\n");
});

test("a full node's games open on the least loaded, until all are full", async () => {
  const all = await nodes({ maxRooms: 1 }, { maxRooms: 1 }, { maxRooms: 2 });
  const [a, , c] = all;
  const rooms = () => `${all.map(({ directory }) => directory.rooms)}`;
  for (const node of [a, c]) await node.play();
  // A count of players would not do: a node tells of one in its lobby before it tells of their game.
  const heard = vi.spyOn(a.directory, "hearOf");
  const loadsOf = (others) => `${others.map(({ load }) => load).sort()}`;
  const hasHeard = () => loadsOf(heard.mock.lastCall?.[0] ?? []) === loadsOf([all[1].directory, c.directory]);
  for (const expected of ["1,1,1", "1,1,2"]) {
    await all.skipToNews();
    await until(hasHeard);
    await a.play();
    expect(rooms()).toBe(expected);
  }
  await all.skipToNews();
  await until(() => !a.directory.others.leastLoaded);
  await go(await a.enter(), ["Play alone", "p"], ["Every cabinet is taken", ""]);
});

test("a game on a node that cannot be reached leaves a guest in the lobby, with all that they had", async () => {
  const all = await nodes({}, {});
  await all.openGame(all[1]);
  await all.skipToNews();
  const guest = await go(await all[0].play(), ["PLAYING", "s"], ["saved", "q"], ["A table", ""]);
  all.shared.release = async () => {};
  await all[1].close();
  await go(guest, ["A table", "j\r"], ["cannot be reached", ""]);
  expect(await (await logIn(all[0].port, { username: tokenOn(guest.lobby) })).exec("notes")).toMatch(/^a note by ~ada/);
});

test("a draining node takes no game, warns those whom it only relays, hands their terminals back, and their seats are kept", async () => {
  const all = await nodes({}, {}, {});
  const login = { privateKey: newPrivateKey(), username: (await all.openGame(all[1])).code };
  const shell = await go(await all[0].enter(login), ["PLAYING", ""]);
  const drained = drain(all[0], 11, shell.sees(/restarts in (10|\d) second/));
  await shell.sees("restarts in 11 seconds");
  await all[0].play();
  expect(all.map(({ directory }) => directory.rooms)).toEqual([0, 1, 1]);
  await drained.then(all[0].close);
  await shell.closed;
  expect(shell.output).toMatch(/\x1b\[\?1049l[^?]*This server is restarting/);
  await (await all[2].enter({ ...login, username: "bo" })).sees("PAUSED");
});

test("wrong codes count on every node, and on each while the database is away", async () => {
  const all = await nodes({ maxPerAddress: 50 }, {});
  const { code } = await all.openGame(all[0]);
  const tryCode = async (node: number, username: string) => (await logIn(all[node].port, { username })).exec("notes");
  for (let guess = 0; guess < 10; guess++) expect(await tryCode(guess % 2, "bbbbb-bbbbb")).toContain("opens nothing");
  for (const node of [0, 1]) expect(await tryCode(node, code)).toContain("Too many wrong codes");
  await all.clock.advance(60_000);
  expect(await tryCode(1, code)).toContain("no notes");

  all.values.get = () => Promise.reject(new DatabaseAway());
  expect(await tryCode(0, code)).toContain("no notes");
  for (let guess = 0; guess < 10; guess++) expect(await tryCode(0, "bbbbb-bbbbb")).toContain("cannot be looked up");
  expect(await tryCode(0, code)).toContain("Too many wrong codes");
});

test("a ticket is good once, for seconds, on one node's private port, and nothing else says who a caller is", async () => {
  const all = await nodes({}, {});
  const [a, b] = [(await all.openGame(all[0])).holder, (await all.openGame(all[1])).holder];
  const request = { keyId: "ad".repeat(32), userName: "ada", command: "notes", network: "192.0.2.1" };
  const issue = () => issueTicket(all.values, a.id, { role: "serve", request });
  const opening = (ticket: string) => ({ ...request, type: "relay", ticket, window: null, takesCues: false });
  async function show({ address }: typeof a, message: object) {
    const screen = new SocketScreen(new WebSocket(`ws://${address}/`), { columns: 80, rows: 24 });
    screen.webSocket.on("open", () => screen.webSocket.send(JSON.stringify(message)));
    return (await screen.goodbye())?.reason;
  }
  const ticket = await issue();
  expect(await show(b, opening(ticket))).toContain("opens nothing");
  expect((await (await all[0].browser().socket(opening(ticket))).goodbye())?.reason).toContain("do not understand");
  expect(await (await logIn(all[0].port, { username: ticket })).exec("notes")).toContain("You came with no key");
  expect(await show(a, { ...opening(ticket), command: "listen" })).toBe("no notes");
  const stale = await issue();
  await all.clock.advance(TICKET_LIFE_MS);
  for (const secret of [ticket, stale, ""]) expect(await show(a, opening(secret))).toContain("opens nothing");
  expect(await show(a, { type: "play", size: { columns: 80, rows: 24 } })).toContain("do not understand");
  expect(all.flatMap(({ log }) => log).join()).not.toContain(ticket);
});

test("a bandwidth probe counts for what it costs the client's compressed link, relayed or not", async (context) => {
  needs(context, "ssh");
  const all = await nodes({}, {});
  const { code } = await all.openGame(all[1]);
  const listing = all[1].directory.invitedTo(code);
  const terminals: Terminal[] = [];
  const { join } = listing.game;
  listing.game.join = (session) => Promise.resolve(terminals.push(session.seat.terminal)).then(() => join(session));
  for (const { port } of all) await new SshClients(port).ssh({ user: code }).sees(/tick \d\d/);
  const probe = Buffer.from(newProbeBytes());
  const [relayed, direct] = terminals.map((terminal) => {
    const before = terminal.linkBytes();
    terminal.write(probe);
    return (terminal.linkBytes() - before) / probe.length;
  });
  expect(direct).toBeLessThan(0.6);
  expect(Math.abs(relayed - direct)).toBeLessThan(0.1);
});

test("a relayed terminal that stops answering is sent no more frames, and its game pauses", async () => {
  const all = await nodes({}, {});
  const shell = await go(await all[0].enter({ username: (await all.openGame(all[1])).code }), [/tick \d\d/, ""]);
  const answer = shell.type.bind(shell);
  shell.type = () => {};
  const from = shell.output.length;
  await all[1].clock.hurryUntil(() => shell.output.slice(from).split("\x1b[c").length > 8);
  expect(shell.output.slice(shell.output.indexOf("\x1b[c", from)).replaceAll("\x1b[c", "")).toBe("");
  answer("\x1b[?1;2c");
  await shell.sees("PAUSED");
});

test("of the sound that a stalled, relayed listener misses, all but a few seconds is dropped", async (context) => {
  needs(context, "ssh");
  const all = await nodes({}, {});
  const player = await all[1].enter();
  const user = tokenOn(await player.sees("Dropped?"));
  await all.holderOf(user);
  const { stdout } = new SshClients(all[0].port).start("listen", { user });
  await once(stdout, "readable");
  for (let ms = 0; ms < 30_000; ms += 60) await setImmediate(all[1].clock.leap(60));
  player.type("\x03");
  await player.closed;
  await all[1].clock.hurryUntil(() => all[1].node.relaysIn === 0);
  expect((await buffer(stdout)).length / BYTES_PER_SAMPLE / SAMPLE_RATE).toBeLessThan(10);
});

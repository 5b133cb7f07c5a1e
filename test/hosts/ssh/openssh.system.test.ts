import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { beforeEach, expect, test } from "vitest";
import { CATALOGUE } from "#cli/catalogue.ts";
import { openParty } from "#gauntlet/screens/online/program.ts";
import { run } from "#test/support/command.ts";
import type { Pty } from "#test/support/pty.ts";
import { decodePcm, peak } from "#test/support/samples.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { invitationOn, tokenOn } from "#test/support/screen-codes.ts";
import { machine } from "#test/support/sound-machine.ts";
import { newKey, SshClients, startServer } from "#test/support/ssh.ts";
import { sshArguments } from "#test/support/ssh-arguments.ts";
import { needs } from "#test/support/system-tools.ts";
import { until } from "#test/support/until.ts";
import { testArcade } from "./support.ts";

beforeEach((context) => needs(context, "ssh"));

/** Waits for each screen, and answers it. */
async function go(pty: Pty, ...steps: [sees: string, types: string][]) {
  for (const [words, keys] of steps) {
    await pty.sees(words);
    pty.type(keys);
  }
  return pty;
}

// Enter is sent as a terminal with key releases would send it, so that two in a row are not taken for a held key.
const ENTER = "\x1b[13u\x1b[13;1:3u";
const CLASS: [string, string] = ["taste is a weapon", ENTER];

async function playAlone(pty: Pty) {
  await go(pty, ["Play alone", "p"], ["press any key", ENTER]);
  await pty.sees("AIRHORNS 1");
}

test("a guest plays, resizes, hears the airhorn, drops, comes back, and leaves the terminal as it was", async () => {
  const server = await startServer();
  const first = server.ssh();
  const user = tokenOn(await first.sees("Dropped?"));
  expect(first.emulator.text()).toContain("~ada, a guest: with no SSH key, no notebook or score is kept");
  await playAlone(first);
  const chunks: Buffer[] = [];
  const listener = server.start("listen", { user });
  await once(
    listener.stdout.on("data", (chunk) => chunks.push(chunk)),
    "data",
  );
  first.type(" ");
  await first.sees("AIRHORNS 0");
  await until(() => peak(decodePcm(Buffer.concat(chunks).subarray(44))) > 0.3);
  expect(chunks[0].toString("latin1", 0, 44)).toMatch(/^RIFF.{4}WAVEfmt .{20}data/s);
  first.resize({ columns: 30, rows: 10 });
  await first.sees("More room");
  first.process.kill("SIGKILL");

  const second = server.ssh({ user, size: { columns: 120, rows: 30 } });
  await go(second, ["PAUSED", "p"]);
  await second.sees((screen) => screen.includes("AIRHORNS 0") && !screen.includes("PAUSED"));
  second.type("\x03");
  expect([(await second.exited).exitCode, second.modesLeftOn()]).toEqual([0, []]);
  expect(server.log()).not.toContain(user);
});

test("four play together, by invitation and from the lobby, with a spectator and a drop", async () => {
  const server = await startServer();
  const [ed25519, rsa] = [newKey(), newKey("rsa")];
  const ada = await go(server.ssh({ key: ed25519 }), ["You are ada. Your key", "o"], CLASS);
  const code = invitationOn(await ada.sees("a free seat"));
  const invited = await go(server.ssh({ user: code, size: { columns: 45, rows: 30 } }), CLASS);
  await go(invited, ["GREEN ROOM", ENTER]);
  const bo = await go(server.ssh({ key: rsa, user: "bo" }), ["You are bo. Your key", `j${ENTER}`], CLASS);
  const cy = await go(server.ssh({ user: "cy", env: { TERM: "vt100" } }), ["1 seat free", `j${ENTER}`], CLASS);
  for (const player of [ada, invited, bo, cy]) await player.sees("VIBE");
  const fifth = server.ssh({ user: code });
  await go(fifth, ["Every seat in that game is taken", `j${ENTER}`]);
  expect(await fifth.sees(/WATCHING P1.*next player/s)).not.toContain("@127");
  bo.type(" ");
  await bo.sees(/\d bo.*\n.*\n.*=<0/);
  bo.process.kill("SIGKILL");
  await until(() => server.log().includes("bo dropped"));
  await server.ssh({ key: rsa }).sees(/\d bo.*\n.*\n.*=<0/);
  await ada.sees(/\d ada.*\n.*\n.*=<1/);
  expect(cy.output).not.toMatch(/\x1b\[[\d;]*[34]8;[25];/);
  expect(server.log()).not.toContain(code);
});

/** Plays level 1 in leaps of time, beside a bot that finds the booth: everyone gets the tune. */
async function earnTune(home: string, key: string) {
  const openGame = (session, listGame) => openParty(session, listGame, () => "i");
  const arcade = await testArcade({}, join(home, "server"), { ...CATALOGUE, openGame });
  const ada = await go(new SshClients(arcade.port, join(home, "known_hosts")).ssh({ key }), ["Play alone", "o"], CLASS);
  await go(ada, ["Add a bot", "b"], ["Bot Side A", ENTER]);
  await ada.sees("VIBE");
  const isOnLevel1 = () => [...arcade.directory.listings].some(({ game }) => game.title().startsWith("Level 1:"));
  while (isOnLevel1()) await setImmediate(arcade.clock.leap(80));
  await arcade.close();
}

test("SIGTERM hands every terminal back, and a notebook outlasts the restart", async () => {
  const [home, key] = [scratchFolder(), newKey()];
  await earnTune(home, key);
  const first = await startServer([], home);
  const ada = await go(first.ssh({ key }), ["Play alone", "o"], CLASS, ["GREEN ROOM", ENTER]);
  await ada.sees("VIBE");
  expect(await first.stop()).toBe(0);
  await ada.exited;
  expect([ada.modesLeftOn(), ada.emulator.text()]).toEqual([[], expect.stringContaining("The arcade is closing")]);

  const second = await startServer([], first.home);
  const notebook = await second.exec("notebook --format json", { key, flags: ["-o", "StrictHostKeyChecking=yes"] });
  expect(JSON.parse(notebook.stdout)).toMatchObject([{ level: 1 }]);
  expect(JSON.parse((await second.exec("notebook --format json", { key: newKey("ecdsa") })).stdout)).toEqual([]);
});

test("whatever is not for playing gets one line", async () => {
  const server = await startServer(["--max-per-address", "2"]);
  const line = (words: string) => ({ status: 2, stdout: "", stderr: expect.stringMatching(`^${words}.*\n$`) });
  expect(await server.exec("", { flags: ["-T"] })).toEqual(line("Playing needs a terminal"));
  expect(await server.exec("ls")).toEqual(line("This is an arcade"));
  await until(() => server.log().includes("#2 disconnected") && server.log().includes("#1 disconnected"));
  for (const pty of [server.ssh(), server.ssh()]) await pty.sees("Play alone");
  expect((await server.exec("scores")).stderr).toContain("Too many connections from your address");
  expect(server.log()).toContain("add --host 0.0.0.0");
  const { status, stderr } = run(["serve", "--port", `${server.port}`]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("address already in use")]);
});

test("Enter ~ . typed between the terminal's replies leaves, with the key exchange that the manual names", async () => {
  const flags = ["-o", /`-o (KexAlgorithms=\S+)`/.exec(readFileSync("docs/host/connecting.md", "utf8"))[1]];
  const pty = (await startServer()).ssh({ flags });
  await go(pty, ["Play alone", "\r\x1b[0n~\x1b[0n."]);
  expect((await pty.exited).exitCode).toBe(0);
  expect(pty.modesLeftOn()).toEqual([]);
});

test("each system's hint for sound brings the stream to that system's player", async () => {
  const [server, key] = [await startServer(), newKey()];
  const pty = await go(server.ssh({ key, size: { columns: 100, rows: 24 } }), ["To hear the game, press N", "n"]);
  const hints = (await pty.sees("Change my name")).match(/(cmd \/c ")?ssh .* listen [^│]*/g);
  const { env, install, text } = machine({ card: false });
  const login = sshArguments(server.port, join(server.home, "known_hosts"), { key });
  install("ssh", `echo $$ > pid; exec ssh ${login.join(" ")} "$4"`);
  install("cmd", '[ "$1" = /c ] && PATH="$HOME" exec /bin/sh -c "$2"');
  for (const name of ["aplay", "play", "ffplay"]) install(name, `echo ${name} $(head -c 4) >> heard; kill $(cat pid)`);
  for (const hint of hints) await promisify(execFile)("/bin/sh", ["-c", hint], { env });
  expect(text("heard")).toBe("aplay RIFF\nplay RIFF\nffplay RIFF\n");
});

test("a client that insists on CTR plays, and one that leaves it to the server still gets GCM", async () => {
  const server = await startServer();
  await playAlone(server.ssh({ flags: ["-c", "aes256-ctr"] }));
  expect((await server.exec("scores", { flags: ["-v"] })).stderr).toMatch(/server->client cipher: aes128-gcm.*zlib/);
});

test("compressed play goes on through a second exchange of keys", async () => {
  const server = await startServer();
  const log = join(scratchFolder(), "ssh.log");
  const player = server.ssh({ flags: ["-E", log, "-o", "LogLevel=DEBUG1"] });
  await playAlone(player);
  player.type("\r~R");
  await until(() => readFileSync(log, "utf8").match(/SSH2_MSG_NEWKEYS received/g)?.length === 2);
  expect(readFileSync(log, "utf8")).toMatch(/server->client.*compression: zlib/);
  player.type(" ");
  await player.sees("AIRHORNS 0");
});

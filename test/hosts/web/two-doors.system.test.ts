import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { CATALOGUE, REPORTS } from "#cli/catalogue.ts";
import { NOTEBOOK } from "#gauntlet/data/notebook/entries.ts";
import { showNotebook } from "#gauntlet/screens/notebook/screen.ts";
import { openParty } from "#gauntlet/screens/online/program.ts";
import { webDoor } from "#hosts/web/door.ts";
import { diskStorage } from "#store/disk-storage.ts";
import { Store } from "#store/store.ts";
import { type BrowserPlayer, DESKTOP, visit } from "#test/support/browser.ts";
import { run } from "#test/support/command.ts";
import { freePorts } from "#test/support/nodes.ts";
import type { Pty } from "#test/support/pty.ts";
import { scratchFile, scratchFolder } from "#test/support/scratch.ts";
import { newKey, SshClients, startServer } from "#test/support/ssh.ts";
import { needs } from "#test/support/system-tools.ts";
import { until } from "#test/support/until.ts";
import { webArcade } from "./support.ts";

beforeEach((context) => needs(context, "ssh"));

const ENTER = "\x1b[13u\x1b[13;1:3u";
const CLASS = "taste is a weapon";

/** Waits for each screen, and answers it with one key. */
async function go(player: Pty | BrowserPlayer, ...steps: [sees: string, key: string][]) {
  for (const [words, key] of steps) {
    await player.sees(words);
    if ("press" in player) await player.press(key);
    else player.type(key === "Enter" ? ENTER : key);
  }
}

/** The real games and the built page, in this process, so that time can leap. In its parties a bot finds the booth. */
async function realArcade(folder = scratchFolder(), port = 0, play = CATALOGUE.main.play) {
  const arcade = await webArcade({
    ...{ folder, reports: REPORTS, publicHost: "127.0.0.1", limits: { maxLatePercent: 100 } },
    openWebDoor: webDoor({ host: "127.0.0.1", port, pageFolder: "dist/page" }),
    catalogue: {
      ...CATALOGUE,
      main: { ...CATALOGUE.main, play },
      openGame: (session, listGame) => openParty(session, listGame, () => "i"),
    },
  });
  return { ...arcade, url: `${arcade.directory.web?.home}`, clients: new SshClients(arcade.port) };
}

async function downloadNotebook(player: BrowserPlayer) {
  await go(player, ["Your account", "n"]);
  const { x, y } = await player.placeOf("Download your notebook");
  await player.page.mouse.move(x, y);
  const downloaded = new Promise((resolve) => {
    player.page.on("download", resolve);
    player.page.context().on("page", (opened) => opened.on("download", resolve));
  });
  await player.page.mouse.click(x, y);
  return `${Buffer.concat(await (await (await downloaded).createReadStream()).toArray())}`;
}

test("a browser follows the link into OpenSSH's game, and what it finds there outlives a restart", async (context) => {
  const arcade = await realArcade();
  const ada = arcade.clients.ssh({ key: newKey() });
  await go(ada, ["Play alone", "o"], [CLASS, "Enter"]);
  const [link = "", code] = /http:\S+\/j\/([\w-]+)/.exec(await ada.sees("GREEN ROOM")) ?? [];
  expect(ada.emulator.text()).toContain(`ssh -p ${arcade.port} ${code}@127.0.0.1`);
  const friend = await visit(context, link);
  await go(friend, [CLASS, "Enter"]);
  await friend.sees(/ada +Selector/);
  await go(ada, ["Add a bot", "b"], ["Bot Side A", "Enter"]);
  await Promise.all([ada.sees("VIBE"), friend.sees("VIBE")]);
  const [party] = [...arcade.directory.listings].filter(({ hostId }) => hostId);
  expect([party.game.freeSlots(), friend.page.url()]).toEqual([2, arcade.url]);
  while (party.game.title().startsWith("Level 1:")) await setImmediate(arcade.clock.leap(80));
  await arcade.close();
  await friend.sees("The arcade is closing");

  const again = await realArcade(arcade.folder, arcade.webPort);
  await friend.page.reload();
  expect(await downloadNotebook(friend)).toMatch(/^\W?artist,.*\r?\n.+,1,.+\r?\n$/);
  expect([...arcade.log, ...again.log].join("\n")).not.toContain(code);
});

test("a code from OpenSSH joins one browser to its account, where a title that is markup stays text", async (context) => {
  const arcade = await realArcade(scratchFolder(), 0, showNotebook);
  const ada = arcade.clients.ssh({ key: newKey() });
  await go(ada, ["Play alone", "n"], ["YOUR PASS", "b"], ["YOUR BROWSERS", "a"]);
  const [code = ""] = /\w{5}-\w{5}-\w{5}/.exec(await ada.sees("YOUR CODE")) ?? [];
  const [{ player }] = arcade.directory.presences;
  const title = "<img src=x>\x1b]8;;https://other.test\x07\x1b[2J";
  const tune = { id: "x", artist: "<script>", title, label: "", year: null, genre: "techno", grail: false } as const;
  const locker = new Store(diskStorage(join(arcade.folder, "players", player.id)));
  await locker.append(NOTEBOOK, [{ tune, found: "2026-03-01T00:00:00.000Z", level: 1, place: "" }]);
  async function typeCode() {
    const browser = await visit(context, arcade.url);
    await go(browser, ["Your account", "n"], ["YOUR PASS", "c"]);
    await browser.sees("TYPE A CODE");
    await browser.page.keyboard.type(`${code}\n`);
    return browser;
  }
  const first = await typeCode();
  await go(ada, ["IS THAT YOU?", "y"]);
  await go(first, ["You are ada. This browser", "p"]);
  await ada.sees("somewhere else");
  expect(await first.sees("<script>")).toContain("<img src=x>");
  expect(await first.page.locator("#screen img, #screen script, #screen a").count()).toBe(0);
  await (await typeCode()).sees("That code opens nothing");
});

/** With the manual's configuration as it is written. */
async function startHaproxy(variables: Record<string, string | number>, port: number) {
  const CERTIFICATE = join(scratchFolder(), "arcade.pem");
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", `${CERTIFICATE}.key`];
  execFileSync("openssl", ["req", "-x509", ...key, "-subj", "/CN=127.0.0.1", "-out", CERTIFICATE], { stdio: "ignore" });
  const manual = /^```haproxy\n(.*?)^```/ms.exec(readFileSync("docs/host/browser.md", "utf8"))?.[1] ?? "";
  const file = scratchFile("haproxy.cfg", `global\n  maxconn 200\n  nbthread 1\n${manual}`);
  const env = { PATH: process.env.PATH, CERTIFICATE, ...variables };
  const child = spawn("haproxy", ["-f", file], { env, stdio: "ignore" });
  const exited = once(child, "close");
  onTestFinished(async () => void (child.kill("SIGKILL") && (await exited)));
  await until(() => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => socket.destroy(),
      () => false,
    );
  });
}

test("behind the manual's TLS proxy, Enter alone reaches level 1 by either door", async (context) => {
  for (const tool of ["haproxy", "openssl"]) needs(context, tool);
  const [tlsPort, sshPort] = await freePorts(2);
  const url = `https://127.0.0.1:${tlsPort}`;
  const flags = ["--web-port", "0", "--public-url", url, "--trust-proxy", "127.0.0.1", "--max-late-percent", "100"];
  const server = await startServer(flags);
  const WEB_PORT = await until(() => /from port (\d+)/.exec(server.log())?.[1]);
  const binds = { WEB_BIND: `127.0.0.1:${tlsPort}`, SSH_BIND: `127.0.0.1:${sshPort}` };
  await startHaproxy({ ...binds, WEB_PORT, SSH_PORT: server.port }, tlsPort);
  const device = { ...DESKTOP, ignoreHTTPSErrors: true };
  const [ada, browser] = [new SshClients(sshPort).ssh(), await visit(context, url, device)];
  expect(await browser.page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true, sameSite: "Lax" }]);

  for (const player of [ada, browser]) {
    await go(player, ["Play alone", "Enter"], ["press any key", "Enter"]);
    expect(await player.sees("AIRHORNS 1")).toMatch(/LEVEL 1/);
  }
});

test.for([
  [["--public-url", "https://arcade.test"], "--public-url needs --web-port"],
  [["--web-port", "0", "--public-url", "https://arcade.test/games"], "with no path"],
  [["--web-port", "0", "--public-url", "arcade.test:8080"], "It takes http:// or https://"],
  [["--trust-proxy", "10.0.0.0/8,proxy.test"], "addresses or ranges"],
] as const)("serve %j is refused in one line", async ([flags, words]) => {
  const { status, stderr } = await run(["serve", "--port", "0", ...flags]);
  expect([status, stderr.split("\n")]).toEqual([2, [expect.stringContaining(words), ""]]);
});

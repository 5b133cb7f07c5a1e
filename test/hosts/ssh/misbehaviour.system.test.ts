import { once } from "node:events";
import { connect } from "node:net";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { logIn, type Shell } from "#test/support/ssh2-client.ts";
import { until } from "#test/support/until.ts";
import { tickOn } from "../server/counter-game.ts";
import { testArcade } from "./support.ts";

/** Runs the misbehaviour beside an ordinary player, whose game must then still be going. */
async function beside(misbehave: (arcade: Awaited<ReturnType<typeof testArcade>>, bystander: Shell) => Promise<void>) {
  const arcade = await testArcade();
  const bystander = await arcade.play({ username: "bo" });
  await misbehave(arcade, bystander);
  const tick = tickOn(bystander.emulator.text());
  await until(() => tickOn(bystander.emulator.text()) > tick + 2);
}

test("a game that throws ends alone, with its terminal restored and a line in the log", () =>
  beside(async (arcade) => {
    const shell = await arcade.play();
    shell.type("x");
    await shell.closed;
    expect(shell.output).toMatch(/\x1b\[\?1049l.*The needle skipped/s);
    expect(shell.output).not.toContain("a bug in the game");
    expect(arcade.log.join()).toContain("~ada crashed: Error: a bug in the game");
  }));

test("a flood ends the flooder's session", () =>
  beside(async (arcade) => {
    const shell = await arcade.play();
    const flood = () => {
      shell.type("d".repeat(100_000));
      return arcade.log.join().includes("more than anyone can type");
    };
    await until(flood);
    await shell.sees("more than anyone can type. Come back");
  }));

test("a client that stops reading is sent almost nothing more", () =>
  beside(async (arcade, bystander) => {
    const shell = await arcade.play();
    // What a link may be owed goes by what it carried lately, so the lobby's large frames must be past.
    await arcade.clock.hurryUntil(() => tickOn(shell.emulator.text()) > 120);
    const [before, tick] = [shell.output.length, tickOn(bystander.emulator.text())];
    const seenBefore = bystander.output.length;
    shell.link.socket.pause();
    await arcade.clock.hurryUntil(() => tickOn(bystander.emulator.text()) > tick + 120);
    shell.type = () => {};
    shell.link.socket.resume();
    await shell.link.exec("notes");
    expect(shell.output.length - before).toBeLessThan((bystander.output.length - seenBefore) / 2);
  }));

test("a hostile TERM, environment or name reaches no screen and no log", () =>
  beside(async (arcade) => {
    const username = "\x1b]0;owned\x07\n../Zoë❤️ {red-fg}".padEnd(5000, "x");
    const link = await logIn(arcade.port, { username });
    const shell = await link.shell(
      { term: "../../no/such\x1b[2J" },
      { LANG: "\x1b[2J", NODE_OPTIONS: "x", ["__proto__"]: "x" },
    );
    shell.type("p");
    await shell.sees("~0ownedZoered at 80x24 256 xterm");
    expect(shell.output).not.toContain("\x1b]0");
    expect(arcade.log.join()).toMatch(/^[ -~]*$/);
  }));

test("what is not SSH at all is hung up on", () =>
  beside(async (arcade) => {
    for (const junk of ["GET / HTTP/1.1\r\n\r\n", `SSH-2.0-x\r\n${"\xff".repeat(100)}`]) {
      const socket = connect(arcade.port, "127.0.0.1").on("error", () => {});
      socket.resume().write(junk);
      await once(socket, "close");
    }
  }));

test("a client that takes packets of no size is hung up on", () =>
  beside(async (arcade) => {
    const link = await logIn(arcade.port);
    const protocol = link.client._protocol;
    const open = protocol.session.bind(protocol);
    protocol.session = (id: number, window: number) => open(id, window, 0);
    link.shell().catch(() => {});
    await link.closed;
  }));

test("compression of what the client sends is never agreed", async () => {
  const arcade = await testArcade();
  for (const ident of ["OpenSSH_9.9", "other"]) {
    const algorithms = { compress: ["zlib" as const, "zlib@openssh.com" as const] };
    await expect(logIn(arcade.port, { ident, algorithms })).rejects.toThrow(/C->S compression|closed|lost/i);
  }
});

test("nothing else runs: no command, sftp, X11 or forwarding", async () => {
  const arcade = await testArcade();
  const link = await logIn(arcade.port);
  const { client } = link;
  for (const command of ["sh", "notes; id", "notes --format $(id)", "listen now", "constructor", "scp -t ."]) {
    expect(await link.exec(command)).toMatch(/^This is an arcade, not a shell\..*\n$/);
  }
  await expect(promisify(client.sftp.bind(client))()).rejects.toThrow("subsystem");
  await expect(promisify(client.exec.bind(client, "notes", { x11: true }))()).rejects.toThrow("X11");
  await expect(promisify(client.forwardIn.bind(client))("127.0.0.1", 0)).rejects.toThrow("Unable to bind");
  const toItself = promisify(client.forwardOut.bind(client))("127.0.0.1", 1, "127.0.0.1", arcade.port);
  await expect(toItself).rejects.toThrow("Channel open failure");
});

test("clients who come and go in every way leave no timer, presence or listener behind", async () => {
  const arcade = await testArcade();
  for (const leave of ["quit", "end", "reset"]) {
    for (const shell of [await arcade.enter(), await arcade.play()]) {
      await shell.sees("~ada");
      if (leave === "quit") shell.type("\x03");
      if (leave === "quit") await shell.closed;
      if (leave === "reset") shell.link.socket.resetAndDestroy();
      else shell.link.client.end();
    }
  }
  await until(() => arcade.log.filter((event) => event.endsWith("disconnected")).length === 6);
  arcade.clock.leap(60_000);
  await until(() => arcade.directory.presences.size === 0);
  // Anything left over would be set for the idle limit or the handshake's, both of which are further off.
  expect([...arcade.clock.timers].filter(({ atMs }) => atMs > arcade.clock.nowMs() + 1000)).toEqual([]);
  await until(() => arcade.clock.timers.size === 0);
});

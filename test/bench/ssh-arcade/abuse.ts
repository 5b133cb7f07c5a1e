import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { logIn } from "#test/support/ssh2-client.ts";
import { type Rows, report } from "../results.ts";
import { HOLD_SECONDS, percentile, type Rig } from "./rig.ts";

const TRIAL_MS = 6000;

async function watchDemo(port: number, pty = {}, config = {}) {
  const link = await logIn(port, config);
  const shell = await link.shell(pty);
  shell.type("j\r");
  return { link, shell };
}

/** Counts bytes without showing them: an emulator would take the CPU that the server is being timed on. */
async function watchBlindly(port: number, pty = {}) {
  const watcher = await watchDemo(port, pty);
  watcher.shell.channel.removeAllListeners("data").on("data", (data: Buffer) => {
    const queries = data.toString("latin1").split("\x1b[5n").length - 1;
    if (queries > 0) watcher.shell.type("\x1b[0n".repeat(queries));
  });
  return watcher;
}

/** Each is done again and again for the length of the trial. */
export type Misdeeds = Record<string, (port: number, endMs: number) => Promise<unknown>>;

const MISDEEDS: Misdeeds = {
  "nobody else": () => sleep(500),
  async "stops reading"(port, endMs) {
    const { link } = await watchDemo(port, { cols: 200, rows: 50 });
    link.socket.pause();
    await sleep(endMs - Date.now());
    link.socket.destroy();
  },
  async "floods keys"(port, endMs) {
    const { link, shell } = await watchBlindly(port);
    while (Date.now() < endMs && shell.channel.writable && !link.socket.destroyed) {
      for (let count = 0; count < 200; count++) shell.type(count % 50 ? "x" : "\x1b[A".repeat(1000));
      await sleep(10);
    }
    link.socket.destroy();
  },
  async "resets its socket"(port) {
    const { link } = await watchBlindly(port);
    await sleep(100);
    link.socket.resetAndDestroy();
  },
  async "never finishes the handshake"(port) {
    const socket = connect(port, "127.0.0.1").on("error", () => {});
    socket.resume().write("SSH-2.0-stalled\r\n");
    await sleep(50);
  },
  async "0x0 and 10000x10000 by turns"(port, endMs) {
    const { link, shell } = await watchBlindly(port, { cols: 10_000, rows: 10_000 });
    for (let size = 0; Date.now() < endMs; size = 10_000 - size)
      await sleep(30, shell.channel.setWindow(size, size, 0, 0));
    link.socket.destroy();
  },
  async "hostile TERM and name"(port) {
    const { link } = await watchDemo(port, { term: "../\x1b[2J".repeat(2000) }, { username: "\x1b[2J❤️".repeat(1000) });
    await sleep(100);
    link.socket.destroy();
  },
  async "a game that throws"(port) {
    const link = await logIn(port);
    const shell = await link.shell();
    shell.type("b1x");
    await shell.sees("The needle skipped");
    link.socket.destroy();
    await sleep(100);
  },
};

/** How late the ticks of four ordinary players run while one client misbehaves, and what the server holds on to. */
export async function timeMisdeeds({ port: sshPort, ask }: Rig, misdeeds: Misdeeds, port: number) {
  const others = await Promise.all([1, 2, 3, 4].map(() => watchBlindly(sshPort)));
  // Code is loaded and compiled on first use, which is not what is being measured.
  for (const misdeed of Object.values(misdeeds)) await misdeed(port, Date.now() + 500);
  await sleep(5000);
  const rows: Rows = [
    ["The other client", "p99 late, ms", "Worst, ms", "p99 CPU a tick, ms", "MB more meanwhile", "MB more after"],
  ];
  for (const [name, misdeed] of Object.entries(misdeeds)) {
    const before = await ask("start");
    const endMs = Date.now() + TRIAL_MS;
    const during = sleep(TRIAL_MS - 300).then(() => ask("read"));
    while (Date.now() < endMs) await misdeed(port, endMs);
    const { lateMs, busyMs, heldMb } = await during;
    await sleep(name.includes("handshake") ? 5500 : 1500 + HOLD_SECONDS * 1000);
    const afterMb = (await ask("read")).heldMb;
    const times = [percentile(lateMs, 0.99), percentile(lateMs, 1), percentile(busyMs, 0.99)];
    const figures = [...times, heldMb - before.heldMb, afterMb - before.heldMb];
    rows.push([name, ...figures.map((value) => value.toFixed(1))]);
  }
  for (const { link } of others) link.socket.destroy();
  return rows;
}

export async function abuse(rig: Rig) {
  report("Misbehaving clients", await timeMisdeeds(rig, MISDEEDS, rig.port));
}

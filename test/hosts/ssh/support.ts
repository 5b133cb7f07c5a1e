import { onTestFinished } from "vitest";
import type { Clock } from "#arcade/clock.ts";
import { openArcade, type ServerOptions } from "#hosts/server/arcade.ts";
import type { Limits } from "#hosts/server/limits.ts";
import { sshDoor } from "#hosts/ssh/door.ts";
import { scratchFolder } from "#test/support/scratch.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { until } from "#test/support/until.ts";
import { CATALOGUE, REPORTS, USUAL_LIMITS } from "../server/counter-game.ts";

/** Real time, in which a test can leap ahead and count the timers. */
class LeapingClock implements Clock {
  #aheadMs = 0;
  readonly timers = new Set<{ atMs: number; ring: () => void }>();

  nowMs() {
    return performance.now() + this.#aheadMs;
  }

  after(delayMs: number, action: () => void) {
    const cancel = () => {
      clearTimeout(timeout);
      this.timers.delete(timer);
    };
    const ring = () => {
      cancel();
      action();
    };
    const timer = { atMs: this.nowMs() + delayMs, ring };
    const timeout = setTimeout(ring, Math.max(0, delayMs));
    this.timers.add(timer);
    return cancel;
  }

  leap(ms: number) {
    this.#aheadMs += ms;
    for (const timer of [...this.timers]) if (this.timers.has(timer) && timer.atMs <= this.nowMs()) timer.ring();
  }

  /** Waits at about four times the speed, in leaps short enough that no tick is dropped. */
  hurryUntil(check: () => unknown) {
    return until(() => check() || this.leap(60));
  }
}

/** The real server in this process, on loopback, with one tiny game. */
export async function testArcade(
  chosen: Partial<Limits> = {},
  folder = scratchFolder(),
  catalogue = CATALOGUE,
  changes: Partial<ServerOptions> = {},
) {
  const [clock, log, spoken] = [new LeapingClock(), [] as string[], [] as string[]];
  const arcade = await openArcade({
    openDoor: sshDoor({ host: "127.0.0.1", port: 0, compresses: true }),
    ...{ publicHost: "arcade.test", folder, clock },
    limits: { ...USUAL_LIMITS, ...chosen },
    catalogue,
    reports: REPORTS,
    speech: async (line) => void spoken.push(line),
    log: (event) => log.push(event),
    ...changes,
  });
  onTestFinished(async () => {
    const closed = arcade.close();
    clock.leap(10_000);
    await closed;
  });

  async function enter(config?: Parameters<typeof logIn>[1], pty?: object) {
    const link = await logIn(arcade.port, config);
    return Object.assign(await link.shell(pty), { link });
  }

  async function play(config?: Parameters<typeof logIn>[1], pty?: object) {
    const shell = await enter(config, pty);
    const lobby = await shell.sees("You are");
    shell.type("p");
    await shell.sees("PLAYING");
    return Object.assign(shell, { lobby });
  }

  return { ...arcade, clock, log, spoken, folder, enter, play };
}

import { Alarm } from "#arcade/clock.ts";
import { counted } from "#arcade/wording.ts";
import type { Arcade } from "../server/arcade.ts";

/** Time for a balancer to see that this node is unhealthy, and for callers in mid-handshake to be seen. */
const LEAST_MS = 1500;
const CHECK_MS = 250;
/** Besides the first warning. */
const WARNING_SECONDS = [300, 60, 10];

/** Takes no new game, and warns the players. Settles when they have all gone, their time is up, or `hurried` does. */
export function drain(arcade: Arcade, seconds: number, hurried: Promise<unknown>): Promise<void> {
  const { directory, node, loop } = arcade;
  const { clock } = loop;
  const startMs = clock.nowMs();
  const warned = new WeakSet<object>();
  let warnings = WARNING_SECONDS.filter((at) => at < seconds);
  directory.isDraining = true;
  directory.changed();
  return new Promise((resolve) => {
    const check = new Alarm(clock, () => {
      const spentMs = clock.nowMs() - startMs;
      const left = Math.ceil(seconds - spentMs / 1000);
      const isEmpty = arcade.connections + directory.presences.size + node.relaysIn === 0;
      if (left <= 0 || (isEmpty && spentMs >= LEAST_MS)) return resolve();
      const isDue = warnings.some((at) => left <= at);
      if (isDue) warnings = warnings.filter((at) => at < left);
      for (const player of node.players) {
        if (isDue || !warned.has(player)) player.notify(warningOf(left));
        warned.add(player);
      }
      check.setFor(clock.nowMs() + CHECK_MS);
    });
    check.setFor(startMs);
    void hurried.then(() => resolve(check.clear()));
  });
}

function warningOf(seconds: number): string {
  return `This server restarts in ${counted(seconds, "second")}. Connect again then: a solo run carries on from the start of its level.`;
}

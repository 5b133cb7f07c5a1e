import { setTimeout as sleep } from "node:timers/promises";
import { feed } from "#test/screen/appearance.ts";
import { addMargins } from "#test/screen/encoding/margins.ts";
import { Emulator } from "#test/support/emulator.ts";

import { report } from "../results.ts";
import { until } from "../speed/bounds.ts";
import { type Finding, under } from "../speed/findings.ts";
import { LEFT, RIGHT } from "../speed/typing.ts";
import { median } from "../statistics.ts";
import { connect, newAccount, startNodes } from "./rig.ts";

export const KEYS = 200;

/** Two keys that undo each other, each with what it puts on the screen. */
type Strokes = [key: string, shown: string][];

const IN_THE_LOBBY: Strokes = [
  ["\x1b[B", "Up to four"],
  ["\x1b[A", "The whole shop"],
];
const IN_A_GAME: Strokes = [
  [LEFT, "AIM W"],
  [RIGHT, "AIM E"],
];

function timed(player: Awaited<ReturnType<typeof connect>>) {
  const emulator = new Emulator({ columns: 80, rows: 24 });
  let onScreen = (_atMs: number) => {};
  addMargins(emulator);
  feed(emulator, player.output());
  player.stdout.on("data", (data: string) => {
    const atMs = performance.now();
    feed(emulator, data);
    onScreen(atMs);
  });
  return async ([key, shown]: Strokes[number]) => {
    let delayMs = 0;
    const startMs = performance.now();
    onScreen = (atMs) => {
      if (emulator.text().includes(shown)) delayMs ||= atMs - startMs;
    };
    player.type(key);
    await until(shown, () => delayMs > 0, 10);
    return delayMs;
  };
}

/** The players take turns, so that both meet the same load. */
async function medians(timers: ReturnType<typeof timed>[], strokes: Strokes) {
  const delaysMs = timers.map((): number[] => []);
  for (let count = 0; count < KEYS; count++) {
    for (const [index, time] of timers.entries()) {
      // Out of step with the ticks, and each player's keys further apart than a chord.
      await sleep(18 + Math.random() * 17);
      delaysMs[index].push(await time(strokes[count % 2]));
    }
  }
  const [directMs, relayedMs] = delaysMs.map(median);
  return [directMs, relayedMs, relayedMs - directMs];
}

export async function relayDelay(databaseUrl: string): Promise<Finding[]> {
  const [entry, owner] = await startNodes(databaseUrl, 2);
  const account = newAccount();
  await connect(owner.port, account);
  const direct = await connect(owner.port, newAccount());
  const players = [direct, await connect(entry.port, account)];
  if ((await entry.metric("relays_out"))[0] !== 1) throw new Error("the second player is not relayed");
  const timers = players.map(timed);
  const lobby = await medians(timers, IN_THE_LOBBY);
  await Promise.all(players.map((player) => player.playAlone()));
  const game = await medians(timers, IN_A_GAME);
  for (const player of players) player.end();
  await Promise.all([entry.stop(), owner.stop()]);
  report("Key to picture", [
    ["Where", "Direct, ms", "Relayed, ms", "Added, ms"],
    ["The lobby", ...lobby],
    ["A game", ...game],
  ]);
  return [under("Relaying adds, in the lobby", 3, lobby[2], "ms"), under("Relaying adds, in a game", 3, game[2], "ms")];
}

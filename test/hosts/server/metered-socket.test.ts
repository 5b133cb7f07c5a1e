import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { finished } from "node:stream/promises";
import { expect, test } from "vitest";
import { MeteredSocket } from "#hosts/server/metered-socket.ts";
import { ManualClock } from "#test/support/manual-clock.ts";
import { USUAL_LIMITS } from "./counter-game.ts";

/** What reaches the socket when these are written in one turn. */
async function sent(...chunks: Buffer[]) {
  const writes: Buffer[] = [];
  const socket = new Duplex({ read() {}, write: (chunk, _encoding, done) => done(void writes.push(chunk)) });
  const metered = new MeteredSocket(socket as Socket, new ManualClock(), USUAL_LIMITS);
  for (const chunk of chunks) metered.write(chunk);
  metered.end();
  await finished(socket, { readable: false });
  return writes;
}

test("the pieces of a packet leave as one", async () => {
  expect((await sent(Buffer.from("ab"), Buffer.from("c"))).map(String)).toEqual(["abc"]);
});

test("a large file is not copied, since every slow reader would then hold a copy", async () => {
  const file = Buffer.alloc(100_000);
  const [head, body] = await sent(Buffer.from("head"), file);
  expect([`${head}`.slice(0, 10), body === file]).toEqual(["head", true]);
});

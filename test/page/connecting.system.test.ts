import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { visit } from "#test/support/browser.ts";
import { tickOn } from "../hosts/server/counter-game.ts";
import { pageArcade } from "./support.ts";

/** A way to a port that can be cut, as a tunnel cuts a phone's. */
async function tunnelTo(port: number) {
  const sockets: Socket[] = [];
  const tunnel = { url: "", isCut: false, cut };
  const server = createServer((near) => {
    if (tunnel.isCut) return void near.destroy();
    const far = connect(port, "127.0.0.1");
    near.pipe(far).pipe(near);
    sockets.push(...[near, far].map((socket) => socket.on("error", () => {})));
  });
  function cut() {
    tunnel.isCut = true;
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close(cut()));
  tunnel.url = `http://127.0.0.1:${server.address().port}/`;
  return tunnel;
}

test("hiding the page pauses, and a reload and a dropped socket each keep the seat", async (context) => {
  const arcade = await pageArcade();
  const tunnel = await tunnelTo(arcade.webPort);
  const player = await visit(context, tunnel.url);
  const setHidden = (value: boolean) =>
    player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await player.sees("Play alone");
  await player.press("p");
  await player.sees(/PLAYING\ntick [1-9]/);
  await setHidden(true);
  const tick = tickOn(await player.sees("PAUSED"));
  await setHidden(false);

  await player.page.reload();
  expect(tickOn(await player.sees(/tick \d+\n\w/))).toBe(tick);

  tunnel.cut();
  await player.sees("The arcade cannot be reached. Trying again");
  tunnel.isCut = false;
  await player.page.evaluate(() => dispatchEvent(new Event("online")));
  expect(tickOn(await player.sees(/tick \d+\n\w/))).toBe(tick);
  await player.press("s");
  await player.sees("saved");
});

test("the page says when the arcade is full or closed, and lets a player who has left play again", async (context) => {
  const arcade = await pageArcade(undefined, { maxConnections: 1 });
  const other = await arcade.playIn();
  const player = await visit(context, arcade.url);
  await player.sees(/full.*This page keeps trying/s);
  other.type("\x03");
  await other.ended;
  await player.press("Enter");
  await player.sees("Play alone");

  await player.press("q");
  await player.page.getByRole("button", { name: "Play again" }).click();
  await player.sees("Play alone");
  void arcade.close();
  await player.sees(/The arcade is closing.*This page keeps trying/s);
});

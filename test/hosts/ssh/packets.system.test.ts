import type { Connection } from "ssh2";
import { expect, test } from "vitest";
import { padFromPool } from "#hosts/ssh/protocol.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { until } from "#test/support/until.ts";
import { tickOn } from "../server/counter-game.ts";
import { testArcade } from "./support.ts";

const CIPHERS = ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"] as const;

test.each(CIPHERS)("with %s, the picture goes on after the client has agreed new keys", async (cipher) => {
  const arcade = await testArcade();
  const shell = await arcade.play({ algorithms: { cipher: [cipher] } });
  let agreed = "";
  shell.link.client.on("handshake", ({ sc }) => (agreed = sc.cipher));
  shell.link.client._protocol.rekey();
  await until(() => agreed === cipher);
  const tick = tickOn(shell.emulator.text());
  await until(() => tickOn(shell.emulator.text()) > tick + 10);
  expect(arcade.log.join()).not.toContain("error");
});

test("packets padded from the pool are laid out as ssh2 lays them out, and no padding comes twice", async () => {
  const { client } = await logIn((await testArcade()).port, { algorithms: { cipher: [CIPHERS[0]] } });
  const lengths = Array.from({ length: 2000 }, (_, length) => length);
  const packets = () => lengths.map((length): Buffer => client._protocol._cipher.allocPacket(length));
  const layoutOf = (packet: Buffer) => [packet.length, packet.readUInt32BE(0), packet[4]];
  const usual = packets().map(layoutOf);
  padFromPool(client as unknown as Connection);
  const pooled = packets();
  expect(pooled.map(layoutOf)).toEqual(usual);
  const paddings = pooled.map((packet, length) => packet.toString("hex", 5 + length, 5 + length + packet[4]));
  const long = paddings.filter((hex) => hex.length >= 16);
  expect(new Set(long).size).toBe(long.length);
});

import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readProxyHeader } from "#hosts/server/proxy-header.ts";
import { TrustedProxies } from "#hosts/server/trusted-proxies.ts";
import { logIn } from "#test/support/ssh2-client.ts";
import { trusting, webArcade } from "../web/support.ts";

const textHeader = (source: string) => Buffer.from(`PROXY TCP4 ${source} 192.0.2.1 40000 22\r\n`);

/** `rest` is the command, the family, the length and what follows. */
const binaryHeader = (rest: string) => Buffer.from(`0d0a0d0a000d0a515549540a${rest.replaceAll(" ", "")}`, "hex");
const BINARY_V4 = binaryHeader("21 11 000c c6336407 c0000201 9c40 0016");

const HEADERS: [Buffer, string | null][] = [
  [textHeader("198.51.100.7"), "198.51.100.7"],
  [Buffer.from("PROXY TCP6 2001:db8::7 2001:db8::1 40000 22\r\n"), "2001:db8::7"],
  [Buffer.from("PROXY UNKNOWN\r\n"), null],
  [BINARY_V4, "198.51.100.7"],
  [binaryHeader("21 11 0011 c6336407 c0000201 9c40 0016 01 0002 6832"), "198.51.100.7"],
  [binaryHeader(`21 21 0024 20010db8${"0".repeat(23)}7 ${"0".repeat(32)} 9c40 0016`), "2001:db8::7"],
  [binaryHeader("20 00 0000"), null],
];

test("a PROXY header is waited for until it is whole, and ends where it ends", () => {
  for (const [header, source] of HEADERS) {
    for (let cut = 1; cut < header.length; cut++) expect(readProxyHeader(header.subarray(0, cut))).toBe("incomplete");
    expect(readProxyHeader(Buffer.concat([header, Buffer.from("SSH-2.0\r\n")]))).toEqual({
      length: header.length,
      source,
    });
  }
});

test("what is no header is told from a bad one", () => {
  const bad = [
    textHeader("nobody"),
    Buffer.from(`PROXY ${"x".repeat(101)}`),
    binaryHeader("31 11 0000"),
    binaryHeader("21 11 0004 c6336407"),
  ];
  expect(bad.map(readProxyHeader)).toEqual(bad.map(() => "malformed"));
  for (const other of ["GET /", "POST /", "SSH-2.0-"]) expect(readProxyHeader(Buffer.from(other))).toBe("absent");
});

test("no damage to a header makes its reader throw or overrun", () => {
  const damage = fc.tuple(fc.constantFrom(...HEADERS), fc.nat(), fc.nat(255));
  const staysWithin = fc.property(damage, ([[header], place, byte]) => {
    const reading = readProxyHeader(Buffer.from(header).fill(byte, place % header.length, (place % header.length) + 1));
    return typeof reading === "string" || reading.length <= header.length;
  });
  fc.assert(staysWithin, { seed: 1, numRuns: 2000 });
});

test.for([
  ["10.0.0.1", "203.0.113.9, 198.51.100.7, 10.0.0.2", "198.51.100.7"],
  ["::ffff:10.0.0.1", "anything,198.51.100.7:4000", "198.51.100.7"],
  ["fd00::1", "[2001:db8::7]:4000", "2001:db8::7"],
  ["10.0.0.1", "10.0.0.3", "10.0.0.3"],
  ["198.51.100.7", "203.0.113.9", "198.51.100.7"],
  ["10.0.0.1", "unknown", null],
  ["10.0.0.1", "", null],
] as const)("from %s, forwarded for %s, the caller is %s", ([peer, forwardedFor, caller]) => {
  expect(trusting("10.0.0.0/8", "fd00::1").callerOf(peer, forwardedFor)).toBe(caller);
});

test.for(["", "proxy.test", "10.0.0.0/33", "10.0.0.0/", "10/8", "::/129"])("%j is no range", (range) => {
  expect(new TrustedProxies().add(range)).toBe(false);
});

async function logInAfter(port: number, header: Buffer) {
  const sock = connect(port, "127.0.0.1");
  sock.write(header);
  return logIn(port, { sock });
}

test("behind a trusted proxy each caller has their own limit, on either door", async () => {
  const arcade = await webArcade({ proxies: trusting("127.0.0.1"), limits: { maxPerAddress: 1 } });
  const forwarded = (chain: string, preamble: string | Buffer = "") =>
    Object.assign(arcade.browser({ "x-forwarded-for": chain }), { preamble });
  await logInAfter(arcade.port, BINARY_V4);
  await logInAfter(arcade.port, textHeader("198.51.100.8"));
  await arcade.playIn(forwarded("198.51.100.7, 198.51.100.9"));
  await arcade.playIn(Object.assign(arcade.browser(), { preamble: textHeader("198.51.100.10") }));
  await arcade.playIn(forwarded("198.51.100.11", textHeader("127.0.0.1")));
  const callers = arcade.log.flatMap((line) => /connected from 198\.51\.100\.(\d+)/.exec(line)?.[1] ?? []);
  expect(callers).toEqual(["7", "8", "9", "10", "11"]);
  const again = await forwarded("203.0.113.9", BINARY_V4).enter();
  expect((await again.goodbye())?.reason).toContain("Too many connections from your address");
});

test("a trusted proxy that does not say whose connection it is gets nothing", async () => {
  const arcade = await webArcade({ proxies: trusting("127.0.0.0/8") });
  await expect(logIn(arcade.port)).rejects.toThrow("must send a PROXY header");
  expect(await arcade.browser().get("/")).toMatchObject({
    status: 400,
    text: expect.stringContaining("X-Forwarded-For"),
  });
  await expect(arcade.browser().socket()).rejects.toThrow("400");
  const socket = connect(arcade.port, "127.0.0.1");
  socket.write(textHeader("nobody"));
  expect(await text(socket)).toBe("");
  const silent = connect(arcade.port, "127.0.0.1").resume();
  await arcade.clock.hurryUntil(() => arcade.clock.leap(60_000) ?? silent.destroyed);
  expect(arcade.log.join("\n")).not.toContain("connected from");
});

test("nobody else is believed", async () => {
  const arcade = await webArcade({ proxies: trusting("192.0.2.0/24") });
  await arcade.playIn(arcade.browser({ "x-forwarded-for": "198.51.100.7" }));
  expect((await Object.assign(arcade.browser(), { preamble: textHeader("198.51.100.7") }).get("/")).status).toBe(400);
  const socket = connect(arcade.port, "127.0.0.1");
  socket.write(textHeader("198.51.100.7"));
  await once(socket, "data");
  socket.destroy();
  expect(arcade.log.filter((line) => line.includes("from"))).toEqual(
    [1, 2].map((n) => `#${n} connected from 127.0.0.1`),
  );
});

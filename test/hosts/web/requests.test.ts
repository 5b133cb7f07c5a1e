import { once } from "node:events";
import { connect } from "node:net";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { browserLabel } from "#hosts/web/browser-label.ts";
import { until } from "#test/support/until.ts";
import { SCRIPT, webArcade } from "./support.ts";

test("the page is the same at every address that it has, under a policy that allows nothing from elsewhere", async () => {
  const browser = (await webArcade()).browser();
  for (const path of ["/", "/?from=a-friend", "/listen", "/j/bcdfg-hjkmn", "/j/bcdfg-hjkmn."]) {
    const { status, text, headers } = await browser.get(path);
    expect([status, text, headers["referrer-policy"]]).toEqual([200, "<!doctype html>", "no-referrer"]);
    expect(headers["content-security-policy"]).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|https?:/);
  }
});

test("a file comes as small as the browser can take it, and not again while it is the same", async () => {
  const browser = (await webArcade()).browser();
  const asked = (encodings: string, more = {}) => browser.get("/page.js", { "accept-encoding": encodings, ...more });
  const [best, second, plain] = [await asked("gzip, deflate, br"), await asked("gzip"), await asked("br;q=0")];
  expect([`${brotliDecompressSync(best.bytes)}`, `${gunzipSync(second.bytes)}`, plain.text]).toEqual(
    Array(3).fill(SCRIPT),
  );
  expect([best, second, plain].map(({ headers }) => headers["content-encoding"])).toEqual(["br", "gzip", undefined]);
  expect((await asked("br", { "if-none-match": best.headers.etag })).status).toBe(304);
  expect((await asked("gzip", { "if-none-match": best.headers.etag })).status).toBe(200);
  expect(best.headers["cache-control"]).toContain("no-cache");
  expect((await browser.get("/font-AB12CD34.woff2")).headers["cache-control"]).toContain("immutable");
});

test("a path that leads anywhere else gets nothing", async () => {
  const browser = (await webArcade()).browser();
  const climbing = ["/../host-key", "/%2e%2e/host-key", "/..%2fhost-key", "/j/../page.js", "/j/..", "/..\\host-key"];
  for (const path of [...climbing, "//page.js", "/page.js.br", "/page.js%00", "/__proto__", "/socket", "/%"]) {
    const { status, text } = await browser.get(path);
    expect([path, status, text]).toEqual([path, 404, "There is nothing here.\n"]);
  }
  expect((await browser.get("/", {}, "POST")).status).toBe(405);
  expect(browser.headers.cookie).toBeUndefined();
});

test.for([
  [undefined, /^vinyl-gauntlet=[0-9a-f]{64}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/],
  ["https://arcade.test", /^__Host-vinyl-gauntlet=[0-9a-f]{64}; .* HttpOnly; SameSite=Lax; Secure$/],
] as const)("at %s the cookie is kept from scripts, and is renewed but never replaced", async ([publicUrl, shape]) => {
  const arcade = await webArcade({ publicUrl });
  const cookieFrom = async (path: string, cookie = "") =>
    `${(await arcade.browser({ cookie }).get(path)).headers["set-cookie"]}`;
  const first = await cookieFrom("/");
  expect(first).toMatch(shape);
  expect(await cookieFrom("/j/bcdfg-hjkmn", `other=1; ${first.split(";")[0]}; last=2`)).toBe(first);
  expect(await cookieFrom("/")).not.toBe(first);
});

test("a socket opens only for the arcade's own page", async () => {
  const [open, published] = [await webArcade(), await webArcade({ publicUrl: "https://arcade.test" })];
  const at = (name: string) => ({ host: `${name}:${open.webPort}`, origin: `http://${name}:${open.webPort}` });
  for (const name of ["localhost", "192.0.2.7", "[::1]", "arcade.test"]) await open.browser(at(name)).socket();
  await published.browser().socket();
  const strangers = [
    ...["http://other.test", "http://127.0.0.1:1", "null", ""].map((origin) => open.browser({ origin })),
    open.browser(at("other.test")),
    ...["http://arcade.test", "https://arcade.test.other.test", `http://127.0.0.1:${published.webPort}`].map((origin) =>
      published.browser({ origin }),
    ),
  ];
  for (const stranger of strangers) await expect(stranger.socket()).rejects.toThrow("403");
  expect(published.log).toContain("refused 127.0.0.1: its page is from http://arcade.test, which is not --public-url");
});

test("an address that asks too fast is told to wait, and one that asks nothing is dropped", async () => {
  const arcade = await webArcade({ limits: { maxPerAddress: 1 } });
  const browser = arcade.browser();
  const refusal = await until(async () => {
    const answers = await Promise.all([1, 2, 3].map(() => browser.get("/")));
    return answers.find(({ status }) => status !== 200);
  });
  expect([refusal.status, refusal.text]).toEqual([429, "Too many requests from your address. Please wait a minute.\n"]);
  arcade.clock.leap(61_000);
  expect((await browser.get("/")).status).toBe(200);

  const silent = Array.from({ length: 8 }, () => connect(arcade.webPort ?? 0, "127.0.0.1").on("error", () => {}));
  await until(() => silent.filter(({ destroyed }) => destroyed).length >= 2);
  const left = silent.filter(({ destroyed }) => !destroyed);
  expect(left.length).toBeGreaterThan(0);
  arcade.clock.leap(61_000);
  await Promise.all(left.map((socket) => once(socket, "close")));
});

test.for([
  [
    "Mozilla/5.0 (Linux; Android 14; Pixel 6 Pro) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36",
    "Chrome on Android",
  ],
  ["Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile Safari/604.1", "Safari on iPhone"],
  ["Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0 Safari/537.36 Edg/126.0", "Edge on Windows"],
  ["<b>\x1b[2J", "A browser"],
] as const)("%s is called %s", ([agent, label]) => {
  expect(browserLabel(agent)).toBe(label);
});

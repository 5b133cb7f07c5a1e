import { readdirSync, readFileSync } from "node:fs";
import { create } from "fontkitten";
import { expect, test } from "vitest";
import type { Session } from "#arcade/session.ts";
import type { Canvas } from "#screen/canvas.ts";
import { drawText } from "#screen/text.ts";
import { PHONE, visit } from "#test/support/browser.ts";
import { until } from "#test/support/until.ts";
import { pageArcade } from "./support.ts";

const showing = (draw: (canvas: Canvas) => void) => (session: Session) => session.show<void>(() => ({ draw }));

test.each(["regular", "bold"])("the %s font has every glyph that the game draws", (weight) => {
  const font = create(readFileSync(`dist/page/${weight}.woff2`));
  // The tables of what stands in for a glyph, and of other alphabets' keys and headings, are never drawn.
  const drawn = ["src", "levels"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /\.\w+$/.test(path) && !/ascii\.ts$|^src.(input|tunes.importing)/.test(path));
  const glyphs = new Set(drawn.flatMap((path) => readFileSync(path, "utf8").match(/[^\p{C}\s]/gu) ?? []));
  const lacks = (glyph: string) => !font.hasGlyphForCodePoint(glyph.codePointAt(0));
  expect(glyphs.size).toBeGreaterThan(150);
  expect([...glyphs, "前"].filter(lacks)).toEqual(["前"]);
});

test("a first visit is under 300 KB, asks nothing of another host, and draws blocks without seams", async (context) => {
  const arcade = await pageArcade(
    showing((canvas) => {
      for (let row = 0; row < canvas.rows; row++) drawText(canvas, 0, row, "█".repeat(canvas.columns), 0x40ff80);
    }),
  );
  const player = await visit(context, arcade.url, { viewport: { width: 403, height: 301 }, hasWebgl: true });
  const { page } = player;
  await page.locator("#notice").waitFor({ state: "hidden" });
  const fetched = await page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type).map((entry) => entry.toJSON())),
  );
  expect(fetched.filter(({ name }) => !name.startsWith(arcade.url))).toEqual([]);
  const bytes = fetched.reduce((sum, { transferSize }) => sum + transferSize, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThan(300_000);

  await player.press("p");
  const colours = async () =>
    page.evaluate(
      async (png) => {
        const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
        const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        pen.drawImage(picture, 0, 0);
        const { data } = pen.getImageData(1, 1, picture.width - 2, picture.height - 2);
        return [...new Set(new Uint32Array(data.buffer))];
      },
      [...(await page.locator(".xterm-screen").screenshot())],
    );
  await until(async () => (await colours()).length === 1);
  expect(((await colours())[0] >>> 8) & 0xff).toBe(0xff);
});

test("a tap follows the game's own https links and shares an invitation, and nothing else is a link", async (context) => {
  const arcade = await pageArcade(
    showing((canvas) => {
      const links = {
        Script: "javascript:alert(1)",
        Plain: "http://shop.test/",
        Secure: "https://shop.test/a",
        Invite: `${arcade.url}j/code`,
      };
      drawText(canvas, 2, 1, "<i>https://title.test/</i>", 0xffffff);
      for (const [row, [text, url]] of Object.entries(links).entries())
        drawText(canvas, 2, 3 + 2 * row, text, 0xffffff, 0, canvas.link(url));
    }),
  );
  const prepare = () => {
    globalThis.opened = [];
    globalThis.open = (url) => globalThis.opened.push(url);
    navigator.share = async (what) => globalThis.opened.push(what);
  };
  const player = await visit(context, arcade.url, { ...PHONE, prepare });
  await player.tapOn("Play alone");
  for (const text of ["<i>https://title.test/</i>", "Script", "Plain", "Secure", "Invite"]) await player.tapOn(text);
  await until(() => player.page.evaluate(() => globalThis.opened.length > 1));
  expect(await player.page.evaluate(() => globalThis.opened)).toEqual([
    "https://shop.test/a",
    { url: `${arcade.url}j/code` },
  ]);
});

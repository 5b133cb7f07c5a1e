import { type Browser, type BrowserContextOptions, type CDPSession, chromium, type Page } from "playwright-core";
import { expect, onTestFinished, type TestContext } from "vitest";
import { DEADLINE_MS } from "./deadline.ts";
import { shows, type Wanted } from "./emulator.ts";
import { chromiumPath, DESKTOP, withoutWebgl } from "./shared-chromium.js";
import { needs } from "./system-tools.ts";
import { until } from "./until.ts";

export { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from "./shared-chromium.js";

export interface Visit extends BrowserContextOptions {
  /** WebGL is slow with no graphics card, and its picture cannot be read as text. */
  readonly hasWebgl?: boolean;
  /** Runs in the page before the page's own script. */
  readonly prepare?: () => void;
}

type Point = { x: number; y: number };

let browser: Promise<Browser> | undefined;

/** Opens a URL in a browser with no cookies, until the test ends. An error in the page fails the test. */
export async function visit(context: TestContext, url: string, { hasWebgl, prepare, ...device }: Visit = DESKTOP) {
  needs(context, "chromium", chromiumPath !== undefined);
  browser ??= fetch(`${process.env.TEST_CHROMIUM_AT}`).then(async (answer) => chromium.connect(await answer.text()));
  const profile = await (await browser).newContext(device);
  const faults: string[] = [];
  onTestFinished(async () => {
    await profile.close();
    expect(faults).toEqual([]);
  });
  profile.setDefaultTimeout(DEADLINE_MS);
  profile.on("weberror", (error) => faults.push(`${error.error().stack}`));
  profile.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  if (!hasWebgl) await profile.addInitScript(withoutWebgl);
  if (prepare) await profile.addInitScript(prepare);
  const page = await profile.newPage();
  await page.goto(url);
  return new BrowserPlayer(page, await profile.newCDPSession(page));
}

/** Someone at the page. `page` is Playwright's, for keys, the mouse and reloading. */
export class BrowserPlayer {
  readonly page: Page;
  readonly #devtools: CDPSession;

  constructor(page: Page, devtools: CDPSession) {
    this.page = page;
    this.#devtools = devtools;
  }

  /** The picture, or the words that cover it. */
  text() {
    return this.page.evaluate(() => {
      const shown = document.querySelectorAll(document.querySelector("#notice[hidden]") ? ".xterm-rows > *" : "#words");
      return Array.from(shown, (row) => row.textContent.replaceAll("\u00a0", " ").trimEnd()).join("\n");
    });
  }

  /** Waits until the page shows this, and returns its text. */
  async sees(wanted: Wanted) {
    let text = "";
    await until(async () => {
      text = await this.text();
      return shows(text, wanted);
    }).catch((cause) => {
      throw new Error(`never saw ${wanted} on:\n${text}`, { cause });
    });
    return text;
  }

  /** Playwright's names: `p`, `Enter`, `ArrowUp`. */
  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The middle of these words, once the picture shows them. */
  async placeOf(words: string): Promise<Point> {
    const rows = (await this.sees(words)).split("\n");
    const row = rows.findIndex((line) => line.includes(words));
    const column = (rows[row] ?? "").indexOf(words) + words.length / 2;
    const box = await this.page.locator(".xterm-screen").boundingBox();
    const columns = Math.max(
      ...(await this.page.locator(".xterm-rows > *").allTextContents()).map(({ length }) => length),
    );
    return { x: box.x + (column * box.width) / columns, y: box.y + ((row + 0.5) * box.height) / rows.length };
  }

  async tapOn(words: string) {
    const { x, y } = await this.placeOf(words);
    await this.page.touchscreen.tap(x, y);
  }

  /** One of the page's own buttons. */
  tapButton(name: string) {
    return this.page.getByRole("button", { name, exact: true }).tap();
  }

  /** Puts down or moves these fingers, each known by its place in the list. With none, all lift. */
  async fingers(action: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.#devtools.send("Input.dispatchTouchEvent", { type: action, touchPoints });
  }

  /** Every touch bears the same time, so it is a quick one however slow the machine. */
  async doubleTap(point: Point) {
    const timestamp = Date.now() / 1000;
    for (const touchPoints of [[point], [], [point], []]) {
      const type = touchPoints.length > 0 ? "touchStart" : "touchEnd";
      await this.#devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  }

  /** A word that a phone's keyboard has yet to settle on. The next text replaces it. */
  async compose(text: string) {
    await this.#devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
}

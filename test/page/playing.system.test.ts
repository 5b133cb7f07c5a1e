import { expect, test } from "vitest";
import { textEntry } from "#arcade/menus/text-entry.ts";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, visit } from "#test/support/browser.ts";
import { until } from "#test/support/until.ts";
import { gauntletOn, pageArcade } from "./support.ts";

test("a desktop player clears a level by keys, which act for just as long as they are held", async (context) => {
  const arcade = await pageArcade(
    gauntletOn(`
      WWWWWWWW
      WP..G..W
      WWWWWW.W
      WWWWWWXW
      WWWWWWWW`),
  );
  const player = await visit(context, arcade.url);
  const { keyboard } = player.page;
  await player.sees("Play alone");
  await player.press("p");
  await player.sees("Discount Bin");
  await keyboard.down("ArrowRight");
  await player.sees((screen) => !screen.includes("Discount Bin"));
  await keyboard.up("ArrowRight");
  await keyboard.down("d");
  await keyboard.down("s");
  await player.sees(/MOVE SE +AIM -/);
  await arcade.clock.hurryUntil(async () => (await player.text()).includes("TUNE IDENTIFIED"));

  // Its releases would go to another window.
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.sees("PAUSED");
  await player.press("Escape");
  await player.sees(/MOVE - +AIM -/);
});

const ESPRESSO = "c▆";
const CORNER = `
  WWWWWWW
  WP..EXW
  W.WWWWW
  WKWWWWW
  WWWWWWW`;

test.for([
  ["upright", PHONE],
  ["on its side", PHONE_ON_ITS_SIDE],
] as const)("a phone held %s moves and fires with two touches at once", async ([, phone], context) => {
  const { width, height } = phone.viewport;
  const arcade = await pageArcade(gauntletOn(CORNER));
  const player = await visit(context, arcade.url, phone);
  await player.tapOn("Play alone");
  await player.sees(ESPRESSO);
  const [left, right] = [0.2, 0.7].map((share) => ({ x: width * share, y: height * 0.6 }));
  const aiming = { ...right, x: right.x + 60 };
  await player.fingers("touchStart", left, right);
  await player.fingers("touchMove", left, aiming);
  await player.sees((screen) => !screen.includes(ESPRESSO));
  await player.fingers("touchMove", { ...left, y: left.y + 60 }, aiming);
  await player.sees((screen) => /MOVE S +AIM E/.test(screen) && screen.includes("LANYARDS 1"));
  await player.fingers("touchEnd");
  await player.sees(/MOVE - +AIM -/);

  await player.doubleTap(right);
  await player.sees("AIRHORNS 0");
  await player.tapButton("Pause");
  await player.sees("Horn, double tap");

  const layout = await player.page.evaluate(() => {
    const boxes = Array.from(document.querySelectorAll(".xterm-screen, .hand button"), (e) =>
      e.getBoundingClientRect(),
    );
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      moved: [scrollX, scrollY, visualViewport.scale - 1, `${getSelection()}`.length],
      size: { width: scrollWidth, height: scrollHeight },
      outside: boxes.filter((box) => box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight),
      hasKeyboardUp: document.activeElement !== document.body,
    };
  });
  expect(layout).toEqual({ moved: [0, 0, 0, 0], size: phone.viewport, outside: [], hasKeyboardUp: false });
});

test("a name brings up a phone's keyboard, which may rewrite a word as it goes", async (context) => {
  const answers: unknown[] = [];
  const question = { title: "YOUR NAME", prompt: "Well?", answer: "old", longest: 20 };
  const arcade = await pageArcade(async (session) => void answers.push(await session.show(textEntry(question))));
  const player = await visit(context, arcade.url, PHONE);
  const hasKeyboardUp = () => player.page.evaluate(() => document.activeElement instanceof HTMLInputElement);
  await player.tapOn("Play alone");
  await until(hasKeyboardUp);
  await player.press("Backspace", "Backspace", "Backspace");
  await player.compose("Zor");
  await player.sees("Zor_");
  await player.page.keyboard.insertText("Zoë <b>");
  await player.press("Enter");
  await player.sees("Play alone");
  expect(answers).toEqual(["Zoë <b>"]);
  await until(async () => !(await hasKeyboardUp()));
});

test("a gamepad works the menus, and is two sticks in play", async (context) => {
  const arcade = await pageArcade(gauntletOn(CORNER));
  const player = await visit(context, arcade.url, DESKTOP);
  const hold = (axes: number[], ...down: number[]) =>
    player.page.evaluate(
      ([axes, down]) => {
        const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: down.includes(i), value: +down.includes(i) }));
        navigator.getGamepads = () => [null, { axes, buttons }];
        dispatchEvent(new Event("gamepadconnected"));
      },
      [axes, down],
    );
  await player.sees("> Play alone <");
  await hold([], 0);
  await player.sees(ESPRESSO);
  await hold([0.1, 0.9, 0.7, -0.7]);
  await player.sees((screen) => /MOVE S +AIM NE/.test(screen) && screen.includes("LANYARDS 1"));
  expect(await player.page.locator("#legend").innerText()).toContain("RB Horn");
  await hold([0.1, -0.1, 0, 0], 7);
  await player.sees((screen) => /MOVE - +AIM -/.test(screen) && screen.includes("AIRHORNS 0"));
  await hold([], 9);
  await player.sees("> P  Play on");
  await hold([], 13);
  await player.sees(/> [^P] {2}\w/);
});

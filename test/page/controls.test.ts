import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS, STEPS } from "#engine/direction.ts";
import { InputParser } from "#input/parsing/parser.ts";
import { cellWidthFor } from "#page/cell-size.ts";
import { keyReport, keystrokeOf, pasteReport, typingReports } from "#page/controls/key-reports.ts";
import { KeySender } from "#page/controls/key-sender.ts";
import { ThumbStick } from "#page/controls/thumb-stick.ts";

const parsed = (text: string) => new InputParser().feed(Buffer.from(text), 0);

/** A sender, and what the game has heard from it since last asked: `+w` for a press, `-w` for a release. */
function heardKeys() {
  const sent: string[] = [];
  const heard = () =>
    parsed(sent.splice(0).join("")).map(({ key, action }) => `${action === "release" ? "-" : "+"}${key}`);
  return { keys: new KeySender((text) => sent.push(text)), heard };
}

test.each([
  ["w", "KeyW", "w", "w"],
  ["W", "KeyW", "w", "W"],
  ["z", "KeyW", "w", "z"],
  ["ц", "KeyW", "w", "ц"],
  ["é", "Digit2", "2", "é"],
  ["8", "Numpad8", "8", "8"],
  ["+", "Equal", "=", "+"],
  [" ", "Space", "space", " "],
  ["ArrowUp", "Numpad8", "up", ""],
  ["PageDown", "PageDown", "page-down", ""],
  ["Enter", "NumpadEnter", "enter", ""],
  ["Escape", "Escape", "escape", ""],
  ["Backspace", "Backspace", "backspace", ""],
  ["Shift", "ShiftRight", "shift", ""],
])("the browser's %s at %s reaches the game as %s", (typed, code, key, text) => {
  const stroke = keystrokeOf({ key: typed, code, shiftKey: false });
  expect(parsed(keyReport(stroke, "press") + keyReport(stroke, "repeat") + keyReport(stroke, "release"))).toMatchObject(
    [
      { key, text, action: "press" },
      { key, text, action: "repeat" },
      { key, text: "", action: "release" },
    ],
  );
});

test("the browser keeps the keys that the game has no use for", () => {
  expect(["F5", "F11", "Control"].map((key) => keystrokeOf({ key, code: key, shiftKey: false }))).toEqual([
    null,
    null,
    null,
  ]);
});

test("typed text arrives whole, and a paste cannot press a key", () => {
  expect(
    parsed(typingReports("Zoë 前🎷"))
      .map(({ text }) => text)
      .join(""),
  ).toBe("Zoë 前🎷");
  expect(parsed(pasteReport("a\r\nb\x1b[201~q\x03"))).toEqual([{ type: "paste", text: "a\nb[201~q" }]);
});

const WASD = { label: "Move", keys: ["w", "a", "s", "d"] };

test.each(DIRECTIONS)("a stick pushed %s holds the keys for that way, until it is let go", (way) => {
  const { keys, heard } = heardKeys();
  const stick = new ThumbStick(WASD, keys);
  const wanted = [...way].map((part) => WASD.keys["nwse".indexOf(part)]).sort();
  stick.push({ x: 0.1, y: 0.1 });
  expect(heard()).toEqual([]);
  stick.push(STEPS[way]);
  expect(heard().sort()).toEqual(wanted.map((key) => `+${key}`));
  stick.release();
  expect(heard().sort()).toEqual(wanted.map((key) => `-${key}`));
});

test("a thumb that trembles between two ways keeps to the first", () => {
  const { keys, heard } = heardKeys();
  const stick = new ThumbStick(WASD, keys);
  for (const y of [0.39, 0.44, 0.38, 0.45]) stick.push({ x: 1, y });
  expect(heard()).toEqual(["+d"]);
});

test("a flick is one step, however it curls", () => {
  const { keys, heard } = heardKeys();
  const stick = new ThumbStick({ ...WASD, steps: "once" }, keys);
  for (const way of ["se", "s", "w"]) stick.push({ x: STEPS[way].x, y: STEPS[way].y * 0.9 });
  stick.release();
  expect(heard()).toEqual(["+d", "-d"]);
});

test("a key that two hold is down until both let go", () => {
  const { keys, heard } = heardKeys();
  for (const holder of ["thumb", "button"]) keys.set(holder, "space");
  keys.release("thumb");
  expect(heard()).not.toContain("-space");
  keys.releaseAll();
  expect(heard()).toEqual(["-space"]);
});

function gridIn(width: number, height: number, ratio: number) {
  const cell = cellWidthFor(width, height, ratio);
  return [Math.floor((width * ratio) / cell), Math.floor((height * ratio) / cell / 2)];
}

test.each([
  ["a monitor", 1912, 970, 1, [147, 37]],
  ["a small window", 792, 480, 1, [88, 26]],
  ["a phone", 404, 660, 3.5, [47, 38]],
  ["a phone on its side", 670, 412, 3.5, [80, 24]],
  ["that phone under its keyboard", 884, 150, 3.5, [182, 15]],
])("%s gets a grid that the cabinets are laid out for", (_, width, height, ratio, grid) => {
  expect(gridIn(width, height, ratio)).toEqual(grid);
});

test("no window is too small to play in", () => {
  const side = fc.integer({ min: 120, max: 4000 });
  const isEnough = (width: number, height: number, ratio: number) => {
    const [columns, rows] = gridIn(width, height, ratio);
    return columns >= 40 && rows >= 15;
  };
  fc.assert(fc.property(side, side, fc.constantFrom(1, 1.25, 2, 3.5), isEnough), { seed: 1 });
});

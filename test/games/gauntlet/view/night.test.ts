import fc from "fast-check";
import { expect, test } from "vitest";
import { createViewport, screenColumnOf, screenRowOf } from "#arcade/playfield/viewport.ts";
import { synthesise } from "#audio/oscillators.ts";
import { seconds } from "#engine/tick.ts";
import { POWERS, powerWords } from "#gauntlet/content/night/powers.ts";
import { SCENE_IDS } from "#gauntlet/content/night/records.ts";
import { shippedCatalogue } from "#gauntlet/data/catalogue.ts";
import { previewPick } from "#gauntlet/rules/night/preview.ts";
import { draw } from "#gauntlet/view/draw.ts";
import { advanceDemonstration, demonstrate } from "#gauntlet/view/night/demonstration.ts";
import { SCENE_LOOKS } from "#gauntlet/view/night/scene-looks.ts";
import { NIGHT_SOUNDS, POWER_SOUNDS } from "#gauntlet/view/night/sounds.ts";
import { advanceViewer, createViewer } from "#gauntlet/view/viewer.ts";
import { Canvas } from "#screen/canvas.ts";
import { peak } from "#test/support/samples.ts";
import { planOf, play } from "../support/play.ts";
import { ranked, record } from "../support/records.ts";
import { FULL_COLOUR, MODES, watch } from "../support/watch.ts";

const CROWD = `
  WWWWWWWWWWWWWWW
  W.2.......222.W
  W.........222.W
  W2...P....222.W
  W.........222.W
  WWWWWWWWWWWWWWW`;

const night = (bag, catalogue = shippedCatalogue()) => ({ night: { catalogue, bag } });
const glyphsOf = (canvas) => String.fromCharCode(...canvas.glyphs);

test("no two scenes share a sign, a colour or a sound", () => {
  const looks = SCENE_IDS.map((scene) => SCENE_LOOKS[scene]);
  const sounds = SCENE_IDS.map((scene) => JSON.stringify(POWER_SOUNDS[scene]));
  for (const kinds of [
    looks.map(({ glyphs }) => glyphs),
    looks.map(({ glyphs, ascii = glyphs }) => ascii),
    looks.map(({ ink }) => ink),
    sounds,
  ]) {
    expect(new Set(kinds).size).toBe(SCENE_IDS.length);
  }
});

test("every sound of the night can be heard, and none is as loud as the airhorn", () => {
  for (const [name, effect] of Object.entries(NIGHT_SOUNDS)) {
    const level = peak(synthesise(effect));
    expect(level > 0.015 && level < 0.3, `${name}: ${level}`).toBe(true);
  }
});

test.each(SCENE_IDS)("%s at work leaves its mark at every zoom, and hides no enemy", (scene) => {
  const game = play(CROWD, { ...night(ranked(scene, 3)), vibe: 1000 });
  const plain = { depth: "none", ascii: true } as const;
  const [small, large, letters] = [1, 3, 2].map((zoom) => createViewer(game.state, { bare: true, zoom }));
  const views = [
    [small, plain],
    [large, FULL_COLOUR],
    [letters, plain],
  ] as const;
  const marked = new Set();
  game.onTick = () => {
    for (const [viewer] of views) advanceViewer(viewer, game.state, game.events);
    if (game.state.tick % 6 > 0) return;
    for (const [viewer, mode] of views) {
      const canvas = new Canvas({ columns: 30 * viewer.zoom, rows: 6 * viewer.zoom + 1 }, mode);
      draw(game.state, viewer, canvas);
      const map = canvas.foregrounds.subarray(0, -canvas.columns);
      if (map.includes(SCENE_LOOKS[scene].ink)) marked.add(viewer.zoom);
      if (viewer !== small) continue;
      const viewport = createViewport(canvas, { ...canvas, rows: 6 }, game.state.level.grid, viewer.camera);
      for (const { x, y } of game.state.level.enemies.live) {
        const cell = screenRowOf(viewport, y) * canvas.columns + screenColumnOf(viewport, x, 1);
        expect(glyphsOf(canvas).slice(cell - 1, cell + 2)).toMatch(/[G@]/);
      }
    }
  };
  game.hold({ fire: "e" }, seconds(1));
  game.hold({ move: "w", fire: "ne" }, seconds(0.5));
  expect(marked).toEqual(new Set([1, 2, 3]));
});

test.each(SCENE_IDS)("the demonstration of %s shows its power at work", (scene) => {
  const shown = demonstrate(scene, previewPick([], 3, record(scene)), "selector");
  let uses = 0;
  for (let tick = 0; tick < seconds(2); tick++) {
    advanceDemonstration(shown);
    if (shown.events.find("power-used", scene)) uses++;
  }
  expect(uses).toBeGreaterThan(0);
});

test("at any size, every offer's power is named and the chosen one's is told in full", () => {
  const sizes = fc.oneof(
    fc.constant([40, 15]),
    fc.tuple(fc.integer({ min: 40, max: 140 }), fc.integer({ min: 15, max: 45 })),
  );
  const check = (seed: number, [columns, rows], mode) => {
    const game = play(CROWD, { ...night(undefined), seed: `${seed}` });
    const { viewer, picture } = watch(game);
    const canvas = picture(columns, rows, mode);
    const text = glyphsOf(canvas);
    const offered = viewer.pick.choice.offers.map(({ record }) => record);
    for (const { scene } of offered) expect(text).toContain(POWERS[scene].name);
    for (const word of powerWords(offered[0].scene, viewer.pick.previews[0].rank).split(" "))
      expect(text).toContain(word);
    expect(Math.max(...canvas.foregrounds, ...canvas.backgrounds)).toBeLessThanOrEqual(0xffffff);
  };
  fc.assert(fc.property(fc.nat(), sizes, fc.constantFrom(...MODES), check), { seed: 15, numRuns: 60 });
});

test("the HUD has the hype and every power's rank, however narrow it is", () => {
  const bag = ["white labels", "hardcore", "house", "house", "soul", "hip hop"].map((scene) => record(scene));
  const { text } = watch(play(CROWD, night(bag)));
  expect(text(200, 50)).toMatch(/HYPE x1 .*Dubplate I .*Four to the Floor II .*& Sunday Service/);
  expect(text(40, 15)).toMatch(/HYPE x1 +¦1 +≈1 +□2 +♥1 +○1 +&/);
});

test.each([true, false])("a burst lights the floor only with flashes on: %s", (flashes) => {
  const game = play("WWWWWWW\nW.....W\nW..P2.W\nW.....W\nWWWWWWW", night(ranked("house", 3)));
  const { picture } = watch(game, { flashes, bare: true });
  const before = picture(14, 6).backgrounds.slice(0, 14 * 5);
  game.hold({}, seconds(0.15));
  expect(game.state.players[0].night.bursts.live).toHaveLength(1);
  expect(picture(14, 6).backgrounds.some((paper, cell) => cell < before.length && paper !== before[cell])).toBe(
    flashes,
  );
});

test("at any size, both stairs show their name, twist and prize", () => {
  const sizes = fc.oneof(
    fc.constant([40, 15]),
    fc.tuple(fc.integer({ min: 40, max: 140 }), fc.integer({ min: 15, max: 45 })),
  );
  const check = (seed: number, [columns, rows], mode) => {
    const levels = Array(12).fill(planOf("WPXW"));
    const game = play("WPXW", { ...night([]), seed: `${seed}`, levels, custom: false, firstLevel: 1 + (seed % 2) * 6 });
    game.until("stairs-opened", { move: "e" });
    const text = glyphsOf(watch(game).picture(columns, rows, mode));
    for (const { name, twist, prize } of game.player.night.choice.stairs)
      for (const words of [name.toUpperCase(), twist.name, prize.name]) expect(text).toContain(words);
  };
  fc.assert(fc.property(fc.nat(), sizes, fc.constantFrom(...MODES), check), { seed: 16, numRuns: 40 });
});

test("last orders are counted down, and light up a dark floor", () => {
  const game = play(planOf("WP........E........XW", { theme: "archive" }), night([]));
  const { text } = watch(game);
  game.state.level.floor.ordersTicks = seconds(3);
  game.wait(seconds(1));
  expect(text(80, 24)).toMatch(/LAST ORDERS IN +2/);
  expect(text(80, 24)).not.toContain("Espresso");
  game.wait(seconds(2));
  expect(text(80, 24)).toMatch(/Espresso.*LAST ORDERS: Sound Guys/s);
});

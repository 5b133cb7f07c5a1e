import { expect, test } from "vitest";
import { EventBuffer } from "#engine/events.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { gauntletProgram } from "#gauntlet/program.ts";
import { descend } from "#gauntlet/rules/descent.ts";
import { newGame, step } from "#gauntlet/rules/game.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { Tips } from "#gauntlet/screens/play/tips.ts";
import { draw } from "#gauntlet/view/draw.ts";
import { advanceViewer, createViewer, showCaption, showTip, type Viewer } from "#gauntlet/view/viewer.ts";
import { Canvas } from "#screen/canvas.ts";
import { canvasToText } from "#screen/print.ts";
import { TestPlayer } from "#test/support/test-player.ts";
import { arenaPlan } from "../support/boss-rooms.ts";
import { play } from "../support/play.ts";

const NEWCOMER = { value: { met: ["The goal", "Sprites"] }, change() {} };
const newCanvas = () => new Canvas({ columns: 80, rows: 24 }, { depth: "256", ascii: false });

/** The tips of so many ticks, in order, when something changes between a tick and its frame. */
function tipsOn(level: string, ticks: number, atTick: number, change: (state: GameState, viewer: Viewer) => void) {
  const state = newGame({ ...chooseLevels(level), seed: "1", classes: ["selector"] });
  const [viewer, events] = [createViewer(state), new EventBuffer()];
  const [canvas, tips] = [newCanvas(), new Tips(NEWCOMER)];
  const shown: string[] = [];
  while (state.tick < ticks) {
    step(state, [], events);
    if (state.tick === atTick) change(state, viewer);
    advanceViewer(viewer, state, events);
    tips.teach(state, viewer, canvas);
    draw(state, viewer, canvas);
    const [name] = viewer.tip.text.split(":");
    if (name !== (shown.at(-1) ?? "")) shown.push(name);
  }
  return shown;
}

test.each([119, 120])("a zoom at tick %i leaves the tip that is being read", (tick) => {
  expect(tipsOn("4", 150, tick, (_, viewer) => (viewer.zoom = 2))).toEqual(["SOUND GUY"]);
});

test.each([14, 15])("a level that begins at tick %i has no tip from the one before", (tick) => {
  expect(tipsOn("2", 45, tick, (state) => descend(state))).toEqual(["GEAR NERD"]);
});

test("the tip on a boss's marks waits neither for another nor for the announcer", () => {
  const game = play(arenaPlan(4), { night: { catalogue: [], bag: [] } });
  game.until("room-sealed", { move: "n" });
  game.wait(15 - (game.state.tick % 15));
  const [viewer, canvas] = [createViewer(game.state), newCanvas()];
  showTip(viewer, "HYPE: It can wait.");
  showCaption(viewer, "So can this.");
  draw(game.state, viewer, canvas);
  new Tips(NEWCOMER).teach(game.state, viewer, canvas);
  draw(game.state, viewer, canvas);
  expect(canvasToText(canvas)).toMatch(/QUEEN 1\/3.*MARKED FLOOR: /s);
});

test("a level's lore comes after a newcomer's first tip, and not for a moment before it", async () => {
  const player = new TestPlayer(gauntletProgram({ level: "1", seed: "1" }));
  await player.sees("GOAL: ");
  expect(player.writes.join("")).not.toContain("closes");
  await player.sees("The shop closes for good", 7000);
});

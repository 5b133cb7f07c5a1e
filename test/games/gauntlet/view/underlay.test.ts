import { expect, test } from "vitest";
import { pick, randomBelow, seedRandom } from "#engine/random.ts";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { apply } from "#gauntlet/rules/commands.ts";
import { newGame } from "#gauntlet/rules/game.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { draw } from "#gauntlet/view/draw.ts";
import { advanceViewer, createViewer, showCaption, showSticks, type Viewer } from "#gauntlet/view/viewer.ts";
import { Canvas } from "#screen/canvas.ts";
import { nightIn, typicalBag } from "../support/boss-rooms.ts";
import { fly } from "../support/fly.ts";
import { MODES } from "../support/watch.ts";

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 50, rows: 16 },
  { columns: 60, rows: 22 },
  { columns: 106, rows: 34 },
];

const onLevel = (level: number) => newGame({ ...chooseLevels(`${level}`), seed: "kept", classes: ["digger"] });

const cellsOf = (canvas: Canvas) => Buffer.from(canvas.glyphs.buffer);

/** What is kept between frames goes by the identity of these, so their copies are drawn from nothing. */
function copyOf(state: GameState): GameState {
  const players = state.players.map((player) => {
    const { night } = player;
    if (!night) return player;
    const { set, bursts, plates } = night;
    return { ...player, night: { ...night, ...structuredClone({ set, bursts, plates }) } };
  });
  const { fight } = state.level;
  return { ...state, players, level: { ...state.level, fight: fight && { ...fight } } };
}

test.each([
  ["a shop", SIZES[0], () => onLevel(3)],
  ["a boss's level", SIZES[1], () => onLevel(4)],
  ["the dark", SIZES[3], () => onLevel(11)],
  ["a dark maze", SIZES[0], () => onLevel(54)],
  ["the Queen's fight", SIZES[2], () => nightIn(4, "kept", ["digger"], typicalBag(12, "one"))],
  ["the last fight", SIZES[0], () => nightIn(12, "kept", ["digger"], typicalBag(12, "two"))],
])("in %s, whatever changes between frames, each is as if it were the first", (name, size, begin) => {
  const state = begin();
  const random = seedRandom(name);
  const viewer = createViewer(state);
  let canvas = new Canvas(size, MODES[2]);
  const changes = [
    () => (canvas = new Canvas(pick(random, SIZES), pick(random, MODES))),
    () => (viewer.zoom = pick(random, ["auto", 1, 2] as const)),
    () => (viewer.isLocal = !viewer.isLocal),
    () => (viewer.isSpectator = !viewer.isSpectator),
    () => (viewer.player = randomBelow(random, 2)),
    () => (viewer.partner = pick(random, [null, 1])),
    () => (viewer.names = [pick(random, ["ada", "bo"])]),
    () => (viewer.hint = pick(random, ["", "WASD move"])),
    () => (state.players[0].vibe = pick(random, [150, 400, 2000])),
    () => state.players[0].lanyards++,
    () => showSticks(viewer, pick(random, ["n", null]), pick(random, ["e", "sw"])),
    () => showCaption(viewer, "Selector needs espresso badly. ".repeat(randomBelow(random, 5))),
    () => apply(state, { type: "join", player: 1, who: "promoter" }),
    () => apply(state, { type: "leave", player: 1 }),
  ];
  const pilots = [createAutopilot({ seed: name })];
  for (let frame = 0; frame < 60; frame++) {
    fly(state, pilots, 1 + randomBelow(random, 12), (events) => void advanceViewer(viewer, state, events));
    if (frame % 2 === 0) pick(random, changes)();
    draw(state, viewer, canvas);
    const first = new Canvas(canvas, canvas.mode);
    const { caption, tip, lore } = viewer;
    const newcomer: Viewer = { ...viewer, ...structuredClone({ caption, tip, lore }) };
    draw(frame % 10 === 9 ? copyOf(state) : state, newcomer, first);
    expect(cellsOf(canvas).equals(cellsOf(first)), `frame ${frame}`).toBe(true);
  }
});

// Films the autopilot in both modes, and has ImageMagick make docs/results/gameplay.gif of what a terminal would get.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFile } from "#arcade/files/package-files.ts";
import { EventBuffer } from "#engine/events.ts";
import { seconds, TICKS_PER_SECOND } from "#engine/tick.ts";
import { announce, createAnnouncer } from "#gauntlet/agents/announcer/announcer.ts";
import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import { nightOptionsFor } from "#gauntlet/data/catalogue.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import { newGame, step } from "#gauntlet/rules/game.ts";
import type { GameOptions, GameState } from "#gauntlet/rules/state.ts";
import { draw } from "#gauntlet/view/draw.ts";
import { advanceViewer, createViewer, showCaption, showSticks } from "#gauntlet/view/viewer.ts";
import { Canvas, type Size } from "#screen/canvas.ts";
import { letteringOf, pixelsOf } from "./picture-drawing.ts";

const PICTURE = { width: 900, height: 530 };
const USUAL: Size = { columns: 80, rows: 24 };
const LARGE: Size = { columns: 180, rows: 53 };
const LONGEST_FILM_TICKS = seconds(60);
const FRAME_TICKS = 6;
const CLIP_FRAMES = 15;
/** In enemies on show: what a frame gains by a kill, and loses by a scroll, which repaints all of a GIF. */
const KILL_WORTH = 40;
const SCROLL_COST = 500;
const CROWD = 20;

interface Frame {
  readonly canvas: Canvas;
  readonly interest: number;
}

interface Scene {
  readonly options: GameOptions;
  readonly size: Size;
  /** Filming starts when this first holds, and stops when it no longer does. */
  isOn(state: GameState): boolean;
}

const SEED = "picture";
const arcade: GameOptions = { seed: SEED, classes: ["promoter"], ...chooseLevels("3") };
const night: GameOptions = { seed: SEED, classes: ["selector"], ...chooseLevels(), night: nightOptionsFor(SEED) };
const onFloor = ({ level, phase }: GameState, floor: number): boolean => level.number === floor && phase === "playing";

const isPicking = ({ players }: GameState): boolean => players[0]?.night?.choice?.kind === "pick";

const SCENES: readonly Scene[] = [
  { options: arcade, size: USUAL, isOn: (state) => onFloor(state, 3) },
  { options: night, size: USUAL, isOn: (state) => state.level.number === 5 && isPicking(state) },
  { options: night, size: LARGE, isOn: (state) => onFloor(state, 7) },
  { options: night, size: LARGE, isOn: (state) => onFloor(state, 8) && state.level.fight?.stage === "sealed" },
];

function film({ options, size, isOn }: Scene): Frame[] {
  const state = newGame(options);
  const pilot = createAutopilot({ seed: SEED });
  const announcer = createAnnouncer();
  const viewer = createViewer(state, {
    flashes: false,
    isLocal: true,
    hint: "WASD move   Arrows fire   Space airhorn",
  });
  const events: Events = new EventBuffer();
  const frames: Frame[] = [];
  let kills = 0;
  while (frames.length === 0 || (isOn(state) && frames.length * FRAME_TICKS < LONGEST_FILM_TICKS)) {
    if (state.phase === "game-over" || state.phase === "ending") throw new Error("the run ended before its scene");
    const controls = pilot(state, 0);
    step(state, [controls], events);
    advanceViewer(viewer, state, events);
    showSticks(viewer, controls.move, controls.fire);
    const line = announce(announcer, state, events);
    if (line !== null) showCaption(viewer, line);
    if (!isOn(state)) continue;
    if (events.has("enemy-killed")) kills++;
    if (state.tick % FRAME_TICKS !== 0) continue;
    const canvas = new Canvas(size, { depth: "24-bit", ascii: false });
    draw(state, viewer, canvas);
    const scrolls = canvas.camera?.row !== frames.at(-1)?.canvas.camera?.row;
    const crowd = state.level.enemies.live.filter(({ y }) => Math.abs(y - viewer.camera.y) < 7).length;
    frames.push({ canvas, interest: Math.min(crowd, CROWD) + kills * KILL_WORTH - (scrolls ? SCROLL_COST : 0) });
    kills = 0;
  }
  return frames;
}

function bestClip(frames: readonly Frame[]): readonly Frame[] {
  const interestOf = (clip: readonly Frame[]): number => clip.reduce((sum, { interest }) => sum + interest, 0);
  const clips = frames.slice(CLIP_FRAMES).map((_, first) => frames.slice(first, first + CLIP_FRAMES));
  return clips.reduce((best, clip) => (interestOf(clip) > interestOf(best) ? clip : best), clips[0] ?? frames);
}

function convert(...words: string[]): void {
  execFileSync("convert", words, { stdio: "inherit" });
}

/** Each frame of the reel holds only what changed, in a palette of its own. */
function develop(scene: Scene, reel: string): string {
  const frames = bestClip(film(scene)).map(({ canvas }, index) => {
    const file = `${reel}.${index}.ppm`;
    writeFileSync(file, pixelsOf(canvas));
    const dots = Math.floor(PICTURE.width / canvas.columns);
    const border = ["-background", "black", "-gravity", "center", "-extent", `${PICTURE.width}x${PICTURE.height}`];
    convert(file, "-scale", `${dots * 100}%`, "-draw", letteringOf(canvas, dots), ...border, file);
    return file;
  });
  const hundredths = `${(FRAME_TICKS * 100) / TICKS_PER_SECOND}`;
  convert("-delay", hundredths, ...frames, "+dither", "-layers", "OptimizeTransparency", reel);
  return reel;
}

const folder = mkdtempSync(join(tmpdir(), "picture-"));
try {
  const picture = packageFile("docs", "results", "gameplay.gif");
  convert("-loop", "0", ...SCENES.map((scene, index) => develop(scene, join(folder, `${index}.gif`))), picture);
  console.log(`${picture}: ${Math.round(statSync(picture).size / 1024)} KB`);
} finally {
  rmSync(folder, { recursive: true });
}

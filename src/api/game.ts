// What the package exports. Programs outside rely on every name here: add to it, and never rename or drop.

import * as v from "valibot";
import { LONGEST_SIDE, MOST_TICKS } from "#arcade/cabinet.ts";
import { DIRECTIONS, type Direction } from "#engine/direction.ts";
import { CLASS_IDS, type ClassId, DEFAULT_CLASS } from "#gauntlet/content/classes.ts";
import { MODES } from "#gauntlet/content/night/numbers.ts";
import { TOP_PITCH } from "#gauntlet/content/night/pitch.ts";
import { MAX_VIBE } from "#gauntlet/content/numbers.ts";
import { bagNamed, idsIn, nightOptionsFor } from "#gauntlet/data/catalogue.ts";
import { chooseLevels, DEEPEST_START, ownLevel } from "#gauntlet/data/level-files/load.ts";
import { dailyTable } from "#gauntlet/data/ranking.ts";
import type { Facts } from "#gauntlet/frame/facts.ts";
import { SET_BY_THE_DAY } from "#gauntlet/frame/flags.ts";
import { ANSWER_BUTTONS, startRun } from "#gauntlet/frame/headless-run.ts";
import { type Controls as Held, NO_INPUT } from "#gauntlet/rules/controls.ts";
import type { GameOptions } from "#gauntlet/rules/state.ts";
import { Canvas } from "#screen/canvas.ts";
import { COLOUR_DEPTHS, type ColourDepth } from "#screen/colour.ts";
import { canvasToAnsi, canvasToText } from "#screen/print.ts";
import { checked, oneOf, onlyKeys, wholeNumber } from "./arguments.ts";
import { readMap } from "./map.ts";

export type { Direction, Facts };

export interface StartOptions {
  /** The default is `arcade`. */
  mode?: "arcade" | "all-nighter" | undefined;
  /** The ids of records to start an All-Nighter with, in place of its first pick: a list, or one text with commas. */
  bag?: readonly string[] | string | undefined;
  /** How hard an All-Nighter is, from 0, which is the default, to 8. */
  pitch?: number | undefined;
  /** Today's run, by UTC, in place of `seed`, `bag` and `pitch`. */
  daily?: boolean | undefined;
  /** A level's number. The default is 1. */
  level?: number | undefined;
  /** In place of `level`, the text of a level file. Indentation that all its lines share is dropped. */
  map?: string | undefined;
  /** The default is `selector`. */
  class?: ClassId | undefined;
  /** The same seed and controls give the same run on every machine. */
  seed?: string | undefined;
  /** The starting vibe, from 1 to 2000, which is the default. */
  vibe?: number | undefined;
  /** Of the picture. The default is 80 by 24. */
  size?: { columns: number; rows: number } | undefined;
  /** Draws with ASCII only. */
  ascii?: boolean | undefined;
}

export interface Controls {
  move?: Direction | null | undefined;
  fire?: Direction | null | undefined;
  dig?: boolean | undefined;
  /** Sounds once, on the next tick. */
  airhorn?: boolean | undefined;
  /** One of these answers the All-Nighter's open choice, once, on the next tick. */
  pick1?: boolean | undefined;
  pick2?: boolean | undefined;
  pick3?: boolean | undefined;
  pick4?: boolean | undefined;
  pass?: boolean | undefined;
}

export interface Game {
  /** Holds these until the next `hold`, and lets go of whatever is left out. */
  hold(controls: Controls): Game;
  /** Runs this many ticks, or one. There are 60 in a second. */
  step(ticks?: number): Game;
  /** The picture's glyphs, a line a row. */
  text(): string;
  /** The picture with its colours, 24-bit by default. */
  ansi(options?: { colours?: "24-bit" | "256" | "16" | "none" | undefined }): string;
  /** A copy, which later steps leave alone. */
  facts(): Facts;
}

const CONTROLS = onlyKeys("move", "fire", "dig", "airhorn", ...ANSWER_BUTTONS.keys());
const DIRECTION = v.nullish(v.picklist(DIRECTIONS, `one of ${DIRECTIONS.join(", ")}, null`), null);
const FLAG = v.optional(v.boolean("one of true, false"), false);
const BAG = v.union([v.array(v.string()), v.pipe(v.string(), v.transform(idsIn))], "a list of records' ids");
const TICKS = wholeNumber(0, MOST_TICKS);

/** Starts Vinyl Gauntlet at tick 0, with no terminal, clock, sound or saved data. Throws on a bad option or map. */
export function startGame(options: StartOptions = {}): Game {
  checked(
    "startGame's options",
    options,
    onlyKeys("level", "map", "class", "seed", "vibe", "size", "ascii", "mode", "bag", "pitch", "daily"),
  );
  const plain = gameOptionsOf(checked("daily", options.daily, FLAG) ? withTodaysSeed(options) : options);
  const run = startRun({ ...plain, ...nightOptionsOf(plain.seed, options) });
  const blankCanvas = canvasFactory(options);
  let held: Held = NO_INPUT;

  function drawn(depth: ColourDepth): Canvas {
    const canvas = blankCanvas(depth);
    run.draw(canvas);
    return canvas;
  }

  const game: Game = {
    hold(controls: Controls): Game {
      held = heldOf(controls, held);
      return game;
    },
    step(ticks = 1): Game {
      for (let left = checked("ticks", ticks, TICKS); left > 0; left--) {
        run.step(held);
        if (held.airhorn || held.answer) held = { ...held, airhorn: false, answer: undefined };
      }
      return game;
    },
    text: (): string => `${canvasToText(drawn("none"))}\n`,
    ansi(ansiOptions = {}): string {
      checked("ansi's options", ansiOptions, onlyKeys("colours"));
      return `${canvasToAnsi(drawn(checked("colours", ansiOptions.colours ?? "24-bit", oneOf(COLOUR_DEPTHS))))}\n`;
    },
    facts: run.facts,
  };
  return game;
}

function withTodaysSeed(options: StartOptions): StartOptions {
  const clash = SET_BY_THE_DAY.find((name) => options[name] !== undefined);
  if (clash) throw new TypeError(`give daily or a ${clash}, not both`);
  return { ...options, seed: dailyTable() };
}

function gameOptionsOf({ level, map, class: id, seed, vibe }: StartOptions): GameOptions {
  if (level !== undefined && map !== undefined) throw new TypeError("give a level or a map, not both");
  return {
    seed: checked("seed", seed, v.optional(v.string("a string"), "")),
    classes: [checked("class", id, v.optional(oneOf(CLASS_IDS), DEFAULT_CLASS))],
    vibe: checked("vibe", vibe, v.optional(wholeNumber(1, MAX_VIBE), MAX_VIBE)),
    ...(map === undefined
      ? chooseLevels(String(checked("level", level ?? 1, wholeNumber(1, DEEPEST_START))))
      : ownLevel(readMap(checked("map", map, v.string("a string"))))),
  };
}

function nightOptionsOf(seed: string, { mode, bag, pitch }: StartOptions): Pick<GameOptions, "night"> {
  const isNight = checked("mode", mode, v.optional(oneOf(MODES))) === "all-nighter";
  const ids = checked("bag", bag, v.optional(BAG));
  checked("pitch", pitch, v.optional(wholeNumber(0, TOP_PITCH)));
  if (isNight) return { night: nightOptionsFor(seed, { bag: ids && bagNamed(ids), pitch }) };
  if (ids || pitch !== undefined) throw new TypeError(`a ${ids ? "bag" : "pitch"} needs mode: "all-nighter"`);
  return {};
}

function canvasFactory({ size = { columns: 80, rows: 24 }, ascii }: StartOptions): (depth: ColourDepth) => Canvas {
  checked("size", size, onlyKeys("columns", "rows"));
  const columns = checked("columns", size.columns, wholeNumber(1, LONGEST_SIDE));
  const rows = checked("rows", size.rows, wholeNumber(1, LONGEST_SIDE));
  const isAscii = checked("ascii", ascii, FLAG);
  return (depth) => new Canvas({ columns, rows }, { depth, ascii: isAscii });
}

/** As in a script, an airhorn or an answer that has not had its tick outlasts a change of controls. */
function heldOf(controls: Controls, before: Held): Held {
  checked("hold's controls", controls, CONTROLS);
  const pressed = [...ANSWER_BUTTONS].filter(([name]) => checked(name, Reflect.get(controls, name), FLAG));
  return {
    move: checked("move", controls.move, DIRECTION),
    fire: checked("fire", controls.fire, DIRECTION),
    dig: checked("dig", controls.dig, FLAG),
    airhorn: checked("airhorn", controls.airhorn, FLAG) || before.airhorn,
    answer: pressed.at(-1)?.[1] ?? before.answer,
  };
}

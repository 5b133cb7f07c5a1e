import type { FrameRequest } from "#arcade/cabinet.ts";
import { directionWord, readScript, type ScriptLine, wrongWord } from "#arcade/files/script.ts";
import { errorAt, UsageError } from "#arcade/user-error.ts";
import type { Canvas } from "#screen/canvas.ts";
import { type Autopilot, createAutopilot } from "../agents/autopilot/autopilot.ts";
import { CLASS_IDS, DEFAULT_CLASS } from "../content/classes.ts";
import { MAX_VIBE } from "../content/numbers.ts";
import { onKeyboard } from "../controls/simulated-keyboard.ts";
import { bagNamed, idsIn, nightOptionsFor } from "../data/catalogue.ts";
import { chooseLevels } from "../data/level-files/load.ts";
import { dailyTable } from "../data/ranking.ts";
import { type Controls, NO_INPUT } from "../rules/controls.ts";
import type { GameOptions } from "../rules/state.ts";
import type { Facts } from "./facts.ts";
import { KEYBOARD_KINDS, SET_BY_THE_DAY } from "./flags.ts";
import { ANSWER_BUTTONS, startRun } from "./headless-run.ts";

/** The Gauntlet's `Frame`. */
export function frame(asked: FrameRequest, canvas: Canvas): Facts {
  const request = asked.flags?.daily ? asDaily(asked) : asked;
  const autopilot = autopilotOf(request);
  const run = startRun(optionsOf(request), autopilot !== null);
  const pilot = autopilot ?? scriptedPilot(request);
  while (run.state.tick < request.ticks) run.step(pilot(run.state, 0));
  run.draw(canvas);
  return run.facts();
}

function asDaily(request: FrameRequest): FrameRequest {
  const given = { ...request.flags, seed: request.seed };
  const clash = SET_BY_THE_DAY.find((name) => Reflect.get(given, name) !== undefined);
  if (clash) throw new UsageError(`--daily cannot be used with --${clash}`);
  return { ...request, seed: dailyTable() };
}

function autopilotOf({ autopilot, script, seed = "", flags = {} }: FrameRequest): Autopilot | null {
  const handicap = ["reaction", "keyboard"].find((name) => flags[name] !== undefined);
  if (!autopilot && !handicap) return null;
  if (script !== undefined)
    throw new UsageError(`--${handicap} is for the autopilot, and cannot be used with --script`);
  const pilot = createAutopilot({ seed, reactionMs: Number(flags.reaction ?? 0) });
  const keyboard = KEYBOARD_KINDS.find((kind) => kind === flags.keyboard);
  return keyboard ? onKeyboard(keyboard, pilot) : pilot;
}

function scriptedPilot({ script, flags }: FrameRequest): Autopilot {
  const controlsAt = scriptedControls(readScript(script), flags?.mode === "all-nighter");
  return (state) => controlsAt(state.tick);
}

function optionsOf({ seed = "", level, flags = {} }: FrameRequest): GameOptions {
  const classes = [CLASS_IDS.find((id) => id === flags.class) ?? DEFAULT_CLASS];
  const options = { seed, classes, vibe: Number(flags.vibe ?? MAX_VIBE), ...chooseLevels(level) };
  const ids = flags.bag === undefined ? undefined : idsIn(String(flags.bag));
  if (flags.mode === "all-nighter")
    return { ...options, night: nightOptionsFor(seed, { bag: ids && bagNamed(ids), pitch: Number(flags.pitch ?? 0) }) };
  const nightOnly = ["bag", "pitch"].find((name) => flags[name] !== undefined);
  if (nightOnly) throw new UsageError(`--${nightOnly} needs --mode all-nighter`);
  return options;
}

/** Plays a script of `TICK MOVE FIRE [BUTTON…]` lines. Call the result once for each tick, from 0. */
export function scriptedControls(lines: readonly ScriptLine[], isNight = false): (tick: number) => Controls {
  const changes = new Map<number, Controls>();
  for (const line of lines) {
    const controls = controlsOf(line, isNight);
    // Of two lines for one tick the later is held, and the earlier's airhorn and answer still count.
    controls.airhorn ||= changes.get(line.tick)?.airhorn ?? false;
    controls.answer ??= changes.get(line.tick)?.answer;
    changes.set(line.tick, controls);
  }
  let held: Controls = { ...NO_INPUT };
  return (tick) => {
    held = changes.get(tick) ?? { ...held, airhorn: false, answer: undefined };
    return held;
  };
}

function controlsOf({ words: [move, fire, ...buttons], endPlace }: ScriptLine, isNight: boolean): Controls {
  if (!move || !fire)
    throw errorAt(endPlace, `${move ? "FIRE" : "MOVE"} is missing: a line is TICK MOVE FIRE [BUTTON...]`);
  const controls: Controls = { ...NO_INPUT, move: directionWord(move), fire: directionWord(fire) };
  for (const button of buttons) {
    const answer = ANSWER_BUTTONS.get(button.text);
    if (button.text === "airhorn" || button.text === "dig") controls[button.text] = true;
    else if (isNight && answer) controls.answer = answer;
    else if (isNight) throw wrongWord(button, "a button: use airhorn, dig, pick1 to pick4 or pass");
    else
      throw wrongWord(button, answer ? "a button in Arcade: add --mode all-nighter" : "a button: use airhorn or dig");
  }
  return controls;
}

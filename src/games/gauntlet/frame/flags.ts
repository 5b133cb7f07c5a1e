import type { CabinetFlag } from "#arcade/cabinet.ts";
import { CLASS_IDS } from "../content/classes.ts";
import { MODES } from "../content/night/numbers.ts";
import { TOP_PITCH } from "../content/night/pitch.ts";
import { MAX_VIBE } from "../content/numbers.ts";
import type { KeyboardKind } from "../controls/simulated-keyboard.ts";

export const KEYBOARD_KINDS: readonly KeyboardKind[] = ["releases", "no-releases"];

/** The options that a daily leaves no say in. */
export const SET_BY_THE_DAY = ["seed", "bag", "pitch"] as const;

export const FRAME_FLAGS: readonly CabinetFlag[] = [
  { name: "mode", meaning: "which game to play", takes: MODES },
  { name: "bag", meaning: "start an All-Nighter with these records, and no first pick", takes: { text: "id,id" } },
  { name: "pitch", meaning: "how hard an All-Nighter is", takes: { least: 0, most: TOP_PITCH } },
  { name: "daily", meaning: "today's run, by UTC" },
  { name: "class", meaning: "who to play", takes: CLASS_IDS },
  { name: "vibe", meaning: "the starting vibe", takes: { least: 1, most: MAX_VIBE } },
  { name: "reaction", meaning: "the autopilot plays, and sees this many ms late", takes: { least: 0, most: 2000 } },
  { name: "keyboard", meaning: "the autopilot plays, and types on this", takes: KEYBOARD_KINDS },
];

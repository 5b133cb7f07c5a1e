import type { HelpRow } from "#arcade/widgets/key-table.ts";
import { MENU_PAD, PAUSE_BUTTON, type Pad } from "#input/pad.ts";
import type { DisplayMode } from "#screen/canvas.ts";
import type { Phase } from "../rules/state.ts";
import { CUT_KEYS } from "./player-input.ts";

const PLAYING: Pad = {
  left: {
    stick: { label: "Move", keys: ["w", "a", "s", "d"] },
    buttons: [
      PAUSE_BUTTON,
      { label: "Items", key: "tab", gamepad: "Select" },
      { label: "Brew", key: "c", gamepad: "Y" },
      { label: "Tape", key: "r", gamepad: "X" },
    ],
  },
  right: {
    stick: { label: "Cut", keys: [...CUT_KEYS.keys()], hold: "j", doubleTap: "space" },
    buttons: [
      { label: "Hack", key: "e", gamepad: "A" },
      { label: "Surge", key: "k", gamepad: "LB" },
      { label: "Dash", key: "space", gamepad: "RB" },
    ],
  },
};

const ENDING: Pad = {
  ...MENU_PAD,
  right: {
    buttons: [
      { label: "Q", key: "q", gamepad: "B" },
      { label: "R", key: "r", gamepad: "A" },
    ],
  },
};

export function questPad(phase: Phase): Pad {
  if (phase === "talking" || phase === "inventory" || phase === "let-go") return MENU_PAD;
  return phase === "ending" ? ENDING : PLAYING;
}

export const PAD_HELP: HelpRow[] = [
  ["Left thumb", "move"],
  ["Right thumb", "Paper Cut"],
  ["Surge", "Synergy Surge"],
  ["Dash, double tap", "Deadline Dash"],
  ["Hack", "Hack, talk"],
  ["Items", "inventory"],
];

const BUTTON_LABELS = new Map(
  [...PLAYING.left.buttons, ...PLAYING.right.buttons].map(({ key, label }) => [key, label]),
);

/** The story's words, in which "press K" becomes "press Surge" for a player who has that button and no keys. */
export function wordsFor({ hasPad }: DisplayMode, text: string): string {
  if (!hasPad) return text;
  return text.replace(/\b([Pp]ress|with) ([A-Z]|Space)\b/g, (words, verb: string, key: string) =>
    BUTTON_LABELS.has(key.toLowerCase()) ? `${verb} ${BUTTON_LABELS.get(key.toLowerCase())}` : words,
  );
}

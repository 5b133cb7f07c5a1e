import type { HelpRow } from "#arcade/widgets/key-table.ts";
import { PAUSE_BUTTON, type Pad, type PadStick } from "#input/pad.ts";
import { type Bindings, MOVES } from "../data/keymaps.ts";

const FIRES = ["fire-n", "fire-w", "fire-s", "fire-e"] as const;

export const PAD_HINT = "Left thumb moves, right thumb fires";

export const PAD_HELP: HelpRow[] = [
  ["Left thumb", "move"],
  ["Right thumb", "fire"],
  ["Horn, double tap", "airhorn"],
  ["Hold Dig", "dig a crate"],
];

/** Of two who share a keyboard, the first may use it, and fires the way that they face. */
export function gauntletPad({ solo, left }: Bindings, isPair: boolean): Pad {
  const keys = isPair ? left : solo;
  const fire: Partial<PadStick> = isPair ? { hold: left.fire[0] } : { keys: FIRES.map((way) => solo[way][0]) };
  return {
    left: { stick: { label: "Move", keys: MOVES.map((way) => keys[way][0]) }, buttons: [PAUSE_BUTTON] },
    right: {
      stick: { ...fire, label: "Fire", doubleTap: keys.airhorn[0] },
      buttons: [
        { label: "Horn", key: keys.airhorn[0], gamepad: "RB" },
        { label: "Dig", key: keys.dig[0], gamepad: "LB" },
      ],
    },
  };
}

import { PAUSE_BUTTON, type Pad } from "#input/pad.ts";
import type { Area } from "#screen/canvas.ts";
import { KEYS } from "./player-input.ts";

/** A finger on the field is the jet itself. Beside and below it, where they hide nothing, thumbs have sticks. */
export function fieldPad({ top, rows }: Area): Pad {
  const aims = [KEYS.up, KEYS.left, KEYS.down, KEYS.right].map(([key]) => key);
  return {
    left: { stick: { label: "Aim", keys: aims, steps: "repeating" }, buttons: [PAUSE_BUTTON] },
    right: {
      stick: { label: "Spray", hold: KEYS.spray[0], doubleTap: KEYS.refill[0] },
      buttons: [{ label: "Refill", key: KEYS.refill[0], gamepad: "LB" }],
    },
    pointerRows: [top, top + rows],
  };
}

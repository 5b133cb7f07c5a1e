import { placeAt, type Viewport } from "#arcade/playfield/viewport.ts";
import type { SceneInput } from "#arcade/scene.ts";
import { type Cardinal, STEPS } from "#engine/direction.ts";
import type { MouseEvent } from "#input/events.ts";
import { actionsByKey, type Keymap } from "#input/keymap.ts";
import type { Pad } from "#input/pad.ts";
import { type Area, contains } from "#screen/canvas.ts";
import type { Order } from "../rules/duel.ts";
import { ACTIONS, type Action, endOf } from "../rules/plan.ts";
import type { VisibleState } from "../rules/visible-state.ts";

const KEYS: Keymap<`${Action["kind"]} ${Cardinal}` | "undo" | "submit"> = {
  "move n": ["w"],
  "move e": ["d"],
  "move s": ["s"],
  "move w": ["a"],
  "shoot n": ["up", "i"],
  "shoot e": ["right", "l"],
  "shoot s": ["down", "k"],
  "shoot w": ["left", "j"],
  undo: ["z", "backspace", "delete"],
  submit: ["enter", "space"],
};

/** A flick queues one action. The board and the buttons on the screen take taps as they do clicks. */
export const DUEL_PAD: Pad = {
  left: {
    stick: { label: "Move", keys: ["w", "a", "s", "d"], steps: "once" },
    buttons: [{ label: "Menu", key: "escape", gamepad: "Start" }],
  },
  right: {
    stick: { label: "Shoot", keys: ["up", "left", "down", "right"], steps: "once" },
    buttons: [
      { label: "Undo", key: "z", gamepad: "B" },
      { label: "Enter", key: "enter", gamepad: "A" },
    ],
  },
  takesTaps: true,
};

const MEANINGS = actionsByKey(KEYS);

/** Two quick taps can look like a key's repeat, so a repeat queues too. Only a fresh press submits. */
export function orderOfKey(event: SceneInput): Order | undefined {
  if (event.type !== "key" || event.action === "release" || event.ctrl || event.alt) return undefined;
  const meaning = MEANINGS.get(event.key);
  if (meaning === "submit") return event.action === "press" ? meaning : undefined;
  return meaning === "undo" ? meaning : ACTIONS.find(({ kind, way }) => meaning === `${kind} ${way}`);
}

/** A pad's key, or on the board a step toward the pointer from where the plan ends; with the right button, a shot. */
export function orderOfPress(
  press: MouseEvent,
  layout: { readonly board: Area; readonly pads: Area },
  viewport: Viewport,
  visible: VisibleState,
): Order | undefined {
  const { column, row } = press;
  if (visible.side === null) return undefined;
  if (!contains(layout.board, column, row)) {
    return padKeys(layout.pads).find(({ place }) => contains(place, column, row))?.action;
  }
  const from = endOf(visible.board, visible.side, visible.queue);
  const to = placeAt(viewport, column, row);
  const across = Math.floor(to.x) - from.x;
  const down = Math.floor(to.y) - from.y;
  if (across === 0 && down === 0) return undefined;
  const way = Math.abs(across) >= Math.abs(down) ? (across > 0 ? "e" : "w") : down > 0 ? "s" : "n";
  return { kind: press.button === "right" ? "shoot" : "move", way };
}

/** Two pads shaped like the keys that they stand for: moves on the left, shots on the right. */
export function padKeys(area: Area): { readonly action: Action; readonly place: Area }[] {
  const columns = Math.floor((area.columns - 2) / 6);
  const rows = area.rows >> 1;
  return ACTIONS.map((action) => {
    const padLeft = action.kind === "move" ? area.left : area.left + area.columns - 3 * columns;
    const left = padLeft + (STEPS[action.way].x + 1) * columns;
    const top = area.top + area.rows - (action.way === "n" ? 2 : 1) * rows;
    return { action, place: { left, top, columns, rows } };
  });
}

// The browser's page gives a player with no keyboard sticks and buttons, on the glass or on a gamepad. They only press
// keys, so a scene has just to say which. The page imports this file too.

/** A pad reaches the page among the picture's bytes, as JSON in an operating system command with this number. */
export const PAD_OSC = 7770;

/** What the page says first, and whenever the player changes between the pad and a keyboard. */
export function padReport(isInUse: boolean): string {
  return `\x1b[>${Number(isInUse)}z`;
}

/** Keys are named as in `KeyEvent.key`. */
export interface PadStick {
  readonly label: string;
  /** North, west, south and east. It holds two for a diagonal. */
  readonly keys?: readonly (string | undefined)[];
  /** It has only four ways, and strikes its key once for each push, or again and again. */
  readonly steps?: "once" | "repeating";
  /** Held for as long as a thumb is on it, wherever it points. */
  readonly hold?: string | undefined;
  readonly doubleTap?: string | undefined;
}

export type GamepadName = "A" | "B" | "X" | "Y" | "LB" | "RB" | "LT" | "RT" | "Select" | "Start";

export interface PadButton {
  readonly label: string;
  readonly key: string | undefined;
  readonly gamepad: GamepadName;
}

/** What is under one thumb. */
export interface PadHand {
  readonly stick?: PadStick;
  readonly buttons: readonly PadButton[];
}

/** With no left stick it is a menu's: on the glass that hand has only arrows, and the picture takes taps and swipes. */
export interface Pad {
  readonly left: PadHand;
  readonly right: PadHand;
  /** A touch that leaves its stick at rest is a click. */
  readonly takesTaps?: boolean;
  /** On these rows, from the first up to the second, a finger is the mouse. */
  readonly pointerRows?: readonly [number, number];
  /** A phone's keyboard comes up by itself, or has a button. */
  readonly typing?: "needed" | "offered";
}

export const PAUSE_BUTTON: PadButton = { label: "Pause", key: "p", gamepad: "Start" };

/** Its buttons bear their keys' names, so that what a menu says of Enter, Esc and the arrows holds for a thumb. */
export const MENU_PAD: Pad = {
  left: { buttons: [] },
  right: {
    buttons: [
      { label: "Esc", key: "escape", gamepad: "B" },
      { label: "Enter", key: "enter", gamepad: "A" },
    ],
  },
};

export const TYPING_PAD: Pad = { ...MENU_PAD, typing: "needed" };

const SPARE_BUTTONS: readonly GamepadName[] = ["X", "Y", "LB", "RB", "Select"];

/** For a screen with buttons that only their letters press. A finger can tap those, but a gamepad needs its own. */
export function menuPadWith(buttons: readonly { readonly key: string; readonly label: string }[]): Pad {
  const lettered = buttons.filter(({ key }) => key.length === 1);
  const spares = SPARE_BUTTONS.flatMap((gamepad, index) => {
    const button = lettered[index];
    return button ? [{ label: button.label, key: button.key, gamepad }] : [];
  });
  return { ...MENU_PAD, left: { buttons: spares } };
}

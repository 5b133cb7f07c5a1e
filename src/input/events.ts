/** What a terminal's bytes mean. Times are the caller's, in milliseconds: nothing in this folder reads a clock. */
export type InputEvent = KeyEvent | MouseEvent | FocusEvent | PasteEvent | ReplyEvent;

export interface KeyEvent {
  readonly type: "key";
  /**
   * The key to steer by: a lower-case character, for its place on a US keyboard where that is known, or one of
   * `up down left right space enter escape tab backspace delete home end page-up page-down shift`.
   */
  readonly key: string;
  /** What the key types, in the player's own layout; empty when it types nothing. */
  readonly text: string;
  readonly action: "press" | "repeat" | "release";
  readonly ctrl: boolean;
  readonly alt: boolean;
  readonly shift: boolean;
  readonly atMs: number;
}

/** A finger on a phone's screen reports as the left button. Cells count from 0. */
export interface MouseEvent {
  readonly type: "mouse";
  readonly action: "press" | "drag" | "release" | "wheel-up" | "wheel-down";
  readonly button: "left" | "middle" | "right";
  readonly column: number;
  readonly row: number;
  readonly atMs: number;
}

export interface FocusEvent {
  readonly type: "focus";
  readonly focused: boolean;
}

export interface PasteEvent {
  readonly type: "paste";
  readonly text: string;
}

/** The terminal's answer to a query. */
export type ReplyEvent =
  | { readonly type: "reply"; readonly to: "status" }
  | { readonly type: "reply"; readonly to: "attributes"; readonly attributes: readonly number[] }
  | { readonly type: "reply"; readonly to: "keyboard-flags"; readonly flags: number }
  | { readonly type: "reply"; readonly to: "mode"; readonly mode: number; readonly supported: boolean }
  | { readonly type: "reply"; readonly to: "pad"; readonly isInUse: boolean }
  | { readonly type: "reply"; readonly to: "version"; readonly version: string };

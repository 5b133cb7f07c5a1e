import type { Pad, PadHand } from "#input/pad.ts";
import { byId, element } from "../elements.ts";

const ARROWS = { up: "▲", left: "◄", right: "►", down: "▼" };

function keyButton(label: string, key: string | undefined, repeats = false): HTMLElement {
  const button = element("button", "", label);
  button.tabIndex = -1;
  button.dataset.key = key ?? "";
  button.toggleAttribute("data-repeats", repeats);
  return button;
}

/** A button of the page's own, which presses no key. A browser allows what these do only as the finger lifts. */
function asideButton(label: string, run: () => void): HTMLElement {
  const button = element("button", "aside", label);
  // A finger may also lift from it because it has taken the place of another button.
  button.onpointerup = (): unknown => button.classList.contains("down") && run();
  return button;
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

function partsOf({ stick, buttons }: PadHand, ...asides: HTMLElement[]): HTMLElement[] {
  const row = element("div", "buttons", ...asides, ...buttons.map(({ label, key }) => keyButton(label, key)));
  return stick ? [row, element("div", "stick", stick.label)] : [row];
}

/** Lays out a pad's buttons, and the rings that show where its sticks rest. */
export function drawDeck({ left, right, typing }: Pad, showKeyboard: () => void): void {
  const arrows = Object.entries(ARROWS).map(([key, label]) => keyButton(label, key, true));
  const offersFullScreen = !left.stick && !typing && document.fullscreenEnabled;
  const asides = [
    ...(typing ? [asideButton("Keyboard", showKeyboard)] : []),
    ...(offersFullScreen ? [asideButton("Full screen", toggleFullScreen)] : []),
  ];
  byId("left").replaceChildren(...(left.stick ? partsOf(left) : [element("div", "arrows", ...arrows)]));
  byId("right").replaceChildren(...partsOf(right, ...asides));
}

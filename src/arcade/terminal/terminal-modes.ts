function csi(...codes: string[]): string {
  return codes.map((code) => `\x1b[${code}`).join("");
}

/** Every terminal answers this, and answers in order, so its reply marks the end of all that came before. */
export const ASK_ATTRIBUTES: string = csi("c");

/** Synchronised output and side margins, which the encoder uses where the terminal says that it has them. */
export const ASKED_MODES: readonly number[] = [2026, 69];

const RELEASES_ON = [
  ">15u", // the kitty keyboard protocol
  "?9001h", // key releases in Windows Terminal
  "?u", // did the keyboard flags take?
];
const RELEASES_OFF = ["?9001l", "<u"];

export function enterModes(wantsReleases: boolean): string {
  return (
    csi(
      "?1049h", // the alternate screen
      "?25l", // no cursor
      "?7l", // no wrapping
      "?1004h", // focus reports
      "?2004h", // pastes are marked
      "?1002h", // mouse presses and drags
      "?1006h", // in the form that has no limit on columns
      // Each screen has its own stack of keyboard flags, so this must follow the switch to the alternate screen.
      ...(wantsReleases ? RELEASES_ON : []),
      ...ASKED_MODES.map((mode) => `?${mode}$p`),
      ">q", // which terminal is this?
    ) + ASK_ATTRIBUTES
  );
}

export function leaveModes(hasReleases: boolean): string {
  const others = ["?1006l", "?1002l", "?2004l", "?1004l", "?7h", "?25h", "?1049l"];
  return csi("?2026l", "0m", ...(hasReleases ? RELEASES_OFF : []), ...others) + ASK_ATTRIBUTES;
}

export const ASK_STATUS: string = csi("5n");

export function mouseMode(isReported: boolean): string {
  return csi(isReported ? "?1002h" : "?1002l");
}

/** OSC 52. A terminal that lacks it, or forbids it, ignores it and does not say so. */
export function setClipboard(text: string): string {
  return `\x1b]52;c;${Buffer.from(text).toString("base64")}\x1b\\`;
}

import { HOUSE_RULES } from "#gauntlet/content/night/house-rules.ts";
import { NOTCHES } from "#gauntlet/content/night/pitch.ts";
import type { NightOptions } from "#gauntlet/rules/night/state.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import { GOLD } from "../palette.ts";

// What is said of the terms that a night is played on: its pitch, and a daily's house rule.

export function pitchName(pitch: number): string {
  return `Pitch +${pitch}`;
}

/** What this pitch adds to the one below it. */
export function notchWords(pitch: number): string {
  const notch = NOTCHES[pitch - 1];
  return notch ? `${notch.name}: ${notch.says}` : "Quartz lock: no hardships";
}

/** For the HUD. Empty on a plain night. */
export function termsBadge({ pitch = 0, houseRule }: Partial<NightOptions>, isRoomy: boolean): string {
  if (pitch > 0) return ` ${isRoomy ? "PITCH " : ""}+${pitch} `;
  return houseRule && isRoomy ? " DAILY " : "";
}

export function termsLines({ pitch = 0, houseRule }: Partial<NightOptions>): Paragraph[] {
  const rule = houseRule && HOUSE_RULES[houseRule];
  const lines: (Paragraph | false | undefined)[] = [
    pitch > 0 && [`${pitchName(pitch)}. ${notchWords(pitch)}${pitch > 1 ? `, and ${pitch - 1} more` : ""}`, GOLD],
    rule && [`House rule. ${rule.name}: ${rule.says}`, GOLD],
  ];
  return lines.flatMap((line) => (line ? [line] : []));
}

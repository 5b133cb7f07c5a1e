import { BLEND_IDS, BLENDS } from "#gauntlet/content/night/blends.ts";
import { TOP_PITCH } from "#gauntlet/content/night/pitch.ts";
import type { Feats } from "#gauntlet/data/notebook/feats.ts";
import type { NightSummary, PlayedSet } from "#gauntlet/view/night/dawn/summary.ts";
import { notchWords, pitchName } from "#gauntlet/view/night/terms.ts";
import { GOLD, NEON_PINK, QUIET_TEXT, TEXT } from "#gauntlet/view/palette.ts";
import { BOLD } from "#screen/canvas.ts";
import type { Paragraph } from "#screen/paragraphs.ts";

/** What is known of the player beyond this night. */
export interface Career {
  readonly openPitch: number;
  /** This night opened it. */
  readonly isNewlyOpen: boolean;
  /** The best score on this night's table, or 0. */
  readonly bestScore: number;
  readonly feats: Feats;
}

/** Reasons for another night, the best first: the next notch or a lesson, a blend to look for, and a score to beat. */
export function prospectsOf(night: NightSummary, set: PlayedSet, career: Career): Paragraph[] {
  const short = career.bestScore - set.score;
  return [
    night.isWon ? nextNotch(night, career) : lessonOf(set),
    ...blendToFind(set, career),
    ...(short > 0 ? [[`${short} points short of your best.`, QUIET_TEXT] as const] : []),
  ];
}

function nextNotch({ pitch }: NightSummary, { openPitch, isNewlyOpen }: Career): Paragraph {
  const [name, words] = [pitchName(pitch + 1), notchWords(pitch + 1)];
  if (isNewlyOpen) return [`${name.toUpperCase()} IS OPEN. ${words}`, GOLD, BOLD];
  if (pitch === TOP_PITCH) return ["The fader goes no higher. Take a bow.", GOLD, BOLD];
  if (pitch < openPitch) return [`Next, ${name}. ${words}`, GOLD];
  return [`A ranked win at +${openPitch} opens the next notch.`, TEXT];
}

function lessonOf({ harm: [worst], wreckedBy }: PlayedSet): Paragraph {
  const cause = worst ?? wreckedBy;
  return [cause ? `${cause.name}: ${cause.answer}` : "Vibe drains by itself: keep moving, and drink espresso.", TEXT];
}

/** One that the player has never made, and of which they had half tonight. */
function blendToFind({ bag, blends }: PlayedSet, { feats }: Career): Paragraph[] {
  const unmade = BLEND_IDS.filter((id) => !feats.blend.has(id) && !blends.includes(id)).map((id) => BLENDS[id].scenes);
  const [one, other] = bag.flatMap(({ scene }) => unmade.filter((scenes) => scenes.includes(scene)))[0] ?? [];
  return one ? [[`A blend that you have not heard: ${one} next to ${other}.`, NEON_PINK]] : [];
}

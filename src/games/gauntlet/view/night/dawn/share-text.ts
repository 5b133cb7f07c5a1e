import { counted } from "#arcade/wording.ts";
import { CLASSES } from "#gauntlet/content/classes.ts";
import { BLENDS } from "#gauntlet/content/night/blends.ts";
import { HOUSE_RULES } from "#gauntlet/content/night/house-rules.ts";
import { LAST_FLOOR } from "#gauntlet/content/night/numbers.ts";
import { cleanText } from "#screen/characters.ts";
import { truncate } from "#screen/text.ts";
import { pitchName } from "../terms.ts";
import { floorsCleared, type NightSummary, type PlayedSet } from "./summary.ts";

/** So that no record's line is broken on the way to a friend. */
const WIDEST_LINE = 78;

/** The set list as plain lines to paste, of which the last deals the same night. */
export function shareText(night: NightSummary, sets: readonly PlayedSet[]): string {
  const { isWon, floor, seed, pitch, houseRule } = night;
  const cleared = floorsCleared(night);
  const track = `${"#".repeat(cleared)}${isWon ? "" : "x"}`.padEnd(LAST_FLOOR, ".");
  const lines = [
    `Vinyl Gauntlet All-Nighter, ${pitchName(pitch)}${houseRule ? `, daily (${HOUSE_RULES[houseRule].name})` : ""}`,
    `[${track}] ${isWon ? "Played until dawn" : `Trainwreck on floor ${floor}`}`,
    ...sets.flatMap(linesOf),
    `vinyl-gauntlet --mode all-nighter --pitch ${pitch} --seed ${asArgument(seed)}`,
  ];
  return lines.map(cleanText).join("\n");
}

function linesOf({ name, class: id, score, time, kills, bag, blends, harm }: PlayedSet): string[] {
  const worst = harm.slice(0, 2).map((cause) => `${cause.name} ${cause.vibe}`);
  return [
    `${name ? `${name}, ` : ""}${CLASSES[id].name}: ${score} points, ${counted(kills, "kill")} in ${time}`,
    ...bag.map(({ artist, title }, index) => truncate(`${index + 1}. ${artist} - ${title}`, WIDEST_LINE)),
    ...(blends.length > 0 ? [`Blends: ${blends.map((blend) => BLENDS[blend].name).join(", ")}`] : []),
    worst.length > 0 ? `Hurt by: ${worst.join(", ")}` : "Never hit",
  ];
}

/** A seed is any text, and a friend's shell must take it as that. */
function asArgument(text: string): string {
  return /^[\w.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

import { TICKS_PER_SECOND } from "#engine/tick.ts";
import { sentenceOf } from "#gauntlet/content/night/conditions.ts";
import { FEAT_IDS, FEATS, type FeatId } from "#gauntlet/content/night/lock-ins.ts";
import type { GauntletEvent } from "#gauntlet/rules/events.ts";
import type { Floor } from "#gauntlet/rules/night/state.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import { BOOTH_GREEN, GOLD, QUIET_TEXT, WARNING } from "../palette.ts";

function lockInLine(feat: FeatId): string {
  return `LOCK-IN: ${FEATS[feat]} on this floor, for gold and a grail.`;
}

/** A line for under the map, if the floor itself has done something. */
export function floorNewsOf({ kind, subject }: GauntletEvent): string | undefined {
  if (kind === "last-orders") return "LAST ORDERS: Sound Guys are coming. Get to the booth.";
  if (kind === "lock-in-lost") return "There will be no lock-in.";
  const feat = kind === "lock-in-hinted" && FEAT_IDS.find((id) => id === subject);
  return feat ? lockInLine(feat) : undefined;
}

/** What is particular to a floor, for the pause menu. */
export function floorLines({ stairs, feat, ordersTicks }: Floor): Paragraph[] {
  const lines: Paragraph[] = [];
  if (stairs) lines.push([sentenceOf(stairs.twist), WARNING], [sentenceOf(stairs.prize), BOOTH_GREEN]);
  if (feat) lines.push([lockInLine(feat), GOLD]);
  if (ordersTicks > 0) lines.push([`Last orders in ${Math.ceil(ordersTicks / TICKS_PER_SECOND)} s`, QUIET_TEXT]);
  return lines;
}

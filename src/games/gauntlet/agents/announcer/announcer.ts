import { groupBy } from "#engine/group-by.ts";
import { seconds } from "#engine/tick.ts";
import { DEFAULT_CLASS } from "#gauntlet/content/classes.ts";
import type { Events, GauntletEvent } from "#gauntlet/rules/events.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { type AnnouncerLine, LINES, wordLine } from "./lines.ts";
import { NIGHT_LINES } from "./night-lines.ts";

const REPEAT_TICKS = seconds(8);
const HEARING_OUT_TICKS = seconds(4);
const ARCADE = scriptOf(LINES);
const NIGHT = scriptOf(NIGHT_LINES);

/** What can be said in one mode. */
interface Script {
  readonly lines: readonly AnnouncerLine[];
  /** Some line is for this event. Most are such as a shot, and a tick with only those needs no look at the lines. */
  readonly isCue: (event: GauntletEvent) => boolean;
}

function scriptOf(lines: readonly AnnouncerLine[]): Script {
  const byKind = groupBy(lines, ({ when }) => when);
  const isCue = ({ kind, subject, amount }: GauntletEvent): boolean =>
    byKind.get(kind)?.some((line) => (line.subject ?? subject) === subject && (line.amount ?? amount) === amount) ??
    false;
  return { lines, isCue };
}

/** What the announcer remembers of one run. */
export interface Announcer {
  /** The tick from which each line may be said again. */
  readonly restingUntil: Map<AnnouncerLine, number>;
  busyUntilTick: number;
  silentFromTick: number;
  readonly waiting: Set<AnnouncerLine>;
}

export function createAnnouncer(): Announcer {
  return { restingUntil: new Map(), busyUntilTick: 0, silentFromTick: 0, waiting: new Set() };
}

/** Call it after every `step`. It returns the line to say now, which cuts off the one before, or null. */
export function announce(announcer: Announcer, state: GameState, events: Events): string | null {
  const { lines, isCue } = state.night ? NIGHT : ARCADE;
  if (announcer.waiting.size === 0 && !events.some(isCue)) return null;
  let said: string | null = null;
  for (const line of lines) {
    const event = events.find(line.when, line.subject);
    if (line.amount !== undefined && event?.amount !== line.amount) continue;
    if (!event && !announcer.waiting.has(line)) continue;
    if (state.tick < (announcer.restingUntil.get(line) ?? 0)) continue;
    const turnTick = line.waits === "for-silence" ? announcer.silentFromTick : announcer.busyUntilTick;
    if (line.waits && (said !== null || state.tick < turnTick)) announcer.waiting.add(line);
    else said ??= say(announcer, state, line, event);
  }
  for (const line of announcer.waiting) if (isOldNews(line, state, events)) announcer.waiting.delete(line);
  return said;
}

function isOldNews({ subject }: AnnouncerLine, { phase }: GameState, events: Events): boolean {
  if (phase === "level-clear" || phase === "game-over" || events.has("way-chosen")) return true;
  return subject !== undefined && events.find("enemy-killed", subject) !== undefined;
}

function say(announcer: Announcer, state: GameState, line: AnnouncerLine, event: GauntletEvent | undefined): string {
  announcer.restingUntil.set(line, line.isSaidOnce ? Number.POSITIVE_INFINITY : state.tick + REPEAT_TICKS);
  if (line.mustBeHeardOut) announcer.busyUntilTick = state.tick + HEARING_OUT_TICKS;
  announcer.silentFromTick = state.tick + HEARING_OUT_TICKS;
  announcer.waiting.delete(line);
  return wordLine(line, (event && state.players[event.player]?.class) ?? DEFAULT_CLASS);
}

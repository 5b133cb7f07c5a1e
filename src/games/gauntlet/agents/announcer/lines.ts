import { CLASS_IDS, CLASSES, type ClassId } from "#gauntlet/content/classes.ts";
import type { EventKind } from "#gauntlet/rules/events.ts";

export interface AnnouncerLine {
  readonly when: EventKind;
  readonly subject?: string;
  readonly amount?: number;
  /** As the Selector hears it. Other classes hear their own name. */
  readonly text: string;
  /** It is put off, and not dropped: until a line that must be heard out has ended, or until any line has. */
  readonly waits?: "for-its-turn" | "for-silence";
  readonly mustBeHeardOut?: boolean;
  readonly isSaidOnce?: boolean;
}

/** Most urgent first: of the lines that one tick calls for, only the first is said. */
export const LINES: readonly AnnouncerLine[] = [
  { when: "game-over", text: "Trainwreck. Absolute trainwreck." },
  { when: "level-cleared", text: "Tune identified. Selector levels up.", mustBeHeardOut: true },
  { when: "vibe-critical", text: "Selector... is about to die." },
  { when: "vibe-low", text: "Selector needs espresso badly." },
  { when: "pickup-shot", subject: "espresso", text: "Selector... shot the espresso." },
  { when: "bin-destroyed", text: "Discount bin... destroyed." },
  { when: "rope-opened", text: "Velvet rope... unlocked." },
  { when: "booth-started", text: "Trainspotting..." },
  { when: "enemy-appeared", subject: "sound-guy", text: "The sound guy... is coming.", waits: "for-its-turn" },

  { when: "friend-down", text: "Selector... has left the dance floor." },
  { when: "player-revived", text: "Rewind. Selector... lives again." },
  { when: "boss-defeated", subject: "mite-queen", text: "The queen... has been dusted." },
  { when: "boss-defeated", subject: "spectral-conductor", text: "Good night, sir. I will lock up." },
  { when: "boss-defeated", subject: "monstrous-78-rpm", text: "Shellac. They always... shatter." },
  { when: "boss-met", subject: "mite-queen", text: "The Mite Queen. Somebody... never cleaned their records." },
  { when: "boss-met", subject: "spectral-conductor", text: "The founder. Stand up straight." },
  { when: "boss-met", subject: "monstrous-78-rpm", text: "Seventy-eight. We do not have... that speed." },
  { when: "boss-exposed", text: "It is changing sides. Now... would be good." },
  { when: "booth-refused", text: "The booth is dead. The headliner... is still on." },
  { when: "dig-finished", subject: "grail", text: "A grail. In the pound bin. I feel... unwell." },
  { when: "dig-finished", subject: "bootleg", text: "Ha. Ha. Ha. That... is a bootleg." },
  { when: "treasure-escaped", text: "Out before closing. How... unlike you." },
  { when: "treasure-closed", text: "We are closed. Greed... is not a genre." },
  { when: "treasure-closing", text: "Five seconds. Put that... down." },
  { when: "pirate-escaped", text: "Gone. It will be online... by morning." },
  { when: "pickup-stolen", text: "Stop, thief. Somebody. Not me." },
  { when: "loot-dropped", text: "Piracy... does not pay." },
  { when: "secret-opened", text: "That wall... was staff only." },
  { when: "vinyl-bounced", subject: "gatekeeper", text: "He has heard it. He preferred... the demo." },
  { when: "player-hurt", subject: "shazam-zombie", text: "In my day... we asked the DJ." },
  { when: "cardboard-fell", text: "That booth... was a window display." },
  { when: "player-tagged", text: "Selector... is taking requests." },
  { when: "tag-passed", text: "Ask Selector... instead." },
  { when: "pedal-trodden", text: "Shutters up. They were down... for a reason." },
  { when: "player-hurt", subject: "laser", text: "Do not reach... for the lasers." },
  { when: "lift-arrived", text: "Goods lift. Selector is... the goods.", isSaidOnce: true },
  { when: "case-pushed", text: "Lift with... your knees.", isSaidOnce: true },
  { when: "case-broken", text: "That case... was on hire.", isSaidOnce: true },
  {
    when: "stacks-rolled",
    text: "The shelves are moving. They do that... now.",
    waits: "for-silence",
    isSaidOnce: true,
  },
  { when: "vibe-last-gasp", text: "Somebody... play something. Anything." },
  { when: "vibe-fading", text: "The dance floor... is emptying." },
  { when: "peak-time-began", text: "Peak time. Hands... in the air." },
  { when: "vibe-recovered", text: "Selector... is back in the mix." },
  { when: "peak-time-ended", text: "Selector... has peaked." },
  { when: "dust-raised", text: "All this dust... is killing the vibe. Dig less." },
  { when: "dig-finished", subject: "gold-record", text: "Gold. So... everybody has it." },
  { when: "dig-finished", subject: "good-record", text: "Not bad. The whole shop... heard you." },
  { when: "player-joined", text: "Selector has arrived. Was that... on the list?" },
  { when: "player-left", text: "Selector... has work in the morning." },
  { when: "way-chosen", subject: "deeper", text: "There is no floor below this one. Mind... the stairs." },
  { when: "way-chosen", subject: "again", text: "Good evening. We close at dawn. Have we... met?" },
  { when: "ending", text: "So that is what it was. No. It has gone again.", waits: "for-silence" },
  { when: "treasure-entered", text: "The stock room. Touch... nothing.", waits: "for-silence" },
  {
    when: "enemy-appeared",
    subject: "spectral-conductor",
    text: "Somebody... is pushing the tempo.",
    waits: "for-silence",
  },
];

export function wordLine(line: AnnouncerLine, listener: ClassId): string {
  return line.text.replace("Selector", CLASSES[listener].name);
}

/** Everything that the announcer can say to these classes, so that speech can be made ready. */
export function allLines(classes: readonly ClassId[] = CLASS_IDS): string[] {
  return [...new Set(LINES.flatMap((line) => classes.map((id) => wordLine(line, id))))];
}

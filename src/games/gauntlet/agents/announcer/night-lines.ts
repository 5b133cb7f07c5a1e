import { BLEND_IDS, type BlendId } from "#gauntlet/content/night/blends.ts";
import type { FeatId } from "#gauntlet/content/night/lock-ins.ts";
import { FEAT_IDS } from "#gauntlet/content/night/lock-ins.ts";
import { MOST_HYPE } from "#gauntlet/content/night/numbers.ts";
import { SCENE_IDS, type SceneId } from "#gauntlet/content/night/records.ts";
import { type AnnouncerLine, LINES } from "./lines.ts";

/** On a scene's first record, and on more of it. */
const ON_SCENES: Readonly<Record<SceneId, readonly [string, string]>> = {
  disco: ["Disco. They told me... it was dead.", "More disco. Mind... the glitter."],
  soul: ["Soul. I have... something in my eye.", "More soul. Fetch... the talcum powder."],
  funk: ["Funk. Do not make... that face.", "More funk. It will not... wash out."],
  "hip hop": ["Hip hop. You will want... two of those.", "More hip hop. Those needles... cost money."],
  jazz: ["Jazz. There goes... the dance floor.", "More jazz. You will be growing... a beard."],
  house: ["House. One, two, three... I forget.", "More house. You now have... a terrace."],
  techno: ["Techno. Is it stuck? No. It is... meant to.", "More techno. I trust you own... something black."],
  jungle: ["Jungle. That poor... drummer.", "More jungle. My fillings... have come loose."],
  hardcore: ["Hardcore. Drink... some water.", "More hardcore. Put down... that whistle."],
  "white labels": ["A white label. It could be... anything.", "Another white label. How do you... file them?"],
  reggae: ["Reggae. Reggae... reggae.", "More reggae. The shelves... are walking."],
};

const ON_BLENDS: Readonly<Record<BlendId, string>> = {
  "the-warehouse": "The Warehouse. I was there. I was... outside.",
  "philly-sound": "Philadelphia. Somebody... pay the strings.",
  "sunday-service": "Sunday service. Please... remain standing.",
  "cover-up": "A cover-up. I saw... nothing.",
  "the-break": "The break. Again. And... again.",
  fusion: "Fusion. I hope you like... long solos.",
  "hi-tech-funk": "Hi-tech funk. The robots... have hips.",
  "jazz-rap": "Jazz rap. Did anyone... clear that sample?",
  "chicago-to-detroit": "Chicago to Detroit. Five hours... by road.",
  hoover: "The hoover. At last... somebody cleans.",
  darkside: "Darkside. Nobody... is smiling now.",
  rewind: "Rewind. From the top... Selector.",
  "sound-system": "A sound system. That is... a wardrobe.",
  soundclash: "A soundclash. Somebody... is going home.",
};

const HINTS: Readonly<Record<FeatId, string>> = {
  "no-vinyl": "I might stay open late. For someone who does not... throw things.",
  "no-espresso": "I might stay open late. For someone who is... off the coffee.",
  "no-hit": "I might stay open late. For someone... untouchable.",
};

const OPINIONS: readonly AnnouncerLine[] = [
  { when: "artist-called", subject: "right", text: "Correct. Nobody likes... a know-all." },
  { when: "artist-called", subject: "wrong", text: "No. And you said it... so loudly." },
  { when: "record-dropped", subject: "grail", text: "You left a grail... on the floor. Get out." },
  { when: "grail-kept", text: "A grail. Hold it... by the edges." },
  ...BLEND_IDS.map((subject) => ({ when: "blend-made" as const, subject, text: ON_BLENDS[subject] })),
  { when: "join-made", subject: "artist", text: "The same artist twice. Are you... related?" },
  { when: "join-made", subject: "label", text: "Label mates. Somebody reads... the small print." },
  ...SCENE_IDS.flatMap((subject) => [
    { when: "record-kept" as const, subject, amount: 1, text: ON_SCENES[subject][0] },
    { when: "record-kept" as const, subject, text: ON_SCENES[subject][1] },
  ]),
  { when: "offers-passed", text: "None of them. You should... work here." },
];

const ON_FIGHTS: readonly AnnouncerLine[] = [
  { when: "phase-began", subject: "mite-queen", amount: 2, text: "She is moulting. Do not... keep the skin." },
  { when: "phase-began", subject: "mite-queen", amount: 3, text: "Another sleeve. This one... is the inner." },
  { when: "phase-began", subject: "spectral-conductor", amount: 2, text: "Second movement. Nobody... clap." },
  { when: "phase-began", subject: "spectral-conductor", amount: 3, text: "The finale. He always... rushes it." },
  { when: "phase-began", subject: "monstrous-78-rpm", amount: 2, text: "Forty-five. Hold on... to something." },
  { when: "phase-began", subject: "monstrous-78-rpm", amount: 3, text: "Seventy-eight. I am going... to be sick." },
  { when: "attack-marked", subject: "lay", text: "Eggs. In my... shop.", isSaidOnce: true, waits: "for-silence" },
  { when: "attack-marked", subject: "strings", text: "The strings. They bring... their own chairs.", isSaidOnce: true },
  { when: "attack-marked", subject: "crackle", text: "That is not dust. That is... warmth.", isSaidOnce: true },
  { when: "player-drawn-in", text: "Everybody in. Nobody... leaves.", waits: "for-silence" },
  { when: "enemy-stunned", text: "Some people... will not be told." },
];

/** An opinion comes on the tick that a floor starts, so it goes first and is heard out. */
export const NIGHT_LINES: readonly AnnouncerLine[] = [
  ...OPINIONS.map((line) => ({ ...line, mustBeHeardOut: true })),
  { when: "lock-in-won", text: "Bolt the door. You saw... nothing.", mustBeHeardOut: true },
  { when: "last-orders", text: "Last orders. Have you no homes... to go to?", mustBeHeardOut: true },
  ...LINES,
  ...ON_FIGHTS,
  ...FEAT_IDS.map((subject) => ({
    when: "lock-in-hinted" as const,
    subject,
    text: HINTS[subject],
    waits: "for-silence" as const,
  })),
  { when: "last-orders-near", text: "It is getting... late." },
  { when: "booth-moved", text: "The DJ has moved. He does... that.", isSaidOnce: true },
  { when: "stairs-taken", subject: "rough", text: "That way. Well. It is your... funeral.", isSaidOnce: true },
  { when: "hecklers-came", text: "They heard what you said. They have... corrections." },
  { when: "queue-came", text: "There is a queue outside. Was. Look... behind you.", isSaidOnce: true },
  { when: "record-found", text: "Now that... I would keep." },
  { when: "blend-used", subject: "rewind", text: "Pull up. That... never happened." },
  { when: "hype-rose", amount: MOST_HYPE, text: "They love you. It will not... last." },
  { when: "pick-opened", subject: "opening", text: "We are open all night. Choose... a record." },
];

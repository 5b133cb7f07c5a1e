import { invitationLines, type ListGame } from "#arcade/online/open-game.ts";
import type { Screen } from "#arcade/scene.ts";
import type { PauseChoice } from "#arcade/screens/pause.ts";
import type { Session } from "#arcade/session.ts";
import { cardScreen } from "#arcade/widgets/card.ts";
import type { Choice } from "#arcade/widgets/choice-list.ts";
import { CLASSES } from "#gauntlet/content/classes.ts";
import { MOST_PLAYERS } from "#gauntlet/content/numbers.ts";
import type { Profile } from "#gauntlet/data/profile.ts";
import { isPitchOpen, openProfile } from "#gauntlet/data/profile.ts";
import { TOGETHER, tableIn } from "#gauntlet/data/ranking.ts";
import { termsLines } from "#gauntlet/view/night/terms.ts";
import { GOLD, NEON_BLUE, NEON_PINK, QUIET_TEXT, TEXT, WARNING } from "#gauntlet/view/palette.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import type { QrCode } from "#screen/qr-code.ts";
import { chooseClass } from "../class-select.ts";
import { newSeed } from "../match.ts";
import { MODE_WORDS, otherMode } from "../modes.ts";
import { choosePitch } from "../night/pitch.ts";
import { playSeat } from "../play/play.ts";
import { Party } from "./party.ts";
import type { Member, Roster } from "./roster.ts";
import { showUntil } from "./spectator.ts";

/** Opens a game to everyone on the server, and plays it. */
export function openParty(session: Session, listGame: ListGame, nextSeed: () => string = newSeed): Promise<void> {
  return takePart(session, new Party(session.loop, listGame, takePart, nextSeed));
}

async function takePart(session: Session, party: Party): Promise<void> {
  const { online } = session.seat;
  if (!online) return;
  const member = party.admit(online);
  try {
    member.class ??= await chooseClass(session);
    if (!member.class) return;
    party.changed();
    const profile = await openProfile(session);
    if (party.members[0] === member && !party.match) party.setPitch(profile.pitch);
    const seated = { session, party, member, profile };
    while (await waitForRun(seated)) {
      if (party.running && !(await playRun(seated, party.running))) return;
    }
  } finally {
    party.remove(member);
  }
}

/** One person's place in a party. */
interface PartySeat {
  readonly session: Session;
  readonly party: Party;
  readonly member: Member;
  readonly profile: Profile;
}

/** Each member is ranked, or not, by the pitches that they themselves have opened. */
function isRankedFor({ party, profile }: PartySeat): boolean {
  return party.mode === "arcade" || isPitchOpen(profile, party.pitch);
}

/** True if they want another. */
async function playRun(seated: PartySeat, roster: Roster): Promise<boolean> {
  const { session, party, member, profile } = seated;
  const players = [roster.assignSlot(member)];
  const stopListening = party.onChange(() => {
    const [awaited] = roster.awaited;
    if (awaited) session.notify(`The game waits for ${awaited.name}, whose link is down.`);
  });
  // A run can start while a member's link is down.
  party.presenceChanged();
  try {
    const outcome = await playSeat(
      session,
      roster.match,
      {
        players,
        table: isRankedFor(seated) ? tableIn(party.mode, TOGETHER) : null,
        keepsNotebook: true,
        party: {
          notes: () => [["Friends join with:", NEON_BLUE], ...invitationLines(party.listing, NEON_BLUE)],
          choices: () => partyChoices(party),
          names: () => roster.names,
          scoreId: roster.scoreIdOf(member),
        },
      },
      profile,
    );
    return outcome === "restart";
  } finally {
    stopListening();
    roster.releaseSlot(member);
  }
}

const NAME_COLUMNS = 15;
const UNOPENED: Paragraph = ["You have not opened it, so you play unranked.", WARNING];

/** What any member may change, before a run or from the pause menu. */
function partyChoices(party: Party): Required<Pick<PauseChoice, "key" | "label" | "act">>[] {
  const add = { label: "Add a bot", key: "b", act: (): void => party.addBot() };
  const remove = { label: "Send a bot home", key: "x", act: (): void => party.removeBot() };
  const door = {
    label: party.isByInvitation ? "Let anyone join" : "Invited friends only",
    key: "i",
    act(): void {
      party.isByInvitation = !party.isByInvitation;
      party.changed();
    },
  };
  return [...(party.members.length < MOST_PLAYERS ? [add] : []), ...(party.bots.length > 0 ? [remove] : []), door];
}

/** Where a party gathers between runs, so that no vibe drains while an invitation is sent. False if they leave. */
async function waitForRun(seated: PartySeat): Promise<boolean> {
  const { session, party, member, profile } = seated;
  const askForPitch = (): void =>
    session.launch(async () => party.setPitch((await choosePitch(session, profile, party.pitch)) ?? party.pitch));
  const choices = (): Choice<(() => void) | null>[] => [
    { label: "Start", value: (): void => party.start(member) },
    { label: `Go to ${MODE_WORDS[otherMode(party.mode)].name}`, key: "g", value: (): void => party.switchMode() },
    ...(party.mode === "arcade" ? [] : [{ label: "Change the pitch", key: "p", value: askForPitch }]),
    ...partyChoices(party).map(({ label, key, act }) => ({ label, key, value: act })),
    { label: "Leave", value: null, key: "q" },
  ];
  const qrCode = (): QrCode | undefined => party.listing.link()?.qrCode;
  const card = cardScreen({ title: "GREEN ROOM", lines: () => linesOf(seated), choices, qrCode });
  // The card stays up after a choice, with its bar where it was.
  const room: Screen<void> = (finish) => card((act) => (act ?? finish)());
  if (!party.running) await showUntil(session, party, () => party.running !== null, room);
  return party.running !== null;
}

function linesOf(seated: PartySeat): Paragraph[] {
  const { party, member: own } = seated;
  const seats = Array.from({ length: MOST_PLAYERS }, (_, index): Paragraph => {
    const member = party.members[index];
    if (!member) return ["a free seat", QUIET_TEXT];
    const role = member.class ? CLASSES[member.class].name : "choosing...";
    const line = `${member.name.padEnd(NAME_COLUMNS)}${party.isAway(member) ? "link down" : role}`;
    return [line, member === own ? GOLD : TEXT];
  });
  const { name, blurb } = MODE_WORDS[party.mode];
  return [
    ["Friends join, now or later, with:", TEXT],
    ...invitationLines(party.listing, NEON_BLUE),
    ["", TEXT],
    ...seats,
    ["", TEXT],
    [`${name}: ${blurb}`, NEON_PINK],
    ...(party.mode === "arcade" ? [] : termsLines(party)),
    ...(isRankedFor(seated) ? [] : [UNOPENED]),
  ];
}

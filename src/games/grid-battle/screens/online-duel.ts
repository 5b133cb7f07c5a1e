import type { Loop } from "#arcade/loop.ts";
import { cleanName, faultInName, LONGEST_NAME, NameRegistry as NameBook } from "#arcade/online/names.ts";
import type { OnlinePlayer } from "#arcade/online/online-player.ts";
import type { ListGame, ListingHandle, OpenGame } from "#arcade/online/open-game.ts";
import { invitationLines } from "#arcade/online/open-game.ts";
import type { Session } from "#arcade/session.ts";
import type { Paragraph } from "#screen/paragraphs.ts";
import type { DuelSettings } from "../content/settings.ts";
import { otherSide, type Pair, SIDES, type Side } from "../rules/board.ts";
import { type VisibleState, visibleTo } from "../rules/visible-state.ts";
import { type Banner, resultBanner, type SideNames } from "../view/messages.ts";
import { GOLD, QUIET, READY, TEXT } from "../view/palette.ts";
import { type DuelClient, showDuel } from "./duel.ts";
import { Match } from "./match.ts";

/** Asks the host's name, opens a duel by invitation, and plays it until they leave. */
export async function inviteAFriend(
  session: Session,
  listGame: ListGame,
  settings: DuelSettings,
  seed: string,
): Promise<void> {
  const name = await askForName(session);
  if (name !== null) await new OnlineDuel(session, listGame, settings, seed).host(session, name);
}

async function askForName(session: Session): Promise<string | null> {
  const { textEntry } = await import("#arcade/menus/text-entry.ts");
  const answer = cleanName(session.seat.online?.player.name ?? "");
  return session.show(
    textEntry({ title: "GRID BATTLE", prompt: "Pick a name.", answer, longest: LONGEST_NAME, check: faultInName }),
  );
}

/** Two players and any spectators. It closes when its host leaves, or when either does once the duel has begun. */
class OnlineDuel implements OpenGame {
  readonly cabinet = "Grid Battle";
  readonly isByInvitation = true;
  readonly #loop: Loop;
  readonly #match: Match;
  readonly #listing: ListingHandle;
  readonly #slots: Pair<Slot | null>;
  readonly #names = new NameBook();
  #viewers = 0;

  constructor({ loop, seat }: Session, listGame: ListGame, settings: DuelSettings, seed: string) {
    this.#loop = loop;
    this.#slots = [{ presence: seat.online, name: null, hasLeft: false }, null];
    // One player's absence stops both clocks, so that neither plans against nobody.
    const isAway = (): boolean => this.#slots.some((slot) => !slot || slot.hasLeft || slot.presence?.awayUntilMs);
    this.#match = new Match(loop, { settings, seed, phase: "meeting", isAway });
    this.#listing = listGame(this);
  }

  /** By the names that the server knows, which nobody else can take. */
  title(): string {
    const [host, guest] = this.#slots.map((slot) => slot?.presence?.player.name);
    return guest ? `${host} against ${guest}` : `${host} waits for a friend`;
  }

  freeSlots(): number {
    return this.#slots[1] ? 0 : 1;
  }

  async host(session: Session, name: string): Promise<void> {
    try {
      await this.#takeSlot(session, 0, name);
    } finally {
      this.#close(0);
    }
  }

  async join(session: Session): Promise<void> {
    this.#slots[1] = { presence: session.seat.online, name: null, hasLeft: false };
    this.#listing.changed();
    try {
      const name = await askForName(session);
      if (name !== null) await this.#takeSlot(session, 1, name);
    } finally {
      if (this.#match.duel.phase === "meeting") this.#freeGuestSlot();
      else this.#close(1);
    }
  }

  watch(session: Session): Promise<void> {
    return this.#showDuel(session, null);
  }

  #takeSlot(session: Session, side: Side, wanted: string): Promise<void> {
    const name = this.#names.claim(`${side}`, wanted);
    const slot = this.#slots[side];
    if (slot) slot.name = name;
    if (name !== wanted) session.notify(`The name ${wanted} is taken, so here you are ${name}.`);
    return this.#showDuel(session, side);
  }

  /** The match runs for as long as anyone is looking at it. */
  async #showDuel(session: Session, side: Side | null): Promise<void> {
    this.#viewers++;
    this.#match.simulation.run();
    try {
      await showDuel(session, this.#clientOf(side));
    } finally {
      if (--this.#viewers === 0) this.#match.simulation.halt();
    }
  }

  #clientOf(side: Side | null): DuelClient {
    const match = this.#match;
    const slots = this.#slots;
    const names = (): SideNames => [slots[0]?.name ?? "", slots[1]?.name ?? "..."];
    const isOpen = (): boolean => SIDES.every((each) => slots[each]?.name && !slots[each].hasLeft);
    return {
      match,
      canPause: false,
      names,
      side: (): Side | null => side,
      submitLabel: (): null | undefined => (isOpen() ? undefined : null),
      give(order): void {
        if (side !== null && isOpen()) match.give(side, order);
      },
      banner: (): Banner | null =>
        waitingBanner(visibleTo(match.duel, side), {
          slots,
          names: names(),
          listing: this.#listing,
          nowMs: this.#loop.clock.nowMs(),
        }),
    };
  }

  #freeGuestSlot(): void {
    this.#slots[1] = null;
    this.#names.release("1");
    this.#match.simulation.command({ type: "unready" });
    this.#listing.changed();
  }

  #close(leaver: Side): void {
    const slot = this.#slots[leaver];
    if (slot) slot.hasLeft = true;
    this.#match.simulation.command({ type: "forfeit", side: leaver });
    this.#listing.close();
  }
}

export interface Slot {
  readonly presence: OnlinePlayer | undefined;
  /** Null while they are picking it. */
  name: string | null;
  hasLeft: boolean;
}

interface WaitingState {
  readonly slots: Readonly<Pair<Slot | null>>;
  readonly names: SideNames;
  readonly listing: ListingHandle;
  readonly nowMs: number;
}

/** What is keeping an online duel from playing, or null. */
function waitingBanner(visible: VisibleState, state: WaitingState): Banner | null {
  const { slots, names, nowMs } = state;
  const leaver = SIDES.find((side) => slots[side]?.hasLeft);
  if (leaver !== undefined) return closingBanner(visible, names, names[leaver]);
  for (const side of SIDES) {
    const untilMs = slots[side]?.presence?.awayUntilMs;
    if (!untilMs) continue;
    const seconds = Math.max(0, Math.ceil((untilMs - nowMs) / 1000));
    const lines: Paragraph[] = [
      [`${slots[side]?.name ?? "The guest"} has lost the link.`, TEXT],
      [`Their seat is kept for ${seconds} s more.`, QUIET],
    ];
    return { headline: "Hold on", ink: GOLD, lines };
  }
  return visible.phase === "meeting" ? meetingBanner(visible, state) : null;
}

function closingBanner(visible: VisibleState, names: SideNames, leaver: string): Banner {
  const result = resultBanner(visible, names) ?? { headline: "Closed", ink: GOLD, lines: [] };
  const gone: Paragraph[] = visible.board.outcome?.cause === "forfeit" ? [] : [[`${leaver} has left.`, GOLD]];
  return { ...result, lines: [...result.lines.slice(0, 2), ...gone, ["The table is closed.", QUIET]] };
}

function meetingBanner({ side, standings, board }: VisibleState, { slots, names, listing }: WaitingState): Banner {
  const waiting = (text: string): Banner => ({ headline: "Waiting", ink: GOLD, lines: [[text, TEXT]] });
  if (!slots[1] && side === 0) {
    const commands = invitationLines(listing, GOLD);
    const hint = slots[0]?.presence?.browser ? "" : " (Shift selects)";
    const banner = waiting(`Send a friend ${commands.length > 1 ? "either" : "this"}${hint}:`);
    return { ...banner, commands, qrCode: listing.link()?.qrCode };
  }
  if (!slots[1]) return waiting(`${names[0]} has invited a friend.`);
  if (slots[1].name === null) return waiting("A challenger is picking a name.");
  const { grid, actions, timeout } = board.settings;
  const lines: Paragraph[] = [
    [`${names[0]} and ${names[1]} are here.`, TEXT],
    [`${grid}x${grid}, ${actions} a turn, ${timeout} s to plan.`, QUIET],
  ];
  if (side !== null) {
    lines.push([standings[side].isReady ? `Waiting for ${names[otherSide(side)]}.` : "Press Enter when ready.", READY]);
  }
  return { headline: "Ready", ink: READY, lines };
}

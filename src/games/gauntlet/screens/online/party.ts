import type { Loop } from "#arcade/loop.ts";
import { ChangeEmitter } from "#arcade/online/change-emitter.ts";
import type { OnlinePlayer } from "#arcade/online/online-player.ts";
import type { ListGame, ListingHandle, OpenGame } from "#arcade/online/open-game.ts";
import type { Session } from "#arcade/session.ts";
import { CLASS_IDS, DEFAULT_CLASS } from "#gauntlet/content/classes.ts";
import type { Mode } from "#gauntlet/content/night/numbers.ts";
import { MOST_PLAYERS } from "#gauntlet/content/numbers.ts";
import { nightOptionsFor } from "#gauntlet/data/catalogue.ts";
import { chooseLevels } from "#gauntlet/data/level-files/load.ts";
import { Match } from "../match.ts";
import { MODE_WORDS, otherMode } from "../modes.ts";
import { type Member, Roster } from "./roster.ts";
import { spectate, type Watchable } from "./spectator.ts";

export const GAME_NAME = "Vinyl Gauntlet";

/** With a space, which no player's name can have. */
const BOT_NAMES = ["Bot Side A", "Bot Side B", "Bot Side C"];

type TakePart = (session: Session, party: Party) => Promise<void>;

/** Up to four in one game, through any number of runs. It lasts until the last person leaves. */
export class Party extends ChangeEmitter implements OpenGame, Watchable {
  readonly cabinet: string = GAME_NAME;
  readonly listing: ListingHandle;
  readonly members: Member[] = [];
  readonly join: (session: Session) => Promise<void>;
  isByInvitation = false;
  /** Of the next run, which is also that of any in progress. */
  mode: Mode = "arcade";
  pitch = 0;
  /** The run in progress, or the last one. */
  roster: Roster | null = null;
  readonly #loop: Loop;
  readonly #nextSeed: () => string;
  readonly #presences = new Map<Member, OnlinePlayer>();

  constructor(loop: Loop, listGame: ListGame, takePart: TakePart, nextSeed: () => string) {
    super();
    this.#nextSeed = nextSeed;
    this.#loop = loop;
    this.join = (session): Promise<void> => takePart(session, this);
    this.listing = listGame(this);
  }

  /** The run that a newcomer drops into. */
  get running(): Roster | null {
    return this.roster && !this.roster.isOver ? this.roster : null;
  }

  get match(): Match | null {
    return this.roster?.match ?? null;
  }

  get names(): string[] {
    return this.roster?.names ?? [];
  }

  get isOver(): boolean {
    return this.#presences.size === 0;
  }

  get bots(): Member[] {
    return this.members.filter(({ isBot }) => isBot);
  }

  title(): string {
    const level = this.running?.match.simulation.state.level.number;
    const names = [...this.#presences.keys()].map(({ name }) => name).join(", ");
    const mode =
      this.mode === "arcade" ? "" : ` (${MODE_WORDS[this.mode].name}${this.pitch > 0 ? ` +${this.pitch}` : ""})`;
    return `${level ? `Level ${level}` : "About to start"}${mode}: ${names}`;
  }

  /** A bot gives its slot up to a person. */
  freeSlots(): number {
    return MOST_PLAYERS - this.#presences.size;
  }

  watch(session: Session): Promise<void> {
    return spectate(session, this);
  }

  presenceChanged(): void {
    for (const member of this.#presences.keys()) this.roster?.setPresent(member, !this.isAway(member));
    this.changed();
  }

  isAway(member: Member): boolean {
    return typeof this.#presences.get(member)?.awayUntilMs === "number";
  }

  override changed(): void {
    this.listing.changed();
    super.changed();
  }

  admit(presence: OnlinePlayer): Member {
    const { id, name } = presence.player;
    const member = { id, name, isBot: false, class: this.running?.classOf(id) ?? null };
    if (this.members.length === MOST_PLAYERS) this.removeBot();
    this.members.push(member);
    this.#presences.set(member, presence);
    this.changed();
    return member;
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    this.#presences.delete(member);
    this.roster?.releaseSlot(member);
    if (this.isOver) this.listing.close();
    this.changed();
  }

  switchMode(): void {
    if (!this.running) this.mode = otherMode(this.mode);
    this.changed();
  }

  setPitch(pitch: number): void {
    if (!this.running) this.pitch = pitch;
    this.changed();
  }

  addBot(): void {
    const name = BOT_NAMES.find((each) => !this.members.some((member) => member.name === each));
    if (!name || this.members.length === MOST_PLAYERS) return;
    const unplayed = CLASS_IDS.find((id) => !this.members.some((member) => member.class === id));
    const bot = { id: name, name, isBot: true, class: unplayed ?? DEFAULT_CLASS };
    this.members.push(bot);
    this.running?.assignSlot(bot);
    this.changed();
  }

  removeBot(): void {
    const bot = this.bots.at(-1);
    if (bot) this.remove(bot);
  }

  /** Starts a run with this member. The others drop in as they are ready. */
  start(starter: Member): void {
    if (this.running) return;
    const seed = this.#nextSeed();
    const night = this.mode === "all-nighter" ? nightOptionsFor(seed, { isParty: true, pitch: this.pitch }) : undefined;
    const roster = new Roster(new Match(this.#loop, { ...chooseLevels(), seed, classes: [], night }));
    this.roster = roster;
    for (const member of [starter, ...this.bots]) roster.assignSlot(member);
    roster.match.simulation.watch({
      react: (events): void => {
        if (events.find("level-started") || events.find("game-over") || events.find("ending")) this.changed();
      },
      fail: (): void => {
        this.roster = null;
      },
    });
    this.changed();
  }
}

import { createAutopilot } from "#gauntlet/agents/autopilot/autopilot.ts";
import type { ClassId } from "#gauntlet/content/classes.ts";
import { takenOnLeaving } from "#gauntlet/rules/commands.ts";
import { isRunOver } from "#gauntlet/rules/descent.ts";
import type { Belongings } from "#gauntlet/rules/state.ts";
import { isInPlay, isWrecked } from "#gauntlet/rules/vibe.ts";
import type { Match } from "../match.ts";

const BOT_REACTION_MS = 250;

export interface Member {
  /** A player's id in the directory, or a bot's name. */
  readonly id: string;
  readonly name: string;
  readonly isBot: boolean;
  /** Null while they are choosing. */
  class: ClassId | null;
}

/** Who is which player in one run of a party. It starts and stops the match as they come and go. */
export class Roster {
  readonly match: Match;
  /** By player index. A slot is kept while its owner is away. */
  readonly #slots: (Member | undefined)[] = [];
  /** What those who are out of the game had when they went. */
  readonly #kept = new Map<string, Belongings>();
  /** The slots that a bot was the last to have, whose bags go to whoever comes next. */
  readonly #leftByBots = new Set<number>();
  readonly #scoreIds = new Map<string, string>();

  constructor(match: Match) {
    this.match = match;
    match.names = (): string[] => this.names;
  }

  get isOver(): boolean {
    return isRunOver(this.match.simulation.state);
  }

  get names(): string[] {
    return Array.from(this.#slots, (member) => member?.name ?? "");
  }

  /** Those who are away and on their feet while all who are here are down. Without them the run would end at once. */
  get awaited(): Member[] {
    const { phase, players } = this.match.simulation.state;
    if (phase !== "playing" || players.some((player) => isInPlay(player) || player.isCatchingUp)) return [];
    return players.flatMap((player) => (isWrecked(player) ? [] : (this.#slots[player.index] ?? [])));
  }

  /** The class that this player had here before, if they have been here. */
  classOf(id: string): ClassId | undefined {
    return this.#kept.get(id)?.class;
  }

  scoreIdOf({ id }: Member): string {
    const scoreId = this.#scoreIds.get(id) ?? crypto.randomUUID();
    this.#scoreIds.set(id, scoreId);
    return scoreId;
  }

  /** Gives the member a slot, unless they have one, and returns its player index. */
  assignSlot(member: Member): number {
    const known = this.#slots.indexOf(member);
    if (known >= 0) return known;
    const index = [...this.#slots, undefined].indexOf(undefined);
    const { simulation } = this.match;
    const seed = `${simulation.state.options.seed}/${index}`;
    this.#slots[index] = member;
    simulation.setPilot(index, member.isBot ? createAutopilot({ seed, reactionMs: BOT_REACTION_MS }) : null);
    this.setPresent(member, true);
    return index;
  }

  releaseSlot(member: Member): void {
    const index = this.#slots.indexOf(member);
    if (index < 0) return;
    this.setPresent(member, false);
    this.#slots[index] = undefined;
    if (member.isBot) this.#leftByBots.add(index);
    this.match.simulation.setPilot(index, null);
    this.#runOrHalt();
  }

  /** Someone whose link is down is taken off the level, where nothing can hurt them, and comes back beside a friend. */
  setPresent(member: Member, isPresent: boolean): void {
    const { simulation } = this.match;
    const index = this.#slots.indexOf(member);
    if (index < 0 || isPresent === this.#isHere(index)) return;
    const who = this.#kept.get(member.id) ?? member.class;
    const player = simulation.state.players[index];
    const takesBag = isPresent && this.#leftByBots.delete(index) && typeof who === "string";
    if (isPresent && who) simulation.command({ type: "join", player: index, who, takesBag });
    if (!isPresent && player) {
      this.#kept.set(member.id, takenOnLeaving(simulation.state, player));
      simulation.command({ type: "leave", player: index });
    }
    this.#runOrHalt();
  }

  #isHere(player: number): boolean {
    return this.match.simulation.state.players[player]?.isAbsent === false;
  }

  #runOrHalt(): void {
    const hasPerson = this.#slots.some((member, player) => member && !member.isBot && this.#isHere(player));
    if (hasPerson && this.awaited.length === 0) this.match.simulation.run();
    else this.match.simulation.halt();
  }
}

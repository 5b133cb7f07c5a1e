import { Alarm } from "#arcade/clock.ts";
import type { Loop } from "#arcade/loop.ts";
import type { Presence } from "#arcade/online/directory.ts";
import { type Program, Session } from "#arcade/session.ts";
import type { Sound } from "#audio/sound.ts";
import type { Store } from "#store/store.ts";
import { refuse, type TerminalChannel } from "./channel.ts";
import type { Handover } from "./handover.ts";
import type { Limits } from "./limits.ts";
import { type Log, traceOf } from "./log.ts";
import { RemoteTerminal } from "./remote-terminal.ts";

export interface ResumableSessionParts {
  readonly loop: Loop;
  readonly limits: Limits;
  readonly presence: Presence;
  readonly store: Store;
  readonly sound: Sound;
  readonly log: Log;
}

const SAVES_WAIT = "The database is away: your latest saves wait, and go in when it is back.";

export const REPLACED = "You have connected from somewhere else, and carry on there.";

/** One player's session on the server, which can outlive the connection that began it. */
export class ResumableSession {
  readonly presence: Presence;
  readonly store: Store;
  /** Settles when the terminal has been handed back and everything is saved. It never rejects. */
  readonly over: Promise<void>;
  readonly #parts: ResumableSessionParts;
  readonly #terminal: RemoteTerminal;
  readonly #session: Session;
  readonly #idle: Alarm;
  readonly #hold: Alarm;
  #isRestarting = false;
  /** The channel that is about to take over. */
  #next: TerminalChannel | null = null;
  /** Why the session ended, if the player did not end it. */
  #reason: string | null = null;
  #handover: (() => Promise<Handover>) | null = null;

  constructor(channel: TerminalChannel, program: Program, parts: ResumableSessionParts) {
    const { loop, limits, presence, store, sound } = parts;
    this.presence = presence;
    this.store = store;
    this.#parts = parts;
    this.#terminal = new RemoteTerminal(channel, loop.clock, limits);
    this.#session = new Session({ terminal: this.#terminal, sound, store, online: presence }, loop);
    this.#idle = new Alarm(loop.clock, () => this.#checkIdle());
    this.#hold = new Alarm(loop.clock, () => this.#session.end());
    this.#attach(channel);
    this.over = this.#run(program);
  }

  /** True from the moment that it starts to end, when nobody can come back to it any more. */
  get isOver(): boolean {
    return this.#session.isOver;
  }

  end(message: string): void {
    this.#reason ??= message;
    this.#session.end();
  }

  /** Ends it in good order, and has the player's page connect again at once. */
  restart(message: string): void {
    this.#isRestarting = !this.isOver;
    this.end(message);
  }

  notify(message: string): void {
    this.#session.notify(message);
  }

  /** Ends it without a word. Once all is saved, the player's channel goes on to another node. */
  handOver(handover: () => Promise<Handover>): void {
    this.#handover = handover;
    this.#session.end();
  }

  /** The owner is back on another connection. The old one may be dead without our knowing, so it always gives way. */
  async moveTo(channel: TerminalChannel): Promise<void> {
    if (this.#next) refuse(this.#next, REPLACED);
    this.#next = channel;
    this.#hold.clear();
    await this.#session.stepAway();
    if (this.#next !== channel || this.isOver) return;
    refuse(this.#terminal.channel, REPLACED);
    this.#next = null;
    this.#attach(channel);
    this.#session.comeBack();
    this.presence.setAway(null);
    if (!channel.isOpen) this.#dropped();
  }

  async #run(program: Program): Promise<void> {
    const { log, sound, store, presence } = this.#parts;
    await this.#session.run(program).catch((error: unknown) => {
      log(`${presence.player.name} crashed: ${traceOf(error)}`);
      this.#reason = "The needle skipped: that game hit a fault, and has ended. Sorry.";
    });
    this.#idle.clear();
    this.#hold.clear();
    sound.close();
    await presence.published;
    await store.flush();
    if (this.#next) refuse(this.#next, "Your last visit was just ending. Please try again.");
    const { channel } = this.#terminal;
    const handover = await this.#handover?.();
    if (handover && channel.handOver && this.#reason === null) return channel.handOver(handover);
    if (this.#session.partingWords) channel.print(this.#session.partingWords);
    channel.print(this.#reason ?? "Thanks for playing. Mind the crates.");
    if (store.isDelayed) channel.warn(SAVES_WAIT);
    const { unsaved } = store.problems;
    if (unsaved) channel.warn(unsaved);
    if (this.#isRestarting) channel.close(0, true);
    else channel.close(this.#reason === null && unsaved === null ? 0 : 1);
  }

  #attach(channel: TerminalChannel): void {
    this.#terminal.attach(this.#session, channel);
    channel.onDismiss = (message): void => this.end(message);
    channel.onNotice = (message): void => this.notify(message);
    channel.onClose(() => this.#next || this.#dropped());
    this.#idle.setFor(this.#parts.loop.clock.nowMs() + this.#parts.limits.idleSeconds * 1000);
  }

  #dropped(): void {
    const { loop, limits, presence, log } = this.#parts;
    if (this.isOver) return;
    if (!presence.hasStake) {
      this.#session.end();
      return;
    }
    const untilMs = loop.clock.nowMs() + limits.holdSeconds * 1000;
    log(`${presence.player.name} dropped, and their seat is kept`);
    this.#idle.clear();
    this.#hold.setFor(untilMs);
    void this.#session.stepAway();
    this.#session.launch(async () => presence.setAway(untilMs));
  }

  #checkIdle(): void {
    const { loop, limits } = this.#parts;
    const untilMs = this.#session.lastInputMs + limits.idleSeconds * 1000;
    if (untilMs > loop.clock.nowMs()) this.#idle.setFor(untilMs);
    else this.#sendHome();
  }

  #sendHome(): void {
    this.#parts.log(`${this.presence.player.name} was idle, and is sent home`);
    this.end("You seemed to have wandered off, so we gave your place to someone else. Come back any time.");
  }
}

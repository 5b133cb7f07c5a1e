import type { InputEvent } from "#input/events.ts";
import { Keyboard } from "#input/keyboard.ts";
import { MENU_PAD } from "#input/pad.ts";
import { isCtrlC } from "#input/parsing/parser.ts";
import { SshEscape } from "#input/ssh-escape.ts";
import type { Canvas, Size } from "#screen/canvas.ts";
import { Alarm } from "./clock.ts";
import { type Loop, TICK_MS, type Ticker } from "./loop.ts";
import { Dismissed, type SceneInput, SceneStack, type Screen } from "./scene.ts";
import { type Scoreboard, storedScoreboard } from "./scores.ts";
import type { Seat } from "./seat.ts";
import { SessionSettings } from "./settings.ts";
import { Display } from "./terminal/display.ts";
import { TerminalLink } from "./terminal/terminal-link.ts";
import { askForRoom, drawNotice, isTooSmall, NOTICE_MS } from "./widgets/notices.ts";
import { Wipe } from "./widgets/wipe.ts";

const MOST_WAITING_INPUTS = 256;

/** What a player does from connecting to leaving, written as screens shown one after another. */
export type Program = (session: Session) => Promise<void>;

/** One player's time at a seat. However it ends, the terminal is restored, and an error in it ends no other session. */
export class Session {
  readonly seat: Seat;
  readonly loop: Loop;
  readonly keyboard: Keyboard;
  readonly settings: SessionSettings;
  /** The player's own. */
  readonly scoreboard: Scoreboard;
  /** Whole lines for the host to print once the terminal is handed back, where they stay. */
  partingWords: string | null = null;
  readonly #link: TerminalLink;
  readonly #display: Display;
  readonly #scenes = new SceneStack(() => this.#sceneChanged());
  readonly #ticker: Ticker = { tick: (nowMs) => this.#tick(nowMs), fail: (error) => this.fail(error) };
  /** Input that came between one scene and the next, and is meant for the next. */
  readonly #waiting: SceneInput[] = [];
  readonly #settled: Alarm;
  readonly #noticeEnds: Alarm;
  readonly #wipe = new Wipe();
  readonly #sshEscape: SshEscape | null;
  #notice: string | null = null;
  #isOver = false;
  #lastInputMs: number;
  #conclude: (outcome: Promise<void>) => void = (): void => {};

  constructor(seat: Seat, loop: Loop) {
    this.seat = seat;
    this.loop = loop;
    this.#lastInputMs = loop.clock.nowMs();
    this.keyboard = new Keyboard({ remote: seat.terminal.isRemote });
    this.#sshEscape = seat.terminal.isRemote ? new SshEscape() : null;
    this.settings = new SessionSettings(seat, this.keyboard);
    this.scoreboard = storedScoreboard(seat.store);
    this.#link = new TerminalLink(seat.terminal, loop.clock, (event) => this.#guard(() => this.#onEvent(event)));
    this.#settled = new Alarm(loop.clock, () => this.#guard(() => this.#deliver()));
    this.#noticeEnds = new Alarm(loop.clock, () => this.notify(null));
    seat.store.onProblem = (message): void => this.notify(message);
    this.#display = new Display(seat.terminal, loop, {
      draw: (canvas): void => this.#draw(canvas),
      interrupt: (): void => this.#guard(() => this.#interrupt()),
      fail: (error): void => this.fail(error),
    });
  }

  get size(): Size {
    return this.#display.size;
  }

  get isOver(): boolean {
    return this.#isOver;
  }

  /** When the player last pressed or pointed at anything. The terminal's own replies do not count. */
  get lastInputMs(): number {
    return this.#lastInputMs;
  }

  /** Settles when the terminal has been handed back, with any error that ended the session. */
  run(program: Program): Promise<void> {
    return new Promise((resolve) => {
      this.#conclude = resolve;
      this.#open();
      this.launch(() => program(this).then(() => this.end()));
    });
  }

  /** Puts a screen on top and waits for its result. Throws `Dismissed` if it is taken away first. */
  show<Result>(screen: Screen<Result>): Promise<Result> {
    return this.#isOver ? Promise.reject(new Dismissed()) : this.#scenes.show(screen);
  }

  /** Starts work that a scene cannot wait for, such as showing another screen over itself. */
  launch(work: () => Promise<void>): void {
    this.#guard(() => work().catch((error: unknown) => this.fail(error)));
  }

  /** For a change that came from neither input nor the top scene's tick. */
  redraw(): void {
    if (this.#scenes.top) this.#display.redraw();
  }

  /** Shows a message over whatever is on the screen, for a few seconds. */
  notify(message: string | null): void {
    if (this.#isOver) return;
    this.#notice = message;
    if (message !== null) this.#noticeEnds.setFor(this.loop.clock.nowMs() + NOTICE_MS);
    this.redraw();
  }

  /** Offers text to the clipboard of the player's terminal. */
  copy(text: string): void {
    this.#link.copy(text);
  }

  /** Returns whether the sound is now off. */
  toggleSound(): boolean {
    this.seat.sound.muted = !this.seat.sound.muted;
    return this.seat.sound.muted;
  }

  receive(bytes: Uint8Array): void {
    this.#link.receive(bytes);
  }

  resize(): void {
    this.#display.forgetScreen();
    this.redraw();
    if (isTooSmall(this.size)) this.#guard(() => this.#interrupt());
  }

  suspend(): void {
    const { terminal } = this.seat;
    if (!terminal.suspend) return;
    this.launch(async () => {
      await this.stepAway();
      if (!this.#isOver) await terminal.suspend?.();
      this.comeBack();
    });
  }

  /** Sets every mode afresh, after something else has used the terminal unannounced. */
  reclaim(): void {
    this.launch(() => this.stepAway().then(() => this.comeBack()));
  }

  /** Hands the terminal back and keeps every scene. */
  stepAway(): Promise<void> {
    this.#guard(() => this.#interrupt());
    this.keyboard.forgetTerminal();
    return this.#close();
  }

  /** Carries on after `stepAway`, in what may be another terminal. */
  comeBack(): void {
    if (!this.#isOver) this.#open();
  }

  end(): void {
    this.#endWith(() => {});
  }

  fail(error: unknown): void {
    if (error instanceof Dismissed) return;
    this.#endWith(() => {
      throw error;
    });
  }

  #endWith(outcome: () => void): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.settings.keepKeyTiming();
    this.#settled.clear();
    this.#noticeEnds.clear();
    this.loop.stop(this.#ticker);
    const handedBack = this.#close();
    const closeScenes = async (): Promise<void> => this.#scenes.closeFrom(0);
    this.#conclude(
      closeScenes()
        .finally(() => handedBack)
        .then(outcome),
    );
  }

  #open(): void {
    this.#link.open();
    this.#display.turnOn();
    this.redraw();
  }

  #close(): Promise<void> {
    this.#display.turnOff();
    return this.#link.close();
  }

  #guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  #onEvent(received: InputEvent): void {
    for (const event of this.keyboard.take(received)) {
      if (event.type === "reply") {
        this.#display.onReply(event, this.loop.clock.nowMs());
        if (event.to === "keyboard-flags" || event.to === "pad") this.redraw();
      } else if (event.type === "focus") {
        if (!event.focused) this.#interrupt();
      } else if (isCtrlC(event) || this.#sshEscape?.isCompletedBy(event)) this.end();
      else if (event.type === "key" && event.ctrl && event.key === "z" && event.action === "press") this.suspend();
      else if (!isTooSmall(this.size) && this.#waiting.length < MOST_WAITING_INPUTS) this.#waiting.push(event);
    }
    this.#deliver();
  }

  #deliver(): void {
    for (let scene = this.#scenes.top; scene && !this.#settled.isSet; scene = this.#scenes.top) {
      const event = this.#waiting.shift();
      if (!event) return;
      this.#lastInputMs = this.loop.clock.nowMs();
      if (event.type === "key" && event.action === "press") this.#display.hurry();
      if (scene.tick) this.loop.start(this.#ticker);
      this.#display.redraw();
      scene.input?.(event);
    }
  }

  #sceneChanged(): void {
    if (this.#isOver) return;
    this.#link.isInPlay = this.#scenes.top?.isPlay ?? false;
    this.#link.wantsMouse = !this.#scenes.top?.isSelectable;
    // The code that waited on the old scene has yet to run, and may show the scene that the next key is for.
    this.#settled.setFor(this.loop.clock.nowMs());
    this.loop.start(this.#ticker);
    this.redraw();
  }

  #tick(nowMs: number): void {
    if (isTooSmall(this.size)) this.#interrupt();
    const isMoving = this.#scenes.top?.tick?.(nowMs);
    if (!isMoving) this.loop.stop(this.#ticker);
    this.redraw();
  }

  #interrupt(): void {
    this.#scenes.top?.interrupt?.();
  }

  #draw(canvas: Canvas): void {
    if (isTooSmall(canvas)) askForRoom(canvas);
    else this.#scenes.draw(canvas);
    this.#link.showPad(this.#scenes.top?.pad?.() ?? MENU_PAD);
    if (this.#notice !== null && !isTooSmall(canvas)) drawNotice(canvas, this.#notice);
    if (this.settings.value.flashes) this.#wipe.forget();
    else if (this.#wipe.soften(canvas)) this.loop.clock.after(TICK_MS / 2, () => this.redraw());
  }
}

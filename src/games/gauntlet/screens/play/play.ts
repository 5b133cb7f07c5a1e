import { clickOf, pressedKey, type SceneInput, struckKey } from "#arcade/scene.ts";
import type { PauseMenu } from "#arcade/screens/pause.ts";
import { type Play, type PlayActions, playScene } from "#arcade/screens/play.ts";
import type { Session } from "#arcade/session.ts";
import type { Pilot } from "#arcade/simulation.ts";
import { playEachOnce } from "#audio/sound.ts";
import { RepeatWatch } from "#gauntlet/controls/repeat-watch.ts";
import { SeatControls, strayInput } from "#gauntlet/controls/seat-controls.ts";
import { SCREEN_KEYS } from "#gauntlet/data/keymaps.ts";
import { noteCleared, openProfile, type Profile, setMovement } from "#gauntlet/data/profile.ts";
import type { Controls } from "#gauntlet/rules/controls.ts";
import { isRunOver } from "#gauntlet/rules/descent.ts";
import type { EventKind, Events } from "#gauntlet/rules/events.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { draw } from "#gauntlet/view/draw.ts";
import { nextZoom } from "#gauntlet/view/layout.ts";
import { playerCell } from "#gauntlet/view/playfield.ts";
import { EFFECTS } from "#gauntlet/view/sounds.ts";
import {
  createViewer,
  isAnimating,
  showNotice,
  showReveal,
  showSticks,
  showTip,
  type Viewer,
} from "#gauntlet/view/viewer.ts";
import type { KeyEvent } from "#input/events.ts";
import { actionsByKey } from "#input/keymap.ts";
import type { Pad } from "#input/pad.ts";
import type { Canvas } from "#screen/canvas.ts";
import { applySettings, followMatch, type Match } from "../match.ts";
import { NightSeat } from "../night/night-seat.ts";
import { Autosave } from "./autosave.ts";
import type { PlayContext, PlayOptions } from "./context.ts";
import { endingScreen, type PlayResult } from "./end-screens.ts";
import { legendOf } from "./legend.ts";
import { enterScores, pauseMenu, showAftermath } from "./menus.ts";
import { FIRST_TIP_TICKS, Tips } from "./tips.ts";
import { drawTouchButtons, touchButtonAt, touchButtonRows } from "./touch-buttons.ts";
import { TuneLog } from "./tune-log.ts";

const SCREEN_ACTIONS = actionsByKey(SCREEN_KEYS);

/** Plays a seat of a match, with that seat's own settings, notebook and scores, until its player leaves it. */
export async function playSeat(
  session: Session,
  match: Match,
  options: PlayOptions,
  profile?: Profile,
): Promise<PlayResult> {
  const context = { session, match, profile: profile ?? (await openProfile(session)), ...options };
  const game = { simulation: match.simulation, isShared: options.party !== undefined };
  return session.show(playScene(session, game, (actions: PlayActions<PlayResult>) => new SeatPlay(context, actions)));
}

class SeatPlay implements Play<GameState, Controls, EventKind, PlayResult> {
  readonly pilots: ReadonlyMap<number, Pilot<GameState, Controls>>;
  readonly #context: PlayContext;
  readonly #actions: PlayActions<PlayResult>;
  readonly #state: GameState;
  readonly #viewer: Viewer;
  readonly #controls: SeatControls;
  readonly #tips: Tips;
  readonly #log: TuneLog;
  readonly #autosave: Autosave;
  /** Null in Arcade. */
  readonly #night: NightSeat | null;
  readonly #repeats = new RepeatWatch();
  #canvas: Canvas | null = null;
  /** This seat's score is banked, though a party may play on. */
  #isEnded = false;
  /** The phases whose screens are up, or on their way. */
  readonly #concluding = new Set<"ending" | "game-over">();

  constructor(context: PlayContext, actions: PlayActions<PlayResult>) {
    const { session, match, profile, players } = context;
    const { state } = match.simulation;
    this.#context = context;
    this.#actions = actions;
    this.#state = state;
    this.#viewer = createViewer(state, {
      player: players[0] ?? 0,
      partner: players[1] ?? null,
      hasOwnCards: true,
      loreFromTick: FIRST_TIP_TICKS,
    });
    this.#controls = new SeatControls(session, profile, players.length);
    this.#tips = new Tips(profile.progress);
    this.#log = new TuneLog(match, session.seat.store, context.keepsNotebook, context.resumes?.tunes ?? []);
    this.#autosave = new Autosave(context, this.#log.tunes);
    this.#night = state.night && new NightSeat(context, actions, this.#viewer, this.#log);
    const cell = (): { column: number; row: number } =>
      this.#canvas ? playerCell(state, this.#viewer, this.#canvas) : { column: 0, row: 0 };
    this.pilots = new Map(players.map((player, place) => [player, this.#controls.pilot(place, cell)]));
  }

  draw(canvas: Canvas): void {
    const { session, profile, party } = this.#context;
    const viewer = this.#viewer;
    const picker = this.#night?.picker;
    const hasButtons = this.#controls.isTouch && this.#state.phase !== "game-over" && !viewer.pick;
    this.#canvas = canvas;
    applySettings(viewer, session, profile);
    viewer.hint = this.#controls.hint(canvas.columns);
    viewer.reservedRows = hasButtons ? touchButtonRows(canvas) : 0;
    if (party) viewer.names = party.names();
    draw(this.#state, viewer, canvas);
    if (hasButtons) drawTouchButtons(canvas);
    picker?.drawButtons(canvas);
  }

  pad(): Pad {
    return this.#night?.picker?.pad() ?? this.#controls.pad;
  }

  claims(key: string): boolean {
    return key === "escape" && typeof this.#viewer.pick?.replacing === "number";
  }

  input(event: SceneInput): void {
    if (this.#viewer.pick) this.#night?.input(event);
    else this.#steer(event);
  }

  #steer(event: SceneInput): void {
    const tap = clickOf(event);
    const button = tap && this.#controls.isTouch && touchButtonAt(this.#context.session.size, tap.column, tap.row);
    if (button === "pause") this.#actions.pause();
    else if (button) this.#controls.touch[button]();
    else this.#controls.input(event);
    if (event.type === "key") this.#key(event);
  }

  isBound(event: KeyEvent): boolean {
    return this.#controls.actionOf(event) !== undefined;
  }

  react(events: Events): void {
    const { session, match, profile, party } = this.#context;
    const { phase } = this.#state;
    followMatch(this.#viewer, match, events);
    this.#night?.react(events);
    this.#autosave.follow();
    if (this.#viewer.pick?.ticks === 1) this.release();
    if (events.length > 0) playEachOnce(session.seat.sound, EFFECTS, events);
    if (match.line !== null && profile.settings.value.voice) session.seat.sound.say(match.line);
    if (this.#canvas && !this.#actions.isCovered()) this.#tips.teach(this.#state, this.#viewer, this.#canvas);
    const { move, aim } = this.#controls.sticks;
    showSticks(this.#viewer, move, aim);
    const cleared = events.find("level-cleared");
    const isWhiteLabel = cleared?.subject === "white-label";
    if (cleared && (isWhiteLabel || !this.#night)) this.#identifyTune(isWhiteLabel);
    if (cleared && !this.#state.options.custom && !this.#night) noteCleared(profile, cleared.amount);
    if (phase !== "game-over" && phase !== "ending") return;
    if (!this.#concluding.has(phase)) this.#conclude(phase);
    if (!party && !isAnimating(this.#viewer)) match.simulation.halt();
  }

  pauseMenu(): PauseMenu<PlayResult> {
    return pauseMenu(this.#context, this.#controls, () => legendOf(this.#state, this.#viewer, this.#canvas));
  }

  release(): void {
    this.#controls.release();
  }

  onResume(): void {
    this.#controls.rewire();
  }

  onMute(isMuted: boolean): void {
    showNotice(this.#viewer, isMuted ? "Sound off." : "Sound on.");
  }

  close(): void {
    const { session, party } = this.#context;
    this.#autosave.leave();
    if (this.#isEnded || isRunOver(this.#state)) return;
    // A party's run cannot be saved for later, so what was scored in it counts now.
    if (party) session.launch(async () => void (await enterScores(this.#context)));
  }

  #key(event: KeyEvent): void {
    const { profile } = this.#context;
    const action = SCREEN_ACTIONS.get(struckKey(event) ?? "");
    if (action === "zoom in" || action === "zoom out") this.#zoom(action === "zoom in" ? 1 : -1);
    if (this.#controls.actionOf(event)?.startsWith("move-")) this.#watchRepeats(event);
    if (action !== "movement" || pressedKey(event) === null || !this.#controls.hasStyles) return;
    setMovement(profile, profile.movement === "until-stopped" ? "glide" : "until-stopped");
    this.#controls.rewire();
    showNotice(this.#viewer, profile.movement === "glide" ? "A tap glides." : `${this.#controls.untilStopped}.`);
  }

  #watchRepeats(event: KeyEvent): void {
    if (!this.#controls.hasStyles || !this.#repeats.doubts(event)) return;
    if (this.#context.profile.movement === "until-stopped") return;
    showTip(this.#viewer, `Held keys not repeating? Tab: ${this.#controls.untilStopped}.`);
  }

  #zoom(step: 1 | -1): void {
    const { settings } = this.#context.profile;
    if (!this.#canvas) return;
    settings.change({ zoom: nextZoom(this.#viewer, this.#canvas, step) });
    this.#viewer.zoom = settings.value.zoom;
  }

  #identifyTune(isWhiteLabel: boolean): void {
    const { session, match, players } = this.#context;
    session.launch(async () => {
      const reveal = await this.#log.identify(isWhiteLabel);
      for (const player of players) match.simulation.command({ type: "award", player, points: reveal.bonus });
      showReveal(this.#viewer, reveal);
    });
  }

  #conclude(phase: "ending" | "game-over"): void {
    const { session, match } = this.#context;
    const isStray = strayInput(this.#controls, session.loop.clock.nowMs());
    this.#concluding.add(phase);
    const show = async (): Promise<PlayResult | null> => {
      if (!isRunOver(this.#state) && !(await session.show(endingScreen(match, isStray)))) return null;
      this.#isEnded = true;
      this.#autosave.end();
      return showAftermath(this.#context, this.#log.tunes, isStray);
    };
    this.#actions.cover(() => show().finally(() => this.#concluding.delete(phase)));
  }
}

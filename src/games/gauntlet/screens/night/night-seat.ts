import type { SceneInput } from "#arcade/scene.ts";
import type { PlayActions } from "#arcade/screens/play.ts";
import { seconds } from "#engine/tick.ts";
import { BLEND_IDS, BLENDS } from "#gauntlet/content/night/blends.ts";
import { RIGHT_CALL_VIBE } from "#gauntlet/content/night/numbers.ts";
import { noteFeats } from "#gauntlet/data/notebook/feats.ts";
import type { EventKind, Events, GauntletEvent } from "#gauntlet/rules/events.ts";
import type { NightPlayer, Outcome } from "#gauntlet/rules/night/state.ts";
import type { Level } from "#gauntlet/rules/state.ts";
import type { PickView } from "#gauntlet/view/night/pick-view.ts";
import { BROWSE_SOUND, playNightSounds } from "#gauntlet/view/night/sounds.ts";
import { newsOf } from "#gauntlet/view/reveal.ts";
import type { Viewer } from "#gauntlet/view/viewer.ts";
import { followChoices, showFinds, showNotice, showTip } from "#gauntlet/view/viewer.ts";
import type { PlayContext } from "../play/context.ts";
import type { PlayResult } from "../play/end-screens.ts";
import type { TuneLog } from "../play/tune-log.ts";
import { bagScreen } from "./bag-screen.ts";
import { Picker } from "./picker.ts";

/** A pick that nobody attends to stands still after this long, so that it costs a server nothing. */
const RESTS_AFTER_TICKS = seconds(24);

/** Each is shown once for good, the first time that its event comes. */
const LESSONS: Readonly<Partial<Record<EventKind, string>>> = {
  "hype-rose": "HYPE: Quick kills raise it, and it multiplies their score. A hit lowers it.",
  "join-made": "JOIN: Neighbours in your bag with a label or an era in common fire faster.",
  "blend-made": "BLEND (&): It lasts while its scenes are neighbours. P, then R, reorders.",
  "record-kept": "YOUR BAG: Its powers work by themselves, and are listed under the map.",
};

/** What the All-Nighter adds to one seat's play: its choices, its news, and what it leaves in the notebook. */
export class NightSeat {
  readonly #context: PlayContext;
  readonly #actions: PlayActions<PlayResult>;
  readonly #viewer: Viewer;
  readonly #log: TuneLog;
  #picker: Picker | null = null;
  /** The level whose booth the open pick came from. */
  #cleared: Level | null = null;
  /** Closes the bag's page, if it was opened from a pick. */
  #closeBag: (() => void) | null = null;

  constructor(context: PlayContext, actions: PlayActions<PlayResult>, viewer: Viewer, log: TuneLog) {
    this.#context = context;
    this.#actions = actions;
    this.#viewer = viewer;
    this.#log = log;
  }

  /** Null unless someone at this seat has a choice open. */
  get picker(): Picker | null {
    const shown = this.#viewer.pick;
    const pick = shown && this.#context.players.includes(shown.player.index) ? shown : null;
    if (pick !== (this.#picker?.view ?? null)) this.#picker = pick && this.#pickerFor(pick);
    return this.#picker;
  }

  input(event: SceneInput): void {
    const { match, party } = this.#context;
    if (!party) match.simulation.run();
    this.picker?.input(event);
  }

  /** Call after every tick, once the viewer has followed it. */
  react(events: Events): void {
    const { match, party } = this.#context;
    if (events.length > 0) this.#hear(events);
    // In a party the clock can end a pick from under its player.
    if (!this.#viewer.pick) this.#closeBag?.();
    const pointedTicks = this.#viewer.pick?.pointedTicks ?? 1;
    if (!party && pointedTicks % RESTS_AFTER_TICKS === 0) match.simulation.halt();
  }

  #hear(events: Events): void {
    const { session, match, players } = this.#context;
    const { state } = match.simulation;
    playNightSounds(session.seat.sound, events, players);
    if (events.has("level-cleared")) this.#cleared = state.level;
    if (events.has("ending")) this.#noteWin();
    for (const event of events) {
      const night = players.includes(event.player) && state.players[event.player]?.night;
      if (night) this.#report(event, night);
    }
  }

  #pickerFor(view: PickView): Picker {
    const { session, match } = this.#context;
    return new Picker(view, {
      keyboard: session.keyboard,
      answer: (command): void => {
        match.simulation.command(command);
        followChoices(this.#viewer, match.simulation.state);
      },
      reorder: (player): void => this.#actions.cover(() => this.#showBag(player)),
      pause: this.#actions.pause,
      browse: (): void => session.seat.sound.play(BROWSE_SOUND),
    });
  }

  async #showBag(player: number): Promise<null> {
    const { session, match } = this.#context;
    await session.show<void>((finish) => {
      this.#closeBag = finish;
      return bagScreen(match, [player])(finish);
    });
    this.#closeBag = null;
    return null;
  }

  #report({ kind, subject, amount }: GauntletEvent, { outcome, found }: NightPlayer): void {
    const { session, profile, keepsNotebook } = this.#context;
    const viewer = this.#viewer;
    const lesson = LESSONS[kind];
    if (lesson && !profile.progress.value.met.includes(kind)) {
      profile.progress.change({ met: [...profile.progress.value.met, kind] });
      showTip(viewer, lesson);
    }
    if (kind === "pick-closed" && outcome) this.#closePick(outcome);
    if (kind === "record-found" && found)
      showNotice(viewer, `Dug up, for your next pick: ${found.artist} — ${found.title}`);
    if (kind === "hecklers-came") showTip(viewer, `${amount} posers heard your wrong call, and are coming for you.`);
    if (kind === "blend-made" && keepsNotebook) session.launch(() => this.#noteBlend(subject));
  }

  #closePick({ pick, kept, call }: Outcome): void {
    const { session, match } = this.#context;
    const wasRubbedOff = pick.offers.some(({ record, names }) => record === kept && names.length > 0);
    const verdict = call === "right" ? `Right! +${RIGHT_CALL_VIBE} vibe. ` : call === "wrong" ? "Wrong! " : "";
    if (kept && wasRubbedOff) showNotice(this.#viewer, `${verdict}It is by ${kept.artist}.`);
    if (pick.occasion !== "booth") return;
    const records = pick.offers.map(({ record }) => record);
    session.launch(async () => {
      const reveals = await this.#log.identifyAll(records, this.#cleared ?? match.simulation.state.level);
      const fresh = reveals.filter(({ isFirst }) => isFirst);
      if (fresh.length > 0) showFinds(this.#viewer, `${fresh.length} ${newsOf(fresh)}: ${fresh.at(-1)?.tally}`);
    });
  }

  async #noteBlend(subject: string): Promise<void> {
    const [fresh] = await noteFeats(this.#context.session.seat.store, "blend", [subject]);
    const blend = BLEND_IDS.find((id) => id === fresh);
    if (blend) showTip(this.#viewer, `${BLENDS[blend].name.toUpperCase()}: ${BLENDS[blend].story}`);
  }

  /** A night that began deep down, or with a bag of the player's choosing, proves nothing about its records. */
  #noteWin(): void {
    const { session, match, players, table, isFromCrate } = this.#context;
    const { state } = match.simulation;
    if (table === null && !isFromCrate) return;
    const records = players.flatMap((index) => state.players[index]?.night?.bag ?? []);
    session.launch(async () => {
      await noteFeats(
        session.seat.store,
        "win",
        records.map(({ id }) => id),
      );
      // The opening pick's record is not in the notebook yet, and its mark needs a line to stand on.
      await this.#log.identifyAll(records, state.level);
    });
  }
}

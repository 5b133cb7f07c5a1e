import { seconds } from "#engine/tick.ts";
import type { PlayerProgress } from "#gauntlet/data/profile.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { nearbySpriteSize } from "#gauntlet/view/layout.ts";
import type { Thing } from "#gauntlet/view/legend.ts";
import type { ThingInView } from "#gauntlet/view/sightings.ts";
import { underlayOf } from "#gauntlet/view/underlay.ts";
import { showNotice, showTip, TIP_TICKS, type Viewer } from "#gauntlet/view/viewer.ts";
import type { Canvas } from "#screen/canvas.ts";
import type { SavedSettings } from "#store/saved-settings.ts";

interface Lesson {
  /** What the player's progress remembers it by. */
  readonly name: string;
  readonly line: string;
}

const GOAL: Lesson = { name: "The goal", line: "GOAL: Reach the DJ booth, and stand on it for 3 seconds." };
const LOOK_EVERY_TICKS = seconds(0.25);
/** By then a level has been drawn, and looked at for a tip. */
export const FIRST_TIP_TICKS: number = seconds(0.35);
/** A tip that has shown for this long has been read, and gives way to the next. */
const READING_TICKS = seconds(3);
/** It stays this long even if its thing does not, or it would flicker. */
const SHORTEST_TICKS = seconds(1.5);

/** All that could be taught now: the goal, what is in view with the deadliest first, and last the window's size. */
function lessonsFor(state: GameState, viewer: Viewer, canvas: Canvas, inView: readonly ThingInView[]): Lesson[] {
  const lessons = [GOAL];
  for (const { thing } of inView)
    if (thing.tip === "urgent" || (thing.tip === "later" && state.level.number > 1)) lessons.push(lessonOf(thing));
  const size = canvas.mode.hasPad ? null : nearbySpriteSize(canvas, viewer);
  const line = size && `At ${size.columns}x${size.rows} this window would show sprites. Enlarge it, or press +.`;
  if (line) lessons.push({ name: "Sprites", line });
  return lessons;
}

const thingLessons = new Map<Thing, Lesson>();

function lessonOf(thing: Thing): Lesson {
  const { name, about, answer = "" } = thing;
  const lesson = thingLessons.get(thing) ?? { name, line: `${name.toUpperCase()}: ${about} ${answer}`.trimEnd() };
  thingLessons.set(thing, lesson);
  return lesson;
}

/** Says what a thing is while it is in view, a line at a time and once for good. */
export class Tips {
  readonly #progress: SavedSettings<PlayerProgress>;
  #shown: Lesson | undefined;

  constructor(progress: SavedSettings<PlayerProgress>) {
    this.#progress = progress;
  }

  /** Call once a tick. */
  teach(state: GameState, viewer: Viewer, canvas: Canvas): void {
    if (state.phase !== "playing" || state.tick % LOOK_EVERY_TICKS !== 0) return;
    const { sight, things } = underlayOf(viewer, canvas).sightings;
    // A new level, or a new layout, has yet to be drawn.
    if (sight?.level !== state.level) return;
    this.#interruptFor(things, viewer);
    const { text, ticksLeft } = viewer.tip;
    const current = ticksLeft > 0 && text === this.#shown?.line ? this.#shown : undefined;
    // A tip from elsewhere has its whole time.
    if (ticksLeft > 0 && !current) return;
    // One that is too long for its row shows a part at a time, and needs all of its time too.
    const isRead =
      text.length > canvas.columns ? ticksLeft <= LOOK_EVERY_TICKS : TIP_TICKS - ticksLeft >= READING_TICKS;
    if (current && isRead) this.#learn(current);
    if (current && !isRead && TIP_TICKS - ticksLeft < SHORTEST_TICKS) return;

    const lessons = lessonsFor(state, viewer, canvas, things);
    const isInView = lessons.some(({ name }) => name === current?.name);
    if (current && !isRead && isInView) return;
    const next = lessons.find(({ name }) => !this.#progress.value.met.includes(name));
    this.#shown = next ?? current;
    if (next || !isInView) showTip(viewer, next?.line ?? "");
  }

  /** A boss's bar leaves one row, in which a tip would wait behind every caption. A notice does not. */
  #interruptFor(inView: readonly ThingInView[], viewer: Viewer): void {
    const { met } = this.#progress.value;
    const first = inView.find(({ thing }) => thing.tip === "interrupts" && !met.includes(thing.name));
    if (!first || viewer.notice.ticksLeft > 0) return;
    const lesson = lessonOf(first.thing);
    showNotice(viewer, lesson.line);
    this.#learn(lesson);
  }

  #learn({ name }: Lesson): void {
    if (this.#progress.value.met.includes(name)) return;
    this.#progress.change(({ met }) => ({ met: [...new Set([...met, name])] }));
  }
}

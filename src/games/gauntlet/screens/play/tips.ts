import { seconds } from "#engine/tick.ts";
import type { PlayerProgress } from "#gauntlet/data/profile.ts";
import type { GameState } from "#gauntlet/rules/state.ts";
import { nearbySpriteSize } from "#gauntlet/view/layout.ts";
import { thingsInView } from "#gauntlet/view/playfield.ts";
import { showTip, TIP_TICKS, type Viewer } from "#gauntlet/view/viewer.ts";
import type { Canvas } from "#screen/canvas.ts";
import type { SavedSettings } from "#store/saved-settings.ts";

interface Lesson {
  /** What the player's progress remembers it by. */
  readonly name: string;
  readonly line: string;
}

const GOAL: Lesson = { name: "The goal", line: "GOAL: Reach the DJ booth, and stand on it for 3 seconds." };
const LOOK_EVERY_TICKS = seconds(0.25);
/** A tip that has shown for this long has been read, and gives way to the next. */
const READING_TICKS = seconds(3);
/** It stays this long even if its thing does not, or it would flicker. */
const SHORTEST_TICKS = seconds(1.5);

/** All that could be taught now: the goal, what is in view with the deadliest first, and last the window's size. */
function lessonsFor(state: GameState, viewer: Viewer, canvas: Canvas): Lesson[] {
  const things = thingsInView(state, viewer, canvas)
    .map(({ thing }) => thing)
    .filter(({ tip }) => tip === "urgent" || (tip === "later" && state.level.number > 1))
    .map(({ name, about, answer = "" }) => ({ name, line: `${name.toUpperCase()}: ${about} ${answer}`.trimEnd() }));
  const size = canvas.mode.hasPad ? null : nearbySpriteSize(canvas, viewer);
  const line = size && `At ${size.columns}x${size.rows} this window would show sprites. Enlarge it, or press +.`;
  return [GOAL, ...things, ...(line ? [{ name: "Sprites", line }] : [])];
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
    const { text, ticksLeft } = viewer.tip;
    const current = ticksLeft > 0 && text === this.#shown?.line ? this.#shown : undefined;
    // A tip from elsewhere has its whole time.
    if (ticksLeft > 0 && !current) return;
    // One that is too long for its row shows a part at a time, and needs all of its time too.
    const isRead =
      text.length > canvas.columns ? ticksLeft <= LOOK_EVERY_TICKS : TIP_TICKS - ticksLeft >= READING_TICKS;
    if (current && isRead) this.#learn(current);

    const lessons = lessonsFor(state, viewer, canvas);
    const isInView = lessons.some(({ name }) => name === current?.name);
    if (current && !isRead && (isInView || TIP_TICKS - ticksLeft < SHORTEST_TICKS)) return;
    const next = lessons.find(({ name }) => !this.#progress.value.met.includes(name));
    this.#shown = next ?? current;
    if (next || !isInView) showTip(viewer, next?.line ?? "");
  }

  #learn({ name }: Lesson): void {
    this.#progress.change(({ met }) => ({ met: [...new Set([...met, name])] }));
  }
}

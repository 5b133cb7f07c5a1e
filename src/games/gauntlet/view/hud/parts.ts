import { Memo } from "#engine/memo.ts";
import type { GameState, Player } from "#gauntlet/rules/state.ts";
import type { ThingInView } from "../sightings.ts";
import type { Viewer } from "../viewer.ts";
import type { NextStep } from "./goal.ts";
import type { InViewList } from "./guide.ts";

/** What a frame's HUD tells of. */
export interface HudFacts {
  readonly state: GameState;
  readonly player: Player;
  readonly viewer: Viewer;
  readonly goal: NextStep;
  /** The same list for as long as the same things are in view. */
  readonly inView: readonly ThingInView[];
}

/** What each part of one viewer's HUD was last painted from. Each blanks and paints only its own rows. */
export class HudParts {
  // Of a header or a banner.
  readonly gauges: Memo = new Memo();
  readonly guide: Memo = new Memo();
  // Of the side panel. `panel` holds the next three, and gives the first row under the players.
  readonly panel: Memo<number> = new Memo();
  readonly title: Memo = new Memo();
  readonly sticks: Memo = new Memo();
  readonly party: Memo<{ readonly score: Memo; readonly vibe: Memo } | null> = new Memo();
  /** Gives the list under it, unless a boss's card is there. */
  readonly goal: Memo<InViewList | null> = new Memo();
  // Under the map.
  readonly footer: Memo = new Memo();
  readonly bag: Memo = new Memo();
}

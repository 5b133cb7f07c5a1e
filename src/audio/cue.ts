import type { Song } from "./music/song.ts";
import type { Effect } from "./sound.ts";

/**
 * A call on a `Sound`, as data, for a listener that has oscillators of its own. An effect or a song is spelt out the
 * first time that a listener gets its `id`, and never again.
 */
export type Cue =
  | { readonly type: "effect"; readonly id: number; readonly effect?: Effect }
  /** Comes when the song changes or the game drifts from it, and about once a second. It plays on in between. */
  | { readonly type: "music"; readonly id: number; readonly song?: Song; readonly positionMs: number }
  | { readonly type: "stop-music"; readonly fadeMs: number }
  | { readonly type: "say"; readonly line: string }
  /** Comes first, and at each change. It is 0 for a mute, which cuts off all that is sounding. */
  | { readonly type: "volume"; readonly volume: number };

import { Memo, memoFor } from "#engine/memo.ts";
import { Canvas } from "#screen/canvas.ts";
import type { NextStep } from "./hud/goal.ts";
import { HudParts } from "./hud/parts.ts";
import { type Layout, layOut, layoutFacts } from "./layout.ts";
import { CABINET } from "./palette.ts";
import type { Ground } from "./scenery/ground.ts";
import { Sightings } from "./sightings.ts";
import type { Viewer } from "./viewer.ts";

/**
 * One viewer's ground and HUD, kept from frame to frame. A frame repaints the parts of it that have changed, copies
 * it, and draws what moves on the copy.
 */
export interface Underlay {
  readonly layout: Layout;
  readonly canvas: Canvas;
  /** One for each window. */
  readonly grounds: Memo<Ground[]>;
  readonly sightings: Sightings;
  readonly route: Memo<NextStep>;
  readonly hud: HudParts;
}

const underlays = new WeakMap<Viewer, Memo<Underlay>>();

/** It starts blank whenever the layout or the display mode changes. */
export function underlayOf(viewer: Viewer, screen: Canvas): Underlay {
  return memoFor(underlays, viewer).of(layoutFacts(screen, viewer), () => {
    const canvas = new Canvas(screen, screen.mode);
    canvas.clear(CABINET);
    return {
      layout: layOut(screen, viewer),
      canvas,
      grounds: new Memo(),
      sightings: new Sightings(),
      route: new Memo(),
      hud: new HudParts(),
    };
  });
}

import type { Area, DisplayMode } from "#screen/canvas.ts";
import { PixelBuffer } from "#screen/pixels.ts";
import { FIELD } from "../content/numbers.ts";
import { paintBackdrop } from "./backdrop.ts";

/** The pixels that show the field, and how many go to one of its units. */
export class Pixels extends PixelBuffer {
  readonly scaleX: number = this.width / FIELD.width;
  readonly scaleY: number = this.height / FIELD.height;
  /** For lengths with no direction, so that round things stay round in a stretched field. */
  readonly scale: number = (this.scaleX + this.scaleY) / 2;

  /** Metered, things move by whole pixels: between two, all their edges would change in every frame. */
  snapped(place: number): number {
    return this.isMetered ? Math.round(place) : place;
  }
}

/** Clouds gather in a few steps, as each one repaints the whole sky. */
const CLOUD_STEPS = 3;

/** Keeps the pixels and the backdrop from one frame to the next. */
export class FrameBuffers {
  #kept: { readonly key: string; readonly pixels: Pixels; readonly backdrop: Uint32Array } | undefined;

  /** Pixels for the area, with nothing on them but the sky and the hills. */
  begin(area: Area, mode: DisplayMode, levelIndex: number, rain = 0): Pixels {
    const cloud = Math.round(rain * CLOUD_STEPS) / CLOUD_STEPS;
    const key = `${area.columns} ${area.rows} ${mode.depth} ${mode.ascii} ${mode.isMetered} ${levelIndex} ${cloud}`;
    if (this.#kept?.key !== key) {
      const pixels = new Pixels(area, mode);
      this.#kept = { key, pixels, backdrop: paintBackdrop(pixels, levelIndex, cloud) };
    }
    this.#kept.pixels.reset(this.#kept.backdrop);
    return this.#kept.pixels;
  }
}

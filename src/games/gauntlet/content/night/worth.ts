import type { SceneId } from "./records.ts";

// What a pick that is made for a player goes by, as measured in docs/results/powers.md.

export const POWER_WORTH: Readonly<Record<SceneId, readonly [number, number, number]>> = {
  disco: [277, 391, 629],
  soul: [277, 391, 629],
  funk: [277, 391, 629],
  "hip hop": [277, 391, 701],
  jazz: [277, 391, 860],
  house: [277, 391, 638],
  techno: [277, 357, 496],
  jungle: [277, 409, 629],
  hardcore: [259, 383, 506],
  "white labels": [277, 391, 629],
  reggae: [277, 391, 615],
};

export const JOIN_POINT_WORTH = 20;
export const BLEND_WORTH = 88;

import { seconds } from "#engine/tick.ts";
import type { BagRecord } from "#gauntlet/content/night/records.ts";
import type { Preview } from "#gauntlet/rules/night/preview.ts";
import { bestPreview } from "#gauntlet/rules/night/preview.ts";
import type { NightPlayer, OpenChoice } from "#gauntlet/rules/night/state.ts";
import type { Player } from "#gauntlet/rules/state.ts";
import type { Demonstration } from "./demonstration.ts";
import { advanceDemonstration, demonstrate } from "./demonstration.ts";
/** One open choice, as one viewer has it. */
export interface PickView {
  readonly player: Player;
  readonly night: NightPlayer;
  readonly choice: OpenChoice;
  ticks: number;
  /** How long the bar has been where it is. */
  pointedTicks: number;
  /** The offer, stairs or name that the bar is on. In a call, it starts on the row after the names, which declines. */
  cursor: number;
  /** Once an offer is chosen for a full bag: the record that would go. */
  replacing: number | null;
  /** The bag that `previews` were made for, which reordering changes. */
  bag: readonly BagRecord[] | null;
  previews: readonly Preview[];
  demonstration: Demonstration | null;
}

/** Whoever only watches is shown each offer for this long. */
const BROWSE_TICKS = seconds(2);

/** The view of the first open choice among these players: `earlier` itself, if it is still of that one. */
export function pickViewOf(players: readonly (Player | undefined)[], earlier: PickView | null): PickView | null {
  const player = players.find((each) => each?.night?.choice);
  const night = player?.night;
  if (!player || !night?.choice) return null;
  const blank = {
    ticks: 0,
    pointedTicks: 0,
    cursor: night.choice.kind === "call" ? night.choice.names.length : 0,
    replacing: null,
    bag: null,
    previews: [],
    demonstration: null,
  };
  const view = earlier?.choice === night.choice ? earlier : { ...blank, player, night, choice: night.choice };
  if (view.bag === night.bag || view.choice.kind !== "pick") return view;
  const { bag } = night;
  const { offers, bagSize } = view.choice;
  view.bag = bag;
  view.previews = offers.map(({ record }) => bestPreview(bag, bagSize, record));
  moveBar(view, view.cursor);
  return view;
}

export function moveBar(view: PickView, cursor: number): void {
  const { choice, previews, player } = view;
  const offer = choice.kind === "pick" ? choice.offers[cursor] : undefined;
  const preview = previews[cursor];
  view.cursor = cursor;
  view.pointedTicks = 0;
  view.demonstration = offer && preview ? demonstrate(offer.record.scene, preview, player.class) : null;
}

/** How many things the bar can be on. */
export function barPlacesOf({ choice, replacing, night }: PickView): number {
  if (choice.kind === "pick") return replacing === null ? choice.offers.length : night.bag.length;
  return choice.kind === "call" ? choice.names.length + 1 : choice.stairs.length;
}

export function advancePickView(view: PickView, isOwn: boolean): void {
  view.ticks++;
  view.pointedTicks++;
  if (view.demonstration) advanceDemonstration(view.demonstration);
  const isDue = !isOwn && view.choice.kind !== "call" && view.ticks % BROWSE_TICKS === 0;
  if (isDue) moveBar(view, (view.cursor + 1) % barPlacesOf(view));
}

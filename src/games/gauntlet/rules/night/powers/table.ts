import { sameShape } from "#engine/same-shape.ts";
import type { SceneId } from "#gauntlet/content/night/records.ts";
import type { Events } from "#gauntlet/rules/events.ts";
import type { Level, Player } from "#gauntlet/rules/state.ts";
import type { HeldPower } from "../state.ts";
import { chopTheBreak } from "./chop-the-break.ts";
import { dubplate } from "./dubplate.ts";
import { echo } from "./echo.ts";
import { fourToTheFloor } from "./four-to-the-floor.ts";
import type { PowerHooks, Use } from "./hooks.ts";
import { improvise } from "./improvise.ts";
import { keepTheFaith } from "./keep-the-faith.ts";
import { lockedGroove } from "./locked-groove.ts";
import { mirrorball } from "./mirrorball.ts";
import { onTheOne } from "./on-the-one.ts";
import { rush } from "./rush.ts";
import { twoCopies } from "./two-copies.ts";

const POWER_HOOKS: { readonly [Scene in SceneId]: PowerHooks<Scene> } = sameShape({
  disco: mirrorball,
  soul: keepTheFaith,
  funk: onTheOne,
  "hip hop": twoCopies,
  jazz: improvise,
  house: fourToTheFloor,
  techno: lockedGroove,
  jungle: chopTheBreak,
  hardcore: rush,
  "white labels": dubplate,
  reggae: echo,
});

type Visit = <Scene extends SceneId>(hooks: PowerHooks<Scene>, use: Use<Scene>) => void;

/** Visits each power that the player has. */
export function eachPower(level: Level, player: Player, events: Events, visit: Visit): void {
  const { night } = player;
  if (!night) return;
  const visitOne = <Scene extends SceneId>({ scene, rank }: HeldPower<Scene>): void =>
    visit(POWER_HOOKS[scene], { scene, rank, level, player, night, events });
  for (const power of night.powers) visitOne(power);
}

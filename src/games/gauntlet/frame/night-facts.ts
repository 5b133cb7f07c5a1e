import { centreOf } from "#engine/grid.ts";
import { BLENDS } from "../content/night/blends.ts";
import { HOUSE_RULES } from "../content/night/house-rules.ts";
import type { NightRecord } from "../content/night/records.ts";
import { isMarked } from "../rules/night/bosses/sealed.ts";
import type { Fight } from "../rules/night/bosses/state.ts";
import type { NightPlayer, Stairs } from "../rules/night/state.ts";
import type { GameState, Level } from "../rules/state.ts";
import type { Facts, NightPlayerFacts, RecordFacts } from "./facts.ts";

/** What the All-Nighter adds to the report. The offers are the first player's. */
export function nightFactsOf({
  players,
  level,
  options,
}: GameState): Pick<
  Facts,
  "mode" | "pitch" | "houseRule" | "offers" | "stairs" | "fight" | "extras" | "bursts" | "plates"
> {
  const nights = players.flatMap(({ night }) => night ?? []);
  const choice = nights[0]?.choice;
  const { pitch = 0, houseRule } = options.night ?? {};
  return {
    mode: "all-nighter",
    pitch,
    houseRule: houseRule ? HOUSE_RULES[houseRule].name : null,
    offers: choice?.kind === "pick" ? choice.offers.map(({ record }) => recordFactsOf(record)) : [],
    stairs: nights.flatMap(({ choice }) => (choice?.kind === "stairs" ? choice.stairs.map(stairsFactsOf) : [])),
    fight: level.fight && fightFactsOf(level, level.fight),
    extras: nights.flatMap(({ extras }) =>
      extras.live.flatMap(({ x, y, waitTicks }) => (waitTicks > 0 ? [] : { x, y })),
    ),
    bursts: nights.flatMap(({ bursts }) =>
      bursts.live.flatMap(({ x, y, radius, ageTicks }) => (ageTicks > 0 ? { x, y, radius } : [])),
    ),
    plates: nights.flatMap(({ plates }) => plates.live.map(({ x, y, radius }) => ({ x, y, radius }))),
  };
}

export function bagFactsOf({ bag, set, hype }: NightPlayer): NightPlayerFacts {
  const blends = set.blends.map((id) => BLENDS[id].name);
  return { bag: bag.map(recordFactsOf), ranks: { ...set.ranks }, blends, joinPoints: set.joinPoints, hype };
}

function fightFactsOf(level: Level, { stage, phase, wholeHp, cells, strikeTicks }: Fight): NonNullable<Facts["fight"]> {
  const marks = [...cells]
    .filter((cell) => isMarked(level, cell))
    .sort((one, other) => one - other)
    .map((cell) => ({ ...centreOf(level.grid, cell), ticksLeft: (strikeTicks[cell] ?? 0) + 1 - level.ticks }));
  return { stage, phase: phase + 1, wholeHp, marks };
}

function stairsFactsOf({ name, twist, prize, scenes }: Stairs): NonNullable<Facts["stairs"]>[number] {
  return { name, twist: twist.name, prize: prize.name, scenes: [...scenes] };
}

function recordFactsOf({ id, artist, title, label, year, genre, grail }: NightRecord): RecordFacts {
  return { id, artist, title, label, year, genre, grail };
}

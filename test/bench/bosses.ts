// Tries every tile of every boss's room, and times the All-Nighter's fights, for docs/results/bosses.md. It fails if
// standing still wins, or if an attack cannot be dodged. `--seeds` and `--only` (fights, dodging or standing) give a
// quicker look.

import { parseArgs } from "node:util";
import { DIRECTIONS } from "#engine/direction.ts";
import { centreOf } from "#engine/grid.ts";
import { CLASS_IDS } from "#gauntlet/content/classes.ts";
import {
  ARCADE_ROOMS,
  attacksOn,
  BOSS_FLOORS,
  canDodge,
  fightOut,
  NIGHT_ROOMS,
  nightIn,
  tilesOf,
  typicalBag,
  winsUnhurt,
} from "#test/games/gauntlet/support/boss-rooms.ts";
import { PLAYERS, seedsUpTo } from "./balance/runs.ts";
import { BOSS_SEEDS, BOSSES } from "./pages/bosses.ts";
import { publish, report } from "./results.ts";
import { mean, median } from "./statistics.ts";

const { values } = parseArgs({
  options: { seeds: { type: "string", default: `${BOSS_SEEDS}` }, only: { type: "string" } },
});
const wants = (part: string) => (values.only ?? part) === part;

function failIfAny(what: string, faults: unknown[]): number {
  if (faults.length > 0) {
    console.error(`${what}: ${JSON.stringify(faults.slice(0, 12))}`);
    process.exitCode = 1;
  }
  return faults.length;
}

if (wants("fights")) {
  const rows = BOSS_FLOORS.flatMap((floor) =>
    Object.entries(PLAYERS).map(([name, pilot]) => {
      const fights = seedsUpTo(values.seeds).map((seed) => {
        const state = nightIn(floor, `${seed}`, [CLASS_IDS[seed % CLASS_IDS.length]], typicalBag(floor, `${seed}`));
        return fightOut(state, [pilot(`${seed}`)]);
      });
      const times = fights.map(({ seconds }) => seconds);
      const means = ["attacks", "struck", "damage"].map((key) => mean(fights.map((fight) => fight[key])));
      return [floor, name, median(times), Math.min(...times), Math.max(...times), ...means];
    }),
  );
  report("Fights", [["Floor", "Player", "Median s", "Least", "Most", "Attacks", "Struck by", "Damage"], ...rows]);
}

if (wants("dodging")) {
  const rows = BOSS_FLOORS.map((floor) => {
    const { grid, fight, bosses } = nightIn(floor, "", ["selector"]).level;
    const places = [...fight.cells].map((cell) => centreOf(grid, cell));
    const attacks = attacksOn(floor);
    const faults = attacks.flatMap(([id, phase]) =>
      places.filter((place) => !canDodge(floor, id, phase, place)).map((place) => [id, place]),
    );
    return [floor, attacks.length, places.length, failIfAny(`No dodging the ${bosses[0].kind}`, faults)];
  });
  report("Dodging", [["Floor", "Attacks", "Tiles", "With no dodge"], ...rows]);
}

if (wants("standing")) {
  const rows = [...ARCADE_ROOMS, ...NIGHT_ROOMS].map((room) => {
    const places = tilesOf(room.begin("selector"));
    const tries = places.flatMap((place) => DIRECTIONS.map((fire) => ({ place, fire })));
    const wins = tries.filter(({ place, fire }) => winsUnhurt(room, "selector", place, fire));
    return [room.name, places.length, tries.length, failIfAny(`Standing still wins ${room.name}`, wins)];
  });
  report("Standing still", [["Room", "Tiles", "Tries", "Won unhurt"], ...rows]);
}

publish(BOSSES);

import { groupBy } from "#engine/group-by.ts";
import { dealFloor } from "#gauntlet/content/floors/deal-floor.ts";
import { FLOOR_RECIPES } from "#gauntlet/content/floors/recipes.ts";
import type { LevelPlan } from "#gauntlet/content/level-plan.ts";
import { shippedRooms } from "#gauntlet/data/level-files/rooms.ts";

/** Every floor that the night with this seed may deal. */
export function bothStairsOf(seed: string) {
  return FLOOR_RECIPES.flatMap((_, index) =>
    [0, 1].map((stairs) => ({
      seed,
      floor: index + 1,
      stairs,
      plan: dealFloor(shippedRooms(), seed, index + 1, stairs),
    })),
  );
}

/** The names of the rooms that some choice of stairs would lead through on two floors. */
export function roomsMetTwice(night: ReturnType<typeof bothStairsOf>): string[] {
  const meetings = night.flatMap(({ floor, plan }) => plan.rooms.map((room) => ({ floor, room })));
  return [...groupBy(meetings, ({ room }) => room)]
    .filter(([, met]) => met.some(({ floor }) => floor !== met[0].floor))
    .map(([room]) => room);
}

export function wallsOf({ rows }: LevelPlan): string {
  return rows
    .join("\n")
    .replace(/[^WC\n]/g, ".")
    .replaceAll("C", "W");
}
